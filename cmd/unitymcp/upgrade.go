package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

func upgradeCommand() *cli.Command {
	return &cli.Command{
		Name:      "upgrade",
		Usage:     "Move the plugin and its extensions to the newest versions that belong together",
		ArgsUsage: "[PROJECT]",
		Description: `The package registry says which version of the plugin each release of an extension was made for.
If it cannot be reached, nothing changes.

Examples:
  unitymcp upgrade --dry-run
  unitymcp upgrade ~/Games/Hopper --plugin-version 0.89.0`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "plugin-version", Usage: "move the plugin to this `VERSION`, even an older one", DefaultText: "the newest that fits"},
			&cli.StringFlag{Name: "registry-url", Usage: "ask the registry at `URL`", DefaultText: "the manifest's"},
			app.DryRunFlag(), app.JSONFlag(),
		},
		Action: func(ctx context.Context, cmd *cli.Command) error {
			project, options, err := installRequest(cmd)
			if err != nil {
				return err
			}
			update, err := project.Upgrade(ctx, options)
			if err != nil {
				return err
			}
			return applyUpdate(cmd, project, update, "Nothing to upgrade: the packages of "+project.Dir+" are up to date.")
		},
	}
}

// applyUpdate edits the manifest and reports the versions, or says unchanged if there is no edit.
func applyUpdate(cmd *cli.Command, project unity.Project, update unity.Update, unchanged string) error {
	files, err := app.ApplyChanges(cmd, update.Change)
	if err != nil {
		return err
	}
	if cmd.Bool("json") {
		return app.PrintJSON(struct {
			Project string `json:"project"`
			unity.Update
			Files []app.ChangedFile `json:"files"`
		}{project.Dir, update, files})
	}
	app.Warn(update.Warnings...)
	if len(files) == 0 {
		app.Printf("%s", unchanged)
		return nil
	}
	if cmd.Bool("dry-run") {
		return nil
	}
	for _, p := range update.Packages {
		switch p.From {
		case p.To:
		case "":
			app.Printf("Added %s %s.", p.Name, p.To)
		default:
			app.Printf("Moved %s from %s to %s.", p.Name, p.From, p.To)
		}
	}
	app.Printf("Once Unity has fetched the packages, run 'unitymcp check --fix', which switches off any new tools, and 'unitymcp catalog'.")
	return nil
}
