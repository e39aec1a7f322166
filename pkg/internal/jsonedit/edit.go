package jsonedit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Set gives the member or element at path a value, which is encoded as by [Marshal]: pass a
// [json.RawMessage] to choose the order of keys. A new member goes last, missing objects on the way
// are created, and a value that is already so keeps its layout.
//
// A path holds keys and, for arrays, decimal indexes. Indexes do not shift when elements are deleted.
func (d *Document) Set(value any, path ...string) error {
	compact, err := Marshal(value)
	if err != nil {
		return err
	}
	if len(path) == 0 {
		return d.replace(&d.root, compact, d.rootPlace())
	}
	parent, at, depth := d.descend(path[:len(path)-1])
	key := path[depth]
	for _, inner := range slices.Backward(path[depth+1:]) {
		compact = slices.Concat([]byte("{"), quote(inner), []byte(":"), compact, []byte("}"))
	}
	it := parent.find(key)
	switch {
	case it != nil && (depth == len(path)-1 || it.value.kind() == 'n'):
		return d.replace(&it.value, compact, it.place(at))
	case it != nil:
		return wrongKind(path[:depth+1], "an object")
	case parent.kind() != '{':
		return wrongKind(path[:depth], "an object")
	}
	if it, err = d.add(parent, at, compact); err == nil {
		it.label = append(quote(key), d.style.colon...)
		parent.byKey[key] = []*item{it}
	}
	return err
}

// Append adds a value to the end of the array at path, which is created if it is missing or null.
func (d *Document) Append(value any, path ...string) error {
	array, at, depth := d.descend(path)
	if depth < len(path) {
		if it := array.find(path[depth]); it == nil || it.value.kind() == 'n' || depth < len(path)-1 {
			return d.Set([]any{value}, path...)
		}
	}
	if depth < len(path) || array.kind() != '[' {
		return wrongKind(path, "an array")
	}
	compact, err := Marshal(value)
	if err == nil {
		_, err = d.add(array, at, compact)
	}
	return err
}

// Delete removes the element at path, or the member and its duplicates, and reports whether there was one.
// Comments beside it stay. Deleting what Set or Append added gives back the original bytes.
func (d *Document) Delete(path ...string) bool {
	if len(path) == 0 {
		return false
	}
	parent, _, depth := d.descend(path[:len(path)-1])
	key := path[depth]
	it := parent.find(key)
	if it == nil || depth < len(path)-1 {
		return false
	}
	it.deleted = true
	for _, duplicate := range parent.byKey[key] {
		duplicate.deleted = true
	}
	delete(parent.byKey, key)
	return true
}

// Bytes returns the text with the edits made.
func (d *Document) Bytes() []byte {
	p := printer{newline: d.style.newline, text: make([]byte, 0, len(d.head)+len(d.root.text)+len(d.foot)+d.growth)}
	p.gap(d.head)
	switch {
	case !d.blank:
		p.node(d.root)
		p.gap(d.foot)
	case string(d.text(d.root)) != "{}":
		if len(d.head) > 0 && !bytes.HasSuffix(d.head, []byte("\n")) {
			p.gap(gap(p.newline))
		}
		p.node(d.root)
		p.gap(gap(p.newline))
	}
	return p.text
}

func (d *Document) text(n *node) []byte {
	p := printer{newline: d.style.newline}
	p.node(n)
	return p.text
}

func (d *Document) rootPlace() place {
	indent, _ := gap(d.head).indent()
	return place{indent, true}
}

// descend follows path for as long as it leads to objects and arrays.
// It returns the last of them, its place, and how much of the path led there.
func (d *Document) descend(path []string) (n *node, at place, depth int) {
	n, at = d.root, d.rootPlace()
	if !n.isContainer() {
		return n, at, 0
	}
	for n.open(); depth < len(path); depth++ {
		it := n.find(path[depth])
		if it == nil || !it.value.isContainer() {
			break
		}
		n, at = it.value, it.place(at)
		n.open()
	}
	return n, at, depth
}

func (n *node) isContainer() bool { return n.kind() == '{' || n.kind() == '[' }

func (d *Document) add(parent *node, at place, compact []byte) (*item, error) {
	if _, _, err := validate(compact); err != nil {
		return nil, err
	}
	it := parent.add(d.style, at)
	var err error
	it.value, err = d.newNode(compact, it.place(at))
	return it, err
}

// newNode lays out a value for its place.
func (d *Document) newNode(compact []byte, at place) (*node, error) {
	const roomForKey = 256
	text := d.style.format(compact, at)
	d.growth += len(text) + len(at.indent) + roomForKey
	return parseNode(text)
}

func (d *Document) replace(target **node, compact []byte, at place) error {
	text := d.text(*target)
	old, err := Parse(text)
	if err != nil || bytes.Equal(old.JSON, compact) {
		return err
	}
	if (*target).isContainer() && len(old.JSON) > len("{}") && !bytes.ContainsAny(text, "\r\n") {
		at.multiline = false
	}
	value, err := d.newNode(compact, at)
	if err == nil {
		*target = value
	}
	return err
}

func quote(key string) json.RawMessage {
	quoted, _ := Marshal(key) // Every string can be encoded.
	return quoted
}

func wrongKind(path []string, want string) error {
	if len(path) == 0 {
		return fmt.Errorf("the top level is not %s", want)
	}
	return fmt.Errorf("%q is not %s", strings.Join(path, "."), want)
}
