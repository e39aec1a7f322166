// Package redact defines what a secret looks like, and keeps secrets out of text that is shown or logged.
//
// A secret is recognized by the name in front of it (names.go), or by its own shape (shapes.go). [Find] searches any
// text. [InValue] and [InArgument] know where their text is in a server's entry, so they also find a random-looking key
// that has no telling name.
package redact

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// Mask stands in for a secret.
const Mask = report.Mask

const (
	// Shorter values ("1", "on") are not secrets, and masking them would garble the rest.
	minSecretLength = 4
	// A known value shorter than this is masked only as a whole word, so that the secret 4096 does not mask part of
	// 140960.
	minInnerLength = 8
)

// A Span is the place of one secret in a text.
type Span struct {
	Start, End int
	// Name is the key, flag or parameter that announced the secret, if one did.
	Name string
}

// Text masks the known values, and the secrets that [Find] finds.
func Text(text string, known ...string) string {
	text = Values(text, known)
	return Hide(text, Find(text))
}

// Hide returns text with [Mask] in place of each span.
func Hide(text string, spans []Span) string {
	return Replace(text, spans, func(Span) string { return Mask })
}

// Replace returns text with each span replaced by the result of calling with. The spans must be in order.
func Replace(text string, spans []Span, with func(Span) string) string {
	if len(spans) == 0 {
		return text
	}
	var out strings.Builder
	done := 0
	for _, span := range spans {
		out.WriteString(text[done:span.Start])
		out.WriteString(with(span))
		done = span.End
	}
	out.WriteString(text[done:])
	return out.String()
}

// Values masks only the known values. It skips booleans such as "true", which reveal nothing.
func Values(text string, known []string) string {
	var spans []Span
	for _, secret := range known {
		if len(secret) >= minSecretLength && !isSwitch(secret) {
			spans = append(spans, occurrences(text, secret)...)
		}
	}
	return Hide(text, merged(spans))
}

func occurrences(text, secret string) (spans []Span) {
	for from := 0; ; {
		offset := strings.Index(text[from:], secret)
		if offset < 0 {
			return spans
		}
		start := from + offset
		from = start + len(secret)
		insideWord := start > 0 && isAlphanumeric(text[start-1]) || from < len(text) && isAlphanumeric(text[from])
		if len(secret) >= minInnerLength || !insideWord {
			spans = append(spans, Span{Start: start, End: from})
		}
	}
}

// Find returns the secrets in a log, an error, a command line or a config file of any format, in order.
// References such as ${VAR} are no secrets, but their defaults can be.
func Find(text string) []Span {
	return merged(slices.Concat(afterNames(text), afterFlags(text), inLists(text), byShape(text)))
}

// InProse returns the secrets in prose, such as a description. It goes by shape only, since a word like "key" does not
// mark a secret there.
func InProse(text string) []Span { return merged(byShape(text)) }

// InValue returns the secrets in the value of a variable, a header or a key with this name.
func InValue(name, value string) []Span {
	if IsSecretName(name) {
		if spans := announced(name, value); len(spans) > 0 {
			return spans
		}
	}
	if !namesSetting(name) && looksRandom(value) {
		return []Span{{End: len(value), Name: name}}
	}
	return Find(value)
}

// InArgument returns the secrets in one argument of a command, given the argument before it.
func InArgument(previous, argument string) []Span {
	if name, value, ok := cutAssignment(argument); ok && IsSecretName(name) {
		return shifted(InValue(name, value), len(argument)-len(value))
	}
	if isFlag(previous) && !strings.HasPrefix(argument, "-") {
		if spans := InValue(previous, argument); len(spans) > 0 || namesSetting(previous) {
			return spans
		}
	}
	if name, value, ok := cutAssignment(argument); ok && value != "" && value != "=" {
		return merged(append(Find(argument), shifted(InValue(name, value), len(argument)-len(value))...))
	}
	return InValue("", argument)
}

// cutAssignment splits NAME=VALUE, --flag=VALUE and "Header: VALUE".
func cutAssignment(argument string) (name, value string, ok bool) {
	i := strings.IndexAny(argument, ":=")
	if i < 1 || !isName(argument[:i]) || strings.HasPrefix(argument[i:], "://") {
		return "", "", false
	}
	return argument[:i], strings.TrimLeft(argument[i+1:], " "), true
}

func shifted(spans []Span, by int) []Span {
	for i := range spans {
		spans[i].Start += by
		spans[i].End += by
	}
	return spans
}

// merged sorts spans, and joins those that overlap.
func merged(spans []Span) []Span {
	slices.SortStableFunc(spans, func(a, b Span) int { return cmp.Compare(a.Start, b.Start) })
	var joined []Span
	for _, span := range spans {
		if last := len(joined) - 1; last >= 0 && span.Start < joined[last].End {
			joined[last].End = max(joined[last].End, span.End)
		} else {
			joined = append(joined, span)
		}
	}
	return joined
}
