package resultfile

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/toolargs"
)

const (
	// noticeKey is the member that holds the notice, where the schema allows another member.
	noticeKey = "mcpkitNotice"
	// maxPlacesTried bounds how many strings are tried as the place for the notice.
	maxPlacesTried = 8
)

// A bound says how much of each array, object and string is kept.
type bound struct{ items, members, stringBytes int }

// bounds are tried in order, from the one that keeps the most.
var bounds = []bound{{32, 256, 4096}, {8, 64, 1024}, {3, 64, 256}, {1, 32, 64}, {0, 32, 64}, {1, 4, 64}}

// shorten returns the start of structured content with the notice in it, since some hosts show the model nothing else.
// The value is valid for the schema and at most room bytes long or, if no valid one is that short, the shortest valid one.
// It is nil if there is no valid one.
func shorten(structured, schema json.RawMessage, notice string, room int) (shortest json.RawMessage) {
	validate, err := toolargs.Validator(schema)
	if err != nil {
		return nil
	}
	notice = fit(notice, room/2, pathEnd(notice))
	for _, b := range bounds {
		c := cutter{bound: b, left: 4 * maxExcerptBytes}
		start := c.cut(gjson.ParseBytes(structured), "")
		if c.left < 0 {
			continue
		}
		for _, candidate := range c.withNotice(start, notice) {
			if (shortest == nil || len(candidate) < len(shortest)) && validate(candidate) == nil {
				shortest = candidate
				break
			}
		}
		if shortest != nil && len(shortest) <= room {
			break
		}
	}
	if len(shortest) >= len(structured)+2*len(wire.Quote(notice)) {
		return nil
	}
	return shortest
}

// A cutter copies the start of each array, object and string in a value.
type cutter struct {
	bound
	// left is how many more bytes may be copied. If it falls below zero, the copy is too large to be of use.
	left    int
	strings []place
}

// A place is a string in the copy, with its gjson path and the length that it had.
type place struct {
	path, text string
	length     int
}

func (c *cutter) cut(value gjson.Result, path string) json.RawMessage {
	switch {
	case value.IsArray():
		var items []json.RawMessage
		for index, item := range value.ForEach {
			if len(items) == c.items || c.left < 0 {
				break
			}
			items = append(items, c.cut(item, path+"."+index.String()))
		}
		c.left -= len("[]")
		return wire.Array(items)
	case value.IsObject():
		var object wire.Object
		for name, member := range value.ForEach {
			if object.Len() == c.members || c.left < 0 {
				break
			}
			c.left -= len(name.Raw)
			object = object.With(name.Str, c.cut(member, path+"."+gjson.Escape(name.Str)))
		}
		return object.Bytes()
	case value.Type == gjson.String:
		text := value.Str
		if len(text) > c.stringBytes {
			text = strings.ToValidUTF8(text[:c.stringBytes], "") + "…"
		}
		c.left -= len(text) + len(`""`)
		c.strings = append(c.strings, place{strings.TrimPrefix(path, "."), text, len(value.Str)})
		return wire.Quote(text)
	}
	c.left -= len(value.Raw)
	return json.RawMessage(value.Raw)
}

// withNotice returns the ways to put the notice into a copy, best first: as a member of its own,
// or at the end of one of the strings that were longest.
func (c *cutter) withNotice(start json.RawMessage, notice string) (candidates []json.RawMessage) {
	if object := wire.Split(start); object.IsObject() {
		candidates = append(candidates, object.WithText(noticeKey, notice).Bytes())
	}
	slices.SortStableFunc(c.strings, func(a, b place) int { return cmp.Compare(b.length, a.length) })
	for _, p := range c.strings[:min(len(c.strings), maxPlacesTried)] {
		if candidate, err := sjson.SetRawBytes(start, p.path, wire.Quote(p.text+"\n\n"+notice)); err == nil {
			candidates = append(candidates, candidate)
		}
	}
	return candidates
}
