package manager

import (
	"context"
	"fmt"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

// Allow widens a server's sandbox so that the given refused accesses are permitted. It saves the entry without
// connecting to the server.
func (m *Manager) Allow(ctx context.Context, name string, refusals ...sandbox.Refusal) (Outcome, error) {
	return m.Change(ctx, func(f *registry.File) error {
		server, err := f.Find(name)
		if err != nil {
			return err
		}
		e := server.Entry
		if !e.Sandbox.Enabled {
			return fmt.Errorf("%s has no sandbox", name)
		}
		for _, r := range refusals {
			if r.Kind != sandbox.Network {
				r.Target = portable(r.Target, m.projectDir(), m.projectDir())
			}
			if e.Sandbox, err = e.Sandbox.Allow(r.Kind, r.Target); err != nil {
				return err
			}
		}
		return f.Add(true, server.WithEntry(e))
	})
}
