package yamledit

import (
	"bytes"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// Extract returns a list's item as a text of its own, which is a list of that one item. Editing that text costs
// time for the item alone, however long the file is. The item must have no alias, and no anchor.
func (d *Doc) Extract(item *yaml.Node) []byte {
	start, end := d.partOf(item)
	if isFlow(d.places[item].list) {
		return slices.Concat([]byte("["), d.text[start:end], []byte("]"+splice.Newline(d.text)))
	}
	return d.text[start:end]
}

// Replace puts back texts that [Doc.Extract] returned, and that have been edited since. No item may be inside another.
func (d *Doc) Replace(texts map[*yaml.Node][]byte) ([]byte, error) {
	var edits []splice.Edit
	for item, text := range texts {
		if isFlow(d.places[item].list) {
			text = text[1:bytes.LastIndexByte(text, ']')]
		}
		start, end := d.partOf(item)
		edits = append(edits, splice.Edit{Start: start, End: end, Text: string(text)})
	}
	return d.apply(edits...)
}

// partOf returns the span of a node, without the comma that follows an item of a flow list.
func (d *Doc) partOf(item *yaml.Node) (start, end int) {
	if isFlow(d.places[item].list) {
		return d.starts[item], d.end(item)
	}
	return d.span(item)
}
