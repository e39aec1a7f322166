package hosts

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// The memory is stored in two files: the receipts of all three programs in one, and mcpman's links in the other.
// Each also holds the home folder that its paths were written under.
type (
	storedReceipts struct {
		Connections []receipt `json:"connections,omitempty"`
		AddedKeys   []string  `json:"addedKeys,omitempty"`
		Folders     []string  `json:"folders,omitempty"`
		Undos       undos     `json:"undos,omitempty"`
		Home        string    `json:"home,omitempty"`
	}
	storedLinks struct {
		Links []*link `json:"configs,omitempty"`
		Home  string  `json:"home,omitempty"`
	}
)

const mendRecords = "correct it, as it holds hosts' original entries; if you move it away instead, those are left only in ~/.mcpkit/backups"

var (
	receiptsFile = state.File[storedReceipts]{Name: "connections.json", Fix: mendRecords, Identity: []string{"path", "project", "name"}}
	linksFile    = state.File[storedLinks]{Name: "entries.json", Fix: mendRecords, Identity: []string{"path", "project", "scope"}}
)

// lock keeps our other processes from editing hosts' configs and the memory.
func lock(ctx context.Context) (unlock func(), err error) {
	path, err := receiptsFile.Path()
	if err != nil {
		return nil, err
	}
	return userfile.Lock(ctx, path)
}

func isStored[T any](file state.File[T]) bool {
	path, err := file.Path()
	return err == nil && config.Exists(path)
}

// hasRecords reports whether we have ever recorded anything about a host.
func hasRecords() bool { return isStored(receiptsFile) || isStored(linksFile) || isStored(accessFile) }

// loadMemory reads both files. With the error for a damaged one, it returns what the other holds.
func loadMemory() (*memory, error) {
	receipts, receiptsErr := receiptsFile.Load()
	links, linksErr := linksFile.Load()
	m := &memory{undos: undos{}}
	moved := pathMover(links.Home)
	for _, l := range links.Links {
		if l != nil && len(l.Command) > 0 {
			l = l.clone(moved)
			m.configs = append(m.configs, &configRecord{place: l.place(), link: l})
		}
	}
	moved = pathMover(receipts.Home)
	m.addedKeys, m.folders, m.undos = mapAll(receipts.AddedKeys, moved), mapAll(receipts.Folders, moved), receipts.Undos.clone(moved)
	for _, r := range receipts.Connections {
		if strings.HasPrefix(r.Path, r.Dir+string(filepath.Separator)) { // Otherwise the folder is a key in the host's file, which has not changed.
			r.Dir = moved(r.Dir)
		}
		r.Path, r.Skills = moved(r.Path), moved(r.Skills)
		c := m.recordFor(r)
		c.receipts = append(c.receipts, r)
	}
	return m, errors.Join(receiptsErr, linksErr)
}

// recordFor returns the record that a receipt belongs to, which it adds if there is none.
func (m *memory) recordFor(r receipt) *configRecord {
	for _, c := range m.configs {
		if c.place.Dir == r.Dir && slices.Contains(c.place.Paths, r.Path) {
			return c
		}
	}
	m.configs = append(m.configs, &configRecord{place: r.place()})
	return m.configs[len(m.configs)-1]
}

// pathMover returns a function that moves a path from the home folder that it was stored under to the present one.
// They differ in a dev container, or on another machine with the same dotfiles.
func pathMover(oldHome string) func(string) string {
	home, _ := os.UserHomeDir() // Without one, the files could not have been found.
	return func(path string) string {
		if rest, inHome := strings.CutPrefix(path, oldHome+string(filepath.Separator)); inHome && oldHome != "" && oldHome != home {
			return filepath.Join(home, rest)
		}
		return path
	}
}

func unmoved(path string) string { return path }

func mapAll(paths []string, moved func(string) string) (all []string) {
	for _, path := range paths {
		all = append(all, moved(path))
	}
	return all
}

