package main

import (
	"context"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

func openCommand() *cli.Command {
	return &cli.Command{
		Name:      "open",
		Usage:     "Start the Unity Editor of the project's own version, unless the project is open",
		ArgsUsage: "[PROJECT] [-- ARGUMENT...]",
		Description: `It looks where Unity Hub installs Editors, and returns without waiting for the import.
It fails if the Editor exits at once. Arguments after -- go to the Editor.

Examples:
  unitymcp open && unitymcp wait
  unitymcp open --restart && unitymcp wait
  unitymcp open ../feature-branch -- -batchmode -nographics
  unitymcp open ~/Games/Hopper --editor /opt/Unity-6000.3.1f1`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "editor", Usage: "start the Editor at `PATH`: the program, or the folder of its version", TakesFile: true},
			&cli.BoolFlag{Name: "restart", Usage: "if the project is open, first ask its Editor to quit, as close does"},
			quitTimeoutFlag(),
			app.JSONFlag(),
		},
		Action: openEditor,
	}
}

func quitTimeoutFlag() cli.Flag {
	return app.MillisFlag("timeout-ms", 30*time.Second, "wait up to `MS` for the Editor to quit; 0 is no limit")
}

// splitAtDashes returns the command's positional arguments before "--", and all that follows it.
func splitAtDashes(cmd *cli.Command) (before, after []string) {
	before = cmd.Args().Slice()
	if at := slices.Index(os.Args, "--"); at >= 0 {
		after = os.Args[at+1:]
		before = before[:max(0, len(before)-len(after))]
	}
	return before, after
}

func openEditor(ctx context.Context, cmd *cli.Command) error {
	own, editorArguments := splitAtDashes(cmd)
	if len(own) > 1 {
		return app.Usagef(cmd, "unexpected argument %q: put the Editor's arguments after --", own[1])
	}
	if slices.ContainsFunc(editorArguments, func(argument string) bool { return strings.EqualFold(argument, "-projectPath") }) {
		return app.Usagef(cmd, "name the project before --, and not with -projectPath")
	}
	project, err := findProjectIn(cmd, append(slices.Clip(own), ".")[0])
	if err != nil {
		return err
	}
	editor, err := project.Open(ctx, unity.OpenOptions{
		Editor: cmd.String("editor"), Arguments: editorArguments,
		Restart: cmd.Bool("restart"), CloseTimeout: app.Millis(cmd, "timeout-ms"),
	})
	if err == nil && editor == "" && len(editorArguments) > 0 {
		app.Warn("the arguments were not used, because the project is open; add --restart to open it again with them")
	}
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

func closeCommand() *cli.Command {
	return &cli.Command{
		Name:      "close",
		Usage:     "Ask the project's Unity Editor to quit, and wait until it has",
		ArgsUsage: "[PROJECT]",
		Description: `It never kills the Editor. It exits 1 if a scene has unsaved changes, or if the Editor stays open.

Example:
  unitymcp close && unitymcp check --fix; unitymcp open && unitymcp wait`,
		Flags:  []cli.Flag{quitTimeoutFlag(), app.JSONFlag()},
		Action: closeEditor,
	}
}

func closeEditor(ctx context.Context, cmd *cli.Command) error {
	project, err := findProject(cmd)
	if err != nil {
		return err
	}
	stopSpinner := app.Spin("Waiting for the Unity Editor to quit")
	wasOpen, err := project.Close(ctx, app.Millis(cmd, "timeout-ms"))
	stopSpinner()
	switch {
	case err != nil:
		return err
	case cmd.Bool("json"):
		return app.PrintJSON(struct {
			Project string `json:"project"`
			Closed  bool   `json:"closed"`
		}{project.Dir, wasOpen})
	case wasOpen:
		app.Printf("The Editor of %s has quit.", project.Dir)
	default:
		app.Printf("%s is not open in Unity.", project.Dir)
	}
	return nil
}
