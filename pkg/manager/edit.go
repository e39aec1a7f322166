package manager

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// ErrConflict matches the error for an edit of a value that has been changed elsewhere meanwhile.
var ErrConflict = errors.New("was changed elsewhere while you were editing it")

// An Edit is a change to one entry, given either as a Patch or as the whole Entry. In both forms, a masked secret that
// the user has left untouched keeps its stored value.
type Edit struct {
	// Base is the [ServerInfo.Revision] that the user started editing from. If it is empty, the current entry is used.
	Base string
	// Patch is a JSON merge patch: null removes a key, objects merge, and a list is replaced whole.
	Patch []byte
	// Entry is the edited text. It may have comments, and stand under "mcpServers".
	Entry []byte
	// NoVerify saves a changed connection without connecting to the server first.
	NoVerify bool
}

// Edit changes the keys of an entry that the user has changed, and leaves the others as they are now.
// Only a changed connection is tried and restarted. After an error the entry is as it was.
func (m *Manager) Edit(ctx context.Context, name string, edit Edit) (Trial, error) {
	trial := Trial{Name: name}
	current, err := m.find(name)
	if err != nil {
		return trial, err
	}
	base, err := m.revisionOf(current, edit.Base)
	if err != nil {
		return trial, err
	}
	edited := edit.applyTo(base)
	if edited.Err != nil {
		return trial, fmt.Errorf("%s: %w", name, edited.Err)
	}
	edited, anchored := m.anchor(edited, base.Entry)
	server, err := rebase(base, edited, current)
	if err != nil {
		return trial, err
	}

	if err := server.CheckValues(current.Entry); err != nil {
		return trial, fmt.Errorf("%s: %w", name, err)
	}

	reconnects := current.Err != nil || server.Entry.Connection() != current.Entry.Connection()
	if trial, err = m.verify(ctx, server, current, reconnects && !edit.NoVerify); err != nil {
		return trial, err
	}
	outcome, err := m.Change(ctx, func(f *registry.File) error {
		latest, err := f.Find(name) // The trial may have taken a while.
		if err == nil {
			server, err = rebase(base, edited, latest)
		}
		if err != nil {
			return err
		}
		return f.Add(true, server)
	})
	if err != nil {
		return trial, err
	}
	trial.Warnings = slices.Concat(trial.Warnings, anchored, outcome.Warnings)
	if lifted := registry.Loosened(current.Entry, server.Entry); len(lifted) > 0 {
		outcome.Notes = append(outcome.Notes, fmt.Sprintf("This lifted a limit of %s: %s.", name, strings.Join(lifted, ", ")))
	}
	trial.Notes = outcome.Notes
	return m.afterSaving(server, trial), nil
}

// Conflicts returns the paths of the values that the edit changes, and that have also been changed elsewhere since its Base.
func (m *Manager) Conflicts(name string, edit Edit) ([]string, error) {
	current, err := m.find(name)
	if err != nil {
		return nil, err
	}
	base, err := m.revisionOf(current, edit.Base)
	if err != nil {
		return nil, err
	}
	_, conflicts := registry.Rebase(base, edit.applyTo(base), current)
	return conflicts, nil
}

// applyTo returns the server after the edit, with stored values in place of masks.
func (e Edit) applyTo(base registry.Server) registry.Server {
	if e.Patch != nil {
		return base.Patch(e.Patch)
	}
	return base.Unmask(unwrap(e.Entry, base.Name))
}

// unwrap extracts the entry from a text that is shaped like a whole registry. Any other text is returned unchanged.
func unwrap(text []byte, name string) []byte {
	servers, err := registry.ParseSnippet(text, name)
	if err != nil {
		return text
	}
	for _, server := range servers {
		if server.Err == nil && (server.Name == name || len(servers) == 1) {
			return server.JSON
		}
	}
	return text
}

// rebase carries the user's change over to the entry as it stands now.
func rebase(base, edited, current registry.Server) (registry.Server, error) {
	server, conflicts := registry.Rebase(base, edited, current)
	if len(conflicts) > 0 {
		return current, conflictError(fmt.Sprintf("%s (%s)", current.Name, strings.Join(conflicts, ", ")))
	}
	if server.Err != nil {
		return server, fmt.Errorf("%s: %w", server.Name, server.Err)
	}
	return server, nil
}

func conflictError(what string) error {
	return report.WithFixf(fmt.Errorf("%s %w, so nothing was saved", what, ErrConflict), "open it again, and repeat your change")
}

// revisionSalt is hashed into every revision, so that a revision cannot be used to check guesses at an entry's secrets.
var revisionSalt = rand.Text()

// issueRevision returns a revision that identifies the entry's current text, and remembers the text for a later [Edit.Base].
func (m *Manager) issueRevision(server registry.Server) string {
	revision := fmt.Sprintf("%x", sha256.Sum256(append([]byte(revisionSalt), server.JSON...)))
	m.revisions.Store(revision, []byte(server.JSON))
	return revision
}

func (m *Manager) revisionOf(current registry.Server, revision string) (registry.Server, error) {
	if revision == "" {
		return current, nil
	}
	text, known := m.revisions.Load(revision)
	if !known {
		return current, conflictError(current.Name)
	}
	return registry.ParseServer(current.Name, text.([]byte)), nil
}
