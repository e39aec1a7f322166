package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/install"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func lockCommand() *cli.Command {
	return &cli.Command{
		Name:      "lock",
		Usage:     "Write the version that runs now into npx and uvx entries",
		ArgsUsage: "[NAME...]",
		Description: `A locked server gets a new version only when you run update. Data that it keeps in its package comes along.

Examples:
  mcpman lock
  mcpman lock memory`,
		Flags:         []cli.Flag{app.JSONFlag()},
		ShellComplete: completeServers,
		Action:        managed(0, -1, lockServers),
	}
}

// A lockReport is one server's part of the --json output.
type lockReport struct {
	Name    string `json:"name"`
	Package string `json:"package,omitempty"`
	Version string `json:"version,omitempty"`
	Changed bool   `json:"changed"`
	Error   string `json:"error,omitempty"`
}

func lockServers(ctx context.Context, cmd *cli.Command, m *manager.Manager, names []string) error {
	done := app.Spin("Finding the versions")
	results, outcome, err := install.Lock(ctx, m, names)
	done()
	if err != nil {
		return err
	}
	reports := []lockReport{}
	var failures []error
	for _, r := range results {
		report := lockReport{Name: r.Name, Package: r.Package, Version: r.Version, Changed: r.Changed}
		switch {
		case r.Err != nil:
			report.Error, failures = r.Err.Error(), append(failures, fmt.Errorf("%s: %w", r.Name, r.Err))
		case r.Changed:
			showLines(cmd, fmt.Sprintf("Locked %s at %s %s.", r.Name, r.Package, r.Version))
		default:
			showLines(cmd, fmt.Sprintf("%s is locked already, at %s %s.", r.Name, r.Package, r.Version))
		}
		reports = append(reports, report)
	}
	if len(results) == 0 {
		showLines(cmd, "No server in "+m.Path()+" is started by npx or uvx, so there is nothing to lock.")
	}
	showLines(cmd, outcome.Notes...)
	app.Warn(outcome.Warnings...)
	return reportServers(cmd, reports, failures)
}

// reportServers prints the reports under --json, and returns the failures.
func reportServers(cmd *cli.Command, reports any, failures []error) error {
	if !cmd.Bool("json") {
		return errors.Join(failures...)
	}
	if err := app.PrintJSON(map[string]any{"servers": reports}); err != nil || len(failures) == 0 {
		return err
	}
	return app.ErrReported
}
