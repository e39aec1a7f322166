// Package jsonedit reads and edits JSON with comments and trailing commas, and keeps every byte that
// an edit does not name.
//
//	doc, err := jsonedit.Parse(text)
//	port := gjson.GetBytes(doc.JSON, "server.port")
//	err = doc.Set(8080, "server", "port")
//	text = doc.Bytes()
//
// Text is UTF-8 without a byte order mark, as userfile.Read returns it.
package jsonedit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"
)

const (
	maxDepth      = 1000
	maxDuplicates = 1000
	whitespace    = " \t\r\n"
)

// A Document is a parsed text and the edits made to it since.
type Document struct {
	// JSON is the text as it was parsed, as compact standard JSON. Edits do not change it.
	// Of a repeated key it holds only the last, which is the one that JavaScript reads.
	JSON []byte
	// Duplicates are the first thousand members that JSON leaves out for that reason.
	Duplicates []Duplicate

	head, foot []byte // the text around the root
	root       *node
	blank      bool // the text has no value; the root stands in for one
	style      style
}

// A Duplicate is a member that a later one with the same key overrides.
type Duplicate struct {
	Path []string
	Line int
}

func (d Duplicate) String() string {
	return fmt.Sprintf("line %d: %q is written again further on", d.Line, strings.Join(d.Path, "."))
}

// A SyntaxError says where a text stops being JSON. It never quotes a value, which may be a secret.
type SyntaxError struct {
	Line, Column int
	Cause        string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

// Parse reads a text, which the caller must not change afterwards. One that holds only white space
// and comments is an empty object. The error is a [*SyntaxError].
func Parse(text []byte) (*Document, error) {
	bare, err := blankComments(text)
	if err != nil {
		return nil, err
	}
	if len(bytes.Trim(bare, whitespace)) == 0 {
		doc := &Document{JSON: []byte("{}"), head: text, blank: true, style: style{newline(text), "  ", ": "}}
		doc.root, err = parseNode(doc.JSON)
		return doc, err
	}
	value, err := hujson.Parse(bare)
	if err != nil {
		return nil, explain(text, err)
	}
	flat := flattener{text: text, json: make([]byte, 0, len(text)), line: 1}
	flat.value(&value)
	return &Document{
		JSON: flat.json, Duplicates: flat.duplicates,
		head: text[:value.StartOffset], foot: text[value.EndOffset:],
		root: &node{source: text, value: &value}, style: styleOf(text, &value),
	}, nil
}

// blankComments returns text with spaces for its comments, as hujson refuses some that editors accept:
// one that ends the file, or is not UTF-8. It also bounds the nesting, before hujson recurses into it.
func blankComments(text []byte) ([]byte, error) {
	bare := bytes.Clone(text)
	for i, depth := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '{', '[':
			if depth++; depth > maxDepth {
				return nil, errorAt(text, i, "nested deeper than the limit of 1,000 levels")
			}
		case '}', ']':
			depth--
		case '/':
			length, closed := commentLength(text[i:])
			if !closed {
				return nil, errorAt(text, i, "this comment is never closed")
			}
			for j := i; j < i+length; j++ {
				if bare[j] != '\n' {
					bare[j] = ' '
				}
			}
			i += max(length-1, 0)
		}
	}
	return bare, nil
}

func errorAt(text []byte, offset int, cause string) error {
	before := text[:offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return &SyntaxError{1 + bytes.Count(before, []byte("\n")), 1 + utf8.RuneCount(line), cause}
}

// explain rewords an error of hujson, which counts columns in bytes and quotes whole literals.
func explain(text []byte, err error) error {
	var line, column, offset int
	_, _ = fmt.Sscanf(err.Error(), "hujson: line %d, column %d:", &line, &column)
	for range line - 1 {
		offset += bytes.IndexByte(text[offset:], '\n') + 1
	}
	offset += max(column-1, 0)
	cause := errors.Unwrap(err).Error()
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		cause = "the text ends too soon: a closing quote or bracket is missing"
	case strings.HasPrefix(cause, `invalid literal: "`):
		cause = `this string holds a line break, a tab or a lone backslash (write \\ for each backslash), or lacks its closing quote`
	case strings.HasPrefix(cause, "invalid literal"):
		cause = "text must be in double quotes; only numbers, true, false and null go without"
	}
	return errorAt(text, offset, cause)
}

// A flattener writes a tree as standard JSON.
type flattener struct {
	text, json   []byte
	path         []string
	duplicates   []Duplicate
	line, offset int // line is the number of the line at offset
}

func (f *flattener) value(v *hujson.Value) {
	switch v := v.Value.(type) {
	case hujson.Literal:
		f.json = append(f.json, v...)
	case *hujson.Array:
		f.json = append(f.json, '[')
		for i := range v.Elements {
			f.child(strconv.Itoa(i), &v.Elements[i])
		}
		f.json = append(bytes.TrimSuffix(f.json, []byte(",")), ']')
	case *hujson.Object:
		f.json = append(f.json, '{')
		f.members(v.Members)
		f.json = append(bytes.TrimSuffix(f.json, []byte(",")), '}')
	}
}

func (f *flattener) members(members []hujson.ObjectMember) {
	keys, last := make([]string, len(members)), make(map[string]int, len(members))
	for i := range members {
		keys[i] = keyOf(&members[i])
		last[keys[i]] = i
	}
	for i, key := range keys {
		name := &members[i].Name
		if last[key] == i {
			f.json = append(append(f.json, f.text[name.StartOffset:name.EndOffset]...), ':')
			f.child(key, &members[i].Value)
		} else if len(f.duplicates) < maxDuplicates {
			f.line += bytes.Count(f.text[f.offset:name.StartOffset], []byte("\n"))
			f.offset = name.StartOffset
			f.duplicates = append(f.duplicates, Duplicate{append(slices.Clone(f.path), key), f.line})
		}
	}
}

func (f *flattener) child(key string, v *hujson.Value) {
	f.path = append(f.path, key)
	f.value(v)
	f.path = f.path[:len(f.path)-1]
	f.json = append(f.json, ',')
}

func keyOf(member *hujson.ObjectMember) string { return member.Name.Value.(hujson.Literal).String() }
