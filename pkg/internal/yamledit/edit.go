package yamledit

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// SetString replaces a scalar's value, keeping its anchor and its kind of quotes where the value allows.
func (d *Doc) SetString(scalar *yaml.Node, value string) ([]byte, error) {
	if scalar.Kind != yaml.ScalarNode || scalar.Style&yaml.TaggedStyle != 0 && scalar.Tag != "!!str" {
		return nil, fmt.Errorf("line %d: the value is not plain text", scalar.Line)
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value}
	node.Style = scalar.Style & (yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle)
	if strings.ContainsAny(value, "\n\u0085\u2028\u2029") || node.Style == 0 && strings.ContainsAny(value, ",[]{}?") {
		node.Style = yaml.DoubleQuotedStyle // One line, and safe in a flow collection too.
	}
	text, err := d.encode(node, "")
	if err != nil {
		return nil, err
	}
	if isEmpty(scalar) {
		text = " " + text
	}
	return d.apply(splice.Edit{Start: d.body(scalar), End: d.end(scalar), Text: text})
}

// Append adds items to the top-level list. In a text with [] or with no list, they take its place.
func (d *Doc) Append(added ...*yaml.Node) ([]byte, error) {
	var edits []splice.Edit
	at, indent := len(d.text), ""
	switch items := d.List.Content; {
	case isFlow(d.List) && !d.isBareBrackets():
		return d.appendFlow(added)
	case len(items) > 0:
		at, indent = splice.SkipComments(d.text, d.end(d.List)), d.indent(d.body(d.List))
	case d.List.Kind != 0:
		at, edits = splice.NextLine(d.text, d.end(d.List)), d.dropBrackets()
	}
	for _, item := range added {
		text, err := d.encode(item, indent+"  ")
		if err != nil {
			return nil, err
		}
		edits = append(edits, splice.Edit{Start: at, End: at, Text: indent + "- " + text + splice.Newline(d.text)})
	}
	return d.apply(edits...)
}

func (d *Doc) appendFlow(added []*yaml.Node) ([]byte, error) {
	var texts []string
	for _, item := range added {
		inline := *item
		inline.Style |= yaml.FlowStyle
		text, err := d.encode(&inline, "")
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	text := strings.Join(texts, ", ")
	at := d.body(d.List) + 1
	if items := d.List.Content; len(items) > 0 {
		at, text = d.end(items[len(items)-1]), ", "+text
	} else {
		text += "," // For the hidden items that follow.
	}
	return d.apply(splice.Edit{Start: at, End: at, Text: text})
}

// isBareBrackets reports whether the top-level list has no items, not even hidden ones.
func (d *Doc) isBareBrackets() bool {
	return isFlow(d.List) && len(d.List.Content) == 0 && !bytes.Contains(d.text[d.body(d.List):d.end(d.List)], []byte(hideMark))
}

// dropBrackets removes an empty top-level list, and its line unless something else is on it.
func (d *Doc) dropBrackets() []splice.Edit {
	open, end := d.body(d.List), d.end(d.List)
	first, next := splice.LineStart(d.text, open), splice.NextLine(d.text, end)
	if string(bytes.Join(bytes.Fields(d.text[first:next]), nil)) == "[]" {
		return []splice.Edit{{Start: first, End: next}}
	}
	return []splice.Edit{{Start: open, End: open + 1}, {Start: end - 1, End: end}}
}

// Set gives a key of a mapping a value. A new key goes last.
func (d *Doc) Set(mapping *yaml.Node, key string, value *yaml.Node) ([]byte, error) {
	pair := &yaml.Node{Kind: yaml.MappingNode, Style: mapping.Style & yaml.FlowStyle}
	pair.Content = []*yaml.Node{{Kind: yaml.ScalarNode, Tag: "!!str", Value: key}, value}
	indent := ""
	if len(mapping.Content) > 0 {
		indent = d.indent(d.starts[mapping.Content[0]])
	}
	text, err := d.encode(pair, indent)
	if err != nil {
		return nil, err
	}
	if isFlow(mapping) {
		text = text[1 : len(text)-1]
	}
	for old := range slices.Chunk(mapping.Content, 2) {
		if old[0].Value == key {
			return d.apply(splice.Edit{Start: d.starts[old[0]], End: d.end(old[1]), Text: text})
		}
	}
	at := d.body(mapping) + 1
	switch {
	case !isFlow(mapping):
		at, text = splice.NextLine(d.text, d.end(mapping)), indent+text+splice.Newline(d.text)
	case len(mapping.Content) > 0:
		at, text = d.end(mapping.Content[len(mapping.Content)-1]), ", "+text
	}
	return d.apply(splice.Edit{Start: at, End: at, Text: text})
}

// Unset removes a key from a mapping that has others too. Comments on lines of their own stay.
func (d *Doc) Unset(mapping *yaml.Node, key string) ([]byte, error) {
	pairs := slices.Collect(slices.Chunk(mapping.Content, 2))
	i := slices.IndexFunc(pairs, func(pair []*yaml.Node) bool { return pair[0].Value == key })
	if i < 0 || len(pairs) == 1 {
		return nil, fmt.Errorf("line %d: %q cannot be removed here, so do it by hand", mapping.Line, key)
	}
	start, end := d.starts[pairs[i][0]], d.end(pairs[i][1])
	line := splice.LineStart(d.text, start)
	switch beginsLine := len(bytes.TrimSpace(d.text[line:start])) == 0; {
	case !isFlow(mapping) && beginsLine:
		start, end = line, splice.NextLine(d.text, end)
	case i == 0: // It follows a dash or a brace, and the next key takes its place.
		end = d.starts[pairs[1][0]]
	default: // The comma before it goes too.
		start = d.end(pairs[i-1][1])
	}
	return d.apply(splice.Edit{Start: start, End: end})
}

// encode writes n with the text's line ending, and indent before every line but the first.
func (d *Doc) encode(n *yaml.Node, indent string) (string, error) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(n); err != nil {
		return "", err
	}
	return strings.ReplaceAll(strings.TrimSuffix(text.String(), "\n"), "\n", splice.Newline(d.text)+indent), nil
}

func (d *Doc) apply(edits ...splice.Edit) ([]byte, error) {
	text := splice.Apply(d.text, edits...)
	if _, err := Parse(text); err != nil {
		return nil, fmt.Errorf("the edit would break the file (%w), so make it by hand", err)
	}
	return bytes.TrimSuffix(text, d.added), nil
}
