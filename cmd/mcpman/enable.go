package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func enableCommand() *cli.Command {
	return switchCommand("enable", "Switch servers on, or give them to a host", "give them to `HOST`, which may be the path of a config that was connected with --file", true)
}

func disableCommand() *cli.Command {
	return switchCommand("disable", "Switch servers off, keeping their entries, or take them from a host", "take them away from `HOST`, and from no other", false)
}

func switchCommand(name, usage, hostUsage string, on bool) *cli.Command {
	return &cli.Command{
		Name:      name,
		Usage:     usage,
		ArgsUsage: "NAME...",
		Description: fmt.Sprintf(`If a name is wrong, nothing is changed. Running bridges follow at once.

Examples:
  mcpman %s files docs
  mcpman %[1]s github --host codex
  mcpman %[1]s playwright --here`, name),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "host", Usage: hostUsage, OnlyOnce: true},
			&cli.BoolFlag{Name: "here", Usage: "only in this project, into which nothing is written"},
			app.JSONFlag(),
		},
		ShellComplete: completeServers,
		Action: managed(1, -1, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, names []string) error {
			fields := map[string]any{name + "d": names}
			outcome, where, err := switchServers(ctx, cmd, m, names, on, fields)
			if err != nil {
				return err
			}
			headline := strings.ToUpper(name[:1]) + name[1:] + "d " + strings.Join(names, ", ") + where + "."
			return printChange(cmd, headline, fields, outcome)
		}),
	}
}

// switchServers enables or disables servers as the flags ask. It returns a phrase that says where the change applies,
// such as " for Codex", and adds the same information to fields for --json.
func switchServers(ctx context.Context, cmd *cli.Command, m *manager.Manager, names []string, on bool, fields map[string]any) (outcome manager.Outcome, where string, err error) {
	switch {
	case cmd.IsSet("host") && cmd.Bool("here"):
		return outcome, "", app.Usagef(cmd, "--here is for every host in this project, and --host for one host everywhere; give only one of them")
	case cmd.Bool("here"):
		dir, err := os.Getwd()
		if err != nil {
			return outcome, "", err
		}
		fields["project"] = hosts.ProjectOf(dir)
		outcome, err = m.SetEnabledIn(ctx, dir, on, names...)
		return outcome, " in " + hosts.ProjectOf(dir), err
	case cmd.IsSet("host"):
		host, err := hosts.HostID(cmd.String("host"))
		if err != nil {
			return outcome, "", app.Usagef(cmd, "--host: %v", err)
		}
		change := m.Take
		if on {
			change = m.Give
		}
		fields["host"] = host
		outcome, err = change(ctx, host, names...)
		if on && !hosts.IsConnected(m.Path(), host) {
			outcome.Notes = append(outcome.Notes, hosts.TitleOf(host)+" is not connected yet, so this takes effect with adopt or connect.")
		}
		return outcome, " for " + hosts.TitleOf(host), err
	}
	outcome, err = m.SetEnabled(ctx, on, names...)
	return outcome, "", err
}
