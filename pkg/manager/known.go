package manager

import (
	"slices"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// knownLists returns what is known of a server's tools without starting it, the freshest list first.
// There can be several, since a server may offer more to a host that can do more.
func (m *Manager) knownLists(server registry.Server) []upstream.CachedList {
	lists := upstream.Cached(m.configOf(server))
	if mounted := m.connected(server.Name); mounted != nil {
		return slices.Insert(lists, 0, listOf(mounted))
	}
	return lists
}

// knownTools returns the tools of the freshest known list, with those that are hidden.
func (m *Manager) knownTools(server registry.Server) []upstream.Tool {
	if lists := m.knownLists(server); len(lists) > 0 {
		return lists[0].All
	}
	return nil
}

func listOf(server *upstream.Server) upstream.CachedList {
	tools, _ := server.Tools()
	return upstream.CachedList{Hello: server.Hello(), Tools: tools, All: server.AllTools(), Warnings: server.Status().Warnings}
}

func matchesOf(server *upstream.Server) []bridge.Match {
	tools, _ := server.Tools()
	return matches(server.Config().Name, tools)
}

func matches(server string, tools []upstream.Tool) []bridge.Match {
	all := make([]bridge.Match, len(tools))
	for i, tool := range tools {
		all[i] = bridge.Match{Server: server, Tool: tool}
	}
	return all
}

// A ToolInfo is one of a server's tools, offered or not.
type ToolInfo struct {
	bridge.Match
	// Hidden is what keeps it from hosts: "filter", "readOnly" or "pin". It is empty if nothing does.
	Hidden string
}

// AllTools returns a server's last known tools, with those that its limits hide. It starts nothing.
func (m *Manager) AllTools(name string) []ToolInfo {
	server, err := m.findLastGood(name)
	if err != nil {
		return nil
	}
	return slices.Clone(m.summaryOf(server).tools)
}
