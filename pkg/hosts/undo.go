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

// An undo restores the layout of a config. Disconnecting edits the config as it is by then, so that the user's own
// changes stay. That gives back the same data, but not always the same bytes. If it leaves the very text that
// an undo was made for, the undo's edits turn that text into the original.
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
	originals, servers, err := p.rehearseBefore(place, b)
	if err != nil {
		return err
	}
	after := p.rehearsal(p.memory)
	for _, file := range p.files.Opened {
		after.Add(*file)
	}
	if err := after.takeOut(place, b); err != nil {
		return err
	}
	hasSameServers := reflect.DeepEqual(servers, after.serversIn(place))
	for i, file := range p.files.Opened {
		if file.Empty() {
			continue
		}
		left, original := after.files.Opened[i].After, edit.Change{After: file.Before}
		originals[i].applyTo(&original)
		switch key := undoKey(file.Path, left); {
		case edit.Change{Before: left, After: original.After}.Empty():
			delete(into, key)
		case !hasSameServers: // A server was switched, renamed or removed, and must stay so.
		case utf8.Valid(original.After) && !dshpatch.StopsBoot(file.Path, original.After):
			into[key] = undoBetween(left, original.After)
		}
	}
	return nil
}

// rehearseBefore returns what a disconnection would leave without the plan's edits: each file, and the place's servers.
// A config can have tens of megabytes, so a file is returned as the edits to the text that was read.
func (p *Plan) rehearseBefore(place Place, b Bridge) (files []undo, servers map[string]any, err error) {
	before := p.rehearsal(p.stored)
	for _, file := range p.files.Opened {
		before.Add(edit.Change{Path: file.Path, Before: file.Before, After: file.Before})
	}
	if err := before.disconnect(place, b); err != nil {
		return nil, nil, err
	}
	for i, file := range p.files.Opened {
		files = append(files, undoBetween(file.Before, before.files.Opened[i].After))
	}
	return files, before.serversIn(place), nil
}

// undoBetween returns the undo that turns one text into another. A nil text is a missing file.
func undoBetween(from, to []byte) undo { return undo{to == nil, edit.LineEdits(from, to)} }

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
