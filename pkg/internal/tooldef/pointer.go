package tooldef

import (
	"bytes"
	"encoding/json"
	"net/url"
	"strconv"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A pointerNode is a JSON value in which references such as #/$defs/page are looked up. A value is split into its
// children only when a reference passes through it, since decoding whole schemas would double an idle bridge's heap.
type pointerNode struct {
	value    json.RawMessage
	children map[string]*pointerNode
}

// resolvesEveryRef reports whether each "$ref" anywhere in the value is a string that points at something.
func (n *pointerNode) resolvesEveryRef() bool {
	for rest := []byte(n.value); ; {
		_, after, found := bytes.Cut(rest, []byte(`"$ref"`))
		if !found {
			return true
		}
		after, isString := bytes.CutPrefix(bytes.TrimLeft(after, ": \t\r\n"), []byte(`"`))
		ref, _, _ := bytes.Cut(after, []byte(`"`))
		if !isString || bytes.ContainsRune(ref, '\\') || !n.resolves(string(ref)) {
			return false
		}
		rest = after
	}
}

func (n *pointerNode) resolves(ref string) bool {
	if unescaped, err := url.PathUnescape(ref); err == nil {
		ref = unescaped
	}
	steps := strings.Split(ref, "/")
	for _, step := range steps[1:] {
		if n = n.child(strings.ReplaceAll(strings.ReplaceAll(step, "~1", "/"), "~0", "~")); n == nil {
			return false
		}
	}
	return steps[0] == "#" && string(n.value) != "null"
}

// child returns the member of this name or the element of this index, or nil.
func (n *pointerNode) child(name string) *pointerNode {
	if n.children == nil {
		n.children = map[string]*pointerNode{}
		for i, element := range wire.Elements(n.value) {
			n.children[strconv.Itoa(i)] = &pointerNode{value: element}
		}
		for key, member := range wire.Split(n.value).All() {
			n.children[key] = &pointerNode{value: member}
		}
	}
	return n.children[name]
}
