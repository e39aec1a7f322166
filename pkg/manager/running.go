package manager

import (
	"cmp"
	"context"
	"os"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/consent"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/live"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
	"github.com/mcpkit/mcpkit/pkg/standalone"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// View returns what to serve to hosts: the one server of [Options.Server], or else all of them merged.
// The first call of View or Bridge builds the bridge, which starts no server until it is served or called.
func (m *Manager) View() *bridge.View {
	m.building.Do(m.buildBridge)
	return m.view
}

// Bridge returns the bridge that has the registry's servers.
func (m *Manager) Bridge() *bridge.Bridge { return m.View().Bridge() }

func (m *Manager) buildBridge() {
	pool := live.NewPool(m.opts, func(server registry.Server) bridge.ServerConfig {
		config := m.mountConfigOf(server)
		config.Config = m.share(server, config.Config)
		return config
	})
	pool.Bridge.SaveLogs(m.group())
	a := m.newAudience(pool.Bridge, audienceKey{m.host, m.direct})
	a.ownEntries.add(m.namedByHost()...)
	m.view = a.view
	m.mu.Lock()
	defer m.mu.Unlock()
	m.audiences = map[audienceKey]*audience{a.audienceKey: a}
	m.pool.Store(pool)
	m.reconcileLocked()
}

// mounted returns a server in our bridge, or nil if it is not there or there is no bridge.
func (m *Manager) mounted(name string) *upstream.Server {
	pool := m.pool.Load()
	if pool == nil {
		return nil
	}
	server, _ := pool.Bridge.Server(name)
	return server
}

// connected returns a server that our bridge is connected to, or nil.
func (m *Manager) connected(name string) *upstream.Server {
	if server := m.mounted(name); server != nil && server.State() == upstream.Connected {
		return server
	}
	return nil
}

// Attend registers this process as a running bridge. Until stop is called, the manager follows changes to the registry,
// the pins and the secret store, and answers the queries of other processes.
func (m *Manager) Attend() (stop func()) {
	member := m.asMember()
	m.member.Store(member)
	leave, err := member.Join(m.group())
	if err != nil {
		m.warn("list, reload and logs will not see this bridge: " + err.Error())
		leave = func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	secretsPath, _ := secret.Path() // With no home there is no store to follow.
	accessPath, _ := hosts.AccessPath()
	approvalsPath, _ := consent.ApprovalsPath()
	m.watch(ctx, live.Changed(m.pins().Dir, approvalsPath, accessPath), live.Changed(secretsPath))
	return func() {
		cancel()
		leave()
	}
}

func (m *Manager) asMember() *fleet.Member {
	return &fleet.Member{
		Bridge: m.Bridge(), Host: m.host, Direct: m.direct, Listed: m.View().Listed(), LeaveToHost: m.hide, Serving: m.servedHosts,
		AwaitRelist: m.View().AwaitRelist,
		Sync:        func() { _, _, _ = m.sync(true) }, // A broken file is logged, and the last good entries are used.
		Unset: func(name string) []string {
			server, _ := m.findLastGood(name) // A server that has just been removed lacks nothing.
			return Unset(server.Entry)
		},
	}
}

// servedHosts names the hosts that have a view of our bridge: by their ids or, if we were not told, as they call themselves.
func (m *Manager) servedHosts() (names []string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, a := range m.audiences {
		if name := cmp.Or(a.host, a.view.HostName()); name != "" && m.servesHosts {
			names = append(names, name)
		}
	}
	return names
}

// RunningHosts returns the sorted names of the hosts that a running bridge of this registry serves.
// A host is named by its [hosts.HostID] or, if its bridge was not told that, as it calls itself.
func (m *Manager) RunningHosts(ctx context.Context) []string {
	names := []string{}
	for _, r := range m.askAll(ctx, fleet.Query{}) {
		names = append(names, r.Serving...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// group returns the name under which the processes that use this registry find each other. It is the same for every
// path that leads to the registry.
func (m *Manager) group() string { return registry.Identity(m.path) }

// askAll sends a query to the registry's keepers and running bridges. Our own bridge is included if [Manager.Attend]
// was called.
func (m *Manager) askAll(ctx context.Context, q fleet.Query) []fleet.Report {
	return fleet.Ask(ctx, m.group(), q, m.member.Load())
}

// askInOurHost sends a query to this bridge, and to the single-server bridges that the same host process has started.
func (m *Manager) askInOurHost(ctx context.Context, q fleet.Query) []fleet.Report {
	if m.host == "" || m.merged || m.member.Load() == nil {
		fleet.AskKeepers(ctx, m.group(), q)
		return []fleet.Report{m.asMember().Answer(ctx, q)}
	}
	q.ParentPID = os.Getppid()
	return m.askAll(ctx, q)
}

// Reload has every running bridge read the registry again and reconnect one server or,
// if name is "", all that it is running. It returns those servers as they then stand.
// A server that is still connecting has that as its error.
func (m *Manager) Reload(ctx context.Context, name string) (Listing, error) {
	file, err := m.Registry()
	if err == nil && name != "" {
		err = m.Enabled(name)
	}
	if err != nil {
		return Listing{}, err
	}
	m.outdateLists(name)
	reports := m.askAll(ctx, fleet.Query{Action: fleet.Reload, Name: name})
	fleet.NoteStillStarting(reports)
	listing := m.listing(file.Warnings, name, reports)
	for _, r := range reports {
		if r.Ended != "" && !slices.Contains(listing.EndedShared, r.Ended) {
			listing.EndedShared = append(listing.EndedShared, r.Ended)
		}
	}
	return listing, ctx.Err()
}

// Logs returns what a server has printed in each running bridge and in those that have ended lately, with secrets masked. Given the
// previous result, it returns only what is new. It also works while the registry is broken, as the bridges do.
// The name may also be that of the server of unitymcp or xcodemcp, which is in no registry.
func (m *Manager) Logs(ctx context.Context, name string, previous []fleet.Log) ([]fleet.Log, error) {
	logs := fleet.Logs(ctx, standalone.Group, name, previous, nil)
	if _, err := m.findLastGood(name); err == nil {
		logs = append(fleet.Logs(ctx, m.group(), name, previous, m.member.Load()), logs...)
	} else if len(logs) == 0 && len(previous) == 0 {
		return nil, err
	}
	return logs, nil
}
