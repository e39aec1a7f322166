package app

import (
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/pkg/edit"
)

// DryRunFlag returns the --dry-run flag of a command that edits another program's files.
func DryRunFlag() cli.Flag {
	return &cli.BoolFlag{Name: "dry-run", Usage: "show the changes as a diff, and make none"}
}

// A ChangedFile is how --json reports one edit.
type ChangedFile = edit.Applied

// ApplyChanges makes the changes that are not empty, in order, or only shows them under --dry-run.
// It prints what it did unless --json is set, and returns the same for the caller's JSON.
func ApplyChanges(cmd *cli.Command, changes ...edit.Change) (files []ChangedFile, err error) {
	if cmd.Bool("dry-run") {
		files = edit.Preview(changes...)
	} else {
		files, err = edit.ApplyAll(changes...)
	}
	PrintChanges(cmd, files)
	return files, err
}

// PrintChanges prints a line for each edit, or under --dry-run its diff. Under --json it prints nothing.
func PrintChanges(cmd *cli.Command, files []ChangedFile) {
	for _, file := range files {
		switch {
		case cmd.Bool("json"):
		case cmd.Bool("dry-run"):
			Printf("%s", strings.TrimRight(file.Diff, "\r\n"))
		case file.Created:
			Printf("Created %s", file.Path)
		case file.Removed:
			Printf("Removed %s (backup: %s)", file.Path, file.Backup)
		default:
			Printf("Edited %s (backup: %s)", file.Path, file.Backup)
		}
	}
}
