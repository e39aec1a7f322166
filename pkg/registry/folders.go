package registry

import (
	"os"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// These variables stand for folders. We fill them in, whatever the environment holds.
const (
	// WorkspaceFolder is the folder of a project's registry. In any other registry, it is the top of
	// the git work tree that we were started in or, outside one, the working directory.
	WorkspaceFolder = "workspaceFolder"
	// WorkingFolder is the folder in which the host or the shell has started us.
	WorkingFolder = "workingFolder"
)

// InProject returns the entry with its project folder set to dir, which ${workspaceFolder} and a relative envFile then
// refer to. A dir of "" means no project.
func (e Entry) InProject(dir string) Entry {
	e.projectDir = dir
	return e
}

func (e Entry) workspaceFolder() string {
	if e.projectDir != "" {
		return e.projectDir
	}
	dir := workingFolder()
	if top, ok := WorkTree(dir); ok {
		return top
	}
	return dir
}

func workingFolder() string {
	dir, _ := os.Getwd() // If the folder is gone, the path stays relative.
	return userfile.Canonical(dir)
}
