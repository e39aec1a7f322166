package redact

import (
	"regexp"
	"strings"
	"sync"
)

// referenceStart matches the start of what a registry, a host or a shell fills in. A password may hold any other ${.
var referenceStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$\{(?:[A-Za-z_][\w.]*(?:\}|:[-?])|(?:literal|env|input|config|command|file):|\{)`)
})

// escapeStart begins the registry's spelling of a text that only looks like a reference.
const escapeStart = "${literal:"

// aroundReferences returns the places of the text before, between and after a value's references.
// An escaped reference counts as text, unless it is the whole value.
func aroundReferences(value string) (pieces []Span) {
	start := 0
	for from := 0; ; {
		match := referenceStart().FindStringIndex(value[from:])
		if match == nil {
			break
		}
		begin := from + match[0]
		from = begin + lengthOfReference(value[begin:])
		if strings.HasPrefix(value[begin:], escapeStart) && from-begin < len(value) {
			continue
		}
		if begin > start {
			pieces = append(pieces, Span{Start: start, End: begin})
		}
		start = from
	}
	if start < len(value) {
		pieces = append(pieces, Span{Start: start, End: len(value)})
	}
	return pieces
}

// lengthOfReference measures the reference that text begins with. One that a scan has cut short takes the rest of the text.
func lengthOfReference(text string) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// writtenSecret returns the pieces of text around a value's references, if they are a secret or parts of one.
// They are if one holds ${ itself, or runs into a reference as in Pa55${word}. They are not in id=${ID} or ${HOME}/key.
func writtenSecret(name, value string) []Span {
	joins := func(c byte) bool { return isAlphanumeric(c) || strings.IndexByte("!^*+~", c) >= 0 }
	pieces, isSecret := aroundReferences(value), false
	for i, p := range pieces {
		pieces[i].Name = name
		isSecret = isSecret || strings.Contains(value[p.Start:p.End], "${") ||
			p.Start > 0 && joins(value[p.Start]) || p.End < len(value) && joins(value[p.End-1])
	}
	if !isSecret {
		return nil
	}
	return pieces
}
