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

func callCommand() *cli.Command {
	return &cli.Command{
		Name:      "call",
		Usage:     "Call one of Xcode's tools",
		ArgsUsage: "TOOL [key=value...]",
		Description: `The paths of previews and screenshots are printed last, one a line.

Examples:
  xcodemcp call XcodeOpenWorkspace path=$PWD/App.xcodeproj
  xcodemcp call BuildProject --json     in the only open workspace of this work tree`,
		Metadata: map[string]any{app.OwnHelpAfter: 1},
		Flags:    append(toolcmd.CallFlags(), xcodeFlags()...),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			args, err := app.Args(cmd, 1, -1)
			if err != nil {
				return err
			}
			var images []string
			err = withXcode(shellConfig(ctx, cmd), func(view *bridge.View, server *upstream.Server) error {
				view.Bridge().Intercept(func(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
					next(call, func(answer bridge.Answer) {
						images = xcode.ImagePaths(answer.Result)
						reply(answer)
					})
				})
				xcode.MendResults(view.Bridge())
				return toolcmd.Call(ctx, cmd, view, server.Config().Name, args[0], args[1:])
			})
			if !cmd.Bool("json") {
				for _, path := range images {
					app.Printf("%s", path)
				}
			}
			return err
		},
	}
}
