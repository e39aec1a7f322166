package manager

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/launcher"
	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Rename gives a server another name. Its login, its pin, its known tools and its entries in hosts follow.
// It is refused while a host's rule names the server, as the rule would then match nothing.
func (m *Manager) Rename(ctx context.Context, old, name string) (Outcome, error) {
	if slices.Contains(m.only(), old) {
		m.addToOnly(name)
	}
	return m.changeOurs(ctx, []string{old}, func(f *registry.File) error { return f.Rename(old, name) })
}

// prepareRenames copies a renamed server's host access and pin to its new name. This must happen before any bridge sees
// the new name.
func (m *Manager) prepareRenames(ctx context.Context, t *transaction) error {
	for old := range t.after.Renamed {
		if err := hosts.CheckRename(m.path, old); err != nil {
			return err
		}
	}
	if err := hosts.CopyAccess(ctx, m.path, t.after.Renamed); err != nil {
		return err
	}
	return m.pins().Copy(t.after.Renamed)
}

// finishRename hands a renamed server its login and its private files, and drops the pin of its old name.
func (m *Manager) finishRename(ctx context.Context, t *transaction, old, name string) (warnings []string) {
	was, _ := t.before.Find(old)
	if err := oauth.Rename(ctx, was, name, m.otherRegistryHas(was)); err != nil {
		warnings = append(warnings, fmt.Sprintf("the login of %s was not moved: %v", old, err))
	}
	if err := launcher.Rename(registry.Identity(m.path), old, name); err != nil {
		warnings = append(warnings, fmt.Sprintf("the private files of %s were not moved: %v", old, err))
	}
	if err := m.pins().Forget(old); err != nil {
		warnings = append(warnings, err.Error())
	}
	return warnings
}

// otherRegistryHas reports whether another registry may use the same login: one for a server of this name and URL.
func (m *Manager) otherRegistryHas(server registry.Server) bool {
	if server.Entry.Type == registry.Stdio {
		return false
	}
	for _, file := range registry.Others(m.path) {
		other, err := file.Find(server.Name)
		mayBeSame := other.Entry.URL == server.Entry.URL || strings.Contains(other.Entry.URL+server.Entry.URL, "${")
		if err == nil && other.Entry.Type != registry.Stdio && mayBeSame {
			return true
		}
	}
	return false
}
