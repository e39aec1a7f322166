package bridge

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A search's reply stays in the model's context for the rest of the conversation, though most of its tools are never called.
// So each tool keeps what a valid call needs, and descriptions are shortened if the reply would be too large.

const (
	replyBytes = 5000
	// briefToolBytes is the length of a shortened tool description, and briefParameterBytes that of each description in its
	// schema.
	briefToolBytes      = 300
	briefParameterBytes = 100
)

// compactTools returns the definitions of a search's matches, best first, and whether any was shortened.
// The best match is never shortened, so a search for a tool's name gives all of it.
func compactTools(matches []Match) (tools []wire.Object, shortened bool) {
	size := 0
	for _, match := range matches {
		tool := essentials(wire.Split(match.Definition))
		tools, size = append(tools, tool), size+tool.Size()
	}
	for i := len(tools) - 1; i > 0 && size > replyBytes; i-- {
		brief := withBriefWords(tools[i])
		shortened = shortened || brief.Size() < tools[i].Size()
		size, tools[i] = size-tools[i].Size()+brief.Size(), brief
	}
	return tools, shortened
}

// essentials drops what is of no use for choosing a tool or calling it.
func essentials(tool wire.Object) wire.Object {
	tool = tool.Without("title", "outputSchema", "icons", "execution", "_meta")
	if hints := tool.Child("annotations"); hints.Present() {
		tool = tool.With("annotations", hints.Without("title", "idempotentHint", "openWorldHint").Bytes())
	}
	return tool.With("inputSchema", withoutUnusedDefinitions(tool.Child("inputSchema").Without("$schema")).Bytes())
}

// withoutUnusedDefinitions drops the $defs that nothing refers to. Some servers repeat all of theirs in every tool.
func withoutUnusedDefinitions(schema wire.Object) wire.Object {
	unused := schema.Child("$defs")
	if text := schema.Bytes(); !unused.Present() || bytes.Contains(text, []byte(`"$id"`)) || bytes.Contains(text, []byte(`nchor"`)) {
		return schema // With an id or an anchor, a reference need not name its definition.
	}
	var kept wire.Object
	for unread := []json.RawMessage{schema.Without("$defs").Bytes()}; len(unread) > 0; unread = unread[1:] {
		for name, definition := range unused.All() {
			mayBeEscaped := strings.ContainsFunc(name, func(r rune) bool { return r > '~' || strings.ContainsRune(` "%/<>[\]~`, r) })
			if mayBeEscaped || bytes.Contains(unread[0], []byte("/"+name)) {
				kept, unused, unread = kept.With(name, definition), unused.Without(name), append(unread, definition)
			}
		}
	}
	if !kept.Present() {
		return schema.Without("$defs")
	}
	return schema.With("$defs", kept.Bytes())
}

func withBriefWords(tool wire.Object) wire.Object {
	return briefDescription(tool, briefToolBytes).With("inputSchema", briefSchema(tool.Get("inputSchema")))
}

// briefSchema shortens the descriptions in a schema. It leaves example and default values alone, even if they have a member
// named description.
func briefSchema(schema json.RawMessage) json.RawMessage {
	if items := wire.Elements(schema); items != nil {
		for i, item := range items {
			items[i] = briefSchema(item)
		}
		return wire.Array(items)
	}
	if !bytes.Contains(schema, []byte(`"description"`)) {
		return schema
	}
	return briefDescription(wire.Split(schema), briefParameterBytes).Map(func(keyword string, value json.RawMessage) json.RawMessage {
		if slices.Contains([]string{"const", "default", "enum", "examples"}, keyword) {
			return value
		}
		return briefSchema(value)
	}).Bytes()
}

func briefDescription(o wire.Object, limit int) wire.Object {
	if text := o.Text("description"); len(text) > limit {
		return o.WithText("description", shorten(strings.Join(strings.Fields(text), " "), limit))
	}
	return o
}

// shorten cuts text after a word, so that it has about limit bytes at most.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	text = strings.ToValidUTF8(text[:limit], "")
	if end := strings.LastIndexByte(text, ' '); end > limit/2 {
		text = text[:end]
	}
	return text + "…"
}
