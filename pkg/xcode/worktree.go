package xcode

import (
	"os"
	"path/filepath"
	"slices"
)

// A workTree is one checkout of a project. Checkouts nest: agents keep theirs in folders such as
// App/.claude/worktrees/feature, so a workspace below the agent's folder can still be another agent's.
type workTree struct {
	// top is the checkout's top folder. It is "" for the paths that are in no checkout.
	top string
}

// workTreeOf returns the innermost checkout that holds an absolute path.
// A repository that spans the whole home folder, as for dotfiles, is no checkout of a project.
func workTreeOf(path string) workTree {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	for ; !isTooBroad(path); path = filepath.Dir(path) {
		_, err := os.Lstat(filepath.Join(path, ".git"))
		if parent := filepath.Base(filepath.Dir(path)); err == nil || parent == "worktrees" || parent == ".worktrees" {
			return workTree{path}
		}
	}
	return workTree{}
}

func (t workTree) holds(path string) bool {
	top := workTreeOf(path).top
	return top == t.top || top != "" && t.top != "" && sameFile(top, t.top)
}

// isTooBroad reports whether a folder is the home folder, one above it, or a root. Desktop hosts
// start their servers there, and such a folder says nothing about which project is meant.
func isTooBroad(folder string) bool {
	home, err := os.UserHomeDir()
	return folder == filepath.Dir(folder) || err == nil && within(home, folder)
}

// workspacesBelow returns the workspaces that are at or below a folder, and not in another checkout within it.
func workspacesBelow(open []workspace, folder string) []workspace {
	tree := workTreeOf(folder)
	return filter(open, func(w workspace) bool { return within(w.path, folder) && tree.holds(w.path) })
}

// workspacesOfAgent returns the workspaces that belong to an agent which works in a folder: those below the
// folder or, if there are none, those of the project that the folder is a part of, such as App for App/Sources.
// A workspace in a sibling folder is not the agent's even in the same checkout, since a repository can hold several apps.
func workspacesOfAgent(open []workspace, folder string) []workspace {
	if !filepath.IsAbs(folder) || isTooBroad(folder) {
		return nil
	}
	if below := workspacesBelow(open, folder); len(below) > 0 {
		return below
	}
	tree := workTreeOf(folder)
	return filter(open, func(w workspace) bool {
		return tree.top != "" && tree.holds(w.path) && within(folder, projectFolder(w.path))
	})
}

// projectFolder returns the folder that holds a workspace's sources. A Swift package is opened as that folder itself.
func projectFolder(workspacePath string) string {
	if extension := filepath.Ext(workspacePath); extension == ".xcodeproj" || extension == ".xcworkspace" {
		return filepath.Dir(workspacePath)
	}
	return workspacePath
}

func filter(workspaces []workspace, keep func(workspace) bool) []workspace {
	return slices.DeleteFunc(slices.Clone(workspaces), func(w workspace) bool { return !keep(w) })
}
