package limits

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

const (
	kindNew     = "new"
	kindChanged = "changed"
	kindRemoved = "removed"
)

// maxChangesNamed limits how many tools a one-line summary names.
const maxChangesNamed = 5

// A ToolChange is the difference in one tool between two lists.
type ToolChange struct {
	Name string `json:"name"`
	// Kind is "new", "changed" or "removed".
	Kind string `json:"kind"`
	// Diff is a unified diff of its definition.
	Diff string `json:"diff,omitempty"`
}

func compare(before, after map[string]json.RawMessage) (changes []ToolChange) {
	names := slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after)))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		switch was, is := before[name], after[name]; {
		case was == nil:
			changes = append(changes, ToolChange{Name: name, Kind: kindNew})
		case is == nil:
			changes = append(changes, ToolChange{Name: name, Kind: kindRemoved})
		case !jsonedit.Equal(string(was), string(is)):
			changes = append(changes, ToolChange{Name: name, Kind: kindChanged})
		}
	}
	return changes
}

// CompareWithDiffs returns the differences between two sets of definitions, sorted by name.
func CompareWithDiffs(before, after map[string]json.RawMessage) []ToolChange {
	changes := append([]ToolChange{}, compare(before, after)...)
	for i, change := range changes {
		changes[i].Diff = udiff.Unified("before", "now", jsonedit.Canonical(string(before[change.Name])), jsonedit.Canonical(string(after[change.Name])))
	}
	return changes
}

// DescribeChanges words the changes as one warning, with the next step.
func DescribeChanges(server string, changes []ToolChange, pinned bool) string {
	return SummarizeChanges(changes, pinned) + "; " + FixChanges(server, pinned)
}

// SummarizeChanges names the first few changes.
func SummarizeChanges(changes []ToolChange, pinned bool) string {
	var parts []string
	for _, change := range changes[:min(len(changes), maxChangesNamed)] {
		parts = append(parts, change.Kind+": "+change.Name)
	}
	if more := len(changes) - len(parts); more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	if pinned {
		return fmt.Sprintf("its tools have changed since it was pinned (%s), and new or changed ones are held back", strings.Join(parts, ", "))
	}
	return fmt.Sprintf("its tools have changed (%s)", strings.Join(parts, ", "))
}

// FixChanges returns the next step after a change of tools.
func FixChanges(server string, pinned bool) string {
	if pinned {
		return "to review and accept them, run: mcpman pin " + server
	}
	return "to see how, run: mcpman pin " + server + " --dry-run"
}
