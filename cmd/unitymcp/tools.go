package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/toolcmd"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/standalone"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

func toolsCommand() *cli.Command {
	return &cli.Command{
		Name:      "tools",
		Usage:     "List the tools that are enabled in the running Editor, with their cost in context",
		ArgsUsage: "[-- COMMAND...]",
		Description: `Examples:
  unitymcp tools
  unitymcp tools --all --query "move an object"`,
		Flags: append(append(toolcmd.ToolsFlags(), &cli.BoolFlag{Name: "all", Usage: "include the disabled tools"}), targetFlags()...),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			target, server, _, err := serverFromFlags(cmd, 0, 0)
			if err != nil {
				return err
			}
			target.ListDisabled = cmd.Bool("all")
			return withUnity(ctx, cmd, target, server, func(view *bridge.View) error {
				return toolcmd.PrintTools(cmd, view.Find(serverName, cmd.String("query")), false, view.Bridge().Servers()[0].Status().Warnings)
			})
		},
	}
}

// withUnity connects a bridge that serves no host, for the length of one command.
func withUnity(ctx context.Context, cmd *cli.Command, target unity.Target, server bridge.ServerConfig, use func(*bridge.View) error) error {
	b := bridge.New(bridge.Options{Name: cmd.Root().Name, Version: app.Version()})
	defer standalone.Record(b)()
	defer b.Close()
	view := b.NewView(bridge.ViewOptions{})
	server.Name = serverName
	// The session is not closed: a tool that is switched on from a shell is meant to stay on.
	if err := unity.NewSession(view, unity.Options{Target: target, Server: server, Wait: editorWait(cmd)}).Connect(ctx); err != nil {
		return err
	}
	return use(view)
}
