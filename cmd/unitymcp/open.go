package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
)

func openCommand() *cli.Command {
	return &cli.Command{
		Name:      "open",
		Usage:     "Start the Unity Editor of the project's own version, unless the project is open",
		ArgsUsage: "[PROJECT]",
		Description: `It looks where Unity Hub installs Editors, and returns without waiting for the import.

Examples:
  unitymcp open && unitymcp wait
  unitymcp open ~/Games/Hopper --editor /opt/Unity-6000.3.1f1`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "editor", Usage: "start the Editor at `PATH`: the program, or the folder of its version", TakesFile: true},
			app.JSONFlag(),
		},
		Action: openEditor,
	}
}

func openEditor(ctx context.Context, cmd *cli.Command) error {
	project, err := findProject(cmd)
	if err != nil {
		return err
	}
	editor, err := project.Open(ctx, cmd.String("editor"))
	switch {
	case err != nil:
		return err
	case cmd.Bool("json"):
		return app.PrintJSON(struct {
			Project string `json:"project"`
			Started bool   `json:"started"`
			Editor  string `json:"editor,omitempty"`
		}{project.Dir, editor != "", editor})
	case editor == "":
		app.Printf("%s is already open in Unity. If that Editor has crashed, delete Temp/UnityLockfile there.", project.Dir)
	default:
		app.Printf("Started %s on %s.\nNext: unitymcp wait", editor, project.Dir)
	}
	return nil
}
