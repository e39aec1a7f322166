package main

import (
	"context"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serve"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:  "serve",
		Usage: "Offer the registry's servers to a host, on stdio or HTTP",
		Description: `It follows edits to the registry, and brings back a server that crashes.
With --http, each server is also at /mcp/NAME, as --server would serve it.

Examples:
  mcpman serve --server files --start-on-call
  mcpman serve --only files,docs --manage existing
  mcpman serve --lazy
  mcpman serve --http 127.0.0.1:8080`,
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "server", OnlyOnce: true, Usage: "serve the server `NAME` as if it were mounted directly, with no tool of ours"},
			&cli.StringSliceFlag{Name: "only", Usage: "serve only the servers in `NAME,...`"},
			&cli.StringFlag{
				Name: "manage", Value: string(manager.AccessAll),
				Usage: "what the agent may manage: `LEVEL` is all (it can start any program), existing (it cannot add or remove), " +
					"off (it can only find and call tools) or none (it gets no tool of ours)",
				Validator: app.OneOf(string(manager.AccessAll), string(manager.AccessExisting), string(manager.AccessOff), string(manager.AccessNone)),
			},
			&cli.BoolFlag{Name: "start-on-call", Usage: "list servers from the cache, and start each when it is first used"},
			&cli.StringFlag{Name: "host", Usage: "leave out the servers that the config of `HOST` names; adopt and connect --each write this"},
		}, serve.Flags()),
		Action: serveRegistry,
	}
}

func serveRegistry(ctx context.Context, cmd *cli.Command) error {
	if _, err := app.Args(cmd, 0, 0); err != nil {
		return err
	}
	if err := checkServeFlags(cmd); err != nil {
		return err
	}
	opts := manager.Options{
		Server:      cmd.String("server"),
		Only:        app.Names(cmd, "only"),
		Tools:       manager.Access(cmd.String("manage")),
		StartOnCall: cmd.Bool("start-on-call"),
		Host:        cmd.String("host"),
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
	if err := serve.Run(ctx, cmd, m.View(), nil); err != nil || broken == nil || opts.Server != "" {
		return err
	}
	_, broken = m.Registry()
	return broken
}

// checkServeFlags refuses the combinations in which a flag would have no effect, or no tool could be reached.
func checkServeFlags(cmd *cli.Command) error {
	noTools := cmd.String("manage") == string(manager.AccessNone)
	wantsManaging := cmd.IsSet("manage") && !noTools && cmd.String("manage") != string(manager.AccessOff)
	switch {
	case cmd.IsSet("only") && len(app.Names(cmd, "only")) == 0:
		return app.Usagef(cmd, "--only names no server")
	case cmd.Bool("lazy") && noTools:
		return app.Usagef(cmd, "--lazy offers only our tools that find and call others, and --manage none takes those away; use --manage off")
	case !cmd.IsSet("server"):
		return nil
	case cmd.String("server") == "":
		return app.Usagef(cmd, "--server names no server")
	case cmd.IsSet("only") || cmd.Bool("lazy") || wantsManaging || cmd.IsSet("names") && cmd.String("names") != "raw":
		return app.Usagef(cmd, "--server serves one server as it is, so it does not go with --only, --lazy, --manage or --names")
	}
	return nil
}
