package main

import (
	"context"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func removeCommand() *cli.Command {
	return editCommand("remove", "Take servers out of the registry", "removed", func(ctx context.Context, m *manager.Manager, names []string) error {
		return m.Remove(ctx, names...)
	})
}

func enableCommand() *cli.Command {
	return editCommand("enable", "Switch servers on", "enabled", func(ctx context.Context, m *manager.Manager, names []string) error {
		return m.SetEnabled(ctx, true, names...)
	})
}

func disableCommand() *cli.Command {
	return editCommand("disable", "Switch servers off, keeping their entries", "disabled", func(ctx context.Context, m *manager.Manager, names []string) error {
		return m.SetEnabled(ctx, false, names...)
	})
}

// editCommand returns a command that does one thing to each of the servers named.
func editCommand(name, usage, done string, edit func(context.Context, *manager.Manager, []string) error) *cli.Command {
	return &cli.Command{
		Name:          name,
		Usage:         usage,
		ArgsUsage:     "NAME...",
		Description:   "If a name is wrong, nothing is changed. Running bridges follow within a second.\n\nExamples:\n  mcpman " + name + " files docs",
		Flags:         []cli.Flag{app.JSONFlag()},
		ShellComplete: completeServers,
		Action: managed(1, -1, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, names []string) error {
			if err := edit(ctx, m, names); err != nil {
				return err
			}
			if cmd.Bool("json") {
				return app.PrintJSON(map[string][]string{done: names})
			}
			app.Printf("%s %s.", strings.ToUpper(done[:1])+done[1:], strings.Join(names, ", "))
			return nil
		}),
	}
}
