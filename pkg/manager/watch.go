package manager

import (
	"context"
	"os"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/secret"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// These say how soon an edit by hand is seen; a command's is seen at once. Polling works alike through symlinks, on network
// drives, and before a file's folder exists. The bridge of a single server looks less often, as dozens may be running.
const (
	pollInterval       = 500 * time.Millisecond
	directPollInterval = time.Second
)

// A stamp tells one version of a file from the next. Its info is nil for a missing file.
type stamp struct{ info os.FileInfo }

func stampOf(path string) stamp {
	info, _ := os.Stat(path) // Reading it reports the fault.
	return stamp{info}
}

func (s stamp) missing() bool { return s.info == nil }

func (s stamp) equal(other stamp) bool {
	if s.info == nil || other.info == nil {
		return s.info == other.info
	}
	return os.SameFile(s.info, other.info) && s.info.ModTime().Equal(other.info.ModTime()) && s.info.Size() == other.info.Size()
}

// Attend follows the registry, the pins and the secret store, and lets other processes' managers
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
	go m.watch(ctx, follow(secretsPath), follow(m.baselineDir()))
	return func() {
		cancel()
		stopControl()
	}
}

// A followed file is one whose changes are looked for.
type followed struct {
	path string
	seen stamp
}

func follow(path string) *followed { return &followed{path, stampOf(path)} }

// poll reports whether the file has changed since the last poll.
func (f *followed) poll() bool {
	before := f.seen
	f.seen = stampOf(f.path)
	return !f.seen.equal(before)
}

func (m *Manager) watch(ctx context.Context, secrets, pins *followed) {
	interval := pollInterval
	if m.direct != "" {
		interval = directPollInterval
	}
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		pinsChanged, secretsChanged := pins.poll(), secrets.poll()
		_, _, _ = m.sync(pinsChanged) // It logs a broken file.
		if secretsChanged {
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
		used, tried := m.secretsUsed.Load(entry.Name)
		// A running server is not stopped for a secret that has been removed, as it could not start again.
		changed := tried && used != store.Revision(entry.Entry.Variables()...) && len(unsetVariables(store, entry.Entry)) == 0
		if state := server.Status().State; state == upstream.NeedsLogin || changed && state != upstream.Idle {
			server.Restart()
		}
	}
}
