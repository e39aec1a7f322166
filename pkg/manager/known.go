package manager

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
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
	return upstream.CachedList{
		Hello: server.Hello(), Tools: tools, All: server.AllTools(), Warnings: server.Status().Warnings,
		Situation: server.Situation(), Host: server.Config().Host,
	}
}

// hostsLists returns the lists that hosts get. That leaves out those for no host in particular, such as the
// page's, which can have more tools. A shared server is the other way round, as it has one list for all hosts.
func hostsLists(e registry.Entry, lists []upstream.CachedList) []upstream.CachedList {
	own := slices.DeleteFunc(slices.Clone(lists), func(list upstream.CachedList) bool {
		if e.Shared {
			return !list.Situation.Shared
		}
		return list.ForAnyHost() || limits.VersionOf(list) != limits.VersionOf(lists[0]) || list.Situation.Program != lists[0].Situation.Program
	})
	if len(own) == 0 {
		return lists
	}
	return own
}

// countsByHost returns how many tools each host last got, or nil if they all got as many.
func countsByHost(lists []upstream.CachedList) map[string]int {
	counts, differ := map[string]int{}, false
	for _, list := range lists {
		host := cmp.Or(list.Host, fmt.Sprintf("%.40s", list.Situation.Client), "other")
		if _, hasLater := counts[host]; !hasLater {
			counts[host], differ = len(list.Tools), differ || len(list.Tools) != len(lists[0].Tools)
		}
	}
	if !differ {
		return nil
	}
	return counts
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
