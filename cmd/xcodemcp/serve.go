package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serve"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:  "serve",
		Usage: "Offer Xcode's tools to a host, on stdio or HTTP",
		Description: `Examples:
  xcodemcp serve --lazy
  xcodemcp serve --exclude-tools 'StringCatalog*'
  xcodemcp serve --http 127.0.0.1:8080`,
		Flags: append(xcodeFlags(), serve.Flags()...),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if _, err := app.Args(cmd, 0, 0); err != nil {
				return err
			}
			b := xcode.NewBridge(xcodeConfig(cmd), serve.Options(cmd, xcode.FullName, bridge.BareName))
			defer b.Close()
			return serve.Run(ctx, cmd, b)
		},
	}
}
