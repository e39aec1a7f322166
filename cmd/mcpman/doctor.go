package main

import (
	"cmp"
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/report"
)

func doctorCommand() *cli.Command {
	return &cli.Command{
		Name:      "doctor",
		Usage:     "Try the registry, every server and every connected host",
		ArgsUsage: "[NAME]",
		Description: `Given a name, it tries that server alone. Each fault comes with its fix. It exits 1 if there is one.

Examples:
  mcpman doctor
  mcpman doctor --fix
  mcpman doctor files --json`,
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "fix", Usage: "first make the repairs that lose nothing, such as after the binary has moved or a change has missed a host"},
			&cli.BoolFlag{Name: "dry-run", Usage: "with --fix, show the repairs as a diff, and make none"},
			app.JSONFlag(),
		},
		ShellComplete: completeServers,
		Action:        managed(0, 1, diagnose),
	}
}

func diagnose(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) (err error) {
	var results, repairs []report.Check
	switch {
	case cmd.Bool("fix") && len(args) > 0:
		return app.Usagef(cmd, "--fix repairs hosts' configs, so it takes no NAME")
	case cmd.Bool("fix"):
		repairs, err = repair(ctx, cmd, m)
	case cmd.Bool("dry-run"):
		return app.Usagef(cmd, "--dry-run goes with --fix")
	}
	if err != nil {
		return err
	}
	done := app.Spin("Trying the servers")
	if len(args) == 0 {
		results = m.Diagnose(ctx)
	} else {
		results, err = m.DiagnoseServer(ctx, args[0])
	}
	done()
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return err
	}
	return app.ReportChecks(cmd, append(repairs, results...))
}

// repair mends the hosts' configs, and reports each repair as a check.
func repair(ctx context.Context, cmd *cli.Command, m *manager.Manager) (checks []report.Check, err error) {
	const id = "fix"
	result, err := m.Repair(ctx, cmd.Bool("dry-run"))
	app.PrintChanges(cmd, result.Files)
	for _, note := range result.Notes {
		if cmd.Bool("dry-run") {
			note = "without --dry-run: " + note
		}
		checks = append(checks, report.OK(id, note))
	}
	for _, warning := range result.Warnings {
		checks = append(checks, report.Warn(id, warning, ""))
	}
	return checks, err
}
