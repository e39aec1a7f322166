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

// A ChangedFile is how --json reports one edit: with its backup, or under --dry-run with its diff.
type ChangedFile struct {
	Path   string `json:"path"`
	Backup string `json:"backup,omitempty"`
	Diff   string `json:"diff,omitempty"`
}

// ApplyChanges makes the changes that are not empty, in order, or only shows them under --dry-run.
// It prints what it did unless --json is set, and returns the same for the caller's JSON.
func ApplyChanges(cmd *cli.Command, changes ...edit.Change) ([]ChangedFile, error) {
	files := []ChangedFile{}
	for _, change := range changes {
		if change.Empty() {
			continue
		}
		file := ChangedFile{Path: change.Path}
		var err error
		if cmd.Bool("dry-run") {
			file.Diff = change.Diff()
		} else if file.Backup, err = change.Apply(); err != nil {
			return files, err
		}
		files = append(files, file)
		switch {
		case cmd.Bool("json"):
		case cmd.Bool("dry-run"):
			Printf("%s", strings.TrimRight(file.Diff, "\r\n"))
		case change.Before == nil:
			Printf("Created %s", file.Path)
		case change.After == nil:
			Printf("Removed %s (backup: %s)", file.Path, file.Backup)
		default:
			Printf("Edited %s (backup: %s)", file.Path, file.Backup)
		}
	}
	return files, nil
}
