package main

import (
	"fmt"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// unusedProject returns the registry of the project that we are in, if it has servers and the flags have chosen no registry.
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

// mentionProject tells of the project's servers, which no command picks up by itself. It does so after list,
// and in the error of a command that was given the name of one of them. It returns the command's error.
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
