package dshpatch

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/yamledit"
)

// Insert appends a patch that inserts a row for an MCP server, and returns that row.
func (f *File) Insert(id string, config gjson.Result) (*Row, error) {
	if err := f.InsertAll([]NewRow{{ID: id, Config: config}}); err != nil {
		return nil, err
	}
	return f.Rows[len(f.Rows)-1], nil
}

// Set gives a key of the row, such as "config" or "disabled", a value, or removes the key if the value
// does not exist. Only what differs is written, so that comments on the rest stay.
func (r *Row) Set(key string, value gjson.Result) error { return r.set(nil, key, value) }

// set sets a key of the mapping at path, as [Row.Set] does for a key of the row itself.
func (r *Row) set(path []string, key string, value gjson.Result) error {
	f, mapping := r.File, r.current().node
	for _, step := range path {
		mapping = yamledit.Get(mapping, step)
	}
	old := yamledit.Get(mapping, key)
	_, isScript := ScriptOf(value)
	switch {
	case !value.Exists() && old.Kind == 0:
		return nil
	case !value.Exists():
		return f.save(f.doc.Unset(mapping, key))
	case old.Kind != 0 && encode(old, configLevels) == value.Raw:
		return nil
	case old.Kind != yaml.MappingNode || !value.IsObject() || isScript || len(value.Map()) == 0 || len(path) == configLevels:
		return f.save(f.doc.Set(mapping, key, toNode(value)))
	}
	before, path := toJSON(old).Map(), append(slices.Clip(path), key)
	for name, child := range value.ForEach {
		unchanged := before[name.Str].Raw == child.Raw
		if delete(before, name.Str); unchanged {
			continue
		}
		if err := r.set(path, name.Str, child); err != nil {
			return err
		}
	}
	for name := range before {
		if err := r.set(path, name, gjson.Result{}); err != nil {
			return err
		}
	}
	return nil
}

// WithText returns the change that replaces one text in the row's config, and no other byte. The file stays as it is.
func (r *Row) WithText(key, text string) (edit.Change, error) {
	change, old := *r.File.Change, yamledit.Get(r.config, key)
	if old.Kind == 0 {
		return change, fmt.Errorf("%s: line %d: the row has no %s", change.Path, r.node.Line, key)
	}
	after, err := r.File.doc.SetString(old, text)
	if err != nil {
		return change, fmt.Errorf("%s: %w", change.Path, err)
	}
	change.After = after
	return change, nil
}

// Remove removes inserted rows, along with their overrides in this file.
func (f *File) Remove(rows ...*Row) error {
	type identity struct{ id, serverName string }
	identify := func(r *Row) identity {
		if r.ID != "" {
			return identity{id: r.ID}
		}
		return identity{serverName: r.ServerName()}
	}
	doomed := map[identity]bool{}
	for _, row := range rows {
		doomed[identify(row)] = true
	}
	if err := f.reveal(); err != nil {
		return err
	}
	var remove, hide []*Row
	for _, row := range f.Rows {
		if row.hidden {
			hide = append(hide, row)
		} else if doomed[identify(row)] {
			remove = append(remove, row)
		}
	}
	return f.drop(remove, hide)
}

// drop saves the file with some rows removed and others set aside. It must follow a call of reveal. When a patch or
// group loses its last row it is dropped too, since DSH expects a list there.
func (f *File) drop(remove, hide []*Row) error {
	var removed, hidden []*yaml.Node
	gone := map[*holder]int{}
	for i, row := range slices.Concat(remove, hide) { // In this order, a holder is removed only if all its rows are.
		nodes := &removed
		if i >= len(remove) {
			nodes = &hidden
		}
		*nodes = append(*nodes, row.node)
		for in := row.holder; in != nil; in = in.holder {
			if gone[in]++; gone[in] < in.rows {
				break
			}
			*nodes = append(*nodes, in.node)
		}
	}
	return f.save(f.doc.Drop(removed, hidden))
}
