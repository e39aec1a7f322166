// Package manager implements the operations that mcpman's commands, agent tools and web page share.
//
// Every change to the registry goes through [Manager.Change], which records the change and who made it, and then
// updates the running bridges and the hosts' configs. A manager creates its bridge only when it is asked to serve or to
// call a tool. A long-running process also calls [Manager.Attend], to follow changes that other processes make.
package manager

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/consent"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/live"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// Options configure a manager.
type Options struct {
	// Path is the registry. The default is [registry.DefaultPath].
	Path string
	// Actor is who makes the changes that do not come from an agent. The default is [Shell].
	Actor Actor
	// Only, if not empty, limits the manager to the named servers.
	Only []string
	// Tools says which agent tools the bridge offers. The default is none.
	Tools Access
	// Bridge configures the bridge, and View the view that [Manager.View] returns.
	Bridge bridge.Options
	View   bridge.ViewOptions

	// Server, in place of Only and Tools, names one server to serve as if the host had mounted it directly.
	// If the registry is broken, its last good copy is used.
	Server string
	// StartOnCall is the default for entries that do not set startOnCall.
	StartOnCall bool
	// OnlyOnCall has every server start on call, whatever its entry says.
	OnlyOnCall bool
	// ServesHosts makes each view show only the servers that its host gets. The shell and the page leave it false, and
	// see every server.
	ServesHosts bool
	// Host is the [hosts.HostID] of the host that started this bridge, if known. Servers that have separate entries in
	// that host's config are left out of the merged view. Merged says that the host has no such entries.
	Host   string
	Merged bool
	// ShareCommand returns a command that calls [KeepShared]. Without one, no server is shared.
	ShareCommand func(name, key string) *exec.Cmd
}

// A Manager operates on one registry. It is safe for concurrent use.
type Manager struct {
	path        string
	actor       Actor
	access      Access
	opts        bridge.Options
	viewOpts    bridge.ViewOptions
	onlyOnCall  bool
	direct      string // Options.Server
	host        string // Options.Host
	merged      bool   // Options.Merged
	servesHosts bool
	workDir     string
	scope       string // the folder under which lists are cached
	startOnCall bool
	sharing     sharing
	currentPins atomic.Pointer[limits.Pins]

	// The pool and the view are made once, when they are first needed. The member is set by Attend.
	building sync.Once
	pool     atomic.Pointer[live.Pool]
	view     *bridge.View
	member   atomic.Pointer[fleet.Member]
	// joining is held while a view is made for another host. It is taken before mu.
	joining sync.Mutex

	// mu guards source, onlyNames, hostAccess and audiences. It is held while the bridge's servers are updated to match
	// the file.
	mu         sync.Mutex
	source     live.Source
	onlyNames  []string
	hostAccess *hosts.Access
	audiences  map[audienceKey]*audience

	// vouched holds the digests of entries that the user has given to this process directly, and that therefore need no
	// approval. unapproved holds the servers that were refused a stored secret, by name. Both are used only for a
	// project's registry.
	vouched, unapproved sync.Map
	// connections maps a server's name to the time of the latest connection that a listing has seen.
	connections sync.Map
	// revisions maps each [ServerInfo.Revision] that has been handed out to its entry's text.
	revisions sync.Map
	// summaries maps a server's name to its latest *toolSummary.
	summaries sync.Map
	meter     meter
	// probed is when List last had the remote servers checked, in Unix milliseconds.
	probed atomic.Int64
}

// Open reads the registry. A broken registry is no error here, since it may be mended later: see [Manager.Registry].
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
	if opts.View.Names == nil {
		opts.View.Names = bridge.FullName
	}
	m := &Manager{
		path: opts.Path, opts: opts.Bridge, viewOpts: opts.View, direct: opts.Server, host: opts.Host,
		startOnCall: opts.StartOnCall, onlyOnCall: opts.OnlyOnCall, onlyNames: opts.Only,
		merged: opts.Merged, servesHosts: opts.ServesHosts, workDir: workingDir(),
		actor: cmp.Or(opts.Actor, Shell), access: opts.Tools,
		source: live.Source{Path: opts.Path, Log: opts.Bridge.Log, ForOneServer: opts.Server != ""},
	}
	m.sharing = m.newSharing(opts.ShareCommand)
	m.scope = scopeOf(m.projectDir())
	if opts.Server != "" {
		m.onlyNames = []string{opts.Server}
	}
	if m.projectDir() != "" {
		if err := consent.ApproveEarlierEntries(context.Background()); err != nil {
			m.warn("servers that were added with an earlier release may need approval: " + err.Error())
		}
	}
	if file, err := m.Registry(); err == nil {
		for _, name := range opts.Only {
			if _, err := file.Find(name); err != nil {
				m.warn("--only: " + err.Error())
			}
		}
	}
	return m, nil
}

// Path returns the registry's absolute path.
func (m *Manager) Path() string { return m.path }

// Close stops every server.
func (m *Manager) Close() {
	if pool := m.pool.Load(); pool != nil {
		pool.Close()
	}
}

func (m *Manager) warn(warnings ...string) {
	for _, warning := range warnings {
		m.opts.Log.Warn(warning)
	}
}

// only returns the names that this manager is limited to, if it is.
func (m *Manager) only() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.onlyNames
}

// addToOnly adds a server to the names that the manager is limited to. It does nothing if the manager is not limited.
func (m *Manager) addToOnly(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.onlyNames) > 0 {
		m.onlyNames = append(slices.Clip(m.onlyNames), name)
	}
}

// oursLocked returns the servers that this manager handles, from the last version of the registry that could be read.
// The caller must hold m.mu.
func (m *Manager) oursLocked() []registry.Server {
	if m.source.File == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.source.File.Servers), func(s registry.Server) bool {
		return len(m.onlyNames) > 0 && !slices.Contains(m.onlyNames, s.Name)
	})
}

func (m *Manager) ours() []registry.Server {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.oursLocked()
}

func (m *Manager) ourNames() (names []string) {
	for _, server := range m.ours() {
		names = append(names, server.Name)
	}
	return names
}

// find returns one of our servers, enabled or not.
func (m *Manager) find(name string) (registry.Server, error) {
	file, err := m.Registry()
	if err != nil {
		return registry.Server{}, err
	}
	if m.direct != "" {
		return file.Find(name) // The nearest name is among the others.
	}
	for _, server := range m.ours() {
		if server.Name == name {
			return server, nil
		}
	}
	names := m.ourNames()
	if len(names) == 0 {
		return registry.Server{}, fmt.Errorf("no server is named %q: the registry %s has none", name, m.path)
	}
	return registry.Server{}, fmt.Errorf("no server is named %q%s", name, cmp.Or(report.Hint(name, names), "; 'mcpman list' shows the names"))
}

// findLastGood returns one of our servers. While the registry is broken, it looks in the last good version, as the bridges do.
func (m *Manager) findLastGood(name string) (registry.Server, error) {
	server, err := m.find(name)
	ours := m.ours()
	if i := slices.IndexFunc(ours, func(s registry.Server) bool { return s.Name == name }); err != nil && i >= 0 {
		return ours[i], nil
	}
	return server, err
}

// Server returns the entry of one of the manager's servers, enabled or not, or an error that suggests another name.
func (m *Manager) Server(name string) (registry.Server, error) { return m.find(name) }

// Enabled returns an error, with the next step, unless the server is in the registry and enabled.
func (m *Manager) Enabled(name string) error {
	server, err := m.find(name)
	if err == nil && !server.Entry.Enabled {
		return disabledError(name)
	}
	return err
}
