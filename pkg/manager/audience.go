package manager

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// maxAudiences limits the views of one HTTP bridge, since each URL may name another host.
const maxAudiences = 4096

// An audienceKey identifies a view of the bridge. The host is "" if the bridge was not told its host. The server is set
// if the host asks for that single server only.
type audienceKey struct{ host, server string }

// An audience is one host with its view of the bridge. [hosts.Access] decides what the view shows.
type audience struct {
	audienceKey
	view *bridge.View
	// ownEntries are the servers that the host reaches by entries of their own. This view leaves them out,
	// since the host's rules go by those entries' names and would not apply here.
	ownEntries serverSet
	// lastShown is the set of servers that the view was last told to show. It is nil until the view first has to hide a
	// server.
	lastShown map[string]bool
}

// serverSet is a set of servers that matches by connection as well as by name. A copy of a member, or a member that has
// been renamed, is therefore in the set too.
type serverSet struct {
	names       map[string]bool
	connections map[registry.Connection]bool
}

func (l *serverSet) add(names ...string) {
	if l.names == nil {
		l.names, l.connections = map[string]bool{}, map[registry.Connection]bool{}
	}
	for _, name := range names {
		l.names[name] = true
	}
}

func (l *serverSet) learn(servers []registry.Server) {
	for _, server := range servers {
		if l.names[server.Name] {
			l.connections[server.Entry.Connection()] = true
		}
	}
}

func (l *serverSet) has(server registry.Server) bool {
	return l.names[server.Name] || len(l.connections) > 0 && l.connections[server.Entry.Connection()]
}

// standingLocked returns whether a host has a server, and whether the server is on or off for that host. The shell and
// the page have every server. The caller must hold m.mu.
func (m *Manager) standingLocked(key audienceKey, server registry.Server) hosts.Standing {
	if m.servesHosts {
		return m.hostAccess.Standing(hosts.Viewer{Host: key.host, Server: key.server, Only: m.onlyNames, Dir: m.workDir}, server)
	}
	switch {
	case len(m.onlyNames) > 0 && !slices.Contains(m.onlyNames, server.Name):
		return hosts.NotGiven
	case server.Entry.Enabled:
		return hosts.On
	}
	return hosts.Off
}

func (m *Manager) standing(key audienceKey, server registry.Server) hosts.Standing {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.standingLocked(key, server)
}

// serversOf returns the servers that a host has, whether enabled or not. The host is "" if the bridge was not told its
// host.
func (m *Manager) serversOf(host string) []registry.Server {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.DeleteFunc(m.oursLocked(), func(s registry.Server) bool { return m.standingLocked(audienceKey{host: host}, s) == hosts.NotGiven })
}

// findFor returns the named server if the host has it, whether enabled or not. The error never reveals the names of
// other hosts' servers.
func (m *Manager) findFor(host, name string) (registry.Server, error) {
	if _, err := m.Registry(); err != nil {
		return registry.Server{}, err
	}
	if err := m.currentAccess().Lost(); err != nil {
		return registry.Server{}, err
	}
	var names []string
	for _, server := range m.serversOf(host) {
		if server.Name == name {
			return server, nil
		}
		names = append(names, server.Name)
	}
	return registry.Server{}, fmt.Errorf("this host has no server named %q%s", name, report.Hint(name, names))
}

// loadAccessLocked reloads the rules, stored outside the registry, for which host gets which server.
func (m *Manager) loadAccessLocked() {
	if !m.servesHosts {
		return
	}
	access, err := hosts.LoadAccess(m.path)
	if access.Lost() == nil || m.hostAccess == nil { // Otherwise what we last read is the last good state.
		m.hostAccess = access
	}
	switch {
	case err == nil:
	case m.hostAccess.Lost() != nil:
		m.opts.Log.Error("no server is served, since any may have been switched off: " + err.Error())
	default:
		m.opts.Log.Error("the last good switches hold for now: " + err.Error())
	}
}

// servedLocked updates each view to hide the servers that its host does not get. It returns the servers that at least
// one view shows. The caller must hold m.mu.
func (m *Manager) servedLocked() []registry.Server {
	servers, served := m.source.File.Servers, map[string]bool{}
	for _, a := range m.audiences {
		a.ownEntries.learn(servers)
		shown := map[string]bool{}
		for _, server := range servers {
			if m.standingLocked(a.audienceKey, server) == hosts.On && !a.ownEntries.has(server) {
				shown[server.Name], served[server.Name] = true, true
			}
		}
		// If there is only one view, the bridge mounts only that view's servers, so nothing needs hiding.
		if len(m.audiences) > 1 && (a.lastShown == nil || !maps.Equal(shown, a.lastShown)) {
			a.lastShown = shown
			a.view.Hide(func(server string) bool { return !shown[server] })
		}
	}
	return slices.DeleteFunc(slices.Clone(servers), func(s registry.Server) bool { return !served[s.Name] })
}

