// Package tooldef holds the rules about a tool's definition that several packages follow:
// which tools a filter lets through, which only read, and how a flawed definition is repaired.
package tooldef

import (
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"
)

// ReadOnly reports whether a tool declares readOnlyHint.
func ReadOnly(definition json.RawMessage) bool {
	return gjson.GetBytes(definition, "annotations.readOnlyHint").Type == gjson.True
}

// A Filter chooses tools by name, with patterns for [Match].
type Filter struct {
	// Include lets only the matching tools through. If it is empty, it lets all through.
	Include []string
	// Exclude hides the matching tools, even those that Include matches.
	Exclude []string
}

// Allows reports whether the tool of this name passes the filter.
func (f Filter) Allows(name string) bool {
	return (len(f.Include) == 0 || MatchAny(f.Include, name)) && !MatchAny(f.Exclude, name)
}

// MatchAny reports whether a tool's name matches one of the patterns. A name of the form mcp__SERVER__TOOL,
// which a server has if it is itself a bridge, also matches the patterns that TOOL matches.
func MatchAny(patterns []string, name string) bool {
	own := withoutPrefix(name)
	return slices.ContainsFunc(patterns, func(pattern string) bool { return Match(pattern, name) || own != name && Match(pattern, own) })
}
