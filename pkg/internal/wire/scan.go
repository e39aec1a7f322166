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
	data    []byte
	depth   int
	tooDeep bool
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
		members = make([]member, 0, 4)
		end = s.container(start, '}', func(key []byte, i int) int {
			end := s.value(i)
			if end != bad {
				members = append(members, member{key, s.data[i:end]})
			}
			return end
		})
	} else {
		end = s.value(start)
	}
	if end != bad {
		*o = Object{s.data[start:end], members}
	}
	return end
}

// text scans the rest of a string.
func (s *scanner) text(i int) int {
	for {
		i = skipPlain(s.data, i)
		switch c := s.at(i); {
		case c == '"':
			return i + 1
		case c != '\\':
			return bad
		}
		switch s.at(i + 1) {
		case '"', '\\', '/', 'b', 'f', 'n', 'r', 't':
			i += 2
		case 'u':
			if !isHex(s.at(i+2)) || !isHex(s.at(i+3)) || !isHex(s.at(i+4)) || !isHex(s.at(i+5)) {
				return bad
			}
			i += 6
		default:
			return bad
		}
	}
}

// skipPlain returns the offset of the next quote, backslash or control character. Large payloads are
// nearly all string, so it looks at eight bytes at a time, and at 32 once a run has proved long.
func skipPlain(data []byte, i int) int {
	load := binary.LittleEndian.Uint64
	for run := 0; i+8 <= len(data); run++ {
		if found := specials(load(data[i:])); found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
		for i += 8; run == 7 && i+32 <= len(data); i += 32 {
			b := data[i : i+32]
			if specials(load(b))|specials(load(b[8:]))|specials(load(b[16:]))|specials(load(b[24:])) != 0 {
				break
			}
		}
	}
	for i < len(data) && data[i] >= ' ' && data[i] != '"' && data[i] != '\\' {
		i++
	}
	return i
}

// specials sets the high bit of the first byte of w that ends a plain run, and of none before it.
// Flipping bit 1 turns '"' into 0x20, so that one subtraction finds it and the control characters.
func specials(w uint64) uint64 {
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
