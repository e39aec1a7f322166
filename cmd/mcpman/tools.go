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
		ArgsUsage: "[SERVER | URL | -- COMMAND...]",
		Description: `Examples:
  mcpman tools files
  mcpman tools --query "rename a file"
  mcpman tools -- node ./my-server.js`,
		Flags:         append(toolcmd.ToolsFlags(), unregisteredFlags()...),
		ShellComplete: completeServers,
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if location, args := splitUnregistered(cmd); len(location) > 0 {
				return onUnregistered(ctx, cmd, location, args, listUnregisteredTools)
			}
			if err := refuseUnregisteredFlags(cmd); err != nil {
				return err
			}
			return managed(0, 1, listTools)(ctx, cmd)
		},
	}
}

func listTools(ctx context.Context, cmd *cli.Command, m *manager.Manager, _ []string) error {
	server := cmd.Args().First()
	done := app.Spin("Listing tools")
	tools, warnings, err := m.Tools(ctx, server, cmd.String("query"))
	done()
	if err != nil {
		return err
	}
	return toolcmd.PrintTools(cmd, tools, server == "", warnings)
}

func listUnregisteredTools(ctx context.Context, cmd *cli.Command, t toolcmd.Target, args []string) error {
	if len(args) > 0 {
		return app.Usagef(cmd, "unexpected argument %q", args[0])
	}
	done := app.Spin("Listing tools")
	err := t.Server.Connect(ctx)
	done()
	if err != nil {
		return err
	}
	return toolcmd.PrintTools(cmd, t.View.Find("", cmd.String("query")), false, t.Server.Status().Warnings)
}
