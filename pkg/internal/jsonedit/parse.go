// Package jsonedit reads and edits JSON with comments and trailing commas, and keeps every byte that
// an edit does not name.
//
//	doc, err := jsonedit.Parse(text)
//	port := gjson.GetBytes(doc.JSON, "server.port")
//	err = doc.Set(8080, "server", "port")
//	text = doc.Bytes()
//
// It builds no tree of the text: only the objects and arrays that an edit passes through are split into their
// items. Hosts' configs can have tens of megabytes, and the parsers of such JSON take thirty times that for a tree.
//
// Text is UTF-8 without a byte order mark, as userfile.Read returns it.
package jsonedit

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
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
	growth     int // about how much the edits have added, so that a large text is not copied as it is printed
}

// A Duplicate is a member that a later one with the same key overrides.
type Duplicate struct {
	Path []string
	Line int
	// Value is the member's value as compact JSON.
	Value []byte
}

func (d Duplicate) String() string {
	return fmt.Sprintf("line %d: %q is written again further on", d.Line, strings.Join(d.Path, "."))
}

// Parse reads a text, which the caller must not change afterwards. A text that holds only white space
// and comments is an empty object. The error is a [*SyntaxError].
func Parse(text []byte) (*Document, error) { return ParsePart(text, nil) }

// ParsePart reads a large text of which little is needed. [Document.JSON] and [Document.Duplicates]
// cover only the members and elements for whose path keep returns true. The whole text can still be edited.
func ParsePart(text []byte, keep func(path []string) bool) (*Document, error) {
	start, end, err := validate(text)
	if err != nil {
		return nil, err
	}
	if start == end {
		empty := []byte("{}")
		return &Document{JSON: empty, root: &node{text: empty}, head: text, blank: true, style: style{newline(text), "  ", ": "}}, nil
	}
	doc := &Document{head: text[:start], foot: text[end:], root: &node{text: text[start:end]}, style: styleOf(text, start)}
	doc.JSON, doc.Duplicates = flatten(text, start, keep)
	return doc, nil
}

// The functions below step through a text that has been validated. Each returns the offset after what it skips.

// skipGap skips white space and comments.
func skipGap(text []byte, at int) int {
	for at < len(text) {
		switch text[at] {
		case ' ', '\t', '\r', '\n':
			at++
		case '/':
			length, closed := commentLength(text[at:])
			if length == 0 || !closed {
				return at
			}
			at += length
		default:
			return at
		}
	}
	return at
}

// skipSeparator skips a gap, and a comma or colon with the gap that follows it.
func skipSeparator(text []byte, at int) int {
	if at = skipGap(text, at); text[at] == ',' || text[at] == ':' {
		return skipGap(text, at+1)
	}
	return at
}

// skipString skips a string. If the string is never closed, the result lies past the end of the text.
func skipString(text []byte, at int) int {
	for at++; ; at++ {
		length := bytes.IndexByte(text[at:], '"')
		if length < 0 {
			return len(text) + 1
		}
		at += length
		escapes := 0
		for text[at-1-escapes] == '\\' {
			escapes++
		}
		if escapes%2 == 0 {
			return at + 1
		}
	}
}

// skipWord skips a number, true, false or null.
func skipWord(text []byte, at int) int {
	for at < len(text) && strings.IndexByte(whitespace+`,:/"{}[]`, text[at]) < 0 {
		at++
	}
	return at
}

func skipValue(text []byte, at int) int {
	for depth := 0; ; at = skipSeparator(text, at) {
		switch text[at] {
		case '"':
			at = skipString(text, at)
		case '{', '[':
			depth, at = depth+1, at+1
		case '}', ']':
			depth, at = depth-1, at+1
		default:
			at = skipWord(text, at)
		}
		if depth == 0 {
			return at
		}
	}
}

// keyAt returns the key of the member that starts at an offset, and the offset of the member's value.
func keyAt(text []byte, at int) (key string, value int) {
	end := skipString(text, at)
	if quoted := text[at:end]; bytes.IndexByte(quoted, '\\') >= 0 {
		return gjson.ParseBytes(quoted).Str, skipSeparator(text, end)
	}
	return string(text[at+1 : end-1]), skipSeparator(text, end)
}

func isCloser(c byte) bool { return c == '}' || c == ']' }
