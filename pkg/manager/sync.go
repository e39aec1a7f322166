package manager

import (
	"context"

	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Registry returns the registry, which the caller must not modify. If the file has changed, it is read again and the
// bridge, if there is one, is updated to match. If the file is broken, the bridge stays as it was.
func (m *Manager) Registry() (*registry.File, error) {
	file, _, err := m.sync(false)
	return file, err
}

// sync reads the registry if it has changed or if force is set. It also returns a channel for each
// server that it took out of the bridge, which is closed when that server has stopped.
func (m *Manager) sync(force bool) (file *registry.File, stopping []<-chan struct{}, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.source.Refresh(force) {
		m.loadAccessLocked()
		m.currentPins.Store(new(limits.PinsOf(m.path)))
		if m.source.Err == nil {
			m.pins().TakeOver(m.source.File, m.opts.Log)
		}
		stopping = m.reconcileLocked() // A pin may have changed, even if the file is broken.
	}
	if m.source.Err != nil {
		return nil, nil, m.source.Err
	}
	return m.source.File, stopping, nil
}

// notifyBridges makes our bridge and all other running bridges reload, after a change to a pin or to other state that is
// stored outside the registry.
func (m *Manager) notifyBridges(ctx context.Context) error {
	_, _, err := m.sync(true)
	fleet.Nudge(ctx, m.group())
	if m.member.Load() != nil && m.host != "" {
		// The agent's next step must see the new tools, including those that our host gets from single-server bridges.
		m.askInOurHost(ctx, fleet.Query{Action: fleet.Relist})
	}
	return err
}

// pins returns the registry's pins. Their folder is looked up with each reading of the registry.
func (m *Manager) pins() limits.Pins { return *m.currentPins.Load() }

func (m *Manager) reconcileLocked() (stopping []<-chan struct{}) {
	pool := m.pool.Load()
	if pool == nil || m.source.File == nil {
		return nil
	}
	defer m.restartApproved()
	return pool.Reconcile(m.servedLocked(), m.pins())
}
