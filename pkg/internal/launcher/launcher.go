// Package launcher starts a registry's server: in its sandbox if it has one, and without npx or uvx where it can.
//
// Those two runners take time at each start, and then stay in memory as the server's parent. So the runner is asked
// once what it would run, which also installs the package, and that program is started directly from then on.
// We copy none of the runners' rules for finding a package. A command that we do not fully understand is run as written.
//
// Each server has a folder in ~/.mcpkit/servers. It holds what the runner has told us, and the sandbox's private home.
package launcher

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

// A Server is what the launcher needs to know of a registry's entry, besides its program.
type Server struct {
	// Registry identifies the registry, and Name the entry in it.
	Registry, Name string
	// Written is the command with its arguments as the entry has them, with no variable expanded.
	Written []string
	// WrittenEnv and WrittenDir are the entry's variables and working directory, also as they are written.
	WrittenEnv map[string]string
	WrittenDir string
	// Box is the server's sandbox, unless its policy is the zero one. The launcher chooses its Home.
	Box sandbox.Box
	// Trial is set for a start that only tries an entry, which may then not be saved.
	Trial bool
}

// A Started is a running server.
type Started struct {
	*proc.Process
	// Refusals is [sandbox.Process.Refusals]. It is nil if the server has no sandbox.
	Refusals func(complaint string) []sandbox.Refusal
}

// Start starts the server's program.
func (s Server) Start(ctx context.Context, p proc.Program) (Started, error) {
	if pkg, ok := Parse(p.Command, p.Args); ok && runtime.GOOS != "windows" {
		found, err := s.resolver(pkg, p).prepare(ctx)
		if err != nil {
			return Started{}, err
		}
		if found.Program != "" {
			return s.start(ctx, found.direct(pkg, p), needs{})
		}
	}
	var given needs
	if s.Box.Policy.Enabled {
		given = needsAsWritten(p)
	}
	return s.start(ctx, p, given)
}

// start runs a program as the server is run. In a sandbox, the program also gets what it needs.
func (s Server) start(ctx context.Context, p proc.Program, n needs) (Started, error) {
	if !s.Box.Policy.Enabled {
		process, err := p.Start()
		return Started{Process: process}, err
	}
	home, err := s.home()
	if err != nil {
		return Started{}, err
	}
	box := s.Box
	box.Home, box.Tools = home, n.paths
	if box.Policy.LimitNetwork {
		box.Policy.Hosts = slices.Concat(box.Policy.Hosts, n.hosts)
	}
	p.Env = merged(n.env, p.Env)
	process, err := box.Start(ctx, p)
	if err != nil {
		return Started{}, err
	}
	return Started{process.Process, process.Refusals}, nil
}

// merged returns a new map with the variables of both. Those in over win.
func merged(env, over map[string]string) map[string]string {
	all := map[string]string{}
	maps.Copy(all, env)
	maps.Copy(all, over)
	return all
}

// isUntrusted reports whether the server is confined to one project, as one that an agent has added is.
// Such a server gets none of the user's credentials for a package registry, and no data from the user's own packages.
func (s Server) isUntrusted() bool { return s.Box.Policy.Enabled && s.Box.Policy.Project != "" }

// folderOf returns the folder of a registry's server, below ~/.mcpkit.
func folderOf(registry, name string) string {
	return fmt.Sprintf("servers/%.60s-%s", url.QueryEscape(name), digest(registry, name))
}

// folder returns the server's folder, below ~/.mcpkit. An untrusted server has one for each project and each way of starting it.
// Otherwise an agent could use a name to read another program's files, or to plant code for an entry that the user then approves.
func (s Server) folder() string {
	folder := folderOf(s.Registry, s.Name)
	if !s.isUntrusted() {
		return folder
	}
	command := s.Written
	if pkg, ok := s.writtenPackage(); ok {
		command = append([]string{command[0]}, pkg.WithVersion("0")...)
	}
	return path.Join(folder, digest(fmt.Sprintf("%q %q", command, s.WrittenEnv), s.WrittenDir, s.Box.Policy.Project))
}

func (s Server) writtenPackage() (Package, bool) {
	if len(s.Written) == 0 {
		return Package{}, false
	}
	return Parse(s.Written[0], s.Written[1:])
}

// program names what the server runs, without its arguments or its version.
func (s Server) program() string {
	pkg, _ := s.writtenPackage()
	return fmt.Sprintf("%q %q", s.Written[:min(1, len(s.Written))], pkg.Name)
}

// TakeOverFrom moves the private files of old to the server, after the user has edited old into it. Such an edit
// gives an untrusted server another folder. Nothing is moved if the server now runs another program.
func (s Server) TakeOverFrom(old Server) error {
	if s.folder() == old.folder() || s.program() != old.program() {
		return nil
	}
	for _, name := range []string{"home", "launch.json"} {
		if err := move(path.Join(old.folder(), name), path.Join(s.folder(), name)); err != nil {
			return err
		}
	}
	return nil
}

// home returns the path of the sandbox's private home.
func (s Server) home() (string, error) { return userfile.StatePath(s.folder(), "home") }

func digest(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return fmt.Sprintf("%x", sum[:8])
}

// Rename moves a server's folder to its new name. A folder that a removed server has left under that name is set aside.
func Rename(registry, oldName, newName string) error {
	return move(folderOf(registry, oldName), folderOf(registry, newName))
}

// move renames a path below ~/.mcpkit, if it exists. Whatever has the new name is set aside, and not deleted.
func move(oldName, newName string) error {
	from, fromErr := userfile.StatePath(oldName)
	to, toErr := userfile.StatePath(newName)
	if err := errors.Join(fromErr, toErr); err != nil {
		return err
	}
	if _, err := os.Stat(from); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	aside := filepath.Join(filepath.Dir(to), fmt.Sprint(filepath.Base(to), ".before-", time.Now().UnixNano()))
	if err := os.Rename(to, aside); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	return os.Rename(from, to)
}