// newAudience makes the view for a host. It must be added to the manager's audiences before it is served.
func (m *Manager) newAudience(b *bridge.Bridge, key audienceKey) *audience {
	a, opts := &audience{audienceKey: key}, m.viewOpts
	if key.server == "" {
		a.view = b.NewView(opts)
		m.addAgentTools(a.view, key.host)
		return a
	}
	if server, err := m.findLastGood(key.server); err == nil && m.standing(key, server) == hosts.OffHere {
		// A view of a single server needs that server for the handshake, but the server is switched off here. Use an
		// ordinary view instead, which starts empty and gains the tools when the server is switched on.
		opts.Names, opts.Lazy = bridge.RawName, false
	} else {
		opts.Server, opts.Missing = key.server, func() error { return m.whyMissing(key) }
	}
	a.view = b.NewView(opts)
	// Calls of unlisted tools are passed to the server, except for mcp_manage_*. A server that accepts any tool name
	// must not appear to have run one of mcpman's own tools.
	a.view.AllowUnlisted(func(_, tool string) bool { return !strings.HasPrefix(tool, "mcp_manage_") })
	return a
}

// ViewFor returns the view for a host that reaches this bridge over HTTP. If server is "", the view merges all of the
// host's servers. Otherwise it presents that one server as if the host had started it directly. If host is "",
// [Options.Host] is used.
func (m *Manager) ViewFor(host, server string) (_ *bridge.View, err error) {
	if host != "" {
		if host, err = hosts.HostID(host); err != nil {
			return nil, err
		}
	}
	key, b := audienceKey{cmp.Or(host, m.host), cmp.Or(server, m.direct)}, m.Bridge()
	if server != "" {
		if err := m.checkServed(key); err != nil {
			return nil, err
		}
	}
	m.joining.Lock()
	defer m.joining.Unlock()
	m.mu.Lock()
	a, count := m.audiences[key], len(m.audiences)
	m.mu.Unlock()
	switch {
	case a != nil:
		return a.view, nil
	case count >= maxAudiences:
		return nil, fmt.Errorf("this bridge has reached its limit of %d views; restart it", maxAudiences)
	}
	a = m.newAudience(b, key)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.audiences[key] = a
	m.reconcileLocked()
	return a.view, nil
}

// checkServed returns an error unless a host may have the one server that it asks for.
func (m *Manager) checkServed(key audienceKey) error {
	if err := m.currentAccess().Lost(); err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	var names []string
	for _, server := range m.oursLocked() {
		if server.Name == key.server && m.standingLocked(key, server) >= hosts.OffHere {
			return nil
		}
		if m.standingLocked(audienceKey{host: key.host}, server) == hosts.On {
			names = append(names, server.Name)
		}
	}
	return fmt.Errorf("no enabled server is named %q%s", key.server, report.Hint(key.server, names))
}

// whyNotServed returns why a host that asks for a server by name does not get it, or nil.
func (m *Manager) whyNotServed(key audienceKey, server registry.Server) error {
	if err := m.currentAccess().Lost(); err != nil {
		return err
	}
	switch m.standing(key, server) {
	case hosts.NotGiven:
		return report.WithFixf(errors.New("the server "+server.Name+" belongs to other hosts"),
			"give it to this one with: mcpman enable %s --host %s", server.Name, report.ShellWord(key.host))
	case hosts.OffHere:
		if m.currentAccess().IsOffByAgent(key.host, server.Name) {
			return report.WithFixf(errors.New("the agent has switched the server "+server.Name+" off for this host"), "turn it on with: mcpman enable %s", server.Name)
		}
		return report.WithFixf(errors.New("the server "+server.Name+" is off in this project"), "turn it on with: mcpman enable %s --here", server.Name)
	case hosts.Off:
		return disabledError(server.Name)
	}
	return nil
}

// hide removes a server from our host's merged view, because the host now has a separate entry for that server.
func (m *Manager) hide(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if a := m.audiences[audienceKey{host: m.host}]; a != nil {
		a.ownEntries.add(name)
		m.reconcileLocked()
	}
}

func workingDir() string {
	dir, _ := os.Getwd() // Without one, no project's switch applies.
	return dir
}
