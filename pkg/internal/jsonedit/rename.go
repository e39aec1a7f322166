package jsonedit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// Rename gives the member at path another key. Its place, its value and its comments stay.
// If the old key is written twice, both members get the new one.
func (d *Document) Rename(key string, path ...string) error { return d.rename(key, path, false) }

// RenameLast gives another key to only the last of the members at path, so that a key is no longer written twice.
func (d *Document) RenameLast(key string, path ...string) error { return d.rename(key, path, true) }

func (d *Document) rename(key string, path []string, onlyLast bool) error {
	parent, _, depth := d.descend(path[:len(path)-1])
	old := path[len(path)-1]
	members := parent.byKey[old]
	switch {
	case depth < len(path)-1 || len(members) == 0:
		return fmt.Errorf("there is no %q", strings.Join(path, "."))
	case len(parent.byKey[key]) > 0:
		return fmt.Errorf("%q is taken", key)
	}
	delete(parent.byKey, old)
	if last := len(members) - 1; onlyLast && last > 0 {
		parent.byKey[old], members = members[:last:last], members[last:]
	}
	for _, it := range members {
		oldKey := gjson.ParseBytes(it.label).Raw
		it.label = slices.Concat(quote(key), it.label[len(oldKey):])
	}
	d.growth += len(quote(key))
	parent.byKey[key] = members
	return nil
}

// Insert puts a value before the element at index in the array at path, or last if there is none.
// The indexes of the later elements shift, and their comments stay with them.
func (d *Document) Insert(value any, index int, path ...string) error {
	array, at, depth := d.descend(path)
	if depth < len(path) || array.kind() != '[' || index >= len(array.items) {
		return d.Append(value, path...)
	}
	compact, err := Marshal(value)
	if err != nil {
		return err
	}
	next := array.items[index]
	it := &item{before: gap(d.style.space())}
	if indent, multiline := next.before.indent(); multiline {
		it.before = gap(d.style.newline + indent)
	} else if !next.before.hasComment() {
		it.before, next.before = next.before, it.before
	}
	if it.value, err = d.newNode(compact, it.place(at)); err != nil {
		return err
	}
	array.items = slices.Insert(array.items, index, it)
	return nil
}
