package manager

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/control"
)

// settingsAge is how old the settings may be by which a request is handled. A command's change is seen at once,
// so this matters only after an edit by hand.
const settingsAge = 500 * time.Millisecond

// watch follows the registry and the files behind the two functions until ctx ends. It looks at them before a request,
// and otherwise only at the pace of [control.NextCheck]: dozens of bridges may be idle, and each look wakes one.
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
