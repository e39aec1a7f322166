package manager

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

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

// whatHides returns a value for [ToolInfo.Hidden].
func whatHides(e registry.Entry, pin baseline, tool upstream.Tool) string {
	switch {
	case isFiltered(e, tool.Name):
		return "filter"
	case e.ReadOnly && !isReadOnly(tool):
		return "readOnly"
	case pin.holdsBack(tool):
		return "pin"
	}
	return ""
}

// withholder returns the rule for the limits that go by a tool's definition, or nil if the server has none.
func (m *Manager) withholder(server registry.Server) func(upstream.Tool) string {
	pin := m.baselineOf(server.Name)
	if !server.Entry.ReadOnly && !pin.Pinned {
		return nil
	}
	return func(tool upstream.Tool) (reason string) {
		switch whatHides(registry.Entry{ReadOnly: server.Entry.ReadOnly}, pin, tool) { // The server applies the filters itself.
		case "readOnly":
			return "the server is set to readOnly, and this tool does not declare that it only reads"
		case "pin":
			return "it is new or has changed since the server was pinned; the user can review it with: mcpman pin " + server.Name
		}
		return ""
	}
}

func isReadOnly(tool upstream.Tool) bool {
	return gjson.GetBytes(tool.Definition, "annotations.readOnlyHint").Type == gjson.True
}

func isFiltered(e registry.Entry, tool string) bool {
	return len(e.IncludeTools) > 0 && !matchesAny(e.IncludeTools, tool) || matchesAny(e.ExcludeTools, tool)
}

func matchesAny(patterns []string, tool string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return upstream.Match(pattern, tool) })
}

// checkLimits warns of a pattern that matches no tool, and of limits that leave none.
func checkLimits(e registry.Entry, tools []upstream.Tool) (warnings []string) {
	if len(tools) == 0 {
		return nil
	}
	names := namesOf(tools)
	check := func(key string, patterns []string) {
		for _, pattern := range patterns {
			if !slices.ContainsFunc(names, func(name string) bool { return upstream.Match(pattern, name) }) {
				warnings = append(warnings, fmt.Sprintf("the %s pattern %q matches no tool; the nearest is %s", key, pattern, nearestTool(pattern, names)))
			}
		}
	}
	check("includeTools", e.IncludeTools)
	check("excludeTools", e.ExcludeTools)

	passed := slices.DeleteFunc(slices.Clone(tools), func(t upstream.Tool) bool { return isFiltered(e, t.Name) })
	if len(passed) == 0 {
		warnings = append(warnings, fmt.Sprintf("includeTools and excludeTools hide all %d of its tools", len(tools)))
	} else if e.ReadOnly && !slices.ContainsFunc(passed, isReadOnly) {
		warnings = append(warnings, fmt.Sprintf("readOnly hides all %d of its tools, as none declares readOnlyHint", len(passed)))
	}
	return warnings
}

func namesOf(tools []upstream.Tool) []string {
	names := make([]string, len(tools))
	for i, tool := range tools {
		names[i] = tool.Name
	}
	return names
}

// nearestTool finds what a pattern was meant for. Hosts put a prefix that ends in __ before a tool's own name.
func nearestTool(pattern string, names []string) string {
	if at := strings.LastIndex(pattern, "__"); at >= 0 {
		pattern = pattern[at+len("__"):]
	}
	for _, name := range names {
		if upstream.Match(strings.ToLower(pattern), strings.ToLower(name)) {
			return name
		}
	}
	return report.Nearest(pattern, names)
}
