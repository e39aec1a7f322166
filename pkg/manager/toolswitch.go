package manager

import (
	"context"
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/tooldef"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// SetToolEnabled offers or hides one tool, by editing its server's includeTools and excludeTools.
func (m *Manager) SetToolEnabled(ctx context.Context, name, tool string, enabled bool) (Outcome, error) {
	server, err := m.find(name)
	if err != nil {
		return Outcome{}, err
	}
	tools := m.knownTools(server)
	names := limits.NamesOf(tools)
	i := slices.Index(names, tool)
	switch {
	case i < 0:
		return Outcome{}, fmt.Errorf("%s has no tool %q%s", name, tool, report.Hint(tool, names))
	case enabled && server.Entry.ReadOnly && !tooldef.ReadOnly(tools[i].Definition):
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
			e, warnings = limits.WithTool(e, tool, names)
		} else {
			e = limits.WithoutTool(e, tool)
		}
		return f.Add(true, latest.WithEntry(e))
	})
	outcome.Warnings = append(warnings, outcome.Warnings...)
	return outcome, err
}
