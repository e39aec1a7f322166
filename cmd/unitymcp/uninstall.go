package main

import (
	"context"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

func uninstallCommand() *cli.Command {
	return &cli.Command{
		Name:      "uninstall",
		Usage:     "Remove the plugin from a project's manifest, and list what it leaves behind",
		ArgsUsage: "[PROJECT]",
		Description: `Example:
  unitymcp uninstall ~/Games/Hopper`,
		Flags:  []cli.Flag{app.DryRunFlag(), app.JSONFlag()},
		Action: uninstall,
	}
}

func uninstall(_ context.Context, cmd *cli.Command) error {
	project, err := findProject(cmd)
	if err != nil {
		return err
	}
	removal, err := project.Uninstall()
	if err != nil {
		return err
	}
	files, err := app.ApplyChanges(cmd, removal.Change)
	if err != nil {
		return err
	}
	if cmd.Bool("json") {
		return app.PrintJSON(struct {
			Project string `json:"project"`
			unity.Removal
			Files []app.ChangedFile `json:"files"`
		}{project.Dir, removal, files})
	}
	if len(files) == 0 {
		app.Printf("The manifest of %s does not list the plugin.", project.Dir)
	} else if !cmd.Bool("dry-run") {
		app.Printf("Removed the plugin from the manifest of %s.", project.Dir)
	}
	if len(removal.KeptBy) > 0 {
		app.Printf("It stays installed until you also remove:\n  %s", strings.Join(removal.KeptBy, "\n  "))
	}
	if len(removal.Leftovers) > 0 {
		app.Printf("It leaves these behind. Once it is gone, delete them with Unity closed, keeping any DLLs of your own:\n  %s",
			strings.Join(removal.Leftovers, "\n  "))
	}
	return nil
}
