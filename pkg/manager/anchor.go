package manager

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// projectDir returns the folder in which the servers of a project's registry run, and "" for any other registry.
func (m *Manager) projectDir() string {
	if filepath.Base(m.path) != registry.ProjectFile {
		return ""
	}
	if m.scope != "" { // It is the project's folder, as it was found when the manager was opened.
		return m.scope
	}
	return hosts.ProjectFolder(m.path)
}

// anchor rewrites the relative paths that the user has just given, so that they keep their meaning when a host starts
// the bridge in another directory. Values that were already in the old entry are left alone.
func (m *Manager) anchor(server registry.Server, old registry.Entry) (_ registry.Server, warnings []string) {
	server = withHostIDs(server, old)
	here, err := os.Getwd()
	if err != nil || server.Err != nil {
		return server, nil
	}
	if resolved, err := filepath.EvalSymlinks(here); err == nil && m.projectDir() != "" {
		here = resolved // The project's folder is given without symlinks too.
	}
	e, project := server.Entry, m.projectDir()
	absolute := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(here, path)
	}

	if e.CAFile != old.CAFile && isLiteral(e.CAFile) {
		server = server.With("caFile", portable(absolute(e.CAFile), project, project))
	}
	if e.Sandbox.Enabled {
		had := slices.Concat(old.Sandbox.Read, old.Sandbox.Write, []string{old.Sandbox.Project})
		anchored := e
		anchored.Sandbox = e.Sandbox.MapPaths(func(path string) string {
			if slices.Contains(had, path) || !isLiteral(path) {
				return path
			}
			return portable(absolute(path), project, project)
		})
		server = server.WithEntry(anchored)
	}
	if e.EnvFile != old.EnvFile && isLiteral(e.EnvFile) {
		server = server.With("envFile", portable(absolute(e.EnvFile), project, project))
	}
	dir := ""
	if e.Cwd != old.Cwd && isLiteral(e.Cwd) {
		dir = absolute(e.Cwd)
	}
	// Arguments are never rewritten, since only the program knows which of them are paths. If an argument looks like a
	// relative path, the entry's working directory is set instead.
	isNewPath := func(arg string) bool { return !slices.Contains(old.Args, arg) && isRelativePath(arg) }
	if i := slices.IndexFunc(e.Args, isNewPath); i >= 0 && e.Cwd == "" && here != project {
		dir = here
		warnings = []string{fmt.Sprintf("%s is a relative path, so the server will run in %s", e.Args[i], here)}
	}
	if dir != "" {
		server = server.With("cwd", portable(dir, project, project))
	}
	isPath := isLiteral(e.Command) && filepath.Base(e.Command) != e.Command
	if e.Command != old.Command && isPath && (e.Cwd == "" || exists(e.Command)) {
		runsIn := cmp.Or(dir, m.inProject(e.Cwd))
		server = server.With("command", portable(absolute(e.Command), project, runsIn))
	}
	return server, warnings
}

// portable makes path relative to the folder from if path is inside the project, so that the entry also works in a
// clone of the project. Any other path is returned unchanged.
func portable(path, project, from string) string {
	inside, err := filepath.Rel(project, path)
	if project == "" || err != nil || !filepath.IsLocal(inside) {
		return path
	}
	relative, err := filepath.Rel(from, path)
	switch {
	case err != nil:
		return path
	case strings.HasPrefix(relative, ".."), relative == ".":
		return filepath.ToSlash(relative)
	}
	return "./" + filepath.ToSlash(relative)
}

// checkPortable warns if an entry of a project's registry contains the absolute path of the project or of the home
// folder. Such an entry would not work for a teammate.
func (m *Manager) checkPortable(server registry.Server) []string {
	if m.projectDir() == "" {
		return nil
	}
	e := server.Entry
	home, _ := os.UserHomeDir()
	texts := slices.Concat([]string{e.Command, e.Cwd, e.CAFile, e.EnvFile}, e.Args, e.Sandbox.Read, e.Sandbox.Write, slices.Collect(maps.Values(e.Env)))
	for _, dir := range []string{m.projectDir(), home} {
		holdsDir := func(text string) bool {
			return strings.HasSuffix(text, dir) || strings.Contains(text, dir+string(filepath.Separator))
		}
		if len(dir) > 1 && slices.ContainsFunc(texts, holdsDir) {
			return []string{fmt.Sprintf("the entry %s holds the path %s, and will not work in a teammate's clone; "+
				"write it with '${workspaceFolder}' or '${HOME}'", server.Name, dir)}
		}
	}
	return nil
}

// inProject resolves a relative path against the project's folder, if this is a project's registry.
func (m *Manager) inProject(path string) string {
	if m.projectDir() == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(m.projectDir(), path)
}

// isLiteral reports whether path is not empty and contains neither a variable nor a ~.
func isLiteral(path string) bool { return path != "" && !strings.ContainsAny(path, "$~") }

func isRelativePath(arg string) bool {
	return isLiteral(arg) && !filepath.IsAbs(arg) && strings.ContainsAny(arg, `./\`) && exists(arg)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
