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

// hostsLists selects the cached tool lists that hosts actually get. It leaves out lists that were made for no
// particular host, such as the page's, since those can have more tools. For a shared server it selects the shared list,
// which all hosts get.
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

// A Cost is the number of a server's tools, and the estimated size of their definitions in a model's context.
type Cost struct{ Tools, Tokens int }

// costsByHost returns, for each host, the cost of the tool list that the host received most recently.
func costsByHost(server string, lists []upstream.CachedList) map[string]Cost {
	costs := map[string]Cost{}
	for _, list := range lists {
		host := cmp.Or(list.Host, fmt.Sprintf("%.40s", list.Situation.Client), "other")
		if _, hasLater := costs[host]; !hasLater {
			costs[host] = Cost{len(list.Tools), bridge.Tokens(matches(server, list.Tools)...)}
		}
	}
	return costs
}

// differingCounts returns how many tools each host gets, or nil if they all get the usual number.
func differingCounts(costs map[string]Cost, usual int) map[string]int {
	counts, differ := map[string]int{}, false
	for host, cost := range costs {
		counts[host], differ = cost.Tools, differ || cost.Tools != usual
	}
	if !differ {
		return nil
	}
	return counts
}

// CostIn returns what the server costs a host. Until that host has listed it, this is the cost of its last known tools.
func (s ServerInfo) CostIn(host string) Cost {
	if cost, listed := s.costByHost[host]; listed || s.Tools == nil {
		return cost
	}
	return Cost{*s.Tools, *s.Tokens}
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
