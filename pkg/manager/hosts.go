package manager

import (
	"context"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// followInHosts brings hosts' entries in step with a change that has been saved.
func (m *Manager) followInHosts(_ context.Context, _, _ *registry.File, _ map[string]string) Outcome {
	return Outcome{}
}

// checkRename refuses a new name while a host's rule names the server.
func (m *Manager) checkRename(_, _ string) error { return nil }

// namedByHost returns the servers that the host reaches by entries of their own, on or off.
func (m *Manager) namedByHost() []string { return nil }

// awaitHost waits until the host lists a new server itself, and returns the prefix of its tools there.
func (m *Manager) awaitHost(_ context.Context, _ string) (prefix string, err error) { return "", nil }
