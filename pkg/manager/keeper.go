package manager

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/internal/shared"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// KeepShared is the work of the process that Options.ShareCommand starts, with that function's
// arguments and the process's stdout. It returns when the server is no longer to be shared.
func (m *Manager) KeepShared(ctx context.Context, name, key string, stdout io.Writer) error {
	err := m.keepShared(ctx, name, key, stdout)
	if errors.Is(err, shared.ErrNoSocket) {
		err = report.WithFixf(err, "run: mcpman edit %s --unset shared", name)
	}
	if err != nil {
		shared.Refuse(stdout, err)
	}
	return err
}

func (m *Manager) keepShared(ctx context.Context, name, key string, stdout io.Writer) error {
	server, current := m.sharedServer(name, key)
	if !current {
		return report.WithFixf(errors.New("its entry or a secret changed while it was starting"), "try again")
	}
	k := &keeper{Keeper: shared.NewKeeper(m.configOf(server)), manager: m, server: server, key: key}
	return k.Run(ctx, key, shared.Hooks{Outdated: k.outdated, Claimed: func() func() { return k.takeOver(ctx) }, Report: stdout})
}

// sharedServer returns a server, and whether it is still to be shared under key.
func (m *Manager) sharedServer(name, key string) (_ registry.Server, current bool) {
	_, _ = m.Registry() // With a broken file, the last good entries hold.
	for _, server := range m.ours() {
		if server.Name == name {
			return server, server.Entry.Enabled && server.Entry.Shared && m.sharedKey(server) == key
		}
	}
	return registry.Server{}, false
}

// A keeper is a shared server's process, as the registry's other processes see it.
type keeper struct {
	*shared.Keeper
	manager *Manager
	server  registry.Server
	key     string
}

func (k *keeper) outdated() bool {
	now, current := k.manager.sharedServer(k.server.Name, k.key)
	return !current || now.Entry.IdleTimeout != k.server.Entry.IdleTimeout
}

// takeOver waits for the server's outdated processes to end, since one may hold a port or a lock,
// and then answers queries until release is called.
func (k *keeper) takeOver(ctx context.Context) (release func()) {
	k.manager.askKeepers(ctx, query{Name: k.server.Name})
	release, err := control.Serve(k.manager.keepersGroup(), k.answer)
	if err != nil {
		return func() {} // The users' socket will fail too, and they are told.
	}
	return release
}

func (k *keeper) answer(_ context.Context, q query) bridgeReport {
	if q.Name != "" && q.Name != k.server.Name {
		return bridgeReport{}
	}
	if q.Reload || k.outdated() {
		<-k.Retire()
		return bridgeReport{}
	}
	status := k.Server().Status()
	process := SharedProcess{os.Getpid(), status.ServerPID, status.State, k.manager.sharedProject(k.server.Entry), []SharedUser{}}
	for _, user := range k.Users() {
		process.Users = append(process.Users, SharedUser(user))
	}
	r := bridgeReport{Shared: map[string]SharedProcess{k.server.Name: process}}
	if q.Cursors != nil {
		r.Log = logOf(k.Server(), q.Cursors[os.Getpid()])
	}
	return r
}
