package hosts

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A dueChange says that a server's entry in one config has yet to follow the registry. What the entry
// is to become is read from the registry when its turn comes. These fields hold what the registry cannot tell.
type dueChange struct {
	// From is the name by which the entry still asks for the server, if the server has been renamed.
	From string `json:"from,omitempty"`
	// Gone says that the server was removed, or taken from this host.
	Gone bool `json:"gone,omitempty"`
	// GiveBack says that it is gone because its adoption was undone, so the host gets its own entry back.
	GiveBack bool `json:"giveBack,omitempty"`
	// Offer says to add an entry if the config has never had one.
	Offer bool `json:"offer,omitempty"`
	// Given says to add an entry even if the user has removed an earlier one, since the server is new to this host.
	Given bool `json:"given,omitempty"`
	// Asked says that the user has named both the server and the host.
	Asked bool `json:"asked,omitempty"`
	// WasOff says that the server has just been switched on.
	WasOff bool `json:"wasOff,omitempty"`
}

// displacedSuffix ends the key of what is remembered of a removed server, once another has been renamed to its name.
const displacedSuffix = "~"

func (l *link) markDue(server string, edit func(*dueChange)) {
	if l.Due == nil {
		l.Due = map[string]dueChange{}
	}
	due := l.Due[server]
	edit(&due)
	l.Due[server] = due
}

// recordUpdate notes what a change of the registry means for the link's config. It does not read that config.
func (l *link) recordUpdate(u Update, access *Access) {
	digest := fmt.Sprintf("%.12x", sha256.Sum256(fmt.Appendf(nil, "%s\x00%s\x00%v", u.Before.Text(), u.After.Text(), u.IsUndo)))
	isReplay := l.LastUpdate == digest
	l.LastUpdate = digest

	before, after := byName(u.Before), byName(u.After)
	for old, name := range u.Renamed {
		_, known := l.Servers[old]
		_, displaces := l.Servers[name]
		if !isReplay && (known || displaces || access.Gets(l.launch().Viewer(""), after[name])) {
			l.recordRename(old, name)
			l.markDue(name, func(due *dueChange) { due.Offer = true }) // Its old name may have been in the way.
		}
		delete(before, old)
		delete(after, name)
	}
	all := maps.Clone(before)
	maps.Copy(all, after)
	launch := l.launch()
	for name := range all {
		old, existed := before[name]
		now, exists := after[name]
		if existed == exists && bytes.Equal(old.JSON, now.JSON) {
			continue
		}
		viewer := launch.Viewer("")
		r, known := l.Servers[name]
		if known {
			viewer = launch.forServer(name).Viewer("")
		}
		had, has := existed && access.Gets(viewer, old), exists && access.Gets(viewer, now)
		if !had && !has {
			continue
		}
		isOut := l.Due[name].Gone || r.Removed && r.Parked != "" && r.OffBy == ""
		l.markDue(name, func(due *dueChange) {
			due.Gone, due.GiveBack = !has, !has && u.IsUndo && r.isAdopted() && !r.Removed
			due.Given = has && (due.Given || !had && !u.IsUndo)
			due.WasOff = due.WasOff || had && !old.Entry.Enabled
			due.Offer = due.Offer || !had || !old.Entry.Enabled || old.Err != nil
		})
		if r.isAdopted() && had != has && !isReplay && (has || !isOut) {
			l.Servers[name] = r.countRemoval(has, u.IsUndo)
		}
	}
}

// countRemoval updates the number of times that an adopted server has been taken from the host. An undo that removes
// a server may be undoing its adoption, or a later addition under the same name. Only in the first case is
// the count zero, and only then does the host get its original entry back.
func (r serverRecord) countRemoval(returns, isUndo bool) serverRecord {
	switch {
	case !returns && !isUndo:
		r.Removals, r.Removed = r.Removals+1, true
	case returns && isUndo:
		r.Removals = max(0, r.Removals-1)
		r.Removed = r.Removals > 0
	}
	return r
}

// recordRename moves what the link knows of a server to its new name.
func (l *link) recordRename(old, name string) {
	if _, known := l.Servers[name]; known {
		l.moveRecord(name, name+displacedSuffix)
		l.markDue(name+displacedSuffix, func(due *dueChange) { due.Gone = true })
	}
	l.moveRecord(old, name)
	if _, known := l.Servers[old+displacedSuffix]; known {
		l.moveRecord(old+displacedSuffix, old)
		l.markDue(old, func(due *dueChange) { due.Gone = true })
	}
}

func (l *link) moveRecord(old, name string) {
	if r, known := l.Servers[old]; known {
		if r.Name == old && !r.isAdopted() && !r.Removed {
			r.Name = name
		}
		l.Servers[name] = r
		delete(l.Servers, old)
	}
	moved := l.Due[old]
	delete(l.Due, old)
	moved.From = cmp.Or(moved.From, old)
	l.markDue(name, func(due *dueChange) { *due = moved })
}

// settleDue plans to carry out what is due in a link's config. It returns the editor, which has saved.
// A blank registry may only be missing for a moment, so it takes no server away that is not known to be gone.
func (p *Plan) settleDue(l *link, file *registry.File, access *Access) (*linkEditor, error) {
	le, err := p.editLink(l, access)
	if err != nil {
		return nil, err
	}
	renamed := false
	for _, name := range sortedKeys(l.Due) {
		if due := l.Due[name]; due.From != "" && due.From != name {
			le.rename(due.From, name)
			renamed = true
		}
		l.markDue(name, func(due *dueChange) { due.From = "" })
	}
	if renamed {
		if err := le.save(); err != nil {
			return nil, err
		}
		if le, err = p.editLink(l, access); err != nil {
			return nil, err
		}
	}
	for _, server := range file.Servers {
		if due, isDue := l.Due[server.Name]; isDue {
			le.settle(server, due)
			delete(l.Due, server.Name)
		}
	}
	for _, name := range sortedKeys(l.Due) {
		due := l.Due[name]
		if due.Gone {
			le.takeAway(name, due)
		}
		if due.Gone || len(file.Servers) > 0 {
			delete(l.Due, name)
		}
	}
	return le, le.save()
}
