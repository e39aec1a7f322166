package main

import (
	"context"
	"path/filepath"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:  "check",
		Usage: "Try each link to Xcode's tools, and say how to mend a broken one",
		Description: `It changes nothing, and never runs sudo.

Examples:
  xcodemcp check
  xcodemcp check --folder ~/src/App --json`,
		Flags: append([]cli.Flag{
			&cli.StringFlag{Name: "folder", Usage: "also check that Xcode may use `DIR`", TakesFile: true},
			&cli.IntFlag{Name: "timeout-ms", Usage: "give each probe `MS`", DefaultText: "5000, and 15000 for the tool list", Validator: app.NotNegative},
			app.JSONFlag(),
		}, xcodeFlags()...),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if folder := cmd.Args().First(); folder != "" {
				return app.Usagef(cmd, "unexpected argument %q: name a folder with --folder", folder)
			}
			options := xcode.CheckOptions{Timeout: app.Millis(cmd, "timeout-ms")}
			if cmd.IsSet("folder") {
				var err error
				if options.Folder, err = filepath.Abs(cmd.String("folder")); err != nil {
					return err
				}
			}
			results := xcode.Check(ctx, shellConfig(ctx, cmd), options)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			return app.ReportChecks(cmd, results)
		},
	}
}
