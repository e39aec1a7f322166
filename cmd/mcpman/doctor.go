package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func doctorCommand() *cli.Command {
	return &cli.Command{
		Name:  "doctor",
		Usage: "Try the registry, every server and every connected host",
		Description: `Each fault comes with its fix. It exits 1 if there is one.

Examples:
  mcpman doctor
  mcpman doctor --json`,
		Flags: []cli.Flag{app.JSONFlag()},
		Action: managed(0, 0, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, _ []string) error {
			done := app.Spin("Trying the servers")
			results := m.Diagnose(ctx)
			if done(); ctx.Err() != nil {
				return ctx.Err()
			}
			return app.ReportChecks(cmd, results)
		}),
	}
}
