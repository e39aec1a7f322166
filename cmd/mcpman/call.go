package main

import (
	"context"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/toolcmd"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func callCommand() *cli.Command {
	return &cli.Command{
		Name:      "call",
		Usage:     "Call one tool, and print its result",
		ArgsUsage: "SERVER TOOL [key=value...]",
		Description: `Values are typed by the tool's schema. It exits 1 if the tool returns an error.
With --help after the tool's name, it describes that tool.

Examples:
  mcpman call files list_directory path=$HOME/src
  mcpman call docs search --args '{"terms": ["retry", "backoff"]}' --json
  mcpman call files list_directory --help
  mcpman call playwright browser_take_screenshot --save page.png`,
		Flags:         toolcmd.CallFlags(),
		Metadata:      map[string]any{app.OwnHelpAfter: 2},
		ShellComplete: app.CompleteWith(completeCall),
		Action: managed(2, -1, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
			if err := m.Enabled(args[0]); err != nil {
				return err
			}
			defer warnOfLostState(cmd, m, args[0], time.Now())
			return toolcmd.Call(ctx, cmd, m.View(), args[0], args[1], args[2:])
		}),
	}
}

func completeCall(cmd *cli.Command) []string {
	if !cmd.Args().Present() {
		return serverNames(cmd)
	}
	return toolcmd.Completions(cachedTools(cmd), cmd.Args().Tail())
}
