package manager

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A ToolChange is the difference in one tool between two lists.
type ToolChange = limits.ToolChange

// Changes are how a server's present tools differ from those that were pinned or, without a pin, first seen.
type Changes struct {
	Tools []ToolChange `json:"tools"`
	// Digest identifies the present tools, so that [Manager.Pin] accepts only what was shown.
	Digest string `json:"digest"`

	// pin is the baseline that [Manager.Pin] saves if the user accepts these changes.
	pin limits.Baseline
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
	return limits.CompareWithDiffs(byName(before), byName(after))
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
	tools := limits.EveryTool(limits.WithFuller(fresh, m.knownLists(server)))
	pin := limits.NewBaseline(tools, true)
	pin.ForSomeHosts = limits.NamesOf(tools[len(fresh.All):])
	changes := Changes{Tools: []ToolChange{}, Digest: pin.Digest(), pin: pin}
	if b := m.pins().Of(name); b.Tools != nil {
		changes.Tools = limits.CompareWithDiffs(b.Tools, pin.Tools)
	}
	return changes, nil
}

func (m *Manager) listAfresh(ctx context.Context, server registry.Server) (upstream.CachedList, error) {
	// A second copy of a running server may find its port or its lock taken.
	if mounted := m.connected(server.Name); mounted != nil {
		err := mounted.Refresh(ctx)
		return listOf(mounted), err
	}
	trial := m.Try(ctx, server)
	return trial.list, trial.Err
}

// Pin accepts the tools that [Manager.Changes] returned. Only the Digest of shown needs to be set. From then on, a tool
// that is new or differs from the accepted ones can be neither listed nor called.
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
	if err := m.pins().Set(name, shown.pin); err != nil {
		return err
	}
	return m.notifyBridges(ctx)
}

// IsPinned reports whether a server of the registry at this absolute path is pinned. It needs no manager.
func IsPinned(registryPath, name string) bool {
	return limits.PinsOf(registryPath).Of(name).Pinned
}

// Unpin lets a server's new and changed tools through again.
func (m *Manager) Unpin(ctx context.Context, name string) error {
	server, err := m.find(name)
	if err != nil {
		return err
	}
	if err := m.pins().Unpin(name, limits.CommonTools(m.knownLists(server))); err != nil {
		return err
	}
	return m.notifyBridges(ctx)
}
