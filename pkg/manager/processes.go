package manager

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/internal/procinfo"
)

// A Process is one of the processes that a running server consists of.
type Process = procinfo.Process

// measureInterval is how long a measurement is reused. Taking one reads every process, and an open page asks several times a second.
const measureInterval = 2 * time.Second

// A child is a server's first process, with the bridge or keeper that has started it.
type child struct{ parent, pid int }

// A meter measures servers' processes. It is safe for concurrent use.
type meter struct {
	mu      sync.Mutex
	takenAt time.Time
	trees   map[child][]Process
}

// measure fills in the processes and the memory of each server.
func (m *meter) measure(servers []ServerInfo) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if time.Since(m.takenAt) > measureInterval {
		m.takenAt, m.trees = time.Now(), map[child][]Process{}
	}
	table := sync.OnceValue(procinfo.Read)
	for i := range servers {
		server := &servers[i]
		for _, c := range childrenOf(*server) {
			if _, measured := m.trees[c]; !measured {
				m.trees[c] = table().Tree(c.parent, c.pid)
			}
			server.Processes = append(server.Processes, m.trees[c]...)
		}
		for _, process := range server.Processes {
			server.PrivateBytes += process.PrivateBytes
		}
	}
}

func childrenOf(server ServerInfo) (children []child) {
	for _, instance := range server.Bridges {
		for _, pid := range instance.ServerPIDs {
			children = append(children, child{instance.PID, pid})
		}
	}
	for _, kept := range server.SharedProcesses {
		for _, pid := range append([]int{kept.ServerPID}, kept.OtherServerPIDs...) {
			children = append(children, child{kept.PID, pid})
		}
	}
	return children
}

// Stop ends one server or, if name is "", all of them, in every running bridge and keeper. Their tools stay listed,
// and the next call starts them again. It returns when their processes are gone, with the names of those that were running.
func (m *Manager) Stop(ctx context.Context, name string) (stopped []string, err error) {
	if name != "" {
		if _, err := m.findLastGood(name); err != nil {
			return nil, err
		}
	}
	stopped = fleet.StopAll(ctx, m.group(), name, m.member.Load())
	return slices.Compact(slices.Sorted(slices.Values(stopped))), ctx.Err()
}
