package yamledit

import (
	"bytes"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// hideMark begins each line that Drop has turned into a comment.
const hideMark = "# set aside by mcpkit:"

// Drop deletes some list items, and turns others into comments that [Reveal] can bring back.
// A top-level list that loses all its items becomes [].
func (d *Doc) Drop(remove, hide []*yaml.Node) ([]byte, error) {
	var edits []splice.Edit
	dropped := slices.Concat(remove, hide)
	for _, item := range remove {
		start, end := d.span(item)
		p := d.places[item]
		if isFlow(p.list) && p.index > 0 && p.index == len(p.list.Content)-1 && !slices.Contains(dropped, p.list.Content[p.index-1]) {
			// The last item takes the comma before it instead, as Append wrote it.
			if before := d.end(p.list.Content[p.index-1]); !bytes.ContainsRune(d.text[before:start], '#') {
				start, end = before, d.end(item)
			}
		}
		edits = append(edits, splice.Edit{Start: start, End: end})
	}
	if items := d.List.Content; len(items) > 0 && !isFlow(d.List) && d.countTopLevel(dropped) == len(items) {
		_, end := d.span(items[len(items)-1])
		edits = append(edits, splice.Edit{Start: end, End: end, Text: "[]" + splice.Newline(d.text)})
	}
	hiddenUpTo := 0
	for _, item := range slices.SortedFunc(slices.Values(hide), func(a, b *yaml.Node) int { return d.starts[a] - d.starts[b] }) {
		if d.starts[item] >= hiddenUpTo { // Otherwise it is part of an item that is hidden already.
			edits = append(edits, d.hide(item)...)
			hiddenUpTo = d.end(item)
		}
	}
	return d.apply(edits...)
}

func (d *Doc) countTopLevel(items []*yaml.Node) (count int) {
	for _, item := range items {
		if d.places[item].list == d.List {
			count++
		}
	}
	return count
}

func (d *Doc) hide(item *yaml.Node) []splice.Edit {
	insert := func(at int, text string) splice.Edit { return splice.Edit{Start: at, End: at, Text: text} }
	var edits []splice.Edit
	start, end := d.span(item)
	line := splice.LineStart(d.text, start)
	// An item of a flow list first gets lines of its own.
	lineBreak := splice.Newline(d.text)
	if len(bytes.TrimSpace(d.text[line:start])) > 0 {
		edits = append(edits, insert(start, lineBreak+hideMark+" "+d.indent(start)))
		line = splice.NextLine(d.text, start)
	}
	for ; line < end; line = splice.NextLine(d.text, line) {
		edits = append(edits, insert(line, hideMark+" "))
	}
	if splice.SkipComments(d.text, end) < line {
		edits = slices.Insert(edits, 0, insert(end, lineBreak+d.indent(start)))
	}
	return edits
}

// Reveal parses text as it would be with the items that [Doc.Drop] hid back in their places.
func Reveal(text []byte) (*Doc, error) {
	d, err := Parse(text)
	if err != nil || !bytes.Contains(text, []byte(hideMark)) {
		return d, err
	}
	shown := d.text
	if d.isBareBrackets() {
		shown = splice.Apply(shown, d.dropBrackets()...)
	}
	var revealed []byte
	hidden := map[int]bool{}
	for line := range bytes.Lines(shown) {
		if rest, marked := bytes.CutPrefix(line, []byte(hideMark)); marked {
			hidden[len(revealed)] = true
			line = bytes.TrimPrefix(rest, []byte(" "))
		}
		revealed = append(revealed, line...)
	}
	if d, err = Parse(bytes.TrimSuffix(revealed, d.added)); err == nil {
		d.hidden = hidden
	}
	return d, err
}

// Hidden reports whether [Reveal] brought n back.
func (d *Doc) Hidden(n *yaml.Node) bool {
	return len(d.hidden) > 0 && d.hidden[splice.LineStart(d.text, d.starts[n])]
}
