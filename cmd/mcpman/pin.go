package main

import (
	"context"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func pinCommand() *cli.Command {
	return &cli.Command{
		Name:      "pin",
		Usage:     "Accept a server's tools as they are, and hold back any that change",
		ArgsUsage: "NAME",
		Description: `It starts the server, and first shows how its tools differ from those accepted before.
From then on, a new or changed tool is neither listed nor called until pin is run again.

Examples:
  mcpman pin github
  mcpman pin github --dry-run`,
		Flags:         []cli.Flag{&cli.BoolFlag{Name: "dry-run", Usage: "show the difference, and accept nothing"}, app.JSONFlag()},
		ShellComplete: completeServers,
		Action:        managed(1, 1, pinServer),
	}
}

func pinServer(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
	name, accept := args[0], !cmd.Bool("dry-run")
	done := app.Spin("Listing the tools of " + name)
	changes, err := m.Changes(ctx, name)
	done()
	if err != nil {
		return err
	}
	if !cmd.Bool("json") {
		printToolChanges(changes.Tools)
	}
	if accept {
		if err := m.Pin(ctx, name, changes); err != nil {
			return err
		}
	}
	switch {
	case cmd.Bool("json"):
		return app.PrintJSON(map[string]any{"name": name, "pinned": accept, "changes": changes.Tools})
	case accept:
		app.Printf("Pinned the tools of %s. A new or changed one is held back until you pin it again.", name)
	case len(changes.Tools) == 0:
		app.Printf("The tools of %s have not changed.", name)
	default:
		app.Printf("Nothing was accepted. Without --dry-run, these tools are pinned.")
	}
	return nil
}

func printToolChanges(changes []manager.ToolChange) {
	for _, change := range changes {
		app.Printf("%s: %s\n%s\n", change.Kind, change.Name, strings.TrimSuffix(change.Diff, "\n"))
	}
}

func unpinCommand() *cli.Command {
	return &cli.Command{
		Name:          "unpin",
		Usage:         "Let a server's new and changed tools through again",
		ArgsUsage:     "NAME",
		Description:   "Examples:\n  mcpman unpin github",
		Flags:         []cli.Flag{app.JSONFlag()},
		ShellComplete: completeServers,
		Action: managed(1, 1, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
			if err := m.Unpin(ctx, args[0]); err != nil {
				return err
			}
			return printChange(cmd, "Unpinned "+args[0]+".", map[string]any{"name": args[0], "pinned": false}, manager.Outcome{})
		}),
	}
}
