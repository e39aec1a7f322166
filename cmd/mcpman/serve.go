package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serve"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:  "serve",
		Usage: "Offer the registry's servers to a host, on stdio or HTTP",
		Description: `It follows edits to the registry, and brings back a server that crashes.
With --http, each server is also at /mcp/NAME, as --server would serve it, and ?host=HOST says who is asking.

Examples:
  mcpman serve --server files --start-on-call
  mcpman serve --only files,docs --manage existing
  mcpman serve --lazy
  mcpman serve --http 127.0.0.1:8080`,
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "server", OnlyOnce: true, Usage: "serve the server `NAME` as if it were mounted directly, with no tool of ours"},
			&cli.StringSliceFlag{Name: "only", Usage: "serve only the servers in `NAME,...`"},
			&cli.StringFlag{
				Name: "manage", Value: string(manager.AccessAsk),
				Usage: "what the agent may manage: `LEVEL` is ask (it can add a server in a sandbox, and you are asked for more), " +
					"all (it can start any program, unasked), existing (as ask, but it cannot add or remove), " +
					"off (it can only find and call tools) or none (it gets no tool of ours)",
				Validator: app.OneOf(string(manager.AccessAsk), string(manager.AccessAll), string(manager.AccessExisting), string(manager.AccessOff), string(manager.AccessNone)),
			},
			&cli.BoolFlag{Name: "start-on-call", Usage: "list servers from the cache, and start each when it is first used"},
			&cli.StringFlag{Name: "host", Usage: "serve what `HOST` gets, but for the servers that have entries of their own in its config", DefaultText: hosts.Other},
			&cli.BoolFlag{Name: "merged", Usage: "with --host, leave out no server: this is the host's one entry for them all"},
		}, serve.Flags()),
		Action: serveRegistry,
	}
}

func serveRegistry(ctx context.Context, cmd *cli.Command) error {
	if _, err := app.Args(cmd, 0, 0); err != nil {
		return err
	}
	launch, err := launchOf(cmd)
	if err != nil {
		return app.Usagef(cmd, "%v", err)
	}
	opts := manager.Options{
		Server:      launch.Server,
		Only:        launch.Only,
		Tools:       manager.Access(cmd.String("manage")),
		StartOnCall: launch.StartOnCall,
		Host:        launch.Host,
		Merged:      launch.Merged,
		ServesHosts: true,
		Bridge:      serve.BridgeOptions(cmd),
		View:        serve.ViewOptions(cmd, bridge.FullName, bridge.ShortName),
	}
	m, err := openManager(cmd, opts)
	if err != nil {
		return err
	}
	defer m.Close()
	defer m.Attend()()
	// A broken registry is served empty, so that mending it needs no restart of the host.
	_, broken := m.Registry()
	if err := serve.Run(ctx, cmd, m.View(), m.ViewFor); err != nil || broken == nil || opts.Server != "" {
		return err
	}
	_, broken = m.Registry()
	return broken
}

// launchOf reads the flags of serve, and returns an error if they contradict each other.
func launchOf(cmd *cli.Command) (l hosts.Launch, err error) {
	l = hosts.Launch{Server: cmd.String("server"), Merged: cmd.Bool("merged"), StartOnCall: cmd.Bool("start-on-call"), Lazy: cmd.Bool("lazy")}
	if cmd.IsSet("server") && l.Server == "" {
		return l, errors.New("--server names no server")
	}
	if cmd.IsSet("only") {
		l.Only = append([]string{}, app.Names(cmd, "only")...)
	}
	if cmd.IsSet("manage") {
		l.Manage = cmd.String("manage")
	}
	if cmd.IsSet("names") {
		l.Names = cmd.String("names")
	}
	if typed := cmd.String("host"); typed != "" {
		if l.Host, err = hosts.HostID(typed); err != nil {
			return l, fmt.Errorf("--host: %w", err)
		}
	}
	return l, l.Validate()
}
