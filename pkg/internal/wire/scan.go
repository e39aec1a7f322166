package wire

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/bits"
)

const maxDepth = 1000

var (
	errSyntax  = errors.New("it is not valid JSON")
	errTooDeep = errors.New("it is nested deeper than the limit of 1,000")
)

// A scanner validates JSON and notes where objects' members lie, in one pass.
// Its methods take an offset and return the next one, or bad.
type scanner struct {
	data          []byte
	depth         int
	tooDeep       bool
	sawLineEnd    bool
	loneSurrogate bool
}

const bad = -1

// finish checks that the value which ended at i was all there was.
func (s *scanner) finish(i int) error {
	switch {
	case s.tooDeep:
		return errTooDeep
	case i == bad || s.space(i) != len(s.data):
		return errSyntax
	}
	return nil
}

func (s *scanner) at(i int) byte {
	if uint(i) < uint(len(s.data)) {
		return s.data[i]
	}
	return 0
}

func (s *scanner) space(i int) int {
	for c := s.at(i); c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t'); c = s.at(i) {
		s.sawLineEnd = s.sawLineEnd || c == '\n' || c == '\r'
		i++
	}
	return i
}

func (s *scanner) value(i int) int {
	switch s.at(i) {
	case '"':
		return s.text(i + 1)
	case '{':
		return s.container(i, '}', nil)
	case '[':
		return s.container(i, ']', nil)
	case 't':
		return s.word(i, "true")
	case 'f':
		return s.word(i, "false")
	case 'n':
		return s.word(i, "null")
	}
	return s.number(i)
}

// container scans an object or an array. If visit is not nil, it scans each value in place of
// [scanner.value], and is given the member's quoted key.
func (s *scanner) container(i int, closer byte, visit func(key []byte, i int) int) int {
	if s.depth++; s.depth > maxDepth {
		s.tooDeep = true
		return bad
	}
	i = s.space(i + 1)
	for first := true; s.at(i) != closer; first = false {
		if !first {
			if s.at(i) != ',' {
				return bad
			}
			i = s.space(i + 1)
		}
		var key []byte
		if closer == '}' {
			if key, i = s.key(i); i == bad {
				return bad
			}
		}
		if visit != nil {
			i = visit(key, i)
		} else {
			i = s.value(i)
		}
		i = s.space(i)
	}
	s.depth--
	return i + 1
}

func (s *scanner) key(start int) (key []byte, next int) {
	if s.at(start) != '"' {
		return nil, bad
	}
	end := s.text(start + 1)
	colon := s.space(end)
	if s.at(colon) != ':' {
		return nil, bad
	}
	return s.data[start:end], s.space(colon + 1)
}

// object scans any value into o, with its members if it has some.
func (s *scanner) object(start int, o *Object) int {
	var members []member
	var end int
	if s.at(start) == '{' {
		found := make([]member, 0, 8) // This stays on the stack, so only what is needed is allocated.
		end = s.container(start, '}', func(key []byte, i int) int {
			end := s.value(i)
			if end != bad {
				found = append(found, member{key, s.data[i:end]})
			}
			return end
		})
		members = append(make([]member, 0, len(found)), found...)
	} else {
		end = s.value(start)
	}
	if end != bad {
		*o = Object{s.data[start:end], members, !s.sawLineEnd}
	}
	return end
}

// text scans the rest of a string. Large payloads are nearly all string, so it looks at
// eight bytes at a time, and at 32 once a run has proved long.
func (s *scanner) text(i int) int {
	rest := s.data[i:]
	for words := 0; len(rest) > 0; {
		if len(rest) >= 8 {
			found := specials(rest)
			if found == 0 {
				if rest, words = rest[8:], words+1; words == 16 {
					rest = skipPlain(rest)
				}
				continue
			}
			rest, words = rest[bits.TrailingZeros64(found)>>3&7:], 0
		}
		switch c := rest[0]; {
		case c == '"':
			return len(s.data) - len(rest) + 1
		case c == '\\' && len(rest) >= 2 && isShortEscape[rest[1]]:
			rest = rest[2:]
		case isUnicodeEscape(rest):
			size, lone := unicodeEscape(rest)
			rest, s.loneSurrogate = rest[size:], s.loneSurrogate || lone
		case c == '\\' || c < ' ':
			return bad
		default:
			rest = rest[1:]
		}
	}
	return bad
}

var isShortEscape = [256]bool{'"': true, '\\': true, '/': true, 'b': true, 'f': true, 'n': true, 'r': true, 't': true}

func skipPlain(rest []byte) []byte {
	for len(rest) > 32 && specials(rest)|specials(rest[8:16])|specials(rest[16:24])|specials(rest[24:32]) == 0 {
		rest = rest[32:]
	}
	return rest
}

// specials sets the high bit of the first of eight bytes that is a quote, a backslash or a control character, and of none before it.
// Flipping bit 1 turns '"' into 0x20, so that one subtraction finds it and the control characters.
func specials(eight []byte) uint64 {
	w := binary.LittleEndian.Uint64(eight)
	const each = 0x0101010101010101
	return (((w ^ each*2) - each*0x21) | ((w ^ each*'\\') - each)) &^ w & (each * 0x80)
}

func isHex(c byte) bool { return c-'0' < 10 || (c|0x20)-'a' < 6 }

func (s *scanner) word(i int, word string) int {
	if !bytes.HasPrefix(s.data[i:], []byte(word)) {
		return bad
	}
	return i + len(word)
}

func (s *scanner) number(i int) int {
	if s.at(i) == '-' {
		i++
	}
	if s.at(i) == '0' {
		i++
	} else {
		i = s.digits(i)
	}
	if s.at(i) == '.' {
		i = s.digits(i + 1)
	}
	if s.at(i)|0x20 == 'e' {
		if i++; s.at(i) == '+' || s.at(i) == '-' {
			i++
		}
		i = s.digits(i)
	}
	return i
}

func (s *scanner) digits(start int) int {
	i := start
	for s.at(i)-'0' < 10 {
		i++
	}
	if i == start {
		return bad
	}
	return i
}
