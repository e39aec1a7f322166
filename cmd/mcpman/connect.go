package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/connect"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/setup"
)

const allScopes = "user, project or, for claude-code, local"

func connectOptions() connect.Options {
	b := setup.Bridge()
	return connect.Options{
		Program: b.Program, Name: b.Name, RowID: b.RowID, Scopes: allScopes, Connect: connectHost,
		Disconnect: func(ctx context.Context, cmd *cli.Command, place hosts.Place) (hosts.Result, error) {
			return setup.Disconnect(ctx, place, setupOptions(cmd, nil))
		},
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "each", Usage: "also add an entry for each of the host's servers, under its own name, and keep those in step"},
			&cli.BoolFlag{Name: "all", Usage: "also give the host the servers that belong to other hosts"},
		},
	}
}

func connectHost(ctx context.Context, cmd *cli.Command, r *connect.Request) (hosts.Result, error) {
	result, err := setup.Connect(ctx, r.Place, setup.ConnectOptions{
		Options: setupOptions(cmd, r.GivenFlags()), Each: cmd.Bool("each"), All: cmd.Bool("all"),
		URL: r.Bridge.URL, Token: r.Bridge.Token, Changes: r.Changes,
	})
	return result, asUsage(cmd, err)
}

// setupOptions reads the flags that connect and adopt share. The registry may be named before the "--" or after it.
func setupOptions(cmd *cli.Command, serveFlags []string) setup.Options {
	launch := hosts.ParseLaunch(append([]string{cmd.Root().Name, "serve"}, serveFlags...))
	launch.Registry, launch.Project = cmp.Or(launch.Registry, cmd.String("registry")), launch.Project || cmd.Bool("project")
	return setup.Options{
		Launch: launch, DryRun: cmd.Bool("dry-run"),
		Manager: manager.Options{Bridge: bridge.Options{Name: cmd.Root().Name, Version: app.Version()}, View: bridge.ViewOptions{Lazy: true}},
	}
}

// asUsage converts a [setup.UsageError] into an error that makes the process exit with status 2.
func asUsage(cmd *cli.Command, err error) error {
	if _, isUsage := errors.AsType[setup.UsageError](err); isUsage {
		return app.Usagef(cmd, "%v", err)
	}
	return err
}
