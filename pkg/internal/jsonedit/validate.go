package jsonedit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"unicode/utf8"
)

// A SyntaxError says where a text stops being JSON. It never quotes a value, which may be a secret.
type SyntaxError struct {
	Line, Column int
	Cause        string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

// validate checks a text, and returns the offsets of its value. They are equal if the text has no value.
func validate(text []byte) (start, end int, err error) {
	v := validator{text: text}
	start = skipGap(text, 0)
	if start == len(text) {
		return start, start, nil
	}
	if end, err = v.value(start, 1); err != nil {
		return 0, 0, err
	}
	if rest := skipGap(text, end); rest < len(text) {
		return 0, 0, v.unexpected(rest, "after the end of the JSON")
	}
	return start, end, nil
}

// A validator checks how brackets, commas and comments are arranged, and leaves strings and numbers to package json.
type validator struct{ text []byte }

// next returns the byte at an offset, or 0 at the end of the text.
func (v validator) next(at int) byte {
	if at >= len(v.text) {
		return 0
	}
	return v.text[at]
}

// value checks the value that starts at an offset, and returns its end.
func (v validator) value(at, depth int) (end int, err error) {
	switch v.next(at) {
	case '{', '[':
		return v.container(at, depth)
	case '"':
		if end = skipString(v.text, at); end > len(v.text) {
			return 0, v.unexpected(len(v.text), "")
		}
		if slices.ContainsFunc(v.text[at:end], needsEscape) && !json.Valid(v.text[at:end]) {
			return 0, v.errorAt(at, `this string holds a line break, a tab or a lone backslash (write \\ for each backslash), or lacks its closing quote`)
		}
		return end, nil
	}
	if end = skipWord(v.text, at); end == at {
		return 0, v.unexpected(at, "where a value should start")
	}
	if !json.Valid(v.text[at:end]) {
		return 0, v.errorAt(at, wantQuotes)
	}
	return end, nil
}

// needsEscape reports whether a byte of a string is an escape, or must be written as one.
func needsEscape(b byte) bool { return b < ' ' || b == '\\' }

const wantQuotes = "text must be in double quotes; only numbers, true, false and null go without"

func (v validator) container(at, depth int) (end int, err error) {
	if depth > maxDepth {
		return 0, v.errorAt(at, "nested deeper than the limit of 1,000 levels")
	}
	closer := byte(']')
	if v.text[at] == '{' {
		closer = '}'
	}
	for at = skipGap(v.text, at+1); v.next(at) != closer; {
		if closer == '}' {
			if at, err = v.label(at); err != nil {
				return 0, err
			}
		}
		if at, err = v.value(at, depth+1); err != nil {
			return 0, err
		}
		switch at = skipGap(v.text, at); v.next(at) {
		case ',':
			at = skipGap(v.text, at+1)
		case closer:
		default:
			return 0, v.unexpected(at, fmt.Sprintf("after a value (expecting ',' or '%c')", closer))
		}
	}
	return at + 1, nil
}

// label checks a member's key and colon, and returns the offset of its value.
func (v validator) label(at int) (value int, err error) {
	switch {
	case skipWord(v.text, at) > at:
		return 0, v.errorAt(at, wantQuotes)
	case v.next(at) != '"':
		return 0, v.unexpected(at, "where a key should start")
	}
	if at, err = v.value(at, 0); err != nil {
		return 0, err
	}
	if at = skipGap(v.text, at); v.next(at) != ':' {
		return 0, v.unexpected(at, "after a key (expecting ':')")
	}
	return skipGap(v.text, at+1), nil
}

func (v validator) unexpected(at int, where string) error {
	if at >= len(v.text) {
		return v.errorAt(len(v.text), "the text ends too soon: a closing quote or bracket is missing")
	}
	if _, closed := commentLength(v.text[at:]); !closed {
		return v.errorAt(at, "this comment is never closed")
	}
	character, _ := utf8.DecodeRune(v.text[at:])
	return v.errorAt(at, fmt.Sprintf("invalid character %q %s", character, where))
}

func (v validator) errorAt(offset int, cause string) error {
	before := v.text[:offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return &SyntaxError{1 + bytes.Count(before, []byte("\n")), 1 + utf8.RuneCount(line), cause}
}
