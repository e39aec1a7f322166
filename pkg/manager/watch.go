package manager

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/control"
)

// settingsAge is how stale the settings may be when a request is handled. Commands notify the bridges of their changes
// at once, so this delay applies only to edits made by hand.
const settingsAge = 500 * time.Millisecond

// watch applies changes to the registry, and to the files that stateChanged and secretsChanged check, until ctx ends.
// It checks before each request, and otherwise only at the times given by [control.NextCheck], because dozens of
// bridges may be idle and every check wakes a process.
func (m *Manager) watch(ctx context.Context, stateChanged, secretsChanged func() bool) {
	var looking sync.Mutex
	var lookedAt atomic.Pointer[time.Time]
	lookedAt.Store(new(time.Now()))
	look := func() {
		if time.Since(*lookedAt.Load()) < settingsAge || !looking.TryLock() {
			return
		}
		defer looking.Unlock()
		lookedAt.Store(new(time.Now()))
		_, _, _ = m.sync(stateChanged()) // A broken file is logged.
		if secretsChanged() {
			m.pool.Load().ApplySecrets(m.ours())
		}
	}
	m.Bridge().BeforeRequests(look)
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(time.Until(control.NextCheck())):
				look()
			}
		}
	}()
}
