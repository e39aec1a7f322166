package manager

import (
	"context"
	"os"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Files are polled: that works alike through symlinks, on network drives, and before their folder exists.
const (
	pollInterval = 250 * time.Millisecond
	// settleTime must pass without a change before a file is read. An editor that saves
	// in place leaves it empty for a moment, and an empty registry would stop every server.
	settleTime = 100 * time.Millisecond
)

// A stamp tells one version of a file from the next. Its info is nil for a missing file.
type stamp struct{ info os.FileInfo }

func stampOf(path string) stamp {
	info, _ := os.Stat(path) // Reading it reports the fault.
	return stamp{info}
}

func (s stamp) equal(other stamp) bool {
	if s.info == nil || other.info == nil {
		return s.info == other.info
	}
	return os.SameFile(s.info, other.info) && s.info.ModTime().Equal(other.info.ModTime()) && s.info.Size() == other.info.Size()
}

// Attend follows the registry and the secret store, and lets other processes' managers
// see and reload this one's servers, until stop is called.
func (m *Manager) Attend() (stop func()) {
	m.attended.Store(true)
	stopControl, err := control.Serve(m.group(), m.answer)
	if err != nil {
		m.opts.Log.Warn("list, reload and logs will not see this bridge: " + err.Error())
		stopControl = func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	secretsPath, _ := secret.Path() // With no home there is no store to follow.
	go m.watch(ctx, secretsPath, stampOf(secretsPath))
	return func() {
		cancel()
		stopControl()
	}
}

func (m *Manager) watch(ctx context.Context, secretsPath string, secrets stamp) {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		m.mu.Lock()
		read := m.stamp
		m.mu.Unlock()
		if now := stampOf(m.path); !now.equal(read) {
			if time.Sleep(settleTime); now.equal(stampOf(m.path)) {
				_, _, _ = m.sync(false) // It logs a broken file.
			}
		}
		if now := stampOf(secretsPath); !now.equal(secrets) {
			secrets = now
			m.applySecrets()
		}
	}
}

// applySecrets reconnects the servers that a new secret or login may mend, or has changed.
func (m *Manager) applySecrets() {
	store, err := secret.Load()
	if err != nil {
		m.opts.Log.Error(err.Error())
		return
	}
	for _, entry := range m.ours() {
		server, err := m.bridge.Server(entry.Name)
		if err != nil {
			continue
		}
		now, _, unset := entry.Entry.Expand(store.Lookup)
		before, tried := m.expanded.Load(entry.Name)
		changed := unset == nil && entry.Err == nil && (!tried || !now.SameConnection(before.(registry.Entry)))
		if state := server.Status().State; state == upstream.NeedsLogin || changed && state != upstream.Idle && (tried || state == upstream.Failed) {
			server.Restart()
		}
	}
}
