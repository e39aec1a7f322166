package limits

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// EveryTool returns the tools of all the lists, so that a pattern for a tool that only some hosts get is no typo.
func EveryTool(lists []upstream.CachedList) (tools []upstream.Tool) {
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
	if len(list.All) <= len(base.All) || VersionOf(list) != VersionOf(base) {
		return false
	}
	changes := compare(DefinitionsOf(base.All), DefinitionsOf(list.All))
	return !slices.ContainsFunc(changes, func(c ToolChange) bool { return c.Kind != kindNew })
}

// WithFuller returns a fresh list, followed by those of the others that only add tools to it.
func WithFuller(fresh upstream.CachedList, others []upstream.CachedList) []upstream.CachedList {
	lists := []upstream.CachedList{fresh}
	for _, list := range others {
		if onlyAdds(list, fresh) {
			lists = append(lists, list)
		}
	}
	return lists
}

// CommonTools returns the freshest list, without the tools that only some hosts get.
func CommonTools(lists []upstream.CachedList) []upstream.Tool {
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

// VersionOf returns the version that the server gave with a list.
func VersionOf(list upstream.CachedList) string {
	return fmt.Sprintf("%.40s", gjson.GetBytes(list.Hello.ServerInfo, "version").String())
}
