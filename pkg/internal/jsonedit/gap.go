package jsonedit

import "bytes"

// A gap is the white space and comments between two tokens.
type gap []byte

// commentLength measures the comment that text starts with, without the line break that ends it.
func commentLength(text []byte) (length int, closed bool) {
	switch {
	case bytes.HasPrefix(text, []byte("//")):
		if end := bytes.IndexAny(text, "\r\n"); end >= 0 {
			return end, true
		}
		return len(text), true
	case bytes.HasPrefix(text, []byte("/*")):
		end := bytes.Index(text[2:], []byte("*/"))
		return end + len("/**/"), end >= 0
	}
	return 0, true
}

// index returns the offset of the first of chars outside comments, or -1.
func (g gap) index(chars string) int {
	for i := 0; i < len(g); {
		if bytes.ContainsAny(g[i:i+1], chars) {
			return i
		}
		length, _ := commentLength(g[i:])
		i += max(length, 1)
	}
	return -1
}

func (g gap) hasBreak() bool { return g.index("\r\n") >= 0 }

func (g gap) hasComment() bool { return bytes.IndexByte(g, '/') >= 0 }

func (g gap) endsInLineComment() bool {
	for i := 0; i < len(g); {
		length, _ := commentLength(g[i:])
		if length > 0 && i+length == len(g) {
			return g[i+1] == '/'
		}
		i += max(length, 1)
	}
	return false
}

// cutLine splits g before its first line break. Without one, all of it is the rest.
func (g gap) cutLine() (line, rest gap) {
	end := max(g.index("\r\n"), 0)
	return g[:end], g[end:]
}

// cutComments splits g after its last comment, and after the spaces that end that comment's line.
func (g gap) cutComments() (comments, space gap) {
	end := len(bytes.TrimRight(g, whitespace))
	if end > 0 {
		end += max(bytes.IndexAny(g[end:], "\r\n"), 0)
	}
	return g[:end], g[end:]
}

// indent returns the white space that starts the last line of g, and whether that line starts in g.
func (g gap) indent() (string, bool) {
	if !g.hasBreak() {
		return "", false
	}
	line := g[bytes.LastIndexAny(g, "\r\n")+1:]
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))]), true
}
