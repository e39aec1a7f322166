package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/toolcmd"
	"github.com/mcpkit/mcpkit/pkg/bridge"
)

func callCommand() *cli.Command {
	return &cli.Command{
		Name:      "call",
		Usage:     "Call one of the running Editor's tools, enabled or not",
		ArgsUsage: "TOOL [key=value...] [-- COMMAND...]",
		Description: `Values are typed by the tool's schema.

Examples:
  unitymcp call console-get-logs maxEntries=5
  unitymcp call tool-set-enabled-state --args '{"tools":[{"Name":"tests-run","Enabled":true}]}'`,
		Metadata: map[string]any{app.OwnHelpAfter: 1},
		Flags:    append(toolcmd.CallFlags(), targetFlags()...),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			target, server, args, err := serverFromFlags(cmd, 1, -1)
			if err != nil {
				return err
			}
			target.ListDisabled = true
			return withUnity(ctx, cmd, target, server, func(view *bridge.View) error {
				return toolcmd.Call(ctx, cmd, view, serverName, args[0], args[1:])
			})
		},
	}
}
