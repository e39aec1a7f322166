package main

import (
	"context"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func stopCommand() *cli.Command {
	return &cli.Command{
		Name:      "stop",
		Usage:     "End the processes of one server, or of all, to get their memory back",
		ArgsUsage: "[NAME]",
		Description: `The tools stay listed, and the next call starts the server again. Calls in flight fail,
and what the server held in memory is lost. 'mcpman list' shows what is running.

Examples:
  mcpman stop playwright
  mcpman stop`,
		Flags:         []cli.Flag{app.JSONFlag()},
		ShellComplete: completeServers,
		Action:        managed(0, 1, stopServers),
	}
}

func stopServers(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
	if len(args) == 1 && args[0] == "" { // An unset variable in a script must not stop every server.
		return app.Usagef(cmd, "the name is empty; to stop every server, give none")
	}
	done := app.Spin("Stopping")
	stopped, err := m.Stop(ctx, cmd.Args().First())
	done()
	switch {
	case err != nil:
		return err
	case cmd.Bool("json"):
		return app.PrintJSON(map[string][]string{"stopped": append([]string{}, stopped...)})
	case len(stopped) > 0:
		app.Printf("Stopped %s. The next call starts a server again.", strings.Join(stopped, ", "))
	case len(args) == 1:
		app.Printf("Nothing to stop: %s is not running.", args[0])
	default:
		app.Printf("Nothing to stop: no server is running.")
	}
	return nil
}
