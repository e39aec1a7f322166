package manager

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// knownLists returns what is known of a server's tools without starting it, the freshest list first.
// There can be several, since a server may offer more to a host that can do more.
func (m *Manager) knownLists(server registry.Server) []upstream.CachedList {
	lists := upstream.Cached(m.configOf(server))
	mounted, err := m.bridge.Server(server.Name)
	if err == nil && mounted.Status().State == upstream.Connected {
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

// everyTool returns the tools of all the lists, so that a pattern for a tool that only some hosts get is no typo.
func everyTool(lists []upstream.CachedList) (tools []upstream.Tool) {
	seen := map[string]bool{}
	for _, list := range lists {
		for _, tool := range list.All {
			if !seen[tool.Name] {
				seen[tool.Name], tools = true, append(tools, tool)
			}
		}
	}
	return tools
}

// onlyAdds reports whether a list is the base with more tools, from the same version of the server.
// That is how a server treats a host with more capabilities, and is no sign of a change.
func onlyAdds(list, base upstream.CachedList) bool {
	if len(list.All) <= len(base.All) || versionOf(list) != versionOf(base) {
		return false
	}
	changes := compare(definitionsOf(base.All), definitionsOf(list.All))
	return !slices.ContainsFunc(changes, func(c ToolChange) bool { return c.Kind != kindNew })
}

// withFuller returns a fresh list, followed by those of the others that only add tools to it.
func withFuller(fresh upstream.CachedList, others []upstream.CachedList) []upstream.CachedList {
	lists := []upstream.CachedList{fresh}
	for _, list := range others {
		if onlyAdds(list, fresh) {
			lists = append(lists, list)
		}
	}
	return lists
}

// commonTools returns the freshest list, without the tools that only some hosts get.
func commonTools(lists []upstream.CachedList) []upstream.Tool {
	if len(lists) == 0 {
		return nil
	}
	common := lists[0]
	for _, other := range lists[1:] {
		if onlyAdds(common, other) {
			common = other
		}
	}
	return common.All
}

func versionOf(list upstream.CachedList) string {
	return fmt.Sprintf("%.40s", gjson.GetBytes(list.Hello.ServerInfo, "version").String())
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
