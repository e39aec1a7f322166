package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "Try each link from the project to the bridge, and repair with --fix",
		ArgsUsage: "[PROJECT]",
		Description: `Without --fix it changes nothing. With it, the project is pinned to a local port of its own, slow calls
are no longer repeated, one tool stays enabled, and DeepSeek Harness's row is pointed there; then the
links are tried. It exits 1 while a link fails, as when the Editor is closed or is another project's.

Examples:
  unitymcp check
  unitymcp check --fix --dry-run
  unitymcp check ~/Games/Second --fix --port 20001`,
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "fix", Usage: "repair what can be repaired in files, after a backup"},
			&cli.IntFlag{Name: "port", Usage: "the `PORT` to pin the project to", DefaultText: "its own, or the first free one from 20000", Config: cli.IntegerConfig{Base: 10}},
			&cli.StringFlag{Name: "profile", Usage: "look only at the DeepSeek Harness profile `NAME`"},
			app.DryRunFlag(), app.JSONFlag(),
		},
		Action: checkProject,
	}
}

type checkReport struct {
	app.CheckReport
	Files    []app.ChangedFile `json:"files,omitzero"`
	Warnings []string          `json:"warnings,omitempty"`
}

func checkProject(ctx context.Context, cmd *cli.Command) error {
	dir, err := projectDir(cmd)
	if err != nil {
		return err
	}
	setup := unity.Setup{Port: cmd.Int("port"), Profile: cmd.String("profile")}
	if cmd.IsSet("port") && (setup.Port < 1 || setup.Port > 65535) {
		return app.Usagef(cmd, "--port must be from 1 to 65535")
	}
	var result checkReport
	var refusal error
	if cmd.Bool("fix") || cmd.Bool("dry-run") {
		refusal = result.repair(ctx, cmd, dir, setup)
	}
	if refusal != nil && !cmd.Bool("json") {
		return refusal
	}
	if result.Checks = unity.Check(ctx, dir, setup); ctx.Err() != nil {
		return ctx.Err()
	}
	if !cmd.Bool("json") {
		defer app.Warn(result.Warnings...)
		return app.ReportChecks(cmd, result.Checks)
	}
	if refusal != nil {
		result.Checks = append(result.Checks, report.Fail("fix", "the repair was not made", refusal.Error()))
	}
	result.OK = report.Healthy(result.Checks)
	if err := app.PrintJSON(result); err != nil || result.OK {
		return err
	}
	return app.ErrReported
}

func (r *checkReport) repair(ctx context.Context, cmd *cli.Command, dir string, setup unity.Setup) error {
	project, err := unity.FindProject(dir)
	if err != nil {
		return err
	}
	dryRun := cmd.Bool("dry-run")
	if !dryRun {
		unlock, err := unity.LockPorts(ctx)
		if err != nil {
			return err
		}
		defer unlock()
	}
	repair, err := project.Fix(ctx, setup)
	if err != nil {
		return err
	}
	r.Warnings = repair.Warnings
	if r.Files, err = app.ApplyChanges(cmd, repair.Changes...); err != nil {
		return err
	}
	if len(r.Files) == 0 && !cmd.Bool("json") {
		app.Printf("No file needs a change.")
	}
	if dryRun {
		return nil
	}
	return project.RememberPort(repair)
}
