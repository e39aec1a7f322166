package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/toolcmd"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

func toolsCommand() *cli.Command {
	return &cli.Command{
		Name:  "tools",
		Usage: "List or search Xcode's tools",
		Description: `Examples:
  xcodemcp tools
  xcodemcp tools --query "why did the build fail"
  xcodemcp tools --include-tools 'XcodeList*' --json`,
		Flags: append(toolcmd.ToolsFlags(), xcodeFlags()...),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if word := cmd.Args().First(); word != "" {
				return app.Usagef(cmd, "unexpected argument %q: search with --query", word)
			}
			return withXcode(shellConfig(ctx, cmd), func(view *bridge.View, server *upstream.Server) error {
				if err := server.Connect(ctx); err != nil {
					return err
				}
				warnings := append(xcode.FilterWarnings(server), server.Status().Warnings...)
				return toolcmd.PrintTools(cmd, view.Find("", cmd.String("query")), false, warnings)
			})
		},
	}
}
