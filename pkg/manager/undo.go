package manager

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/changelog"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// A PastChange is one change of the registry, as the change log has it.
type PastChange = changelog.Record

// A ChangeRef names one change of one registry.
type ChangeRef = changelog.Ref

var errNothingToUndo = errors.New("there is nothing to undo")

func (m *Manager) changeLog() *changelog.Log { return changelog.Of(m.path) }

// PastChanges returns the recorded changes of the registry, oldest first.
func (m *Manager) PastChanges() ([]PastChange, error) {
	text, _ := userfile.Read(m.path) // The log is worth reading even if the registry is gone.
	return m.changeLog().Records(text)
}

// LastChange returns the change that [Manager.Undo] would take back. Its ID is 0 if an undo would be refused.
func (m *Manager) LastChange() PastChange {
	text, _ := userfile.Read(m.path) // A missing registry may be what the last change left.
	last, err := m.undoable(text)
	if err != nil {
		return PastChange{}
	}
	return last
}

// undoable returns the latest change that has not been undone. It returns an error if that change cannot be undone,
// given the registry's current text.
func (m *Manager) undoable(text []byte) (PastChange, error) {
	log := m.changeLog()
	records, err := log.Records(text)
	if err != nil {
		return PastChange{}, err
	}
	for _, record := range slices.Backward(records) {
		switch {
		case !record.InEffect():
			continue
		case !log.HasTextBefore(record):
			return PastChange{}, fmt.Errorf("%w: the registry's text from before the last change (%s) has been erased", errNothingToUndo, record.Summary)
		case !log.Left(record, text):
			cause := fmt.Errorf("%s has been edited by hand since the last change (%s), and undoing that would lose the edit", m.path, record.Summary)
			return PastChange{}, report.WithFixf(cause, "change it back with mcpman edit, add or remove; its earlier text is in %s", log.PathBefore(record))
		}
		return record, nil
	}
	return PastChange{}, errNothingToUndo
}

// Undo takes back the latest change that is still in effect, whoever made it, and returns that change.
// It is refused if the file has been edited by hand since. Unless id is 0, it is also refused
// if the latest change is not the one with that [PastChange.ID].
func (m *Manager) Undo(ctx context.Context, id int) (undone PastChange, _ Outcome, _ error) {
	t := &transaction{}
	t.edit = func(f *registry.File) (err error) {
		if undone, err = m.undoable(f.Text()); err != nil {
			return err
		}
		if id != 0 && id != undone.ID {
			return fmt.Errorf("the registry has changed again since (%s), so nothing was undone", undone.Summary)
		}
		text, err := os.ReadFile(m.changeLog().PathBefore(undone))
		if err != nil {
			return err
		}
		if err := f.Restore(text); err != nil {
			return err
		}
		t.undoes, f.Renamed = undone.ID, map[string]string{}
		for old, name := range undone.Renamed {
			f.Renamed[name] = old
		}
		return nil
	}
	outcome, err := m.commit(ctx, t)
	if err == nil {
		outcome.Notes = slices.Insert(outcome.Notes, 0, describeUndone(undone))
		ctx = context.WithoutCancel(ctx) // The change counts as undone, so the rest of it must follow.
		outcome.add(m.undoAlong(ctx, undone.Along))
	}
	if err == nil && undone.Project != "" {
		var switched Outcome
		switched, err = m.setSwitches(ctx, t.after, undone.Project, undone.SwitchesBefore)
		outcome.add(switched)
	}
	return undone, outcome, err
}

// describeUndone says which change an undo took back. It may be much older than the user's last command.
func describeUndone(change PastChange) string {
	by := ""
	switch {
	case change.By == agentKind && change.Host != "":
		by = " by the agent in " + change.Host
	case change.By != "unknown":
		by = " by the " + change.By
	}
	return fmt.Sprintf("Undid the last change to the registry, which %s. It was made on %s%s.", change.Summary, change.Time.Local().Format("2006-01-02 at 15:04:05"), by)
}

// undoAlong reverts the changes that the same command made in other registries. A registry that has changed again since
// then is left alone, with a warning.
func (m *Manager) undoAlong(ctx context.Context, along []ChangeRef) (outcome Outcome) {
	for _, ref := range along {
		other, err := Open(Options{Path: ref.Registry, Actor: m.actorOf(ctx)})
		if err == nil {
			var undone PastChange
			var more Outcome
			if undone, more, err = other.Undo(ctx, ref.ID); err == nil {
				more.Notes[0] = fmt.Sprintf("Also undid the same command's change to %s, which %s.", ref.Registry, undone.Summary)
				outcome.add(more)
			}
			other.Close()
		}
		if err != nil {
			outcome.Warnings = append(outcome.Warnings, fmt.Sprintf("the same command also changed %s, which was left as it is: %v", ref.Registry, err))
		}
	}
	return outcome
}

// JoinChanges records that one command made all these changes, so that one undo in this registry reverts them all. If
// none of the changes is in this registry, an empty change is logged here to hold the references.
func (m *Manager) JoinChanges(ctx context.Context, changes []ChangeRef) error {
	own, along := 0, []ChangeRef{}
	for _, ref := range changes {
		switch {
		case ref.ID == 0:
		case userfile.Same(ref.Registry, m.path):
			own = ref.ID
		default:
			along = append(along, ref)
		}
	}
	if len(along) == 0 {
		return nil
	}
	if own == 0 {
		return m.recordWithoutEdit(ctx, PastChange{Summary: "changed the local servers of " + report.Count(len(along), "project"), Along: along})
	}
	unlock, err := registry.Lock(ctx, m.path)
	if err != nil {
		return err
	}
	defer unlock()
	return m.changeLog().SetAlong(own, along)
}

// recordWithoutEdit logs a change that does not alter the registry's text, so that undo reverts it in order with the other
// changes.
func (m *Manager) recordWithoutEdit(ctx context.Context, record PastChange) error {
	unlock, err := registry.Lock(ctx, m.path)
	if err != nil {
		return err
	}
	defer unlock()
	file, err := registry.Load(m.path)
	if err != nil {
		return err
	}
	log, by := m.changeLog(), m.actorOf(ctx)
	record.By, record.Host = by.Kind, by.Host
	_, err = log.Begin(record, file.Text(), file.Text())
	log.Finish(err == nil)
	return err
}
