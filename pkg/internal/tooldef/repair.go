package tooldef

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// Strict hosts drop a server's whole list over one bad tool. A repair only ever makes a tool
// promise less or accept more, and a sound tool is not touched.

// firstBytes says what a value of each key must start with, which tells its type.
var firstBytes = map[string]string{
	"title": `"`, "description": `"`, "icons": "[", "annotations": "{", "_meta": "{", "execution": "{",
	"readOnlyHint": "tf", "destructiveHint": "tf", "idempotentHint": "tf", "openWorldHint": "tf",
	"properties": "{", "required": "[",
}

// repairs collects a note for each change to a definition.
type repairs []string

func (r *repairs) note(format string, args ...any) { *r = append(*r, fmt.Sprintf(format, args...)) }

// Repair returns a definition that strict hosts accept, and a note for each change that it made.
// It returns an error for a tool that is beyond repair, which must be withheld.
func Repair(tool wire.Object) (repaired wire.Object, notes []string, err error) {
	var r repairs
	tool = r.dropMistyped(tool, "title", "description", "icons", "annotations", "_meta", "execution")
	if hints := tool.Child("annotations"); hints.Present() {
		tool = withChanged(tool, "annotations", r.dropMistyped(hints, "title", "readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"))
	}

	input := tool.Child("inputSchema")
	switch kind := input.Get("type"); {
	case !input.IsObject():
		r.note("it had no inputSchema")
		input = wire.Object{}.WithText("type", "object")
	case kind == nil || kind[0] == '[' && bytes.Contains(kind, []byte(`"object"`)):
		r.note("its inputSchema did not have the type object")
		input = input.WithText("type", "object")
	case wire.Unquote(kind) != "object":
		return tool, nil, errors.New("its inputSchema is not that of an object")
	}
	input, dangling := dropDanglingRefs(r.mendTop(input))
	for _, ref := range dangling {
		r.note("its $ref %s leads nowhere", ref)
	}
	tool = withChanged(tool, "inputSchema", input)
	if err := checkHeaders(input); err != nil {
		return tool, nil, err
	}

	if output := tool.Child("outputSchema"); output.Present() {
		var flaws repairs
		// An outputSchema of another type than object is valid for modern hosts. The bridge keeps it from legacy ones.
		if _, dangling := dropDanglingRefs(flaws.mendTop(output)); !output.IsObject() || len(dangling)+len(flaws) > 0 {
			r.note("its outputSchema is left out, as strict hosts would refuse it")
			tool = tool.Without("outputSchema")
		}
	}
	return tool, r, nil
}

func withChanged(o wire.Object, name string, value wire.Object) wire.Object {
	if bytes.Equal(o.Get(name), value.Bytes()) {
		return o
	}
	return o.With(name, value.Bytes())
}

func (r *repairs) dropMistyped(o wire.Object, names ...string) wire.Object {
	for _, name := range names {
		if value := o.Get(name); value != nil && strings.IndexByte(firstBytes[name], value[0]) < 0 {
			r.note("its %s had the wrong type", name)
			o = o.Without(name)
		}
	}
	return o
}

// mendTop mends the parts of a schema that hosts check before any model sees it.
func (r *repairs) mendTop(schema wire.Object) wire.Object {
	schema = r.dropMistyped(schema, "properties", "required")
	if slices.ContainsFunc(wire.Elements(schema.Get("required")), func(name json.RawMessage) bool { return name[0] != '"' }) {
		r.note("its required was not a list of names")
		schema = schema.Without("required")
	}
	if properties := schema.Child("properties"); properties.Present() {
		schema = withChanged(schema, "properties", properties.Map(func(name string, property json.RawMessage) json.RawMessage {
			if property[0] == '{' {
				return property
			}
			r.note("the schema of its parameter %s was not an object", name)
			if string(property) == "false" {
				return json.RawMessage(`{"not":{}}`)
			}
			return json.RawMessage("{}")
		}))
	}
	return schema
}

// dropDanglingRefs removes each $ref that no host could follow, and returns them.
func dropDanglingRefs(schema wire.Object) (wire.Object, []string) {
	text := schema.Bytes()
	root := pointerNode{value: text}
	if root.resolvesEveryRef() {
		return schema, nil
	}
	// With these, a reference need not be a pointer from the root, and we leave it to the host.
	hasOwnNames := bytes.Contains(text, []byte(`"$id"`)) || bytes.Contains(text, []byte(`Anchor"`)) || bytes.Contains(text, []byte(`"$anchor"`))
	var dangling []string
	var walk func(keyword string, value json.RawMessage) json.RawMessage
	walk = func(keyword string, value json.RawMessage) json.RawMessage {
		if !bytes.Contains(value, []byte(`"$ref"`)) || slices.Contains([]string{"const", "default", "enum", "examples"}, keyword) {
			return value
		}
		if value[0] == '[' {
			items := wire.Elements(value)
			before := len(dangling)
			for i, item := range items {
				items[i] = walk("", item)
			}
			if len(dangling) == before {
				return value
			}
			return wire.Array(items)
		}
		o := wire.Split(value)
		if slices.Contains(namedSchemaKeywords, keyword) {
			return o.Map(func(_ string, named json.RawMessage) json.RawMessage { return walk("", named) }).Bytes()
		}
		if ref := o.Text("$ref"); ref != "" && !root.resolves(ref) && (!hasOwnNames || strings.HasPrefix(ref, "#/")) {
			dangling = append(dangling, ref)
			o = o.Without("$ref")
		}
		return o.Map(walk).Bytes()
	}
	return wire.Split(walk("", text)), dangling
}
