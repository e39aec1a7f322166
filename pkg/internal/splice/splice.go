// Package splice replaces ranges of a text, for the editors that must keep every other byte.
package splice

import (
	"bytes"
	"cmp"
	"slices"
)

// An Edit puts Text in the place of the bytes from Start to End.
type Edit struct {
	Start, End int
	Text       string
}

// Apply returns a copy of text with the edits made. An edit that begins inside a range which
// another one removes only lengthens that range.
func Apply(text []byte, edits ...Edit) []byte {
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Start, b.Start) })
	size := len(text)
	for _, e := range edits {
		size += len(e.Text)
	}
	out, done := make([]byte, 0, size), 0
	for _, e := range edits {
		if e.Start >= done {
			out = append(append(out, text[done:e.Start]...), e.Text...)
		}
		done = max(done, e.End)
	}
	return append(out, text[done:]...)
}

// LineStart returns the offset of the line that holds at.
func LineStart(text []byte, at int) int { return bytes.LastIndexByte(text[:at], '\n') + 1 }

// NextLine returns the offset of the line after the one that holds at, or the end of text.
func NextLine(text []byte, at int) int {
	if i := bytes.IndexByte(text[at:], '\n'); i >= 0 {
		return at + i + 1
	}
	return len(text)
}

// Newline returns the line ending that text uses first.
func Newline(text []byte) string {
	if bytes.HasSuffix(text[:NextLine(text, 0)], []byte("\r\n")) {
		return "\r\n"
	}
	return "\n"
}

// SkipComments returns the offset of the first byte from at that is neither white space nor in a # comment.
func SkipComments(text []byte, at int) int {
	for at < len(text) {
		switch text[at] {
		case ' ', '\t', '\r', '\n':
			at++
		case '#':
			at = NextLine(text, at)
		default:
			return at
		}
	}
	return at
}

// EndLastLine returns text with its last line ended, and the ending that it had to add, if any.
// An editor that trims that again needs no case for the last line when it adds and removes lines.
func EndLastLine(text []byte) (ended, added []byte) {
	if len(text) > 0 && text[len(text)-1] != '\n' {
		added = []byte(Newline(text))
	}
	return slices.Concat(text, added), added
}
