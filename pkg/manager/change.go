package manager

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/changelog"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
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

// Change is the only way to modify the registry. It calls edit while holding the registry's lock, records the change in
// the change log, and saves the file unless edit fails or ctx has ended. It returns after the running bridges and the
// hosts' entries have been updated. One [Manager.Undo] reverts everything that edit did.
//
// If a text editor saves the file meanwhile, edit is called again with the new text.
func (m *Manager) Change(ctx context.Context, edit func(*registry.File) error) (Outcome, error) {
	return m.commit(ctx, &transaction{edit: edit})
}

// ChangeWithRef makes a change as [Manager.Change] does, and also returns a reference to it for [Manager.JoinChanges].
// The reference has the ID 0 if nothing was changed.
func (m *Manager) ChangeWithRef(ctx context.Context, edit func(*registry.File) error) (ChangeRef, Outcome, error) {
	t := &transaction{edit: edit}
	outcome, err := m.commit(ctx, t)
	return ChangeRef{Registry: m.path, ID: t.id}, outcome, err
}

// A transaction is one change of the registry.
type transaction struct {
	edit func(*registry.File) error
	// undoes is the number of the change that this one takes back, or 0. The edit may set it.
	undoes int

	before, after *registry.File
	// id is the change's number in the change log, or 0. If writing to the log failed, unrecorded is the error.
	id         int
	unrecorded error
	// vanished holds a warning if the registry had servers when it was last read, but was missing or empty when this
	// change was made.
	vanished []string
}

func (m *Manager) commit(ctx context.Context, t *transaction) (Outcome, error) {
	outcome := m.finishEarlierChanges(ctx)
	if err := m.save(ctx, t); err != nil {
		return Outcome{}, err
	}
	ctx = context.WithoutCancel(ctx) // The registry is saved, so all that depends on it must follow.
	outcome.Warnings = append(outcome.Warnings, t.vanished...)
	if t.unrecorded != nil {
		outcome.Warnings = append(outcome.Warnings, "this change cannot be undone: "+t.unrecorded.Error())
	}
	for old, name := range t.after.Renamed {
		outcome.Warnings = append(outcome.Warnings, m.finishRename(ctx, t, old, name)...)
	}
	outcome.Warnings = append(outcome.Warnings, m.movePrivateFiles(ctx, t)...)
	if t.undoes == 0 {
		outcome.Warnings = append(outcome.Warnings, m.review(m.actorOf(ctx), t.before, t.after)...)
	}
	_, stopping, err := m.sync(true)
	fleet.Nudge(ctx, m.group())
	outcome.add(m.tellHosts(ctx, t.id, hosts.Update{Before: t.before, After: t.after, Renamed: t.after.Renamed, IsUndo: t.undoes != 0}))
	for _, stopped := range stopping {
		<-stopped
	}
	return outcome, err
}

// save does the part of a change that needs the registry's lock: it edits, records and writes.
func (m *Manager) save(ctx context.Context, t *transaction) error {
	unlock, err := registry.Lock(ctx, m.path)
	if err != nil {
		return err
	}
	defer unlock()
	log := m.changeLog()
	err = registry.Edit(m.path, func(f *registry.File) (err error) {
		log.Finish(false) // If this is a second attempt, the first was not written.
		t.id, t.unrecorded = 0, nil
		if t.before, err = registry.Parse(m.path, f.Text()); err != nil {
			return err
		}
		if err := cmp.Or(t.edit(f), ctx.Err()); err != nil {
			return err
		}
		t.after = f
		if err := m.prepareRenames(ctx, t); err != nil {
			return err
		}
		if t.undoes == 0 {
			if err := m.noteConsent(ctx, changesBetween(t.before, t.after)); err != nil {
				return err
			}
		}
		return m.record(log, m.actorOf(ctx), t)
	})
	log.Finish(err == nil)
	return err
}

