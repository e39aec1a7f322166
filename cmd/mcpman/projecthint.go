package main

import (
	"fmt"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// unusedProject returns the current project's registry, if it has servers and no flag has selected a registry.
func unusedProject(cmd *cli.Command) *registry.File {
	if cmd.Bool("project") || cmd.IsSet("registry") {
		return nil
	}
	path, err := hosts.ProjectRegistry(".")
	if err != nil {
		return nil
	}
	if file, err := registry.Load(path); err == nil && len(file.Servers) > 0 {
		return file
	}
	return nil
}

// mentionProject tells the user that the project has a registry of its own, since commands use that registry only with
// --project. The note is printed after list, and is added to the error of a command that named one of the project's
// servers. It returns the command's error.
func mentionProject(cmd *cli.Command, err error) error {
	if err == nil && (cmd.Name != "list" || cmd.Bool("json")) {
		return nil
	}
	file := unusedProject(cmd)
	if file == nil {
		return err
	}
	note := fmt.Sprintf("This project has %s of its own in %s. To use that registry, add --project.", report.Count(len(file.Servers), "server"), file.Path)
	if err == nil {
		app.Printf("\n%s", note)
	} else if _, missing := file.Find(cmd.Args().First()); missing == nil {
		return fmt.Errorf("%w\n%s", err, note)
	}
	return err
}
