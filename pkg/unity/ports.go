package unity

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// DefaultPort is the port that the first project gets, and that the bridge tries when it knows no project.
const DefaultPort = 20000

const maxPort = 65535

var portsFile = state.File[portAssignments]{Name: "unity-ports.json", Fix: "correct or delete it, then run 'unitymcp check --fix' in each project"}

// portAssignments records the port that each project was given, by the project's folder.
type portAssignments struct {
	Ports map[string]int `json:"projects,omitempty"`
	// Former holds the port that a project had before. An Editor that has not been restarted still answers there.
	Former map[string]int `json:"formerPorts,omitempty"`
}

func openPorts() (portAssignments, error) {
	book, err := portsFile.Load()
	for dir, port := range book.Ports {
		if port < 1 || port > maxPort {
			path, _ := portsFile.Path() // The file has just been read.
			return portAssignments{}, report.WithFix(fmt.Errorf("%s: %d, given for %s, is not a port", path, port, dir), portsFile.Fix)
		}
	}
	return book, err
}

// LockPorts keeps other processes from giving out ports until unlock is called.
// Hold it from [Project.Fix] to [Project.RememberPort], so that two projects cannot get the same one.
func LockPorts(ctx context.Context) (unlock func(), err error) {
	path, err := portsFile.Path()
	if err != nil {
		return nil, err
	}
	return userfile.Lock(ctx, path)
}

// RememberPort notes in ~/.mcpkit that the repair's port is this project's, so that no other project is given it.
// The caller holds the lock from [LockPorts].
func (p Project) RememberPort(r Repair) error {
	return portsFile.UpdateLocked(func(book *portAssignments) error {
		key := book.keyOf(p)
		book.Ports = withEntry(book.Ports, key, r.port)
		if r.formerPort != 0 && r.formerPort != r.port {
			book.Former = withEntry(book.Former, key, r.formerPort)
		}
		return nil
	})
}

func withEntry(ports map[string]int, dir string, port int) map[string]int {
	if ports == nil {
		ports = map[string]int{}
	}
	ports[dir] = port
	return ports
}

// keyOf returns the key under which a project is recorded, which may differ from p.Dir if a symlink is involved.
func (b portAssignments) keyOf(p Project) string {
	for dir := range b.Ports {
		if p.isAt(dir) {
			return dir
		}
	}
	return p.Dir
}

func (p Project) isAt(dir string) bool {
	return p.Dir == dir || p.Dir != "" && dir != "" && userfile.Same(p.Dir, dir)
}

// projects returns the recorded projects that still exist.
func (b portAssignments) projects() (projects []Project) {
	for _, dir := range slices.Sorted(maps.Keys(b.Ports)) {
		if p, err := openProject(dir); err == nil {
			projects = append(projects, p)
		}
	}
	return projects
}

// otherProjects returns the recorded projects other than p, grouped by their port.
func (b portAssignments) otherProjects(p Project) map[int][]Project {
	byPort := map[int][]Project{}
	for _, other := range b.projects() {
		if p.isAt(other.Dir) {
			continue
		}
		port := b.Ports[other.Dir]
		if c, err := other.currentConfig(); err == nil && c.pinned() {
			port = c.port() // The user may have changed it in Unity.
		}
		byPort[port] = append(byPort[port], other)
	}
	return byPort
}

// ownPort returns the port that the project has chosen or was given, or 0 if it has none yet.
func (b portAssignments) ownPort(c config) int {
	given := b.Ports[b.keyOf(c.project)]
	if c.pinned() || given != 0 && c.servesOn(given) {
		return c.port()
	}
	return given
}

// pinned reports whether the config names a local port that was chosen deliberately. The plugin's default is a port
// between 20000 and 29999 derived from the project's path, which the project keeps even when it is moved or cloned.
func (c config) pinned() bool {
	const givenByUs, hashedByPlugin = 100, 10_000 // The sizes of two ranges that start at DefaultPort.
	port := c.port()
	looksHashed := port >= DefaultPort+givenByUs && port < DefaultPort+hashedByPlugin
	fixedBefore := c.toolStates()[switchTool] // It is off until Fix switches it on.
	return c.get("host").Str != "" && c.servesOn(port) && (!looksHashed || fixedBefore)
}

// freePort returns the lowest port from [DefaultPort] on that no other project has and no program listens on.
func freePort(ctx context.Context, otherProjects map[int][]Project) (int, error) {
	for port := DefaultPort; port <= maxPort && ctx.Err() == nil; port++ {
		if len(otherProjects[port]) == 0 && !listening(ctx, "localhost", port) {
			return port, nil
		}
	}
	return 0, errors.Join(errors.New("found no free port"), ctx.Err())
}
