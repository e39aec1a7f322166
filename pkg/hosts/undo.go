package hosts

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"reflect"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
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
	before, after := p.rehearsal(p.stored), p.rehearsal(p.memory)
	for _, file := range p.files.Opened {
		before.Add(edit.Change{Path: file.Path, Before: file.Before, After: file.Before})
		after.Add(*file)
	}
	if err := before.disconnect(place, b); err != nil {
		return err
	}
	if err := after.takeOut(place, b); err != nil {
		return err
	}
	for i, file := range p.files.Opened {
		original, left := before.files.Opened[i].After, after.files.Opened[i].After
		switch key := undoKey(file.Path, left); {
		case file.Empty():
		case bytes.Equal(original, left) && (original == nil) == (left == nil):
			delete(into, key)
		case !sameServers(before, after, place): // A server was switched, renamed or removed, and must stay so.
		case utf8.Valid(original) && !dshpatch.StopsBoot(file.Path, original):
			into[key] = undo{original == nil, udiff.Lines(string(left), string(original))}
		}
	}
	return nil
}

// sameServers reports whether a place holds the same entries in two plans, in whatever order.
func sameServers(a, b *Plan, place Place) bool {
	data := func(p *Plan) map[string]any {
		servers := map[string]any{}
		if source, err := p.read(place); err == nil {
			for _, e := range source.Entries {
				servers[e.Name] = [2]any{e.Value.Value(), source.IsListedOff(e.Name)}
			}
		}
		return servers
	}
	return reflect.DeepEqual(data(a), data(b))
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
	} else if original, err := udiff.Apply(string(file.After), u.Edits); err == nil {
		file.After = append([]byte{}, original...)
	}
}
