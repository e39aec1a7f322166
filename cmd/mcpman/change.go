package main

import (
	"context"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

func removeCommand() *cli.Command {
	return &cli.Command{
		Name:          "remove",
		Usage:         "Take servers out of the registry",
		ArgsUsage:     "NAME...",
		Description:   "If a name is wrong, nothing is changed. Running bridges follow at once.\n\nExamples:\n  mcpman remove files docs",
		Flags:         []cli.Flag{app.JSONFlag()},
		ShellComplete: completeServers,
		Action: managed(1, -1, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, names []string) error {
			outcome, err := m.Remove(ctx, names...)
			if err != nil {
				return err
			}
			return printChange(cmd, "Removed "+strings.Join(names, ", ")+".", map[string]any{"removed": names}, outcome)
		}),
	}
}

func renameCommand() *cli.Command {
	return &cli.Command{
		Name:      "rename",
		Usage:     "Give a server another name",
		ArgsUsage: "OLD NEW",
		Description: `Its login, its pin and its entries in hosts follow, but an adopted entry keeps its name in its host.
It is refused if a host's rule would stop matching.

Examples:
  mcpman rename fs files`,
		Flags:         []cli.Flag{app.JSONFlag()},
		ShellComplete: completeServers,
		Action: managed(2, 2, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
			old, name := args[0], args[1]
			if err := registry.CheckName(name); err != nil {
				return app.Usagef(cmd, "%v", err)
			}
			outcome, err := m.Rename(ctx, old, name)
			if err != nil {
				return err
			}
			return printChange(cmd, "Renamed "+old+" to "+name+".", map[string]any{"renamed": old, "name": name}, outcome)
		}),
	}
}

func undoCommand() *cli.Command {
	return &cli.Command{
		Name:  "undo",
		Usage: "Take back the last change to the registry",
		Description: `That is all that one command, the page or an agent did. Run it again to go further back, by up to 100 changes;
'mcpman history --changes' lists them. It is refused if the file has been edited by hand since that change.

Examples:
  mcpman undo`,
		Flags: []cli.Flag{app.JSONFlag()},
		Action: managed(0, 0, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, _ []string) error {
			undone, outcome, err := m.Undo(ctx, 0)
			if err != nil {
				return err
			}
			outcome.Notes = append(outcome.Notes, "undo does not take back connect, disconnect, pins, secrets or logins.")
			return printChange(cmd, "", map[string]any{"undone": undone.Summary, "time": undone.Time, "by": undone.By}, outcome)
		}),
	}
}

// printChange reports a change by its headline, if it has one, or under --json by its fields.
func printChange(cmd *cli.Command, headline string, fields map[string]any, outcome manager.Outcome) error {
	if cmd.Bool("json") {
		for key, texts := range map[string][]string{"notes": outcome.Notes, "warnings": outcome.Warnings} {
			if len(texts) > 0 {
				fields[key] = texts
			}
		}
		return app.PrintJSON(fields)
	}
	if headline != "" {
		outcome.Notes = slices.Insert(outcome.Notes, 0, headline)
	}
	printOutcome(outcome)
	return nil
}

func printOutcome(outcome manager.Outcome) {
	for _, note := range outcome.Notes {
		app.Printf("%s", note)
	}
	app.Warn(outcome.Warnings...)
}
