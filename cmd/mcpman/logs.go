package main

import (
	"context"
	"fmt"
	"os/signal"
	"syscall"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

const followInterval = 200 * time.Millisecond

func logsCommand() *cli.Command {
	return &cli.Command{
		Name:      "logs",
		Usage:     "Show what a server has printed, in running bridges and in ended ones",
		ArgsUsage: "NAME",
		Description: `Each bridge keeps a server's last 500 lines, which stay on disk for a week after it has ended. Secrets are masked.

Examples:
  mcpman logs files
  mcpman logs files --follow`,
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "follow", Aliases: []string{"f"}, Usage: "keep printing new lines until Ctrl-C"},
			app.JSONFlag(),
		},
		ShellComplete: completeServers,
		Action:        managed(1, 1, showLogs),
	}
}

func showLogs(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
	name, follow := args[0], cmd.Bool("follow")
	if follow && cmd.Bool("json") {
		return app.Usagef(cmd, "--json prints one object, so it cannot go with --follow")
	}
	logs, err := m.Logs(ctx, name, nil)
	switch {
	case err != nil:
		return err
	case cmd.Bool("json"):
		return app.PrintJSON(map[string]any{"name": name, "logs": logs})
	case len(logs) == 0:
		app.Warn(fmt.Sprintf("%s has printed nothing lately, and no running bridge has it; 'mcpman doctor' tries it and shows its last lines", name))
	}
	for _, log := range logs {
		if log.Ended && len(log.Times) > 0 {
			say("Bridge %d has ended. Its last line is from %s.", log.PID, log.Times[len(log.Times)-1].Local().Format(time.DateTime))
		}
	}
	signal.Reset(syscall.SIGPIPE) // With no server to stop, a closed pipe may end the following.
	for err == nil {
		for _, line := range fleet.Lines(logs) {
			app.Printf("%s", line)
		}
		if !follow {
			return nil
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(followInterval):
		}
		logs, err = m.Logs(ctx, name, logs)
	}
	return err
}
