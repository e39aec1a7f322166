package dialect

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// UserConfigs returns the paths of the user's files from which any host takes commands to run, whether or not they exist.
func UserConfigs(d Dirs) (paths []string) {
	const noProject = "."
	paths = append(paths, d.DSHHome) // Its profiles and plugins are there too.
	for _, h := range All {
		paths = append(paths, h.User(d)...)
		if h.settings != nil {
			paths = append(paths, h.settings(d, noProject)...)
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return !filepath.IsAbs(path) || strings.Contains(path, "*") })
}

// ProjectConfigs returns the files and folders in a project from which any host takes commands to run.
// A host's own folder counts as a whole, since it also holds hooks, tasks and plugins.
func ProjectConfigs() []string {
	names := []string{".claude", ".opencode"}
	for _, h := range All {
		for _, name := range h.project {
			if dir := path.Dir(name); dir != "." && dir != ".github" {
				name = dir
			}
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
