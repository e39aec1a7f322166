package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

func showCommand() *cli.Command {
	return &cli.Command{
		Name:      "show",
		Usage:     "Print a server's entry",
		ArgsUsage: "NAME",
		Description: `Variables stay references, and a secret that is written in the entry is masked.

Examples:
  mcpman show github
  mcpman show github --reveal --json`,
		Flags:         []cli.Flag{&cli.BoolFlag{Name: "reveal", Usage: "print the secrets that are written in the entry"}, app.JSONFlag()},
		ShellComplete: completeServers,
		Action:        managed(1, 1, showServer),
	}
}

func showServer(_ context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
	server, err := m.Server(args[0])
	if err != nil {
		return err
	}
	warnings := slices.Clone(server.Warnings)
	if server.Err != nil {
		warnings = append(warnings, server.Err.Error())
	}
	if literals := server.Literals(); len(literals) > 0 && !cmd.Bool("reveal") {
		server = server.ReplaceLiterals(func(registry.Literal) string { return report.Mask })
		warnings = append(warnings, fmt.Sprintf("masked %s; --reveal prints the entry as it is", report.Count(len(literals), "secret")))
	}
	if cmd.Bool("json") {
		return app.PrintJSON(struct {
			Name     string          `json:"name"`
			Registry string          `json:"registry"`
			Entry    json.RawMessage `json:"entry"`
			Warnings []string        `json:"warnings,omitempty"`
		}{server.Name, m.Path(), server.JSON, warnings})
	}
	var entry bytes.Buffer
	if err := json.Indent(&entry, server.JSON, "", "  "); err != nil {
		return err
	}
	app.Printf("%s", &entry)
	app.Warn(warnings...)
	return nil
}
