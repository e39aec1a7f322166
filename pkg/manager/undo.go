package manager

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// An undoRecord is what it takes to reverse a registry's last change.
type undoRecord struct {
	Summary string `json:"summary"`
	Before  []byte `json:"before"`
	// After is the digest of the text that the change left.
	After   string            `json:"after"`
	Renamed map[string]string `json:"renamed,omitempty"`
}

func digest(text []byte) string {
	sum := sha256.Sum256(text)
	return fmt.Sprintf("%x", sum[:16])
}

// statePath returns this registry's file in one of our private folders.
func (m *Manager) statePath(folder string) (string, error) { return statePathOf(folder, m.group()) }

func statePathOf(folder, registryPath string) (string, error) {
	return userfile.StatePath(folder, digest([]byte(registryPath))+".json")
}

func (m *Manager) recordForUndo(t transaction, before, after *registry.File) error {
	old, text := before.Text(), after.Text()
	if bytes.Equal(old, text) {
		return nil
	}
	path, err := m.statePath("undo")
	if err != nil {
		return err
	}
	if t.isUndo {
		return os.Remove(path)
	}
	record, err := json.Marshal(undoRecord{summarize(before, after, t.renamed), old, digest(text), t.renamed})
	if err != nil {
		return err
	}
	return userfile.WritePrivate(path, record)
}

func (m *Manager) lastUndoRecord() (record undoRecord, err error) {
	path, err := m.statePath("undo")
	if err != nil {
		return record, err
	}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return record, errors.New("there is nothing to undo: only the last change can be taken back, and only once")
	}
	if err == nil && json.Unmarshal(text, &record) != nil {
		err = fmt.Errorf("the record of the last change, %s, is damaged", path)
	}
	return record, err
}

// LastChange says what [Manager.Undo] would take back, such as "removed files". It is empty if there is nothing.
func (m *Manager) LastChange() string {
	record, err := m.lastUndoRecord()
	if err != nil {
		return ""
	}
	text, err := userfile.Read(m.path)
	if err != nil || digest(text) != record.After {
		return ""
	}
	return record.Summary
}

// Undo takes back the last change that the shell, the page or an agent made, and says which in its first note.
// It is refused if the file has been edited in another way since.
func (m *Manager) Undo(ctx context.Context) (Outcome, error) {
	record, err := m.lastUndoRecord()
	if err != nil {
		return Outcome{}, err
	}
	renamed := map[string]string{}
	for old, name := range record.Renamed {
		if err := hosts.CheckRename(m.path, name); err != nil {
			return Outcome{}, err
		}
		renamed[name] = old
	}
	outcome, err := m.commit(ctx, transaction{isUndo: true, renamed: renamed, edit: func(f *registry.File) error {
		if digest(f.Text()) != record.After {
			cause := fmt.Errorf("%s has been edited by hand since the last change (%s), and undoing that would lose the edit", m.path, record.Summary)
			return report.WithFixf(cause, "change it back with mcpman edit, add or remove")
		}
		return f.Restore(record.Before)
	}})
	if err == nil {
		outcome.Notes = slices.Insert(outcome.Notes, 0, fmt.Sprintf("Undid the last change, which %s.", record.Summary))
	}
	return outcome, err
}

// summarize describes a change by the names of its servers and keys. It quotes no value.
func summarize(before, after *registry.File, renamed map[string]string) string {
	for old, name := range renamed {
		return fmt.Sprintf("renamed %s to %s", old, name)
	}
	left := map[string]registry.Server{}
	for _, server := range before.Servers {
		left[server.Name] = server
	}
	var parts []string
	for _, server := range after.Servers {
		old, existed := left[server.Name]
		delete(left, server.Name)
		if !existed {
			parts = append(parts, "added "+server.Name)
		} else if !bytes.Equal(old.JSON, server.JSON) {
			parts = append(parts, summarizeEdit(old, server))
		}
	}
	for _, server := range before.Servers {
		if _, removed := left[server.Name]; removed {
			parts = append(parts, "removed "+server.Name)
		}
	}
	return strings.Join(parts, ", ")
}

func summarizeEdit(old, server registry.Server) string {
	keys := registry.ChangedKeys(old.Entry, server.Entry)
	switch {
	case len(keys) == 0:
		return "changed " + server.Name
	case !slices.Equal(keys, []string{"enabled"}):
		return fmt.Sprintf("changed %s (%s)", server.Name, strings.Join(keys, ", "))
	case server.Entry.Enabled:
		return "enabled " + server.Name
	}
	return "disabled " + server.Name
}
