package main

import (
	"context"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func reloadCommand() *cli.Command {
	return &cli.Command{
		Name:      "reload",
		Usage:     "Reconnect one server, or all, in the running bridges",
		ArgsUsage: "[NAME]",
		Description: `Calls in flight fail, and a server that had spent its retries gets new ones. It exits 1 if one does not come back.

Examples:
  mcpman reload
  mcpman reload files`,
		Flags:         []cli.Flag{app.JSONFlag()},
		ShellComplete: completeServers,
		Action:        managed(0, 1, reload),
	}
}

func reload(ctx context.Context, cmd *cli.Command, m *manager.Manager, _ []string) error {
	done := app.Spin("Reconnecting")
	listing, err := m.Reload(ctx, cmd.Args().First())
	done()
	if err != nil {
		return err
	}
	var instances []fleet.Instance
	for _, server := range listing.Servers {
		instances = append(instances, server.Bridges...)
	}
	if !cmd.Bool("json") {
		for _, name := range listing.EndedShared {
			app.Printf("Ended the shared process of %s, with whatever it kept in memory. The next use starts a new one.", name)
		}
		if len(instances) == 0 && len(listing.EndedShared) == 0 {
			app.Printf("Nothing to reload: no running bridge has such a server. To try the servers, run: mcpman doctor")
		}
		if len(instances) == 0 {
			return nil
		}
	}
	if err := printListing(cmd, listing); err != nil {
		return err
	}
	if slices.ContainsFunc(instances, func(i fleet.Instance) bool { return i.Error != "" }) {
		return app.ErrReported
	}
	return nil
}
