package jsonedit

import (
	"bytes"
	"encoding/json"
	"strings"
)

// A style is how a file lays out its JSON.
type style struct{ newline, unit, colon string }

// styleOf takes the style from the first member of the root, which starts at an offset.
func styleOf(text []byte, root int) style {
	s := style{newline(text), "  ", ": "}
	if text[root] != '{' {
		return s
	}
	first := skipGap(text, root+1)
	if text[first] == '}' {
		return s
	}
	if indent, ok := gap(text[root+1 : first]).indent(); ok {
		outer, _ := gap("\n" + string(text[:root])).indent()
		s.unit = strings.TrimPrefix(indent, outer)
	}
	keyEnd := skipString(text, first)
	if colon := gap(text[keyEnd:skipSeparator(text, keyEnd)]); !colon.hasComment() && !colon.hasBreak() {
		s.colon = string(colon)
	}
	return s
}

func newline(text []byte) string {
	if i := bytes.IndexByte(text, '\n'); i > 0 && text[i-1] == '\r' {
		return "\r\n"
	}
	return "\n"
}

// space is what follows a comma within a line.
func (s style) space() string {
	if strings.HasSuffix(s.colon, " ") {
		return " "
	}
	return ""
}

// A place is where a value stands: how its line is indented, and whether it may take more lines.
type place struct {
	indent    string
	multiline bool
}

// format lays out compact JSON for a place.
func (s style) format(compact []byte, at place) []byte {
	if !at.multiline && s.space() == "" {
		return compact
	}
	var text bytes.Buffer
	if at.multiline {
		_ = json.Indent(&text, compact, at.indent, s.unit) // The encoder wrote it, so it is valid.
		return bytes.ReplaceAll(text.Bytes(), []byte("\n"), []byte(s.newline))
	}
	_ = json.Indent(&text, compact, "", "")
	return []byte(strings.NewReplacer(",\n", ", ", "\n", "").Replace(text.String()))
}

// Marshal encodes a value as JSON, without the escapes for HTML, which people would have to read.
func Marshal(value any) ([]byte, error) {
	var text bytes.Buffer
	enc := json.NewEncoder(&text)
	enc.SetEscapeHTML(false)
	err := enc.Encode(value)
	return bytes.TrimSuffix(text.Bytes(), []byte("\n")), err
}
