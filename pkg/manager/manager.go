// Package manager keeps a bridge equal to the registry. Its methods are the one set of
// operations behind mcpman's commands, its agent tools and its web page.
//
// A command opens a manager with a lazy bridge, which starts nothing until a tool is needed.
// A long-running process also calls [Manager.Attend].
package manager

import (
	"cmp"
	"fmt"
	"log/slog"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/history"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// Options configure a manager.
type Options struct {
	// Path is the registry. The default is [registry.DefaultPath].
	Path string
	// Only, if not empty, names the servers to look after.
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
	// Host names the host that has started this bridge. Servers with entries of their own there are left to it.
	Host string
	// ShareCommand returns a command that calls [KeepShared]. Without one, no server is shared.
	ShareCommand func(name, key string) *exec.Cmd
}

// A Manager is safe for concurrent use.
type Manager struct {
	path        string
	opts        bridge.Options
	viewOpts    bridge.ViewOptions
	bridge      *bridge.Bridge
	recorder    *history.Recorder
	view        *bridge.View
	onlyOnCall  bool
	direct      string // Options.Server
	host        string // Options.Host
	scope       string // the folder under which lists are cached
	startOnCall bool
	sharing     sharing
	// attended tells a running bridge from a command that only looks at others.
	attended  atomic.Bool
	baselines atomic.Pointer[string] // see baselineDir

	// mu guards the fields below it. It is held while the bridge is made equal to the file.
	mu        sync.Mutex
	onlyNames []string
	hidden    hiddenServers
	file      *registry.File // the last good one
	fileErr   error
	stamp     stamp
	mounted   map[string]mounting

	// secretsUsed maps a mounted server's name to the revision of the secrets that it last connected with.
	secretsUsed sync.Map
	// revisions maps each [ServerInfo.Revision] that has been handed out to its entry's text.
	revisions sync.Map
	// summaries maps a server's name to its latest *toolSummary.
	summaries sync.Map
	// checked is when List last had remote servers asked whether they live, in Unix milliseconds.
	checked atomic.Int64
}

// newManager returns a manager that has read nothing and has no bridge.
func newManager(opts Options) (*Manager, error) {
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
		startOnCall: opts.StartOnCall, onlyOnCall: opts.OnlyOnCall, onlyNames: opts.Only, mounted: map[string]mounting{},
	}
	m.sharing = m.newSharing(opts.ShareCommand)
	m.scope = scopeOf(m.projectDir())
	return m, nil
}

// Open reads the registry into a new bridge. A broken registry is no error here, since
// it may be mended later: see [Manager.Registry].
func Open(opts Options) (*Manager, error) {
	m, err := newManager(opts)
	if err != nil {
		return nil, err
	}
	m.bridge = bridge.New(m.opts)
	m.recorder = history.Record(m.bridge, m.opts.Log)
	if opts.Server != "" {
		m.onlyNames = []string{opts.Server}
		m.view = m.bridge.NewView(bridge.ViewOptions{Server: opts.Server, Missing: m.whyMissing, MaxResultBytes: opts.View.MaxResultBytes})
		// A server that answers to any name must not seem to have run one of our tools.
		m.view.AllowUnlisted(func(_, tool string) bool { return !strings.HasPrefix(tool, "mcp_manage_") })
	} else {
		m.view = m.bridge.NewView(m.viewOpts)
		m.hidden.names = m.namedByHost()
		m.addAgentTools(opts.Tools)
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

// Bridge returns the bridge, to serve it or to call its tools.
func (m *Manager) Bridge() *bridge.Bridge { return m.bridge }

// Close stops every server.
func (m *Manager) Close() {
	m.bridge.Close()
	m.recorder.Flush()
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

// lookAfter lets a manager that is limited to some servers have one more.
func (m *Manager) lookAfter(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.onlyNames) > 0 {
		m.onlyNames = append(slices.Clip(m.onlyNames), name)
	}
}

// oursLocked returns the servers of the last good registry that this manager looks after.
func (m *Manager) oursLocked() []registry.Server {
	if m.file == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(m.file.Servers), func(s registry.Server) bool {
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

// findLastGood is [Manager.Server] that goes on while the registry is broken, as the bridges do.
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