// clone returns a copy that shares no map with the link, and whose paths have gone through moved.
func (l *link) clone(moved func(string) string) *link {
	c := *l
	if l.Scope != Local { // The folder of local servers is a key in the host's file, which has not changed.
		c.Dir = moved(l.Dir)
	}
	c.Path, c.Registry, c.Paths = moved(l.Path), moved(l.Registry), mapAll(l.Paths, moved)
	c.Servers, c.Due, c.Backups, c.Undos = map[string]serverRecord{}, map[string]dueChange{}, map[string]string{}, l.Undos.clone(moved)
	maps.Copy(c.Servers, l.Servers)
	maps.Copy(c.Due, l.Due)
	for path, backup := range l.Backups {
		c.Backups[moved(path)] = moved(backup)
	}
	return &c
}

func (m *memory) clone() *memory {
	c := &memory{addedKeys: slices.Clone(m.addedKeys), folders: slices.Clone(m.folders), undos: m.undos.clone(unmoved)}
	for _, record := range m.configs {
		copied := &configRecord{place: record.place, receipts: slices.Clone(record.receipts)}
		if record.link != nil {
			copied.link = record.link.clone(unmoved)
		}
		c.configs = append(c.configs, copied)
	}
	return c
}

// save writes the memory. The caller holds the [lock].
func (m *memory) save(ctx context.Context) error {
	if err := keepInheritedAccess(ctx); err != nil {
		return err
	}
	home, _ := os.UserHomeDir() // Without one, saving fails.
	var links []*link
	for _, c := range m.configs {
		if c.link != nil {
			c.link.Owned = true
			links = append(links, c.link)
		}
	}
	err := linksFile.UpdateLocked(func(stored *storedLinks) error {
		if len(links) > 0 || len(stored.Links) > 0 {
			*stored = storedLinks{links, home}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return receiptsFile.UpdateLocked(func(stored *storedReceipts) error {
		if receipts := m.receipts(); len(receipts) > 0 || len(stored.Connections) > 0 || stored.Home != "" {
			*stored = storedReceipts{receipts, m.addedKeys, m.folders, m.undos, home}
		}
		return nil
	})
}

// withLossesSince returns a copy of the memory that also has every record which the older memory has and this one lacks.
// We save that copy before we edit a config, so the records are complete whether or not we are killed before the edit.
func (m *memory) withLossesSince(old *memory) *memory {
	both, old := m.clone(), old.clone()
	both.addedKeys = slices.Compact(slices.Sorted(slices.Values(append(both.addedKeys, old.addedKeys...))))
	maps.Copy(old.undos, both.undos)
	both.undos = old.undos
	for _, c := range both.configs {
		if c.link != nil {
			c.link.keepLosses(cmp.Or(old.linkAt(c.place), new(link)))
		}
	}
	for _, was := range old.configs {
		c := both.recordOf(was.place)
		c.link = cmp.Or(c.link, was.link)
		gone := slices.DeleteFunc(was.receipts, func(r receipt) bool { return slices.Contains(c.receipts, r) })
		c.receipts = append(gone, c.receipts...)
	}
	return both
}

// keepLosses takes over what an earlier state of the link remembered, and this one does not.
func (l *link) keepLosses(old *link) {
	maps.Copy(l.Due, old.Due)
	for name, now := range l.Servers {
		if was, known := old.Servers[name]; now.Gained && (!known || was.Unconfirmed) {
			now.Unconfirmed = true
			l.Servers[name] = now
		}
	}
	for name, was := range old.Servers {
		now, known := l.Servers[name]
		if !known {
			now = was
		}
		now.Parked, now.Name, now.Original = cmp.Or(now.Parked, was.Parked), cmp.Or(now.Name, was.Name), cmp.Or(now.Original, was.Original)
		now.OffBy, now.Switch = cmp.Or(now.OffBy, was.OffBy), cmp.Or(now.Switch, was.Switch)
		l.Servers[name] = now
	}
}
