package tomledit

import (
	"bytes"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// An Edit changes the key at Path. With NewKey, it renames the key. Otherwise it gives the key a Value, which is
// JSON without nulls, or removes the key if Value is nil.
type Edit struct {
	Path   []string
	Value  []byte
	NewKey string
}

// Apply makes the edits in order. A table that is there already is changed key by key, so that its layout and comments
// stay. Comments on lines of their own outlast a removal, and removing what was added gives back the original bytes.
//
// An edit within an entry, which is a table such as [mcp_servers.docs], costs time for that entry's lines alone.
// Only where an entry's lines are scattered, or share a line with other entries, is the whole text parsed for each edit.
func Apply(text []byte, edits ...Edit) ([]byte, error) {
	whole, err := parse(text)
	if err != nil {
		return nil, err
	}
	parts := split(whole)
	for _, e := range edits {
		if parts.apply(e) {
			continue
		}
		if whole, err = parts.join(whole); err == nil {
			whole, err = whole.edit(e)
		}
		if err != nil {
			return nil, err
		}
		parts = split(whole)
	}
	if whole, err = parts.join(whole); err != nil {
		return nil, err
	}
	return bytes.TrimSuffix(whole.text, whole.added), nil
}

func (d *document) edit(e Edit) (*document, error) {
	switch last := len(e.Path) - 1; {
	case e.NewKey != "":
		return d.rename(e.NewKey, e.Path)
	case e.Value == nil:
		return d.delete(e.Path[:last], e.Path[last:])
	}
	return d.set(gjson.ParseBytes(e.Value), e.Path)
}

// An entryKey is the path of an entry.
type entryKey [2]string

// A part is a run of whole lines that holds one entry and nothing else, or else text between entries.
type part struct {
	// context is the text to put before the lines, so that they can be parsed alone.
	context, lines []byte
	// endsTable says that a header, or the end of the text, follows the lines. Only then may they gain a header.
	endsTable bool
}

// textParts is a text that has been split into parts.
type textParts struct {
	all     []*part
	newline []byte
	// entries has the part of each entry, or nil for an entry that has no part to itself.
	entries map[entryKey]*part
	// closed names the top-level keys that have a value, under which no table can be added.
	closed map[string]bool
	edited bool
}

func split(d *document) *textParts {
	p := &textParts{newline: []byte(splice.Newline(d.text)), entries: map[entryKey]*part{}, closed: map[string]bool{}}
	statements := slices.DeleteFunc(slices.Clone(d.statements), func(s statement) bool { return s.kind == member })
	done := 0
	for len(statements) > 0 {
		first, length := statements[0], 1
		if len(first.path) < len(entryKey{}) {
			p.closed[first.path[0]], statements = first.kind != header, statements[1:]
			continue
		}
		key := entryKey(first.path)
		for length < len(statements) && hasPrefix(statements[length].path, key[:]) {
			length++
		}
		start, end := max(done, d.lines(first).Start), d.lines(statements[length-1]).End
		statements = statements[length:]
		entry := &part{lines: d.text[start:end], endsTable: len(statements) == 0 || statements[0].kind == header}
		if first.kind == pair && first.depth > 0 {
			entry.context = slices.Concat([]byte("["+dotted(first.path[:first.depth])+"]"), p.newline)
		}
		p.all, done = append(p.all, &part{lines: d.text[done:start]}, entry), end
		if _, isScattered := p.entries[key]; isScattered {
			entry = nil
		}
		p.entries[key] = entry
	}
	p.all = append(p.all, &part{lines: d.text[done:]})
	return p
}

// apply makes an edit in one entry's part, and reports whether that was possible.
func (p *textParts) apply(e Edit) bool {
	if len(e.Path) < len(entryKey{}) || p.closed[e.Path[0]] {
		return false
	}
	key, renamed := entryKey(e.Path), entryKey{e.Path[0], e.NewKey}
	entry, exists := p.entries[key]
	renamesEntry := len(e.Path) == len(key) && e.NewKey != ""
	if _, isTaken := p.entries[renamed]; renamesEntry && isTaken {
		return false
	}
	addsTable := len(e.Path) == len(key) && gjson.ParseBytes(e.Value).IsObject()
	if !exists && addsTable && len(p.entries) > 0 {
		entry = &part{context: p.newline, endsTable: true} // The context makes the table begin with a blank line.
	}
	if entry == nil || !entry.apply(e) {
		return false
	}
	if !exists {
		p.all, p.entries[key] = append(p.all, entry), entry
	}
	if renamesEntry {
		p.entries[renamed] = entry
	}
	if renamesEntry || len(entry.lines) == 0 {
		delete(p.entries, key)
	}
	p.edited = true
	return true
}

func (entry *part) apply(e Edit) bool {
	before, err := parse(slices.Concat(entry.context, entry.lines))
	if err != nil {
		return false
	}
	after, err := before.edit(e)
	if err != nil || !entry.endsTable && after.headers() > before.headers() {
		return false
	}
	lines, hasContext := bytes.CutPrefix(after.text, entry.context)
	if hasContext {
		entry.lines = lines
	}
	return hasContext
}

func (d *document) headers() (count int) {
	for _, s := range d.statements {
		if s.kind == header {
			count++
		}
	}
	return count
}

// join returns the document that was split, with the edits that have been made in its parts.
func (p *textParts) join(original *document) (*document, error) {
	if !p.edited {
		return original, nil
	}
	var text bytes.Buffer
	for _, part := range p.all {
		text.Write(part.lines)
	}
	return original.apply(splice.Edit{End: len(original.text), Text: text.String()})
}
