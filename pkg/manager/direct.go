package manager

import (
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// whyMissing returns the reason that the single server of a view will fail to start, if that can be known without
// starting it. Without this check, a server whose tools are listed from the cache would look healthy to the host.
func (m *Manager) whyMissing(key audienceKey) error {
	server, err := m.findLastGood(key.server)
	switch {
	case err != nil && !exists(m.path):
		return report.WithFixf(fmt.Errorf("no server named %q, as the registry %s does not exist", key.server, m.path), "put it back, or add the server again")
	case err != nil:
		return err
	}
	if err := m.whyNotServed(key, server); err != nil {
		return err
	}
	if server.Err != nil {
		return report.WithFixf(server.Err, "correct the entry %s in %s", server.Name, m.path)
	}
	if err := m.checkApproved(server); err != nil {
		return err
	}
	store, storeErr := secret.Load()
	if unset := server.Entry.Unset(store); len(unset) > 0 {
		if storeErr != nil {
			return storeErr
		}
		return &registry.UnsetError{Names: unset}
	}
	return m.checkCommand(store, server.Entry)
}

// checkCommand returns an error if a server's program cannot be found. It never runs the command behind a secret, so it
// returns nil when the program's location depends on such a secret.
func (m *Manager) checkCommand(store secret.Store, e registry.Entry) error {
	if e.Type != registry.Stdio {
		return nil
	}
	place := registry.Entry{Type: e.Type, Command: e.Command, Cwd: e.Cwd, Env: map[string]string{}}
	for name, value := range e.Env {
		if slices.Contains([]string{"PATH", "Path"}, name) {
			place.Env[name] = value
		}
	}
	place, values, err := place.InProject(m.projectDir()).Fill(store.Lookup)
	if err != nil {
		return nil
	}
	program := withSearchPath(proc.Program{Command: place.Command, Dir: m.inProject(place.Cwd), Env: place.Env}, e)
	if _, err = program.Find(); err != nil && len(values) > 0 {
		return fmt.Errorf("command not found: %s", e.Command) // The expanded text must not be shown.
	}
	return err
}

func disabledError(name string) error {
	return report.WithFixf(fmt.Errorf("the server %s is disabled", name), "turn it on with: mcpman enable %s", name)
}
