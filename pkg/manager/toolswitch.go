package manager

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// SetToolEnabled offers or hides one tool, by editing its server's includeTools and excludeTools.
func (m *Manager) SetToolEnabled(ctx context.Context, name, tool string, enabled bool) (Outcome, error) {
	server, err := m.find(name)
	if err != nil {
		return Outcome{}, err
	}
	tools := m.knownTools(server)
	names := namesOf(tools)
	i := slices.Index(names, tool)
	switch {
	case i < 0:
		return Outcome{}, fmt.Errorf("%s has no tool %q%s", name, tool, report.Hint(tool, names))
	case enabled && server.Entry.ReadOnly && !isReadOnly(tools[i]):
		return Outcome{}, report.WithFixf(fmt.Errorf("%s is set to readOnly, and %s does not declare that it only reads", name, tool), "switch readOnly off first")
	}
	var warnings []string
	outcome, err := m.Change(ctx, func(f *registry.File) error {
		latest, err := f.Find(name)
		if err != nil {
			return err
		}
		e := latest.Entry
		if enabled {
			e, warnings = withTool(e, tool, names)
		} else if !isFiltered(e, tool) {
			e.ExcludeTools = append(slices.Clip(e.ExcludeTools), patternFor(tool))
		}
		return f.Add(true, latest.WithEntry(e))
	})
	outcome.Warnings = append(warnings, outcome.Warnings...)
	return outcome, err
}

// withTool returns the entry with filters that let one more of the named tools through, and no other.
func withTool(e registry.Entry, tool string, names []string) (_ registry.Entry, warnings []string) {
	if len(e.IncludeTools) > 0 && !matchesAny(e.IncludeTools, tool) {
		e.IncludeTools = append(slices.Clip(e.IncludeTools), patternFor(tool))
	}
	var excluded []string
	for _, pattern := range e.ExcludeTools {
		if !upstream.Match(pattern, tool) {
			excluded = append(excluded, pattern)
			continue
		}
		for _, other := range names {
			if other != tool && upstream.Match(pattern, other) {
				excluded = append(excluded, patternFor(other))
			}
		}
		if pattern != patternFor(tool) {
			warnings = append(warnings, fmt.Sprintf("the excludeTools pattern %q was replaced by the other tools that it matches now, so it will not hide new ones", pattern))
		}
	}
	e.ExcludeTools = excluded
	return e, warnings
}

// patternFor returns the narrowest pattern for a name, which may hold characters that patterns read otherwise.
var patternFor = strings.NewReplacer("*", "?", ",", "?").Replace
