// Package csharp reads as much C# as it takes to find attributed methods and to evaluate the
// constant expressions in their attributes. It never looks into a method's body.
package csharp

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxNesting = 1000

type kind uint8

const (
	symbol kind = iota // punctuation, or a number or character literal
	word               // an identifier or keyword
	str                // a string literal; the text is its value
)

type token struct {
	text   string
	line   int32
	guard  int32 // line of the innermost undecided #if around the token, or 0
	kind   kind
	spaced bool // white space or a comment comes before it
}

func (t token) is(text string) bool { return t.kind != str && t.text == text }

// A Problem is a place where a file is not the C# that we understand.
type Problem struct {
	Line    int
	Message string
}

type lexer struct {
	src      string
	pos      int
	line     int32
	spaced   bool
	nesting  int // of interpolated strings
	braces   int
	tokens   []token
	problems []Problem
	preprocessor
}

// lex returns the tokens of the branches that are, or may be, compiled.
func lex(src string, defined Symbols) ([]token, []Problem) {
	src = strings.ReplaceAll(strings.ReplaceAll(src, "\r\n", "\n"), "\r", "\n")
	l := &lexer{src: src, line: 1, tokens: make([]token, 0, len(src)/12)}
	l.defined = defined
	for l.pos < len(l.src) {
		l.next()
	}
	if len(l.open) > 0 {
		l.problem(l.open[0].line, "#if has no #endif")
	}
	return l.tokens, l.problems
}

// next consumes one token, comment, directive or run of white space.
func (l *lexer) next() {
	rest := l.src[l.pos:]
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case unicode.IsSpace(r) || r == '\ufeff':
		l.skip(size)
	case r == '#':
		l.directive()
	case strings.HasPrefix(rest, "//"):
		l.skip(lineLength(rest))
	case strings.HasPrefix(rest, "/*"):
		comment, _, closed := strings.Cut(rest[2:], "*/")
		if !closed {
			l.problem(l.line, "a comment is never closed")
		}
		l.skip(min(len(comment)+4, len(rest)))
	case r == '"' || r == '$' || strings.HasPrefix(rest, `@"`) || strings.HasPrefix(rest, `@$`):
		l.stringLiteral()
	case r == '\'':
		l.take(symbol, charLength(rest))
	case r == '@':
		l.pos++ // A verbatim identifier is never a keyword, so it keeps its mark.
		n := wordLength(rest[1:])
		l.emit(word, rest[:1+n])
		l.pos += n
	case unicode.IsDigit(r):
		l.take(symbol, wordLength(rest))
	case isWordRune(r):
		l.take(word, wordLength(rest))
	case len(rest) > 1 && isOperator(rest[:2]):
		l.take(symbol, 2)
	default:
		l.take(symbol, size)
	}
}

func (l *lexer) skip(n int) {
	l.advance(n)
	l.spaced = true
}

func (l *lexer) advance(n int) {
	l.line += int32(strings.Count(l.src[l.pos:l.pos+n], "\n"))
	l.pos += n
}

func (l *lexer) take(k kind, n int) {
	text := l.src[l.pos : l.pos+n]
	switch text {
	case "{":
		l.braces++
	case "}":
		l.braces--
	}
	l.emit(k, text)
	l.pos += n
}

func (l *lexer) emit(k kind, text string) {
	l.tokens = append(l.tokens, token{text, l.line, l.guard(), k, l.spaced})
	l.spaced = false
}

// problem records a file's first problem. Later ones tend to follow from it.
func (l *lexer) problem(line int32, format string, args ...any) {
	if l.problems == nil {
		l.problems = []Problem{{int(line), fmt.Sprintf(format, args...)}}
	}
}

func isOperator(two string) bool {
	switch two {
	case "=>", "::", "==", "!=", "<=", ">=", "&&", "||":
		return true
	}
	return false
}

func isWordRune(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || r >= utf8.RuneSelf && unicode.IsMark(r)
}

func wordLength(s string) int {
	for i, r := range s {
		if !isWordRune(r) {
			return i
		}
	}
	return len(s)
}

func lineLength(s string) int {
	if n := strings.IndexByte(s, '\n'); n >= 0 {
		return n
	}
	return len(s)
}

// charLength returns the length of the character literal that starts s, or 1 for a stray quote.
func charLength(s string) int {
	for i := 1; i < min(len(s), len(`'\U0000FFFF'`)) && s[i] != '\n'; i++ {
		switch s[i] {
		case '\\':
			i++
		case '\'':
			return i + 1
		}
	}
	return 1
}
