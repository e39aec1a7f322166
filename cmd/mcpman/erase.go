package main

import (
	"context"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/report"
)

func eraseCopiesCommand() *cli.Command {
	return &cli.Command{
		Name:  "erase-copies",
		Usage: "Erase the backups and undo history in ~/.mcpkit, in which old tokens stay",
		Description: `Run it after you have moved a token to the store, or removed its server. It also erases the tokens
that adopt stored and that no registry uses any longer. It changes no registry and no host's config.
The changes made so far can then no longer be undone.

Examples:
  mcpman secret erase-copies --dry-run
  mcpman secret erase-copies`,
		Flags: []cli.Flag{&cli.BoolFlag{Name: "dry-run", Usage: "show what would be erased, and erase nothing"}, app.JSONFlag()},
		Action: managed(0, 0, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, _ []string) error {
			erased, err := m.EraseCopies(ctx, cmd.Bool("dry-run"))
			if err == nil && cmd.Bool("json") {
				return app.PrintJSON(erased)
			}
			if !cmd.Bool("json") {
				printErased(erased, cmd.Bool("dry-run"))
			}
			return err
		}),
	}
}

func printErased(erased manager.Erased, dryRun bool) {
	verb, found := "Erased", false
	if dryRun {
		verb = "Would erase"
	}
	for _, part := range []struct {
		count        int
		noun, effect string
	}{
		{len(erased.EarlierTexts), "earlier text", " of registries: undo cannot take back the changes made so far."},
		{len(erased.Backups), "backup", " of hosts' files, also from before adopt: they cannot be copied back, but disconnect still works."},
		{len(erased.LastGood), "last good version", " of registries: each gets a new one when it is next used."},
		{len(erased.Entries), "original token", " of adopted servers: disconnect writes the token that the registry and the store then have, or else " + report.Mask + "."},
		{len(erased.Secrets), "secret", " that adopt had stored, and no registry uses: " + strings.Join(erased.Secrets, ", ") + "."},
	} {
		if part.count > 0 {
			app.Printf("%s %s%s", verb, report.Count(part.count, part.noun), part.effect)
			found = true
		}
	}
	switch {
	case !found:
		app.Printf("There is no copy to erase.")
	case dryRun:
		app.Printf("Nothing was changed. With --json, this names the files.")
	}
	app.Warn(erased.Remaining...)
}
