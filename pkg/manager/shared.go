package manager

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/listcache"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/keeper"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
	"github.com/mcpkit/mcpkit/pkg/supervision"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// This file tells package keeper which of the registry's servers are shared, and between whom.

// sharing is what a manager needs to reach shared servers.
type sharing struct {
	command func(name, key string) *exec.Cmd // Options.ShareCommand
	caller  func() *keeper.Caller            // made when the first shared server is mounted
}

func (m *Manager) newSharing(command func(name, key string) *exec.Cmd) sharing {
	return sharing{command, sync.OnceValue(func() *keeper.Caller { return keeper.WatchCallers(m.pool.Load().Bridge) })}
}

// share adapts config so that the bridge reaches a shared server through its keeper. For any other server, config is
// returned unchanged.
func (m *Manager) share(server registry.Server, config upstream.Config) upstream.Config {
	if !server.Entry.Shared || m.sharing.command == nil {
		return config
	}
	target := m.keeperOf(server)
	target.Caller = m.sharing.caller()
	config.Situation = func() listcache.Situation { return m.situationOf(server, m.scope) }
	return keeper.Through(config, target)
}

// shareIfKept adapts config for a trial of a shared server. The trial uses a keeper that is already running, but never
// starts one.
func (m *Manager) shareIfKept(server registry.Server, config upstream.Config) upstream.Config {
	if !server.Entry.Shared || m.sharing.command == nil {
		return config
	}
	target := m.keeperOf(server)
	target.OnlyIfRunning = true
	return keeper.Through(config, target)
}

func (m *Manager) keeperOf(server registry.Server) keeper.Target {
	return keeper.Target{
		Key: func() string { return m.sharedKey(server) },
		Command: func(key string) *exec.Cmd {
			command := m.sharing.command(server.Name, key)
			command.Dir = cmp.Or(m.sharedProject(server.Entry), m.scope)
			// The keeper fills in the entry's variables itself, and reaches the keychain over D-Bus.
			command.Env = keeper.Environment(append(server.Entry.Variables(), "DBUS_SESSION_BUS_ADDRESS")...)
			return command
		},
	}
}

// sharedProject returns the folder within which a shared server's process is shared. It returns "" if nothing in the
// entry depends on the folder, in which case one process serves every project.
func (m *Manager) sharedProject(e registry.Entry) string {
	var texts strings.Builder
	e.MapText(func(text string) string {
		texts.WriteString(text)
		return text
	})
	isRelative := func(path string) bool {
		return !filepath.IsAbs(path) && !strings.ContainsAny(path[:min(len(path), 1)], "/~$")
	}
	switch {
	case strings.Contains(texts.String(), "${"+registry.WorkingFolder):
		here, _ := os.Getwd() // Without one, the project stands in.
		return cmp.Or(userfile.Canonical(here), m.scope)
	case strings.Contains(texts.String(), "${"+registry.WorkspaceFolder), isRelative(e.Cwd), e.EnvFile != "" && isRelative(e.EnvFile):
		return m.scope
	case e.Sandbox.Enabled: // A sandbox can read one project, so its users must all be in that one.
		return m.scope
	}
	return ""
}

// sharedKey returns a key that is equal in two bridges exactly when they should share the server's process. A secret
// that is read from a command is represented by the command and not by its output, which may differ each time.
func (m *Manager) sharedKey(server registry.Server) string {
	var values string
	if variables := server.Entry.Variables(); len(variables) > 0 {
		store, _ := secret.Load() // A broken store is reported by the connection that needs it.
		values = store.Revision(variables...)
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", []string{
		m.group(), m.sharedProject(server.Entry), server.Name, cacheKeyOf(server), values, fmt.Sprint(keeper.ProxyLogins()),
	}))
	return fmt.Sprintf("%x", sum[:12])
}

// KeepShared is the main function of the keeper process that Options.ShareCommand starts. The name and key are those
// that were passed to ShareCommand. It returns when the server should no longer be shared.
func KeepShared(ctx context.Context, opts Options, name, key string, stdout io.Writer) error {
	opts.Server = name
	m, err := Open(opts)
	if err != nil {
		return keeper.Refuse(stdout, err)
	}
	server, current := m.stillShared(name, key)
	if !current {
		return keeper.Refuse(stdout, report.WithFixf(errors.New("its entry or a secret changed while it was starting"), "try again"))
	}
	config := supervision.Config(server.Entry).Config
	config.Name, config.Hints, config.ClientName, config.ClientVersion = name, hints, m.opts.Name, m.opts.Version
	config.Endpoint = func(ctx context.Context) (upstream.Endpoint, error) { return m.endpointOf(ctx, server) }
	// The keeper must end when the server's program is updated. Otherwise new conversations would get the old program's
	// tool lists, and would cache them as the new program's.
	program := m.situationOf(server, "").Program
	return keeper.Run(ctx, config, keeper.Options{
		Key: key, Group: m.group(), Project: m.sharedProject(server.Entry), Stdout: stdout,
		NoSocketFix: "run: mcpman edit " + name + " --unset shared",
		Outdated: func() bool {
			now, current := m.stillShared(name, key)
			return !current || now.Entry.IdleTimeout != server.Entry.IdleTimeout || m.situationOf(now, "").Program != program
		},
	})
}

// stillShared returns a server, and whether it is still to be shared under a keeper's key.
func (m *Manager) stillShared(name, key string) (_ registry.Server, current bool) {
	server, err := m.findLastGood(name)
	return server, err == nil && server.Entry.Enabled && server.Entry.Shared && m.sharedKey(server) == key
}
