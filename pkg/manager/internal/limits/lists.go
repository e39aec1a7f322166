package limits

import (
	"fmt"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// EveryTool returns the union of the tools in the lists. Filters are checked against the union, so that a pattern for a
// tool which only some hosts get is not reported as a typo.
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
	changes := compare(definitionsOf(base.All), definitionsOf(list.All))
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

// ofLatestRelease returns the lists that came from the same program and version as the freshest.
func ofLatestRelease(lists []upstream.CachedList) []upstream.CachedList {
	return slices.DeleteFunc(slices.Clone(lists), func(list upstream.CachedList) bool {
		return VersionOf(list) != VersionOf(lists[0]) || list.Situation.Program != lists[0].Situation.Program
	})
}

// toolsToCompare returns the tools to compare with the baseline. It starts from the list that is closest to the
// baseline, on the assumption that this list was made for the same host and folder. It then applies the changes seen in
// fresher lists, and adds the tools that the pin holds back in other lists.
func (b Baseline) toolsToCompare(lists []upstream.CachedList) []upstream.Tool {
	if b.Tools == nil {
		return CommonTools(lists)
	}
	differences := make([]int, len(lists))
	for i, list := range lists {
		differences[i] = len(b.relevant(compare(b.Tools, definitionsOf(list.All))))
	}
	closest := slices.Index(differences, slices.Min(differences))
	tools := map[string]upstream.Tool{}
	for _, tool := range lists[closest].All {
		tools[tool.Name] = tool
	}
	for i, list := range slices.Backward(lists) {
		isFresher := i < closest
		if !isFresher && !onlyAdds(list, lists[closest]) {
			continue
		}
		changed := map[string]bool{}
		if isFresher {
			for _, name := range list.ChangedTools {
				changed[name] = true
				delete(tools, name)
			}
		}
		for _, tool := range list.All {
			// A new tool that appears only in the list for a client with every capability is not being withheld from
			// any real host.
			isMissed := b.holdsBack(tool) && (!list.ForAnyHost() || b.Tools[tool.Name] != nil)
			if changed[tool.Name] || isMissed {
				tools[tool.Name] = tool
			}
		}
	}
	return slices.Collect(maps.Values(tools))
}

// VersionOf returns the version that the server gave with a list.
func VersionOf(list upstream.CachedList) string {
	return fmt.Sprintf("%.40s", gjson.GetBytes(list.Hello.ServerInfo, "version").String())
}
