package tomledit

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// rename gives the value at path another key, wherever the text spells it.
func (d *document) rename(key string, path []string) (*document, error) {
	var edits []splice.Edit
	for _, s := range d.statements {
		inherited := len(s.path) - len(s.keyParts)
		if i := len(path) - 1 - inherited; i >= 0 && hasPrefix(s.path, path) {
			edits = append(edits, splice.Edit{Start: int(s.keyParts[i].Offset), End: endOf(s.keyParts[i]), Text: dotted([]string{key})})
		}
	}
	return d.apply(edits...)
}

func (d *document) set(value gjson.Result, path []string) (*document, error) {
	old := d.lookup(path)
	if table, ok := old.(map[string]any); ok && value.IsObject() {
		return d.update(table, value, path)
	}
	if s, ok := d.last(func(s statement) bool { return s.kind != header && slices.Equal(s.path, path) }); ok {
		if _, isTable := old.(map[string]any); !isTable && inline(gjson.ParseBytes(appendJSON(nil, old, nil))) == inline(value) {
			return d, nil
		}
		return d.apply(splice.Edit{Start: s.value, End: s.end, Text: inline(value)})
	}
	return d.apply(d.insertion(value, path))
}

func (d *document) update(table map[string]any, value gjson.Result, path []string) (_ *document, err error) {
	stale := maps.Clone(table)
	for key, child := range value.ForEach {
		delete(stale, key.Str)
		if d, err = d.set(child, append(slices.Clip(path), key.Str)); err != nil {
			return nil, err
		}
	}
	return d.delete(path, slices.Collect(maps.Keys(stale)))
}

// insertion returns the edit that adds a key in the way that its table is written.
func (d *document) insertion(value gjson.Result, path []string) splice.Edit {
	insert := func(at int, text string) splice.Edit {
		return splice.Edit{Start: at, End: at, Text: strings.ReplaceAll(text, "\n", splice.Newline(d.text))}
	}
	parent := path[:len(path)-1]
	if table, ok := d.last(func(s statement) bool { return s.kind != header && d.text[s.value] == '{' && hasPrefix(parent, s.path) }); ok {
		text := assignment(path[len(table.path):], value)
		if before, ok := d.last(func(s statement) bool {
			return s.depth == len(table.path) && s.kind == member && hasPrefix(s.path, table.path)
		}); ok {
			return insert(before.end, ", "+text)
		}
		return insert(table.value+1, text)
	}
	section := "[" + dotted(parent) + "]\n" + assignment(path[len(parent):], value) + "\n"
	if value.IsObject() && len(path) <= 2 { // Deeper tables read better inline.
		section = "[" + dotted(path) + "]\n"
		for key, child := range value.ForEach {
			section += assignment([]string{key.Str}, child) + "\n"
		}
	} else if before, ok := d.last(func(s statement) bool { return s.kind != member && s.depth <= len(parent) && hasPrefix(s.path, parent) }); ok {
		return insert(splice.NextLine(d.text, before.end), assignment(path[before.depth:], value)+"\n")
	}
	if len(d.text) > 0 {
		section = "\n" + section
	}
	return insert(len(d.text), section)
}

func (d *document) delete(path, keys []string) (*document, error) {
	doomed := map[string]bool{}
	for _, key := range keys {
		doomed[key] = true
	}
	var edits []splice.Edit
	for _, s := range d.statements {
		switch {
		case len(s.path) <= len(path) || !hasPrefix(s.path, path) || !doomed[s.path[len(path)]]:
		case s.kind != member:
			edits = append(edits, d.lines(s))
		case s.depth <= len(path): // Members share commas, so they go one at a time.
			shorter, err := d.apply(d.memberWithComma(s))
			if err != nil {
				return nil, err
			}
			return shorter.delete(path, keys)
		}
	}
	return d.apply(edits...)
}

// lines returns the lines of a statement, and for a header the blank line that sets it off.
func (d *document) lines(s statement) splice.Edit {
	start := splice.LineStart(d.text, s.start)
	if above := splice.LineStart(d.text, max(start-1, 0)); s.kind == header && len(bytes.TrimSpace(d.text[above:start])) == 0 {
		start = above
	}
	return splice.Edit{Start: start, End: splice.NextLine(d.text, s.end)}
}

func (d *document) memberWithComma(s statement) splice.Edit {
	if before := bytes.TrimRight(d.text[:s.start], " \t"); bytes.HasSuffix(before, []byte(",")) {
		return splice.Edit{Start: len(before) - 1, End: s.end}
	}
	if next := splice.SkipComments(d.text, s.end); d.text[next] == ',' {
		return splice.Edit{Start: s.start, End: len(d.text) - len(bytes.TrimLeft(d.text[next+1:], " \t"))}
	}
	return splice.Edit{Start: s.start, End: s.end}
}

func (d *document) apply(edits ...splice.Edit) (*document, error) {
	if len(edits) == 0 {
		return d, nil
	}
	edited, err := parse(splice.Apply(d.text, edits...))
	if err != nil {
		return nil, fmt.Errorf("the edit would break the file (%w), so make it by hand", err)
	}
	edited.added = d.added
	return edited, nil
}

func assignment(key []string, value gjson.Result) string { return dotted(key) + " = " + inline(value) }

func dotted(path []string) string {
	parts := slices.Clone(path)
	for i, key := range parts {
		if key == "" || strings.ContainsFunc(key, func(r rune) bool {
			return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-'
		}) {
			parts[i] = quote(key)
		}
	}
	return strings.Join(parts, ".")
}

// inline writes a value on one line. The library's encoder would sort the keys of a table.
func inline(value gjson.Result) string {
	var parts []string
	switch {
	case value.IsArray():
		for _, element := range value.ForEach {
			parts = append(parts, inline(element))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case value.IsObject():
		for key, child := range value.ForEach {
			parts = append(parts, " "+assignment([]string{key.Str}, child))
		}
		return "{" + strings.Join(parts, ",") + " }"
	case value.Type == gjson.String:
		return quote(value.Str)
	}
	return value.Raw
}

// quote writes a basic string, whose escapes are JSON's, except that DEL needs one too.
func quote(text string) string {
	quoted, _ := jsonedit.Marshal(text) // Every string can be encoded.
	return strings.ReplaceAll(string(quoted), "\x7f", `\u007f`)
}
