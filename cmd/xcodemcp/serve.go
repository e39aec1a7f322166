package main

import (
	"context"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serve"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/standalone"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:  "serve",
		Usage: "Offer Xcode's tools to a host, on stdio or HTTP",
		Description: `Once Xcode's tools are cached, a conversation that calls none of them starts no bridge and raises no dialog.

Examples:
  xcodemcp serve --lazy
  xcodemcp serve --shared --read-only
  xcodemcp serve --exclude-tools 'StringCatalog*'
  xcodemcp serve --http 127.0.0.1:8080`,
		Flags: slices.Concat(xcodeFlags(), serve.Flags(), []cli.Flag{
			&cli.BoolFlag{Name: "auto-start", Usage: "start Xcode's bridge at once, and not at the first call"},
		}),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if _, err := app.Args(cmd, 0, 0); err != nil {
				return err
			}
			b := bridge.New(serve.BridgeOptions(cmd))
			flush := standalone.Record(b)
			defer flush()
			defer b.Close()
			config, identity := xcodeConfig(cmd), standalone.Identity{Program: cmd.Root().Name}
			if cmd.Bool("shared") {
				identity.SharedKey = config.SharedKey()
			}
			view := xcode.Mount(b, config, serve.ViewOptions(cmd, xcode.FullName, bridge.BareName))
			stopAnnouncing := standalone.Announce(b, identity)
			defer stopAnnouncing()
			if cmd.Bool("auto-start") && cmd.Bool("lazy") {
				b.Servers()[0].Start() // A lazy bridge starts no server by itself.
			}
			return serve.Run(ctx, cmd, view, nil)
		},
	}
}
