// Package changelog records the changes to each registry, so that they can be listed and undone.
//
// Each registry has a folder in ~/.mcpkit/changes. In it, log.json lists the changes, and before-N.json is the
// registry's whole text before change N. A change is recorded before the registry is written, and is marked as saved
// afterwards.
package changelog

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// kept is how many changes can be undone. The log also keeps up to the same number of undone changes and undos.
const kept = 100

// A Record describes one change.
type Record struct {
	// ID counts the registry's changes from 1.
	ID   int       `json:"id"`
	Time time.Time `json:"time"`
	// By is "shell", "page" or "agent", or "unknown" for a change that an earlier release made. Host is the agent's.
	By   string `json:"by"`
	Host string `json:"host,omitempty"`
	// Summary names the servers and keys, as in "added files, removed docs". It holds no value.
	Summary string `json:"summary"`
	// Renamed maps old names to new ones.
	Renamed map[string]string `json:"renamed,omitempty"`
	// Undoes is the ID of the change that this change reverted, if it is an undo. Undone is true if a later change
	// reverted this one.
	Undoes int  `json:"undoes,omitempty"`
	Undone bool `json:"undone,omitempty"`
	// HostsDue is set until the hosts' entries have been told of the change.
	HostsDue bool `json:"hostsDue,omitempty"`
	// Along has the changes that the same command made in other registries. They are undone with this one.
	Along []Ref `json:"along,omitempty"`
	// Project is set if the change switched servers in that project alone. SwitchesBefore then has the earlier
	// switch of each of those servers, or nil for one that had none.
	Project        string           `json:"project,omitempty"`
	SwitchesBefore map[string]*bool `json:"switchesBefore,omitempty"`
}

// A Ref names a change by the path of its registry and its ID there.
type Ref struct {
	Registry string `json:"registry"`
	ID       int    `json:"id"`
}

// InEffect reports whether the change can still be undone: it is not itself an undo, and has not been undone.
func (r Record) InEffect() bool { return r.Undoes == 0 && !r.Undone }

// An entry is a record as it is stored.
type entry struct {
	Record
	// Before and After are the digests of the registry's text.
	Before string `json:"before"`
	After  string `json:"after"`
	// Saving is set until the registry has been written.
	Saving bool `json:"saving,omitempty"`
}

type content struct {
	Changes []entry `json:"changes"`
}

// A Log is the change log of one registry. Its writer holds the registry's lock.
type Log struct {
	name string
	// entries are the entries that were last read. begun is the ID of the change that [Log.Begin] has started, or 0.
	entries []entry
	begun   int
}

// Of returns the log of the registry at an absolute path.
func Of(registryPath string) *Log {
	return &Log{name: registry.StateName(registry.Identity(registryPath))}
}

func (l *Log) file() state.File[content] {
	return state.File[content]{
		Name: "changes/" + l.name + "/log.json", Identity: []string{"id"},
		Fix: "mend it, or delete it to give up undoing the changes so far",
	}
}

func digest(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:16])
}

// Records returns the changes, oldest first. The argument present is the registry's current text, which shows whether
// an interrupted change was saved.
func (l *Log) Records(present []byte) ([]Record, error) {
	c, err := l.file().Load()
	if err != nil {
		return nil, err
	}
	if len(c.Changes) == 0 {
		if c.Changes, err = l.readLegacy(); err != nil {
			return nil, err
		}
	}
	l.entries = settle(c.Changes, present)
	records := make([]Record, len(l.entries))
	for i, e := range l.entries {
		records[i] = e.Record
	}
	return records, nil
}

// settle resolves a last change that is still marked as saving, because its process was killed or is saving right now.
// The change counts as saved if the registry's text differs from the text before it.
func settle(entries []entry, present []byte) []entry {
	if len(entries) == 0 || !entries[len(entries)-1].Saving {
		return entries
	}
	return conclude(entries, entries[len(entries)-1].Before != digest(present))
}

// conclude marks the last change as carried out, or else drops it.
func conclude(entries []entry, saved bool) []entry {
	last := &entries[len(entries)-1]
	if !saved {
		return entries[:len(entries)-1]
	}
	last.Saving = false
	for i := range entries {
		entries[i].Undone = entries[i].Undone || entries[i].ID == last.Undoes
	}
	return entries
}

