package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/toolcmd"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func toolsCommand() *cli.Command {
	return &cli.Command{
		Name:      "tools",
		Usage:     "List or search the tools of one server, or of all",
		ArgsUsage: "[SERVER]",
		Description: `Examples:
  mcpman tools files
  mcpman tools --query "rename a file"`,
		Flags:         toolcmd.ToolsFlags(),
		ShellComplete: completeServers,
		Action: managed(0, 1, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, _ []string) error {
			server := cmd.Args().First()
			done := app.Spin("Listing tools")
			tools, warnings, err := m.Tools(ctx, server, cmd.String("query"))
			done()
			if err != nil {
				return err
			}
			return toolcmd.PrintTools(cmd, tools, server == "", warnings)
		}),
	}
}
