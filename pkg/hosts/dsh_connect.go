package hosts

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/yamledit"
)

// putRow writes the bridge's row for DeepSeek Harness, and returns the config that it had before, if any.
func (p *Plan) putRow(place Place, b Bridge) (old gjson.Result, err error) {
	files, err := p.openPatches(place.Profile)
	if err != nil {
		return old, err
	}
	own := files[len(files)-1]
	if place.Profile != "" {
		if p.ownRow(own, b) >= 0 {
			return old, fmt.Errorf("%s is connected to every profile already; to narrow that, first run: %[1]s disconnect dsh", b.Program)
		}
		own = files[0]
	}
	i := p.ownRow(own, b)
	p.ledger.takeReceipt(own.Path, b.Name)
	if i >= 0 {
		old = own.rows[i].entry()
	}
	switch {
	case sameTransport(old, b):
		err = own.update(i, place.settings(b, old))
	case i >= 0:
		err = own.save(own.doc.Set(own.rows[i].node, "config", yamledit.Get(newRow(place, b), "config")))
	default:
		err = own.save(own.doc.Append(nest([]string{"insert"}, []*yaml.Node{newRow(place, b)})))
		i = len(own.rows) - 1
	}
	if err == nil && own.rows[i].disabled {
		err = own.save(own.doc.Set(own.rows[i].node, "disabled", nest(nil, false)))
	}
	if err != nil {
		return old, err
	}
	// Our row is written last, once the way is clear.
	p.files = append(slices.DeleteFunc(p.files, func(c *edit.Change) bool { return c == own.Change }), own.Change)
	return old, p.setAside(files, own.rows[i])
}

// ownRow returns the index of the row that connects the program, or -1.
func (p *Plan) ownRow(f *patchFile, b Bridge) int {
	return slices.IndexFunc(f.rows, func(r *dshRow) bool {
		return r.id == b.RowID && r.holder != nil && !r.hidden && p.ledger.programOf(f.Path, r.serverName(), r.entry()) == b.Program
	})
}

func newRow(place Place, b Bridge) *yaml.Node {
	row := &yaml.Node{}
	put(row, []string{"id"}, b.RowID)
	put(row, []string{"name"}, dshClient)
	put(row, []string{"config", "serverName"}, b.Name)
	for _, s := range place.settings(b, gjson.Result{}) {
		put(row, append([]string{"config"}, s.path...), s.value)
	}
	return row
}

// update changes keys in the config of the file's row at index i, and leaves alone those that are right.
func (f *patchFile) update(i int, settings []setting) error {
	for _, s := range settings {
		mapping, path := f.rows[i].config, s.path
		for len(path) > 1 && yamledit.Get(mapping, path[0]).Kind == yaml.MappingNode {
			mapping, path = yamledit.Get(mapping, path[0]), path[1:]
		}
		value := nest(path[1:], s.value)
		if bytes.Equal(yamlToJSON(yamledit.Get(mapping, path[0]), 1), yamlToJSON(value, 1)) {
			continue
		}
		if err := f.save(f.doc.Set(mapping, path[0], value)); err != nil {
			return err
		}
	}
	return nil
}

// nest returns a node with the value at path.
func nest(path []string, value any) *yaml.Node {
	n := &yaml.Node{}
	put(n, path, value)
	return n
}

// put sets the value at path in a mapping, which an empty node becomes.
func put(n *yaml.Node, path []string, value any) {
	for _, key := range path {
		if n.Kind != yaml.MappingNode {
			*n = yaml.Node{Kind: yaml.MappingNode}
		}
		next := yamledit.Get(n, key)
		if next.Kind == 0 {
			n.Content = append(n.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: key}, next)
		}
		n = next
	}
	switch value := value.(type) {
	case script:
		*n = yaml.Node{Kind: yaml.ScalarNode, Tag: scriptTag, Value: string(value)}
	case []*yaml.Node:
		*n = yaml.Node{Kind: yaml.SequenceNode, Content: value}
	default:
		_ = n.Encode(value) // Texts, lists of them, numbers and booleans always encode.
		if n.Kind == yaml.SequenceNode {
			n.Style = yaml.FlowStyle
		}
	}
}

// clashes reports whether DSH would refuse to boot with both rows, or would apply one to the other.
func (r *dshRow) clashes(other *dshRow) bool {
	return r.id != "" && r.id == other.id || !r.disabled && !other.disabled && r.serverName() != "" && r.serverName() == other.serverName()
}

// setAside turns the rows that clash with ours into comments.
func (p *Plan) setAside(files []*patchFile, ours *dshRow) error {
	position := slices.Index(ours.file.rows, ours)
	inserted, overridden := false, false
	for _, f := range files {
		if !slices.ContainsFunc(f.rows, func(r *dshRow) bool { return r != ours && r.clashes(ours) }) {
			continue
		}
		if err := f.reveal(); err != nil {
			return err
		}
		var hide []*dshRow
		live := -1 // Revealing parses anew, so ours is known by its position.
		for _, row := range f.rows {
			if row.hidden {
				hide = append(hide, row)
			} else if live++; row.clashes(ours) && (f != ours.file || live != position) {
				hide = append(hide, row)
				p.notef("The row %q in %s would clash, and is set aside as a comment; disconnect puts it back.", cmp.Or(row.id, row.serverName()), f.Path)
				inserted = inserted || row.id == ours.id && row.holder != nil
				overridden = overridden || row.id == ours.id && row.holder == nil && row.config.Kind != 0
			}
		}
		if err := f.drop(nil, hide); err != nil {
			return err
		}
	}
	if overridden && !inserted {
		p.warnf("if a DSH plugin supplies the row %q, remove that plugin: DSH does not boot with two rows of one id", ours.id)
	}
	return nil
}

// takeRow removes the bridge's row, and brings back every row that no longer clashes with another.
func (p *Plan) takeRow(place Place, b Bridge) error {
	own, err := p.openPatch(place.path) // First, so that our row is gone before another comes back.
	if err != nil {
		return err
	}
	files, err := p.openPatches("")
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(files, func(f *patchFile) bool { return f.Path == own.Path }) {
		files = slices.Insert(files, 0, own) // Its profile has no folder yet.
	}
	var ours *dshRow
	var kept, hidden []*dshRow
	for _, f := range files {
		if err := f.reveal(); err != nil {
			return err
		}
		if i := p.ownRow(f, b); f.Path == place.path && i >= 0 {
			ours = f.rows[i]
		}
		for _, row := range f.rows {
			if row.hidden {
				hidden = append(hidden, row)
			} else if row != ours && row.holder != nil {
				kept = append(kept, row)
			}
		}
	}
	p.ledger.takeReceipt(place.path, b.Name)

	home, hide := files[len(files)-1], map[*patchFile][]*dshRow{}
	for _, row := range slices.Backward(hidden) { // Of two that clash, the later one displaced the earlier.
		if slices.ContainsFunc(kept, func(k *dshRow) bool {
			blocks := row.holder != nil || p.ledger.programOf(k.file.Path, k.serverName(), k.entry()) != ""
			return blocks && k.clashes(row) && (k.file == row.file || k.file == home || row.file == home)
		}) {
			hide[row.file] = append(hide[row.file], row)
			continue
		}
		p.notef("The row %q that was set aside in %s is back.", cmp.Or(row.id, row.serverName()), row.file.Path)
		if row.holder != nil {
			kept = append(kept, row)
		}
	}
	for _, f := range files {
		var remove []*dshRow
		if ours != nil && ours.file == f {
			remove = append(remove, ours)
		}
		if err := f.drop(remove, hide[f]); err != nil {
			return err
		}
	}
	return nil
}