// Left reports whether text is the registry's text as the change left it. The record must come from this Log's
// [Log.Records].
func (l *Log) Left(r Record, text []byte) bool {
	i := slices.IndexFunc(l.entries, func(e entry) bool { return e.ID == r.ID })
	return i >= 0 && l.entries[i].After == digest(text)
}

// PathBefore returns the file that holds the registry's text from before a change.
func (l *Log) PathBefore(r Record) string {
	path, _ := userfile.StatePath("changes", l.name, fmt.Sprintf("before-%d.json", r.ID)) // Without a home there is no record.
	return path
}

// HasTextBefore reports whether the text from before a change is still there. [Erase] removes such texts.
func (l *Log) HasTextBefore(r Record) bool {
	_, err := os.Stat(l.PathBefore(r))
	return err == nil
}

// KeepVanished keeps the last known text of a registry that was deleted or emptied by hand, and returns the copy's path.
func (l *Log) KeepVanished(text []byte) (path string, err error) {
	if path, err = userfile.StatePath("changes", l.name, "before-vanishing.json"); err != nil {
		return "", err
	}
	return path, userfile.WritePrivate(path, text)
}

// Begin records a change that is about to be written. It sets the record's time, and returns its ID.
func (l *Log) Begin(r Record, before, after []byte) (id int, _ error) {
	err := l.file().UpdateLocked(func(c *content) error {
		if len(c.Changes) == 0 {
			c.Changes, _ = l.readLegacy() // A damaged record of the earlier kind is left where it is.
		}
		c.Changes = settle(c.Changes, before)
		r.ID, r.Time = 1, time.Now().UTC().Truncate(time.Millisecond)
		if len(c.Changes) > 0 {
			r.ID = c.Changes[len(c.Changes)-1].ID + 1
		}
		c.Changes = append(c.Changes, entry{r, digest(before), digest(after), true})
		return userfile.WritePrivate(l.PathBefore(r), before)
	})
	if err == nil {
		l.begun = r.ID
	}
	return l.begun, err
}

// NoteHostsTold clears [Record.HostsDue] of a change.
func (l *Log) NoteHostsTold(id int) error {
	return l.amend(id, func(r *Record) { r.HostsDue = false })
}

// SetAlong sets [Record.Along] of a change.
func (l *Log) SetAlong(id int, along []Ref) error {
	return l.amend(id, func(r *Record) { r.Along = along })
}

func (l *Log) amend(id int, edit func(*Record)) error {
	return l.file().UpdateLocked(func(c *content) error {
		for i := range c.Changes {
			if c.Changes[i].ID == id {
				edit(&c.Changes[i].Record)
			}
		}
		return nil
	})
}

// Finish records whether the change started by [Log.Begin] was written, and deletes the oldest records. It does nothing
// if no change was started. If it fails, the next reader works out what happened from the registry's text.
func (l *Log) Finish(saved bool) {
	if l.begun == 0 {
		return
	}
	var dropped []entry
	err := l.file().UpdateLocked(func(c *content) error {
		if len(c.Changes) == 0 || c.Changes[len(c.Changes)-1].ID != l.begun {
			return nil
		}
		if !saved {
			dropped = append(dropped, c.Changes[len(c.Changes)-1])
		}
		var old []entry
		c.Changes, old = prune(conclude(c.Changes, saved))
		dropped = append(dropped, old...)
		return nil
	})
	l.begun = 0
	if err != nil {
		return
	}
	for _, e := range dropped {
		os.Remove(l.PathBefore(e.Record))
	}
	l.removeLegacy()
}

func prune(entries []entry) (remaining, dropped []entry) {
	counts := map[bool]int{}
	for _, e := range slices.Backward(entries) {
		if counts[e.InEffect()]++; counts[e.InEffect()] > kept {
			dropped = append(dropped, e)
		} else {
			remaining = append(remaining, e)
		}
	}
	slices.Reverse(remaining)
	return remaining, dropped
}
