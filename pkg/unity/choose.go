package unity

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/bridge"
)

// fixed reports whether the user has specified the project or the server, in which case a conversation cannot choose
// another.
func (t Target) fixed() bool { return t.Project != "" || t.URL != "" || len(t.Command) > 0 }

// forConversation returns the target for the calling host. That is the named project if there is one, else the project
// in the host's roots, else the project around the working directory.
func (t Target) forConversation(ctx context.Context, named string) (Target, error) {
	if t.fixed() {
		return t, t.permits(named)
	}
	if filepath.IsAbs(named) {
		p, err := FindProject(named)
		t.Project = p.Dir
		return t, err
	}
	roots := bridge.Folders(ctx)
	candidates := projectsAround(roots...)
	if len(candidates) == 0 {
		candidates = projectsAround(".")
	}
	if len(candidates) == 0 {
		candidates = openProjects()
	}
	if named != "" {
		dir, err := namedProject(named, candidates, roots)
		t.Project = dir
		return t, err
	}
	if here, _ := filepath.Abs("."); slices.Contains(candidates, projectAbove(here)) {
		candidates = []string{projectAbove(here)} // The roots name several, and the host was started in this one.
	}
	switch len(candidates) {
	case 0: // The default port is tried.
	case 1:
		t.Project = candidates[0]
	default:
		return t, severalProjects(candidates)
	}
	return t, nil
}

// permits returns an error if named is a project other than the one that the bridge was started for.
func (t Target) permits(named string) error {
	if named == "" {
		return nil
	}
	if t.Project == "" {
		return errors.New("this bridge was started for one server, so leave out project")
	}
	own, err := FindProject(t.Project)
	if err != nil {
		return err
	}
	if dir, _ := namedProject(named, []string{own.Dir}, nil); !own.isAt(dir) {
		return fmt.Errorf("this bridge was started for %s alone, so it cannot work in %s", own.Dir, named)
	}
	return nil
}

// namedProject finds a project by its path, or by the end of a candidate's path.
func namedProject(named string, candidates, roots []string) (dir string, err error) {
	ending := strings.ToLower(string(filepath.Separator) + filepath.Clean(named))
	matches := slices.DeleteFunc(slices.Clone(candidates), func(dir string) bool { return !strings.HasSuffix(strings.ToLower(dir), ending) })
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		return "", severalProjects(matches)
	}
	for _, root := range roots {
		if path := filepath.Join(root, named); exists(path) {
			named = path
			break
		}
	}
	p, err := FindProject(named)
	if err != nil && len(candidates) > 0 {
		err = fmt.Errorf("%w\nThe projects here are:\n  %s", err, strings.Join(candidates, "\n  "))
	}
	return p.Dir, err
}

func severalProjects(dirs []string) error {
	return fmt.Errorf("there are several Unity projects. Call this tool again with project set to the one that the user means:\n  %s", strings.Join(dirs, "\n  "))
}

// openProjects returns the projects that have been given a port and are open now. They are the candidates for a host
// that has no working folder, such as a desktop app.
func openProjects() (dirs []string) {
	book, _ := openPorts() // A damaged file lists no projects.
	for _, p := range book.projects() {
		if p.editorOpen() {
			dirs = append(dirs, p.Dir)
		}
	}
	return dirs
}
