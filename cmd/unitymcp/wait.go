package main

import (
	"context"
	"fmt"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
)

func waitCommand() *cli.Command {
	return &cli.Command{
		Name:      "wait",
		Usage:     "Wait until the project's Editor answers, as after opening it or compiling",
		ArgsUsage: "[PROJECT]",
		Description: `It exits 1 at the deadline, and at once if waiting cannot help, as when the Editor is another project's.

Example:
  unitymcp open && unitymcp wait --timeout-ms 900000`,
		Flags:  []cli.Flag{app.MillisFlag("timeout-ms", 5*time.Minute, "give up after `MS`; 0 is never"), app.JSONFlag()},
		Action: waitForEditor,
	}
}

func waitForEditor(ctx context.Context, cmd *cli.Command) error {
	project, err := findProject(cmd)
	if err != nil {
		return err
	}
	if timeout := app.Millis(cmd, "timeout-ms"); timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, timeout, fmt.Errorf("the Editor did not answer within %v (--timeout-ms)", timeout))
		defer cancel()
	}
	stopSpinner := app.Spin("Waiting for the Unity Editor")
	warning, err := project.Wait(ctx)
	stopSpinner()
	if err != nil {
		return err
	}
	var warnings []string
	if warning != "" {
		warnings = append(warnings, warning)
	}
	if cmd.Bool("json") {
		return app.PrintJSON(struct {
			Project  string   `json:"project"`
			Ready    bool     `json:"ready"`
			Warnings []string `json:"warnings,omitempty"`
		}{project.Dir, true, warnings})
	}
	app.Warn(warnings...)
	app.Printf("The Editor of %s answers.", project.Dir)
	return nil
}
