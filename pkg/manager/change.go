package manager

import (
	"context"
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// An Outcome tells what a change did besides editing the registry, and what may not work.
type Outcome struct {
	Notes    []string `json:"notes,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

func (o *Outcome) add(other Outcome) {
	o.Notes = append(o.Notes, other.Notes...)
	o.Warnings = append(o.Warnings, other.Warnings...)
}

// Change lets edit alter the registry under its lock, and saves it unless edit fails or ctx has ended.
// It returns once the bridge and the hosts' entries have followed. [Manager.Undo] takes it back.
func (m *Manager) Change(ctx context.Context, edit func(*registry.File) error) (Outcome, error) {
	return m.commit(ctx, transaction{edit: edit})
}

// A transaction is one edit of the registry.
type transaction struct {
	edit func(*registry.File) error
	// renamed maps old names to new ones.
	renamed map[string]string
	// isUndo says that the edit takes back the last one, and cannot be taken back itself.
	isUndo bool
}

func (m *Manager) commit(ctx context.Context, t transaction) (Outcome, error) {
	var before, after *registry.File
	unlock, err := registry.Lock(ctx, m.path)
	if err != nil {
		return Outcome{}, err
	}
	err = registry.Edit(m.path, func(f *registry.File) (err error) {
		if before, err = registry.Parse(m.path, f.Text()); err != nil {
			return err
		}
		if err := t.edit(f); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		after = f
		return m.copyPins(t.renamed) // A pin must be in place before any bridge sees the new name.
	})
	unlock()
	if err != nil {
		return Outcome{}, err
	}

	ctx = context.WithoutCancel(ctx) // The registry is saved, so all that depends on it must follow.
	var outcome Outcome
	if err := m.recordForUndo(t, before, after); err != nil {
		outcome.Warnings = append(outcome.Warnings, "this change cannot be undone: "+err.Error())
	}
	for old, name := range t.renamed {
		outcome.Warnings = append(outcome.Warnings, m.moveState(ctx, old, name)...)
	}
	_, gone, err := m.sync(true)
	m.nudgeOthers(ctx)
	outcome.add(m.followInHosts(ctx, before, after, t))
	for _, done := range gone {
		<-done
	}
	return outcome, err
}

// moveState hands a renamed server its login, and drops the pin of its old name.
func (m *Manager) moveState(ctx context.Context, old, name string) (warnings []string) {
	if err := oauth.Rename(ctx, old, name); err != nil {
		warnings = append(warnings, fmt.Sprintf("the login of %s was not moved: %v", old, err))
	}
	if err := m.forgetTools(old); err != nil {
		warnings = append(warnings, err.Error())
	}
	return warnings
}

// changeOurs is [Manager.Change] for an edit of servers that this manager must be looking after.
func (m *Manager) changeOurs(ctx context.Context, names []string, edit func(*registry.File) error) (Outcome, error) {
	for _, name := range names {
		if _, err := m.find(name); err != nil {
			return Outcome{}, err
		}
	}
	return m.Change(ctx, edit)
}

// Remove takes servers out of the registry: all of them, or none.
func (m *Manager) Remove(ctx context.Context, names ...string) error {
	outcome, err := m.changeOurs(ctx, names, func(f *registry.File) error { return f.Remove(names...) })
	m.warn(outcome.Warnings...)
	return err
}

// SetEnabled switches servers on or off: all of them, or none.
func (m *Manager) SetEnabled(ctx context.Context, enabled bool, names ...string) error {
	outcome, err := m.changeOurs(ctx, names, func(f *registry.File) error { return f.SetEnabled(enabled, names...) })
	m.warn(outcome.Warnings...)
	return err
}

// Rename gives a server another name. Its login, its pin and its entries in hosts follow.
// It is refused while a host's rule names the server, as the rule would then match nothing.
func (m *Manager) Rename(ctx context.Context, old, name string) (Outcome, error) {
	if _, err := m.find(old); err != nil {
		return Outcome{}, err
	}
	if err := hosts.CheckRename(m.path, old); err != nil {
		return Outcome{}, err
	}
	if slices.Contains(m.only(), old) {
		m.lookAfter(name)
	}
	return m.commit(ctx, transaction{
		edit:    func(f *registry.File) error { return f.Rename(old, name) },
		renamed: map[string]string{old: name},
	})
}
