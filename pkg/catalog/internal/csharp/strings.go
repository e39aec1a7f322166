package csharp

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// A literal describes the form of a string literal.
type literal struct {
	dollars  int    // how many braces open a hole; 0 if it is not interpolated
	quotes   string // what ends it
	verbatim bool
}

func (lit literal) raw() bool { return len(lit.quotes) > 1 }

// stringLiteral consumes a string of any form. An interpolated one becomes the tokens of
// ("text" + (hole) + "text"), which is what it means in a constant.
func (l *lexer) stringLiteral() {
	rest := l.src[l.pos:]
	body := strings.TrimLeft(rest, "$@")
	prefix := rest[:len(rest)-len(body)]
	if !strings.HasPrefix(body, `"`) {
		l.take(symbol, len(prefix))
		return
	}
	lit := literal{dollars: strings.Count(prefix, "$"), quotes: `"`, verbatim: strings.Contains(prefix, "@")}
	if n := runLength(body); n >= 3 && !lit.verbatim {
		lit.quotes = body[:n]
	}
	l.pos += len(prefix) + len(lit.quotes)

	if lit.dollars > 0 {
		l.emit(symbol, "(")
	}
	var parts []int
	for line := l.line; ; {
		parts = append(parts, len(l.tokens))
		l.emit(str, "")
		text, hole := l.stringText(lit, line)
		l.tokens[len(l.tokens)-1].text = text
		if !hole {
			break
		}
		l.hole(lit)
	}
	if lit.raw() {
		l.dedent(parts)
	}
	if lit.dollars > 0 {
		l.emit(symbol, ")")
	}
}

// stringText consumes and decodes text up to the literal's end or its next hole.
func (l *lexer) stringText(lit literal, line int32) (text string, hole bool) {
	var value strings.Builder
	for {
		plain := strings.IndexAny(l.src[l.pos:], "\"\\{}\n")
		if plain < 0 {
			l.pos = len(l.src)
			break
		}
		value.WriteString(l.src[l.pos : l.pos+plain])
		l.pos += plain
		rest, n := l.src[l.pos:], 1
		c := rest[0]
		if c == '\n' && !lit.verbatim && !lit.raw() {
			break
		}
		switch doubled := len(rest) > 1 && rest[1] == c; {
		case lit.raw():
			n = runLength(rest)
			if c == '"' && n >= len(lit.quotes) {
				l.pos += n
				return value.String(), false
			}
			if c == '{' && lit.dollars > 0 && n >= lit.dollars {
				l.pos += n
				return value.String() + rest[:n-lit.dollars], true
			}
			value.WriteString(rest[:n])
		case doubled && (c == '"' && lit.verbatim || (c == '{' || c == '}') && lit.dollars > 0):
			value.WriteByte(c)
			n = 2
		case c == '"' || c == '{' && lit.dollars > 0:
			l.pos++
			return value.String(), c == '{'
		case c == '\\' && !lit.verbatim:
			var r rune
			if r, n = unescape(rest); n == 1 {
				l.problem(l.line, "a string has an unknown escape")
			}
			value.WriteRune(r)
		default:
			value.WriteByte(c)
		}
		l.advance(n)
	}
	l.problem(line, "a string is never closed")
	return value.String(), false
}

// hole consumes the code in an interpolated string's braces, its format and the closing braces.
func (l *lexer) hole(lit literal) {
	if l.nesting++; l.nesting > maxNesting {
		l.problem(l.line, "strings are nested deeper than the limit of %d", maxNesting)
		l.pos = len(l.src)
	}
	l.emit(symbol, "+")
	l.emit(symbol, "(")
	for depth := 0; l.pos < len(l.src); l.next() {
		rest := l.src[l.pos:]
		if depth <= 0 && (rest[0] == '}' || rest[0] == ':' && !strings.HasPrefix(rest, "::")) {
			format, _, _ := strings.Cut(rest, "}")
			l.advance(min(len(format)+lit.dollars, len(rest)))
			break
		}
		switch rest[0] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		}
	}
	l.emit(symbol, ")")
	l.emit(symbol, "+")
	l.nesting--
}

// dedent takes from a raw string of several lines its first line, its last, and the last one's indentation.
func (l *lexer) dedent(parts []int) {
	first, last := &l.tokens[parts[0]].text, &l.tokens[parts[len(parts)-1]].text
	end := strings.LastIndexByte(*last, '\n')
	if end < 0 {
		return
	}
	margin := (*last)[end:]
	*last = (*last)[:end]
	for _, part := range parts {
		l.tokens[part].text = strings.ReplaceAll(l.tokens[part].text, margin, "\n")
	}
	_, *first, _ = strings.Cut(*first, "\n")
}

// unescape decodes the escape that starts s. The length of an unknown one is 1.
func unescape(s string) (r rune, length int) {
	r, length = escapedUnit(s)
	if utf16.IsSurrogate(r) {
		low, n := escapedUnit(s[length:])
		if pair := utf16.DecodeRune(r, low); pair != utf8.RuneError {
			return pair, length + n
		}
	}
	return r, length
}

func escapedUnit(s string) (r rune, length int) {
	if len(s) < 2 || s[0] != '\\' {
		return '\\', 1
	}
	if i := strings.IndexByte(`'"\0abefnrtv`, s[1]); i >= 0 {
		return rune("'\"\\\x00\a\b\x1b\f\n\r\t\v"[i]), 2
	}
	most := 0
	switch s[1] {
	case 'u', 'x':
		most = 4
	case 'U':
		most = 8
	}
	digits := s[2:min(len(s), 2+most)]
	digits = digits[:len(digits)-len(strings.TrimLeft(digits, "0123456789abcdefABCDEF"))]
	code, err := strconv.ParseInt(digits, 16, 32)
	if err != nil {
		return '\\', 1
	}
	return rune(code), 2 + len(digits)
}

// runLength counts how often the first byte of s repeats.
func runLength(s string) int { return len(s) - len(strings.TrimLeft(s, s[:1])) }
