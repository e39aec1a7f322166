package limits

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/tooldef"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// WithoutTool returns the entry with filters that hide one more tool.
func WithoutTool(e registry.Entry, tool string) registry.Entry {
	if !isFiltered(e, tool) {
		e.ExcludeTools = append(slices.Clip(e.ExcludeTools), patternFor(tool))
	}
	return e
}

// WithTool returns the entry with filters that let one more of the named tools through, and no other.
func WithTool(e registry.Entry, tool string, names []string) (_ registry.Entry, warnings []string) {
	if len(e.IncludeTools) > 0 && !tooldef.MatchAny(e.IncludeTools, tool) {
		e.IncludeTools = append(slices.Clip(e.IncludeTools), patternFor(tool))
	}
	var excluded []string
	for _, pattern := range e.ExcludeTools {
		if !tooldef.Match(pattern, tool) {
			excluded = append(excluded, pattern)
			continue
		}
		for _, other := range names {
			if other != tool && tooldef.Match(pattern, other) {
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

// patternFor returns the narrowest filter pattern that matches a tool name. Characters that are special in patterns
// become "?".
var patternFor = strings.NewReplacer("*", "?", ",", "?").Replace
