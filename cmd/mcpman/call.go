package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/toolcmd"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func callCommand() *cli.Command {
	return &cli.Command{
		Name:      "call",
		Usage:     "Call one tool, and print its result",
		ArgsUsage: "SERVER TOOL [key=value...]",
		Description: `Values are typed by the tool's schema. It exits 1 if the tool returns an error.

Examples:
  mcpman call files list_directory path=$HOME/src
  mcpman call docs search --args '{"terms": ["retry", "backoff"]}' --json`,
		Flags:         toolcmd.CallFlags(),
		ShellComplete: completeServers,
		Action: managed(2, -1, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
			if err := m.Enabled(args[0]); err != nil {
				return err
			}
			return toolcmd.Call(ctx, cmd, m.Bridge(), args[0], args[1], args[2:])
		}),
	}
}
