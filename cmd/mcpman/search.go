package main

import (
	"context"
	"errors"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/install"
)

func searchCommand() *cli.Command {
	return &cli.Command{
		Name:      "search",
		Usage:     "Find servers in the MCP Registry",
		ArgsUsage: "TEXT",
		Description: `One of the words must be in a server's name. Anyone can publish there, under any short name:
only the part before the slash says who did.

Examples:
  mcpman search playwright
  mcpman search io.github.microsoft/ --json`,
		Flags:  []cli.Flag{catalogFlag(install.DefaultCatalog), app.JSONFlag()},
		Action: searchCatalog,
	}
}

func searchCatalog(ctx context.Context, cmd *cli.Command) error {
	words, err := app.Args(cmd, 1, -1)
	if err != nil {
		return err
	}
	text := strings.Join(words, " ")
	done := app.Spin("Searching the MCP Registry")
	found, more, err := install.Search(ctx, catalogURL(cmd), text)
	done()
	switch {
	case errors.Is(err, install.ErrShortSearch):
		return app.Usagef(cmd, "%v", err)
	case err != nil:
		return err
	case cmd.Bool("json"):
		return app.PrintJSON(map[string]any{"servers": append([]install.Server{}, found...), "more": more})
	case len(found) == 0 && !more:
		app.Printf("Nothing found for %q. Only names are searched, so try the product's or its maker's.", text)
		return nil
	}
	var rows [][]string
	for _, s := range found {
		version := s.Version
		if s.Status == "deprecated" {
			version += " (deprecated)"
		}
		rows = append(rows, []string{s.Name, version, strings.Join(s.Kinds, ","), s.Description})
	}
	app.PrintTable([]string{"NAME", "VERSION", "KINDS", "DESCRIPTION"}, rows)
	app.Printf("\nInstall one by its full name: mcpman install NAME")
	if more {
		app.Warn("more servers match than were fetched; search for a longer part of the name")
	}
	return nil
}
