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

// An audienceKey is a host, or "" for one that is not told, and the one server that it asks for, if any.
type audienceKey struct{ host, server string }

// An audience is one host with its view of the bridge. [hosts.Access] decides what the view shows.
type audience struct {
	audienceKey
	view *bridge.View
	// ownEntries are the servers that the host reaches by entries of their own. This view leaves them out,
	// since the host's rules go by those entries' names and would not apply here.
	ownEntries leftOut
	// hiddenBut has the servers that the view was last told to show, or is nil if it has never had to hide any.
	hiddenBut map[string]bool
}

// leftOut is a set of servers that also takes in their copies, and the same servers under new names.
type leftOut struct {
	names       map[string]bool
	connections map[registry.Connection]bool
}

func (l *leftOut) add(names ...string) {
	if l.names == nil {
		l.names, l.connections = map[string]bool{}, map[registry.Connection]bool{}
	}
	for _, name := range names {
		l.names[name] = true
	}
}

func (l *leftOut) learn(servers []registry.Server) {
	for _, server := range servers {
		if l.names[server.Name] {
			l.connections[server.Entry.Connection()] = true
		}
	}
}

func (l *leftOut) has(server registry.Server) bool {
	return l.names[server.Name] || len(l.connections) > 0 && l.connections[server.Entry.Connection()]
}

// standingLocked says what a host gets of a server. The shell and the page get every server.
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

// serversOf returns the servers that a host has, on or off. The host is "" if the bridge is not told.
func (m *Manager) serversOf(host string) []registry.Server {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.DeleteFunc(m.oursLocked(), func(s registry.Server) bool { return m.standingLocked(audienceKey{host: host}, s) == hosts.NotGiven })
}

// findFor returns a server that a host has, on or off. Its error tells nothing of other hosts' servers.
func (m *Manager) findFor(host, name string) (registry.Server, error) {
	if _, err := m.Registry(); err != nil {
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

// loadAccessLocked reads who gets which server, besides what the registry says.
func (m *Manager) loadAccessLocked() {
	if !m.servesHosts {
		return
	}
	var err error
	if m.hostAccess, err = hosts.LoadAccess(m.path); err != nil {
		m.opts.Log.Error(err.Error())
	}
}

// servedLocked has each view hide what its host does not get, and returns the servers that some view shows.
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
		// With one view, the bridge holds nothing that it would have to hide.
		if len(m.audiences) > 1 && (a.hiddenBut == nil || !maps.Equal(shown, a.hiddenBut)) {
			a.hiddenBut = shown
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
		// A direct view would need its server for the handshake. This one starts empty, and gains the tools once they are on.
		opts.Names, opts.Lazy = bridge.RawName, false
	} else {
		opts.Server, opts.Missing = key.server, func() error { return m.whyMissing(key) }
	}
	a.view = b.NewView(opts)
	// A server that answers to any name must not seem to have run one of our tools.
	a.view.AllowUnlisted(func(_, tool string) bool { return !strings.HasPrefix(tool, "mcp_manage_") })
	return a
}

// ViewFor returns the view for a host that reaches this bridge over HTTP: of all its servers or, given a name,
// of that one as if the host ran it itself. Without a host, it is for the one of [Options.Host].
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

// hide leaves a server to the host's own entry for it from now on.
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