// record writes a change to the log before it is carried out. A change that only adds servers
// loses nothing, so it may go ahead even where the log cannot be written.
func (m *Manager) record(log *changelog.Log, by Actor, t *transaction) error {
	if bytes.Equal(t.before.Text(), t.after.Text()) && t.undoes == 0 {
		return nil
	}
	if err := m.keepVanished(log, t); err != nil {
		return err
	}
	changes := changesBetween(t.before, t.after)
	record := changelog.Record{By: by.Kind, Host: by.Host, Summary: summarize(changes), Renamed: t.after.Renamed, Undoes: t.undoes, HostsDue: true}
	t.id, t.unrecorded = log.Begin(record, t.before.Text(), t.after.Text())
	if t.unrecorded != nil && slices.ContainsFunc(changes, func(c serverChange) bool { return !c.isAddition() }) {
		return fmt.Errorf("nothing was changed, since the change could not be recorded for undo: %w", t.unrecorded)
	}
	return nil
}

// keepVanished saves the last text of a registry that has been deleted or emptied, before a change starts a new one in its place.
func (m *Manager) keepVanished(log *changelog.Log, t *transaction) error {
	if !t.before.IsBlank() {
		return nil
	}
	last, _ := registry.LoadLastGood(m.path) // A new registry has no such copy.
	if last == nil || len(last.Servers) == 0 {
		return nil
	}
	path, err := log.KeepVanished(last.Text())
	t.vanished = []string{fmt.Sprintf("%s was missing or empty, though it had %s when it was last read; that text is kept in %s",
		m.path, report.Count(len(last.Servers), "server"), path)}
	return err
}

// tellHosts updates the hosts' entries to match a saved change, whose number in the change log is id. Once package
// hosts has accepted the update, that package is responsible for retrying any config that it could not write.
func (m *Manager) tellHosts(ctx context.Context, id int, update hosts.Update) Outcome {
	followed := hosts.Follow(ctx, update)
	if id != 0 && !followed.Missed {
		// If this fails, the hosts are told again, which does no harm.
		if unlock, err := registry.Lock(ctx, m.path); err == nil {
			_ = m.changeLog().NoteHostsTold(id)
			unlock()
		}
	}
	return m.awaitHosts(ctx, followed)
}

// finishEarlierChanges updates the hosts for each saved change that never reached them, for example because the command
// that made the change was killed.
func (m *Manager) finishEarlierChanges(ctx context.Context) (outcome Outcome) {
	records, _ := m.PastChanges() // A damaged log is reported by the change that needs it.
	for _, record := range records {
		if !record.HostsDue {
			continue
		}
		text, readErr := os.ReadFile(m.changeLog().PathBefore(record))
		before, parseErr := registry.Parse(m.path, text)
		now, err := m.Registry()
		if cmp.Or(readErr, parseErr, err) == nil && !now.IsBlank() {
			outcome.add(m.tellHosts(ctx, record.ID, hosts.Update{Before: before, After: now, Renamed: record.Renamed, IsUndo: record.Undoes != 0}))
		}
	}
	return outcome
}

// Remove takes servers out of the registry: all of them, or none.
func (m *Manager) Remove(ctx context.Context, names ...string) (Outcome, error) {
	return m.changeOurs(ctx, names, func(f *registry.File) error { return f.Remove(names...) })
}

// SetEnabled switches servers on or off: all of them, or none. Switching a server on also clears any "off" switch that
// an agent has set for it.
func (m *Manager) SetEnabled(ctx context.Context, enabled bool, names ...string) (Outcome, error) {
	outcome, err := m.changeOurs(ctx, names, func(f *registry.File) error {
		if err := f.SetEnabled(enabled, names...); err != nil || !enabled {
			return err
		}
		return hosts.ClearAgentSwitch(ctx, m.path, m.actorOf(ctx).Host, names...)
	})
	if err == nil {
		outcome.Warnings = append(outcome.Warnings, m.overriddenHere(enabled, names)...)
	}
	return outcome, err
}

// changeOurs calls [Manager.Change], after checking that every named server is one that this manager handles.
func (m *Manager) changeOurs(ctx context.Context, names []string, edit func(*registry.File) error) (Outcome, error) {
	for _, name := range names {
		if _, err := m.find(name); err != nil {
			return Outcome{}, err
		}
	}
	return m.Change(ctx, edit)
}
