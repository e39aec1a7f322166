package hosts

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// Disconnecting edits a config as it is by then, so that the user's own changes stay. That gives back
// the same data, but not always the same bytes. An undo mends the difference, for one exact text.
type undo struct {
	NoFile bool         `json:"noFile,omitempty"`
	Edits  []udiff.Edit `json:"edits,omitempty"`
}

// undos are kept by the undoKey of the text that they apply to.
type undos map[string]undo

func undoKey(path string, text []byte) string { return fmt.Sprintf("%s %x", path, sha256.Sum256(text)) }

func (u undos) clone(moved func(string) string) undos {
	copied := undos{}
	for key, value := range u {
		copied[moved(key)] = value // A key begins with its file's path.
	}
	return copied
}

// rehearsal returns a plan whose edits are never made, and that begins with the given memory and no files.
func (p *Plan) rehearsal(m *memory) *Plan {
	return &Plan{reader: &reader{files: p.files.Fork(), dirs: p.dirs, memory: m.clone()}}
}

// rememberOriginals rehearses a disconnection from before the plan's edits and from after them,
// and notes how to turn the second outcome into the first.
func (p *Plan) rememberOriginals(place Place, b Bridge, into undos) error {
	if len(p.Changes()) == 0 {
		return nil
	}
	rehearseBefore := func() (*Plan, error) {
		before := p.rehearsal(p.stored)
		for _, file := range p.files.Opened {
			before.Add(edit.Change{Path: file.Path, Before: file.Before, After: file.Before})
		}
		return before, before.disconnect(place, b)
	}
	// A config can have tens of megabytes, so of the first outcome only digests are kept while the second is made.
	before, err := rehearseBefore()
	if err != nil {
		return err
	}
	originals, servers := before.digests(), before.serversIn(place)
	after := p.rehearsal(p.memory)
	for _, file := range p.files.Opened {
		after.Add(*file)
	}
	if err := after.takeOut(place, b); err != nil {
		return err
	}
	outcomes, hasSameServers := after.digests(), reflect.DeepEqual(servers, after.serversIn(place))
	for i, file := range p.files.Opened {
		left := after.files.Opened[i].After
		switch key := undoKey(file.Path, left); {
		case file.Empty():
		case originals[i] == outcomes[i]:
			delete(into, key)
		case hasSameServers: // Otherwise a server was switched, renamed or removed, and must stay so.
			again, err := rehearseBefore()
			if err != nil {
				return err
			}
			if original := again.files.Opened[i].After; utf8.Valid(original) && !dshpatch.StopsBoot(file.Path, original) {
				into[key] = undo{original == nil, edit.LineEdits(left, original)}
			}
		}
	}
	return nil
}

// digests returns a digest of each file as the plan leaves it. That of a missing file is zero.
func (p *Plan) digests() [][sha256.Size]byte {
	sums := make([][sha256.Size]byte, len(p.files.Opened))
	for i, file := range p.files.Opened {
		if file.After != nil {
			sums[i] = sha256.Sum256(file.After)
		}
	}
	return sums
}

// serversIn returns the entries that the plan leaves in a place, for a comparison that ignores their order.
func (p *Plan) serversIn(place Place) map[string]any {
	servers := map[string]any{}
	if source, err := p.read(place); err == nil {
		for _, e := range source.Entries {
			servers[e.Name] = [2]any{e.Value.Value(), source.IsListedOff(e.Name)}
		}
	}
	return servers
}

// restoreOriginals applies, and forgets, the first undo that fits each edited file.
func (p *Plan) restoreOriginals(sets ...undos) {
	for _, file := range p.files.Opened {
		if file.Empty() {
			continue
		}
		key, done := undoKey(file.Path, file.After), false
		for _, set := range sets {
			u, known := set[key]
			if delete(set, key); known && !done {
				u.applyTo(file)
				done = true
			}
		}
	}
}

func (u undo) applyTo(file *edit.Change) {
	if u.NoFile {
		file.After = nil
		return
	}
	edits := make([]splice.Edit, len(u.Edits))
	for i, e := range u.Edits {
		if e.Start < 0 || e.End < e.Start || e.End > len(file.After) {
			return // The record is damaged. The file has its data back without it.
		}
		edits[i] = splice.Edit{Start: e.Start, End: e.End, Text: e.New}
	}
	edit.MakeRoomToCopy(file.After)
	file.After = splice.Apply(file.After, edits...)
}
