package hosts

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"
	"github.com/tidwall/gjson"
)

const ledgerName = "connections.json"

// A ledger remembers what connecting took away or had to create, which a config cannot tell later.
type ledger struct {
	Connections []receipt `json:"connections"`
	// AddedKeys are the configs to which we added the object that holds the entries.
	AddedKeys []string `json:"addedKeys"`
	Folders   []string `json:"folders"`
	// Undos, by undoKey, turn a config from which our entry was removed into its exact original.
	Undos map[string]undo `json:"undos"`
}

type receipt struct {
	Path    string `json:"path"`
	Host    string `json:"host"`
	Dir     string `json:"project,omitempty"`
	Program string `json:"program"`
	Name    string `json:"name"`
	Target  string `json:"target"`
	Skills  string `json:"skills,omitempty"`
	// Displaced is the JSON of the entry that had the name before.
	Displaced string `json:"displaced,omitempty"`
}

type undo struct {
	NoFile bool         `json:"noFile,omitempty"`
	Edits  []udiff.Edit `json:"edits,omitempty"`
}

func undoKey(path string, text []byte) string { return fmt.Sprintf("%s %x", path, sha256.Sum256(text)) }

// takeReceipt removes the receipt for an entry from the ledger, and returns it or the zero receipt.
func (l *ledger) takeReceipt(path, name string) (taken receipt) {
	l.Connections = slices.DeleteFunc(slices.Clone(l.Connections), func(r receipt) bool {
		if r.Path == path && r.Name == name {
			taken = r
		}
		return r.Path == path && r.Name == name
	})
	return taken
}

// programOf is the function of that name, and also knows the entries that we wrote without naming a program.
func (l *ledger) programOf(path, name string, entry gjson.Result) string {
	for _, r := range l.Connections {
		if r.Path == path && r.Name == name && r.Target == target(entry) {
			return r.Program
		}
	}
	return programOf(name, entry)
}

// rememberOriginals rehearses a disconnection, and notes where it would not give back the original bytes.
func (p *Plan) rememberOriginals(disconnect func(*Plan) error) error {
	rehearsal := &Plan{ledger: p.ledger}
	for _, file := range p.files {
		rehearsal.Add(*file)
	}
	if err := disconnect(rehearsal); err != nil {
		return err
	}
	for i, file := range p.files {
		switch left := rehearsal.files[i]; {
		case file.Empty():
		case left.Empty():
			delete(p.ledger.Undos, undoKey(left.Path, left.After))
		case utf8.Valid(left.Before) && !stopsDSH(left.Path, left.Before):
			p.ledger.Undos[undoKey(left.Path, left.After)] = undo{left.Before == nil, udiff.Lines(string(left.After), string(left.Before))}
		}
	}
	return nil
}

func (p *Plan) restoreOriginals() {
	for _, file := range p.files {
		key := undoKey(file.Path, file.After)
		u, known := p.ledger.Undos[key]
		if !known || file.Empty() {
			continue
		}
		delete(p.ledger.Undos, key)
		if u.NoFile {
			file.After = nil
		} else if original, err := udiff.Apply(string(file.After), u.Edits); err == nil {
			file.After = append([]byte{}, original...)
		}
	}
}
