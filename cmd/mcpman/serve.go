package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serve"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:  "serve",
		Usage: "Offer the registry's servers to a host as one, on stdio or HTTP",
		Description: `It follows edits to the registry, and brings back a server that crashes.

Examples:
  mcpman serve --only files,docs --manage existing
  mcpman serve --lazy
  mcpman serve --http 127.0.0.1:8080`,
		Flags: append([]cli.Flag{
			&cli.StringSliceFlag{Name: "only", Usage: "serve only the servers in `NAME,...`"},
			&cli.StringFlag{
				Name: "manage", Value: string(manager.AccessAll),
				Usage:     "what the agent may manage: `LEVEL` is all (it can start any program), existing (it cannot add or remove) or off",
				Validator: app.OneOf(string(manager.AccessAll), string(manager.AccessExisting), string(manager.AccessOff)),
			},
		}, serve.Flags()...),
		Action: serveRegistry,
	}
}

func serveRegistry(ctx context.Context, cmd *cli.Command) error {
	if _, err := app.Args(cmd, 0, 0); err != nil {
		return err
	}
	only := app.Names(cmd, "only")
	if cmd.IsSet("only") && len(only) == 0 {
		return app.Usagef(cmd, "--only names no server")
	}
	m, err := manager.Open(manager.Options{
		Path:   cmd.String("registry"),
		Only:   only,
		Tools:  manager.Access(cmd.String("manage")),
		Bridge: serve.Options(cmd, bridge.FullName, bridge.ShortName),
	})
	if err != nil {
		return err
	}
	defer m.Close()
	defer m.Attend()()
	// A broken registry is served empty, so that mending it needs no restart of the host.
	_, broken := m.Registry()
	if err := serve.Run(ctx, cmd, m.Bridge()); err != nil || broken == nil {
		return err
	}
	_, broken = m.Registry()
	return broken
}
