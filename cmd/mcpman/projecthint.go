package main

import (
	"fmt"

	"github.com/urfave/cli/v3"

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

// projectNote tells of the project's servers, which no command picks up by itself, or returns "".
func projectNote(cmd *cli.Command) string {
	file := unusedProject(cmd)
	if file == nil {
		return ""
	}
	return fmt.Sprintf("This project has %s of its own in %s. To use them, add --project.", report.Count(len(file.Servers), "server"), file.Path)
}

// withProjectNote adds the [projectNote] to the error for a server that cannot be used.
func withProjectNote(cmd *cli.Command, err error) error {
	if note := projectNote(cmd); note != "" {
		return fmt.Errorf("%w\n%s", err, note)
	}
	return err
}
