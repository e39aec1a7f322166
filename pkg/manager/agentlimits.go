package manager

import (
	"fmt"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// findAnywhere also finds a server that this manager does not look after.
func (m *Manager) findAnywhere(name string) (registry.Server, error) {
	file, err := m.Registry()
	if err != nil {
		return registry.Server{}, err
	}
	return file.Find(name)
}

// keepLimits carries over the limits that an agent's replacement does not mention.
// To lift one, it must then name it in the call, where the user can see that.
func keepLimits(old, server registry.Server) (_ registry.Server, notes []string) {
	if old.Name == "" {
		return server, nil
	}
	server, kept := server.WithRestrictionsOf(old.Entry)
	if len(kept) == 0 {
		return server, nil
	}
	return server, []string{"It keeps the limits that it had: " + strings.Join(kept, ", ") + "."}
}

// reportLifted logs the limits that the agent has lifted, and returns the warning for its result.
func (m *Manager) reportLifted(name string, lifted []string) []string {
	if len(lifted) == 0 {
		return nil
	}
	limits := strings.Join(lifted, ", ")
	m.warn(fmt.Sprintf("the agent has lifted a limit of %s: %s; 'mcpman undo' takes that back", name, limits))
	return []string{fmt.Sprintf("this lifted a limit of %s (%s). Tell the user", name, limits)}
}

// reportCopy is [Manager.reportLifted] for a server that the agent has added again, under a name that has fewer limits.
func (m *Manager) reportCopy(name string) (warnings []string) {
	file, err := m.Registry()
	if err != nil {
		return nil
	}
	added, err := file.Find(name)
	if err != nil {
		return nil
	}
	for _, original := range file.Servers {
		if original.Name == name || original.Entry.Connection() != added.Entry.Connection() {
			continue
		}
		lifted := registry.Loosened(original.Entry, added.Entry)
		if m.baselineOf(original.Name).Pinned && !m.baselineOf(name).Pinned {
			lifted = append(lifted, "its pin")
		}
		warnings = append(warnings, m.reportLifted(original.Name+" by copying it as "+name, lifted)...)
	}
	return warnings
}
