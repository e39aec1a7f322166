// Package tomledit edits TOML, keeping every byte that it does not mean to change. Values come and
// go as JSON, so that a caller can treat a TOML config like a JSON one.
package tomledit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

const maxDepth = 1000

// JSON returns the text's data as a JSON object, with its keys in the order of the text.
func JSON(text []byte) ([]byte, error) {
	d, err := parse(text)
	if err != nil {
		return nil, err
	}
	return appendJSON(nil, d.data, d.order), nil
}

type kind int

const (
	header kind = iota // [a.b]
	pair               // a.b = 1, on a line of its own
	member             // a.b = 1, in an inline table
)

// A statement gives the key at path its place in the text.
type statement struct {
	kind              kind
	path              []string
	depth             int // how much of path the enclosing header or inline table supplies
	start, value, end int
	keyParts          []unstable.Range // where the parts of path are that the statement writes itself
}

type document struct {
	text, added []byte // added is the line ending that the last line lacked
	data        map[string]any
	statements  []statement
	order       *keyOrder
}

// A keyOrder is the order in which the keys of a table, and of the tables in it, first appear.
type keyOrder struct {
	keys   []string
	tables map[string]*keyOrder
}

func parse(text []byte) (*document, error) {
	d := &document{order: &keyOrder{}}
	d.text, d.added = splice.EndLastLine(text)
	var parser unstable.Parser
	var table []string
	for parser.Reset(d.text); parser.NextExpression(); {
		n := parser.Expression()
		if n.Kind == unstable.KeyValue {
			d.addPair(n, pair, table)
		} else {
			var parts []unstable.Range
			table, parts = keyOf(n)
			d.add(statement{kind: header, path: table, depth: len(table), start: int(parts[0].Offset), end: endOf(parts[len(parts)-1]), keyParts: parts})
		}
		if len(d.statements[len(d.statements)-1].path) > maxDepth {
			return nil, errors.New("nested deeper than the limit of 1,000 levels")
		}
	}
	err := toml.Unmarshal(d.text, &d.data) // This reports the parser's errors too.
	if cause, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := cause.Position()
		err = fmt.Errorf("line %d, column %d: %s", line, column, strings.TrimPrefix(cause.Error(), "toml: "))
	}
	return d, err
}

func keyOf(n *unstable.Node) (path []string, parts []unstable.Range) {
	for key := n.Key(); key.Next(); {
		path, parts = append(path, string(key.Node().Data)), append(parts, key.Node().Raw)
	}
	return path, parts
}

func endOf(r unstable.Range) int { return int(r.Offset + r.Length) }

func (d *document) addPair(n *unstable.Node, k kind, table []string) {
	key, parts := keyOf(n)
	s := statement{kind: k, path: slices.Concat(table, key), depth: len(table), start: int(parts[0].Offset), end: endOf(n.Raw), keyParts: parts}
	keyEnd := endOf(parts[len(parts)-1])
	s.value = splice.SkipComments(d.text, keyEnd+bytes.IndexByte(d.text[keyEnd:], '=')+1)
	d.add(s)
	if n.Value().Kind == unstable.InlineTable && len(s.path) <= maxDepth {
		for members := n.Value().Children(); members.Next(); {
			d.addPair(members.Node(), member, s.path)
		}
	}
}

func (d *document) add(s statement) {
	d.statements = append(d.statements, s)
	order := d.order
	for _, key := range s.path {
		if order.tables == nil {
			order.tables = map[string]*keyOrder{}
		}
		if order.tables[key] == nil {
			order.keys, order.tables[key] = append(order.keys, key), &keyOrder{}
		}
		order = order.tables[key]
	}
}

func appendJSON(out []byte, value any, order *keyOrder) []byte {
	table, isTable := value.(map[string]any)
	if !isTable {
		encoded, err := json.Marshal(value)
		if err != nil { // JSON has no inf or nan.
			return appendJSON(out, fmt.Sprint(value), order)
		}
		return append(out, encoded...)
	}
	out = append(out, '{')
	for _, key := range order.keys {
		out = append(appendJSON(out, key, nil), ':')
		out = append(appendJSON(out, table[key], order.tables[key]), ',')
	}
	return append(bytes.TrimSuffix(out, []byte(",")), '}')
}

// lookup returns the value at path, or nil.
func (d *document) lookup(path []string) any {
	var value any = d.data
	for _, key := range path {
		table, _ := value.(map[string]any)
		value = table[key]
	}
	return value
}

// last returns the last statement that matches.
func (d *document) last(matches func(statement) bool) (statement, bool) {
	for _, s := range slices.Backward(d.statements) {
		if matches(s) {
			return s, true
		}
	}
	return statement{}, false
}

func hasPrefix(path, prefix []string) bool {
	return len(path) >= len(prefix) && slices.Equal(path[:len(prefix)], prefix)
}
