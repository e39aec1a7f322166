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
  mcpman doctor files --json`,
		Flags:         []cli.Flag{app.JSONFlag()},
		ShellComplete: completeServers,
		Action:        managed(0, 1, diagnose),
	}
}

func diagnose(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) (err error) {
	var results []report.Check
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
	return app.ReportChecks(cmd, results)
}
