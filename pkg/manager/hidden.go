package manager

import (
	"slices"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// hiddenServers are those that the host reaches by entries of their own. This bridge does not serve them,
// since the host's rules go by those entries' names and would not apply here.
type hiddenServers struct {
	names []string
	// entries are all that those names have stood for. A rename or a copy is then hidden too.
	entries []registry.Connection
}

func (h *hiddenServers) learn(servers []registry.Server) {
	for _, server := range servers {
		if slices.Contains(h.names, server.Name) && !slices.Contains(h.entries, server.Entry.Connection()) {
			h.entries = append(h.entries, server.Entry.Connection())
		}
	}
}

func (h *hiddenServers) hides(server registry.Server) bool {
	return slices.Contains(h.names, server.Name) || slices.Contains(h.entries, server.Entry.Connection())
}

// hide leaves a server to the host from now on.
func (m *Manager) hide(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.hidden.names = append(m.hidden.names, name)
	m.reconcileLocked()
}
