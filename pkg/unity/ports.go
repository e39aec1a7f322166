package unity

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// DefaultPort is the port that the first project gets, and that the bridge tries when it knows no project.
const DefaultPort = 20000

const (
	portsFile = "unity-ports.json"
	maxPort   = 65535
)

// A portBook holds the port that each project was given, by the project's folder.
type portBook struct {
	jsonFile
	ports map[string]int
}

func openPorts() (portBook, error) {
	const fix = "correct or delete it, then run 'unitymcp check --fix' in each project"
	book := portBook{ports: map[string]int{}}
	path, err := userfile.StatePath(portsFile)
	if err != nil {
		return book, err
	}
	if book.jsonFile, err = openJSON(path); err != nil {
		return book, report.WithFixf(err, fix)
	}
	for dir, port := range book.root.Get("projects").Map() {
		if port.Int() < 1 || port.Int() > maxPort {
			return book, report.WithFixf(fmt.Errorf("%s: %s, given for %s, is not a port", path, port.Raw, dir), fix)
		}
		book.ports[dir] = int(port.Int())
	}
	return book, nil
}

// LockPorts keeps other processes from giving out ports until unlock is called.
// Hold it from [Project.Fix] to [Project.RememberPort], so that two projects cannot get the same one.
func LockPorts(ctx context.Context) (unlock func(), err error) {
	path, err := userfile.StatePath(portsFile)
	if err != nil {
		return nil, err
	}
	return userfile.Lock(ctx, path)
}

// RememberPort notes in ~/.mcpkit that the port is this project's, so that no other is given it.
func (p Project) RememberPort(port int) error {
	book, err := openPorts()
	if err != nil {
		return err
	}
	key := book.keyOf(p)
	if book.ports[key] == port {
		return nil
	}
	if err := book.doc.Set(port, "projects", key); err != nil {
		return fmt.Errorf("%s: %w", book.change.Path, err)
	}
	return userfile.Write(book.change.Path, book.doc.Bytes(), 0o600)
}

// keyOf returns the name that the book has for a project, which may have been reached through a link.
func (b portBook) keyOf(p Project) string {
	for dir := range b.ports {
		if p.isAt(dir) {
			return dir
		}
	}
	return p.Dir
}

func (p Project) isAt(dir string) bool { return p.Dir == dir || hosts.SameFile(p.Dir, dir) }

// projects returns those in the book that still exist.
func (b portBook) projects() (projects []Project) {
	for _, dir := range slices.Sorted(maps.Keys(b.ports)) {
		if p, err := openProject(dir); err == nil {
			projects = append(projects, p)
		}
	}
	return projects
}

// rivals returns the projects other than p, by the port that each has.
func (b portBook) rivals(p Project) map[int][]Project {
	byPort := map[int][]Project{}
	for _, other := range b.projects() {
		if p.isAt(other.Dir) {
			continue
		}
		port := b.ports[other.Dir]
		if c, err := other.currentConfig(); err == nil && c.pinned() {
			port = c.port() // The user may have changed it in Unity.
		}
		byPort[port] = append(byPort[port], other)
	}
	return byPort
}

// ownPort returns the port that the project has chosen or was given, or 0 if it has none yet.
func (b portBook) ownPort(c config) int {
	given := b.ports[b.keyOf(c.project)]
	if c.pinned() || given != 0 && c.servesOn(given) {
		return c.port()
	}
	return given
}

// pinned reports whether the config names a local port that somebody chose. The plugin's own
// default is a hash between 20000 and 29999, which a project keeps even when it is moved or cloned.
func (c config) pinned() bool {
	const givenByUs, hashedByPlugin = 100, 10_000 // The sizes of two ranges that start at DefaultPort.
	port := c.port()
	looksHashed := port >= DefaultPort+givenByUs && port < DefaultPort+hashedByPlugin
	fixedBefore := c.toolStates()[switchTool] // It is off until Fix switches it on.
	return c.get("host").Str != "" && c.servesOn(port) && (!looksHashed || fixedBefore)
}

// freePort returns the lowest port from [DefaultPort] on that no other project has and no program listens on.
func freePort(ctx context.Context, rivals map[int][]Project) (int, error) {
	for port := DefaultPort; port <= maxPort && ctx.Err() == nil; port++ {
		if len(rivals[port]) == 0 && !listening(ctx, "localhost", port) {
			return port, nil
		}
	}
	return 0, errors.Join(errors.New("found no free port"), ctx.Err())
}
