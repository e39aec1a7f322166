// Package yamledit edits a YAML file that is one list, keeping every byte that it does not mean to change.
// It parses to find offsets, splices, and parses the result again.
package yamledit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// A Doc is a parsed text. Edits return a new text and leave the Doc as it is.
type Doc struct {
	// List is the top-level list. It has no Kind if the text is empty or all comments.
	List *yaml.Node

	text   []byte
	added  []byte // the line ending that the last line lacked
	starts map[*yaml.Node]int
	places map[*yaml.Node]place // of every list item
	hidden map[int]bool         // the offsets of the lines that Reveal brought back
}

type place struct {
	list  *yaml.Node
	index int
}

// Parse reads a text that is a list, or nothing.
func Parse(text []byte) (*Doc, error) {
	d := &Doc{List: &yaml.Node{}, starts: map[*yaml.Node]int{}, places: map[*yaml.Node]place{}}
	d.text, d.added = splice.EndLastLine(text)
	for decoder := yaml.NewDecoder(bytes.NewReader(d.text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, errors.New(strings.TrimPrefix(err.Error(), "yaml: "))
		}
		switch root := document.Content[0]; {
		case root.Tag == "!!null" && root.Value == "":
		case d.List.Kind != 0:
			return nil, fmt.Errorf("line %d: a second YAML document begins, and there must be only one", document.Line)
		case root.Kind != yaml.SequenceNode:
			return nil, fmt.Errorf("line %d: the file must be a YAML list", root.Line)
		default:
			d.List = root
		}
	}
	d.index(d.List, &cursor{line: 1, column: 1})
	return d, nil
}

// Get returns the value of key in a mapping, following aliases. It returns an empty node if there is none.
func Get(mapping *yaml.Node, key string) *yaml.Node {
	mapping = Resolve(mapping)
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return Resolve(mapping.Content[i+1])
		}
	}
	return &yaml.Node{}
}

// Resolve returns the node that n stands for.
func Resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// A cursor turns the parser's lines and columns into offsets, in one pass over the text.
type cursor struct{ offset, line, column int }

func (d *Doc) index(n *yaml.Node, c *cursor) {
	for c.offset < len(d.text) && (c.line < n.Line || c.line == n.Line && c.column < n.Column) {
		r, size := utf8.DecodeRune(d.text[c.offset:])
		c.offset += size
		c.column++
		if strings.ContainsRune("\n\u0085\u2028\u2029", r) || r == '\r' && d.text[c.offset] != '\n' {
			c.line, c.column = c.line+1, 1
		}
	}
	d.starts[n] = c.offset
	for i, child := range n.Content {
		if n.Kind == yaml.SequenceNode {
			d.places[child] = place{n, i}
		}
		d.index(child, c)
	}
}

// body returns the offset of n itself, after its tag and anchor.
func (d *Doc) body(n *yaml.Node) int {
	at := d.starts[n]
	for _, has := range []bool{n.Style&yaml.TaggedStyle != 0, n.Anchor != ""} {
		if has {
			at = splice.SkipComments(d.text, at)
			at += bytes.IndexAny(d.text[at:], " \t\r\n,[]{}")
		}
	}
	if isEmpty(n) {
		return at
	}
	return splice.SkipComments(d.text, at)
}

func isEmpty(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style&^yaml.TaggedStyle == 0
}

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

// end returns the offset after n's last byte, which the parser does not record.
func (d *Doc) end(n *yaml.Node) int {
	at := d.body(n)
	switch {
	case n.Kind == yaml.AliasNode:
		return at + len("*") + len(n.Value)
	case n.Kind == yaml.ScalarNode:
		return d.scalarEnd(n, at)
	case len(n.Content) == 0:
		return splice.SkipComments(d.text, at+1) + 1
	}
	last := d.end(n.Content[len(n.Content)-1])
	if !isFlow(n) || at == d.starts[n.Content[0]] { // In [a: b], the mapping has no braces.
		return last
	}
	for last < len(d.text) && d.text[last] != ']' && d.text[last] != '}' {
		last = splice.SkipComments(d.text, last+1)
	}
	return min(last+1, len(d.text))
}

func (d *Doc) scalarEnd(n *yaml.Node, at int) int {
	if n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		quote := d.text[at]
		for at++; at < len(d.text)-1; at++ {
			if c := d.text[at]; quote == '"' && c == '\\' || quote == '\'' && c == quote && d.text[at+1] == quote {
				at++
			} else if c == quote {
				break
			}
		}
		return at + 1
	}
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		at = splice.NextLine(d.text, at) - 1
	}
	// The other styles have no escapes: the source differs from the value in white space alone.
	for word := range strings.FieldsFuncSeq(n.Value, unicode.IsSpace) {
		at += bytes.Index(d.text[at:], []byte(word)) + len(word)
	}
	return at
}

// span returns the range of a list's item: its whole lines in a block list, or up to its comma in a flow list.
func (d *Doc) span(item *yaml.Node) (start, end int) {
	p := d.places[item]
	end = d.end(item)
	if isFlow(p.list) {
		if next := splice.SkipComments(d.text, end); d.text[next] == ',' {
			end = next + 1
		}
		return d.starts[item], end
	}
	dash := d.body(p.list)
	if p.index > 0 {
		dash = splice.SkipComments(d.text, d.end(p.list.Content[p.index-1]))
	}
	return splice.LineStart(d.text, dash), splice.NextLine(d.text, end)
}

// indent returns as many spaces as there are bytes before at on its line.
func (d *Doc) indent(at int) string { return strings.Repeat(" ", at-splice.LineStart(d.text, at)) }
