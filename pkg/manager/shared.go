package manager

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os/exec"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/internal/shared"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A SharedProcess is the one copy of a shared server that the users in a project have.
type SharedProcess struct {
	// PID is that of the process which keeps the server.
	PID       int            `json:"pid"`
	ServerPID int            `json:"serverPid,omitempty"`
	State     upstream.State `json:"state"`
	// Project is the project's folder. It is empty for a server that is shared across projects.
	Project string       `json:"project,omitempty"`
	Users   []SharedUser `json:"users"`
}

// A SharedUser is a bridge, a command or a page that is connected to a shared server.
type SharedUser struct {
	PID int `json:"pid"`
	// Host is the name of the host that it works for, if it knows one.
	Host string `json:"host,omitempty"`
}

// sharing is what a manager needs to reach shared servers.
type sharing struct {
	command     func(name, key string) *exec.Cmd // Options.ShareCommand
	noteCallers sync.Once
	caller      atomic.Value // the name of the host that called last
}

// share returns config for the bridge's copy of a server, which is reached through its keeper if it is shared.
func (m *Manager) share(server registry.Server, config upstream.Config) upstream.Config {
	if !server.Entry.Shared || m.sharing.command == nil {
		return config
	}
	m.sharing.noteCallers.Do(func() { m.bridge.Intercept(m.sharing.noteCaller) })
	return m.throughKeeper(server, config, func(context.Context, string) bool { return true })
}

// shareIfKept returns config for a trial. That leaves no process behind, but starts no second copy either.
func (m *Manager) shareIfKept(server registry.Server, config upstream.Config) upstream.Config {
	if !server.Entry.Shared || m.sharing.command == nil {
		return config
	}
	return m.throughKeeper(server, config, shared.Kept)
}

func (m *Manager) throughKeeper(server registry.Server, config upstream.Config, wanted func(ctx context.Context, key string) bool) upstream.Config {
	direct := config.Endpoint
	config.Endpoint = func(ctx context.Context) (upstream.Endpoint, error) {
		endpoint, err := direct(ctx)
		key := m.sharedKey(server)
		if err != nil || !wanted(ctx, key) {
			return endpoint, err
		}
		// The rest of the endpoint stays, so that what is secret in it is masked here too.
		endpoint.Dial = func(ctx context.Context) (io.ReadWriteCloser, error) {
			command := m.sharing.command(server.Name, key)
			command.Dir = m.scope
			caller, _ := m.sharing.caller.Load().(string)
			return shared.Dial(ctx, key, caller, command)
		}
		return endpoint, nil
	}
	return config
}

func (s *sharing) noteCaller(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	if s.caller.Load() != call.Host {
		s.caller.Store(call.Host)
	}
	next(call, reply)
}

// sharedProject returns the folder whose users share a process, or "" if all users do.
func (m *Manager) sharedProject(e registry.Entry) string {
	if e.Cwd != "" {
		return ""
	}
	return m.scope
}

// sharedKey is equal for two users if and only if they are to share a process. A secret that
// comes from a command counts by that command, since it may print a new value each time.
func (m *Manager) sharedKey(server registry.Server) string {
	var values string
	if variables := server.Entry.Variables(); len(variables) > 0 {
		store, _ := secret.Load() // A broken store is reported by the connection that needs it.
		values = store.Revision(variables...)
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", []string{
		m.group(), m.sharedProject(server.Entry), m.cacheKeyOf(server), values,
	}))
	return fmt.Sprintf("%x", sum[:12])
}

// askKeepers puts a query to the processes that keep this registry's shared servers. One that is outdated,
// or is asked to reload, answers when its server has stopped; the next use starts a new one.
func (m *Manager) askKeepers(ctx context.Context, q query) []bridgeReport {
	return control.AskOthers[bridgeReport](ctx, m.keepersGroup(), q)
}

func (m *Manager) keepersGroup() string { return m.group() + "\x00shared" }
