// Package limits decides why a server's tool is kept from hosts: by the entry's filters, by readOnly, or by a pin.
// It stores the pins, and notices when the tools of any server change.
package limits

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/tooldef"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// WhatHides returns what keeps a tool from hosts: "filter", "readOnly" or "pin". It returns "" if nothing does.
func WhatHides(e registry.Entry, pin Baseline, tool upstream.Tool) string {
	switch {
	case isFiltered(e, tool.Name):
		return "filter"
	case e.ReadOnly && !tooldef.ReadOnly(tool.Definition):
		return "readOnly"
	case pin.holdsBack(tool):
		return "pin"
	}
	return ""
}

// Withholder returns the [upstream.Config.Withhold] that enforces a server's pin, or nil if it has none.
func (p Pins) Withholder(name string) func(upstream.Tool) string {
	pin := p.Of(name)
	if !pin.Pinned {
		return nil
	}
	return func(tool upstream.Tool) (reason string) {
		if pin.holdsBack(tool) {
			return "it is new or has changed since the server was pinned; the user can review it with: mcpman pin " + name
		}
		return ""
	}
}

func isFiltered(e registry.Entry, tool string) bool {
	return !tooldef.Filter{Include: e.IncludeTools, Exclude: e.ExcludeTools}.Allows(tool)
}

// Check warns of a pattern that matches no tool, and of limits that leave none.
func Check(e registry.Entry, tools []upstream.Tool) (warnings []string) {
	if len(tools) == 0 {
		return nil
	}
	names := NamesOf(tools)
	check := func(key string, patterns []string) {
		for _, pattern := range patterns {
			if !slices.ContainsFunc(names, func(name string) bool { return tooldef.Match(pattern, name) }) {
				warnings = append(warnings, fmt.Sprintf("the %s pattern %q matches no tool; the nearest is %s", key, pattern, nearestTool(pattern, names)))
			}
		}
	}
	check("includeTools", e.IncludeTools)
	check("excludeTools", e.ExcludeTools)

	passed := slices.DeleteFunc(slices.Clone(tools), func(t upstream.Tool) bool { return isFiltered(e, t.Name) })
	if len(passed) == 0 {
		warnings = append(warnings, fmt.Sprintf("includeTools and excludeTools hide all %d of its tools", len(tools)))
	} else if e.ReadOnly && !slices.ContainsFunc(passed, func(t upstream.Tool) bool { return tooldef.ReadOnly(t.Definition) }) {
		warnings = append(warnings, fmt.Sprintf("readOnly hides all %d of its tools, as none declares readOnlyHint", len(passed)))
	}
	return warnings
}

// NamesOf returns the tools' names.
func NamesOf(tools []upstream.Tool) []string {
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
		if tooldef.Match(strings.ToLower(pattern), strings.ToLower(name)) {
			return name
		}
	}
	return report.Nearest(pattern, names)
}
