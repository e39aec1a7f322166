package manager

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// maxChangesNamed limits how many tools a one-line summary names.
const maxChangesNamed = 5

const (
	kindNew     = "new"
	kindChanged = "changed"
	kindRemoved = "removed"
)

// A ToolChange is the difference in one tool between two lists.
type ToolChange struct {
	Name string `json:"name"`
	// Kind is "new", "changed" or "removed".
	Kind string `json:"kind"`
	// Diff is a unified diff of its definition.
	Diff string `json:"diff,omitempty"`
}

// Changes are how a server's present tools differ from those that were pinned or, without a pin, first seen.
type Changes struct {
	Tools []ToolChange `json:"tools"`
	// Digest identifies the present tools, so that [Manager.Pin] accepts only what was shown.
	Digest string `json:"digest"`

	// pin is what accepting them would save.
	pin baseline
}

// CompareTools returns the differences between two lists of one server's tools, sorted by name.
func CompareTools(before, after []bridge.Match) []ToolChange {
	byName := func(matches []bridge.Match) map[string]json.RawMessage {
		definitions := map[string]json.RawMessage{}
		for _, match := range matches {
			definitions[match.Name] = match.Definition
		}
		return definitions
	}
	return compareWithDiffs(byName(before), byName(after))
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

func compareWithDiffs(before, after map[string]json.RawMessage) []ToolChange {
	changes := append([]ToolChange{}, compare(before, after)...)
	for i, change := range changes {
		changes[i].Diff = udiff.Unified("before", "now", jsonedit.Canonical(string(before[change.Name])), jsonedit.Canonical(string(after[change.Name])))
	}
	return changes
}

// describeChanges words the changes as one warning, with the next step.
func describeChanges(server string, changes []ToolChange, pinned bool) string {
	return summarizeChanges(changes, pinned) + "; " + fixChanges(server, pinned)
}

func summarizeChanges(changes []ToolChange, pinned bool) string {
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

func fixChanges(server string, pinned bool) string {
	if pinned {
		return "to review and accept them, run: mcpman pin " + server
	}
	return "to see how, run: mcpman pin " + server + " --dry-run"
}

// Changes connects to a server, and returns how its tools have changed.
func (m *Manager) Changes(ctx context.Context, name string) (Changes, error) {
	server, err := m.find(name)
	if err != nil {
		return Changes{}, err
	}
	fresh, err := m.listAfresh(ctx, server)
	if err != nil {
		return Changes{}, err
	}
	tools := everyTool(withFuller(fresh, m.knownLists(server)))
	pin := newBaseline(tools, true)
	pin.ForSomeHosts = namesOf(tools[len(fresh.All):])
	changes := Changes{Tools: []ToolChange{}, Digest: digest([]byte(jsonedit.Canonical(string(compactJSON(pin.Tools))))), pin: pin}
	if b := m.baselineOf(name); b.Tools != nil {
		changes.Tools = compareWithDiffs(b.Tools, pin.Tools)
	}
	return changes, nil
}

func (m *Manager) listAfresh(ctx context.Context, server registry.Server) (upstream.CachedList, error) {
	// A second copy of a running server may find its port or its lock taken.
	if mounted, err := m.bridge.Server(server.Name); err == nil && mounted.Status().State == upstream.Connected {
		err := mounted.Refresh(ctx)
		return listOf(mounted), err
	}
	trial := m.Try(ctx, server)
	return trial.list, trial.Err
}

// Pin accepts the tools that [Manager.Changes] has shown, of which the Digest alone will do.
// From then on, a tool that is new or differs from those is neither listed nor called.
func (m *Manager) Pin(ctx context.Context, name string, shown Changes) error {
	if !shown.pin.Pinned {
		now, err := m.Changes(ctx, name)
		if err != nil {
			return err
		}
		if now.Digest != shown.Digest {
			return report.WithFixf(fmt.Errorf("the tools of %s have changed again, so nothing was pinned", name), "look at the difference once more")
		}
		shown = now
	}
	return m.setBaseline(ctx, name, shown.pin)
}

// IsPinned reports whether a server of the registry at this absolute path is pinned. It needs no manager.
func IsPinned(registryPath, name string) bool {
	return readBaseline(baselineIn(findBaselineDir(registryPath), name)).Pinned
}

// Unpin lets a server's new and changed tools through again.
func (m *Manager) Unpin(ctx context.Context, name string) error {
	server, err := m.find(name)
	if err != nil {
		return err
	}
	if err := m.noteUnpinned(name); err != nil {
		return err
	}
	return m.setBaseline(ctx, name, newBaseline(commonTools(m.knownLists(server)), false))
}

func (m *Manager) setBaseline(ctx context.Context, name string, b baseline) error {
	err := m.withBaselinesLocked(func() error {
		if !b.Pinned && len(b.Tools) == 0 {
			return m.forgetTools(name)
		}
		return m.saveBaseline(name, b)
	})
	if err == nil {
		_, _, err = m.sync(true)
		m.nudgeOthers(ctx)
	}
	return err
}
