package main

import (
	"context"
	"encoding/json"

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
  xcodemcp call BuildProject workspaceIdentifier=workspace-1 --json`,
		Flags: append(toolcmd.CallFlags(), xcodeFlags()...),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			args, err := app.Args(cmd, 1, -1)
			if err != nil {
				return err
			}
			var images []string
			config := xcodeConfig(cmd).Upstream()
			mend := config.EditResult
			config.EditResult = func(tool string, result json.RawMessage) json.RawMessage {
				result = mend(tool, result)
				images = xcode.ImagePaths(result)
				return result
			}
			err = withXcode(config, func(b *bridge.Bridge, _ *upstream.Server) error {
				return toolcmd.Call(ctx, cmd, b, config.Name, args[0], args[1:])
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
