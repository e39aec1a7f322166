// Package manager keeps a bridge equal to the registry. Its methods are the one set of
// operations behind mcpman's commands, its agent tools and its web page.
//
// A command opens a manager with a lazy bridge, which starts nothing until a tool is needed.
// A long-running process also calls [Manager.Attend].
package manager

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/phrase"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Options configure a manager.
type Options struct {
	// Path is the registry. The default is [registry.DefaultPath].
	Path string
	// Only, if not empty, names the servers to look after.
	Only []string
	// Tools says which agent tools the bridge offers. The default is none.
	Tools Access
	// Bridge configures the bridge.
	Bridge bridge.Options
}

// A Manager is safe for concurrent use.
type Manager struct {
	path   string
	opts   bridge.Options
	bridge *bridge.Bridge
	// attended tells a running bridge from a command that only looks at others.
	attended atomic.Bool

	mu      sync.Mutex // held while the bridge is made equal to the file
	only    []string
	file    *registry.File // the last good one
	fileErr error
	mounted map[string]json.RawMessage // entries as written, by name
	stamp   stamp

	// expanded holds the entries as they were last connected with, by name, to see when a secret has changed.
	expanded sync.Map
}

// Open reads the registry into a new bridge. A broken registry is no error here, since
// it may be mended later: see [Manager.Registry].
func Open(opts Options) (*Manager, error) {
	var err error
	if opts.Path == "" {
		opts.Path, err = registry.DefaultPath()
	}
	if err == nil {
		opts.Path, err = filepath.Abs(opts.Path)
	}
	if err != nil {
		return nil, err
	}
	if opts.Bridge.Log == nil {
		opts.Bridge.Log = slog.New(slog.DiscardHandler)
	}
	if opts.Bridge.Names == nil {
		opts.Bridge.Names = bridge.FullName
	}
	m := &Manager{path: opts.Path, opts: opts.Bridge, only: opts.Only, bridge: bridge.New(opts.Bridge), mounted: map[string]json.RawMessage{}}
	m.addAgentTools(opts.Tools)
	if file, err := m.Registry(); err == nil {
		for _, name := range opts.Only {
			if _, err := file.Find(name); err != nil {
				m.opts.Log.Warn("--only: " + err.Error())
			}
		}
	}
	return m, nil
}

// Path returns the registry's absolute path.
func (m *Manager) Path() string { return m.path }

// Bridge returns the bridge, to serve it or to call its tools.
func (m *Manager) Bridge() *bridge.Bridge { return m.bridge }

// Close stops every server.
func (m *Manager) Close() { m.bridge.Close() }

// Registry returns the registry, which must not be edited. If the file has changed, it is read
// again and the bridge is made equal to it. If it is broken, the bridge stays as it was.
func (m *Manager) Registry() (*registry.File, error) {
	file, _, err := m.sync(false)
	return file, err
}

// sync also returns what to wait on for the end of the servers that it removed.
func (m *Manager) sync(force bool) (file *registry.File, gone []<-chan struct{}, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if now := stampOf(m.path); force || m.file == nil || !now.equal(m.stamp) {
		m.stamp = now
		file, err := registry.Load(m.path)
		if err != nil && (m.fileErr == nil || err.Error() != m.fileErr.Error()) {
			m.opts.Log.Error(err.Error())
		}
		if m.fileErr = err; err == nil {
			gone = m.reconcile(file)
		}
	}
	if m.fileErr != nil {
		return nil, nil, m.fileErr
	}
	return m.file, gone, nil
}

func (m *Manager) reconcile(file *registry.File) (gone []<-chan struct{}) {
	if m.file == nil || !slices.Equal(file.Warnings, m.file.Warnings) {
		for _, warning := range file.Warnings {
			m.opts.Log.Warn(warning)
		}
	}
	m.file = file
	servers := slices.DeleteFunc(m.oursLocked(), func(s registry.Server) bool { return !s.Entry.Enabled })
	wanted := make(map[string]bool, len(servers))
	for _, server := range servers {
		wanted[server.Name] = true
	}
	for name := range m.mounted { // First, since a new server may take over an old one's tool names.
		if !wanted[name] {
			delete(m.mounted, name)
			m.expanded.Delete(name)
			gone = append(gone, m.bridge.Unmount(name))
		}
	}
	for _, server := range servers {
		if entry, ok := m.mounted[server.Name]; !ok || !slices.Equal(entry, server.JSON) {
			m.mounted[server.Name] = server.JSON
			m.bridge.Mount(m.configOf(server))
		}
	}
	return gone
}

// oursLocked returns the servers of the last good registry that this manager looks after.
func (m *Manager) oursLocked() []registry.Server {
	if m.file == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.file.Servers), func(s registry.Server) bool {
		return len(m.only) > 0 && !slices.Contains(m.only, s.Name)
	})
}

func (m *Manager) ours() []registry.Server {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.oursLocked()
}

// find returns one of our servers, enabled or not.
func (m *Manager) find(name string) (registry.Server, error) {
	if _, err := m.Registry(); err != nil {
		return registry.Server{}, err
	}
	var names []string
	for _, server := range m.ours() {
		if names = append(names, server.Name); server.Name == name {
			return server, nil
		}
	}
	if len(names) == 0 {
		return registry.Server{}, fmt.Errorf("no server is named %q: the registry %s has none", name, m.path)
	}
	return registry.Server{}, fmt.Errorf("no server is named %q%s", name, cmp.Or(phrase.Hint(name, names), "; 'mcpman list' shows the names"))
}

// Enabled returns an error, with the next step, unless the server is in the registry and enabled.
func (m *Manager) Enabled(name string) error {
	server, err := m.find(name)
	if err == nil && !server.Entry.Enabled {
		return fmt.Errorf("the server %s is disabled; turn it on with: mcpman enable %s", name, name)
	}
	return err
}

// edit changes the file, and returns once the bridge is equal to it.
func (m *Manager) edit(ctx context.Context, change func(*registry.File) error) error {
	if err := registry.Edit(ctx, m.path, change); err != nil {
		return err
	}
	_, gone, err := m.sync(true)
	for _, done := range gone {
		<-done
	}
	return err
}

func (m *Manager) findAll(names []string) error {
	for _, name := range names {
		if _, err := m.find(name); err != nil {
			return err
		}
	}
	return nil
}

// Remove takes servers out of the registry: all of them, or none.
func (m *Manager) Remove(ctx context.Context, names ...string) error {
	if err := m.findAll(names); err != nil {
		return err
	}
	return m.edit(ctx, func(f *registry.File) error { return f.Remove(names...) })
}

// SetEnabled switches servers on or off: all of them, or none.
func (m *Manager) SetEnabled(ctx context.Context, enabled bool, names ...string) error {
	if err := m.findAll(names); err != nil {
		return err
	}
	return m.edit(ctx, func(f *registry.File) error { return f.SetEnabled(enabled, names...) })
}
