package web

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/dotenv"
	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// A codec turns a value of an entry into a field's text, and back.
type codec interface {
	show(value gjson.Result) string
	// read returns JSON, or "" for a blank text. An unchanged line keeps its JSON value in old, including its type.
	read(text string, old gjson.Result) (string, error)
}

// oneLine is a string.
type oneLine struct{}

func (oneLine) show(value gjson.Result) string {
	if value.String() == "" {
		return ""
	}
	return showValue(value)
}

func (oneLine) read(text string, _ gjson.Result) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	return readValue(text), nil
}

// list is an array, an element a line.
type list struct{}

func (list) show(value gjson.Result) string {
	var lines []string
	for _, element := range value.Array() {
		lines = append(lines, showValue(element))
	}
	return strings.Join(lines, "\n")
}

func (list) read(text string, old gjson.Result) (string, error) {
	kept := map[string][]string{}
	for _, element := range old.Array() {
		line := showValue(element)
		kept[line] = append(kept[line], element.Raw)
	}
	var elements []string
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if same := kept[line]; len(same) > 0 {
			elements, kept[line] = append(elements, same[0]), same[1:]
		} else if line != "" {
			elements = append(elements, readValue(line))
		}
	}
	return enclose("[", elements, "]"), nil
}

// pairs is an object, a member a line. A line that starts with # is a comment.
type pairs struct {
	separator string
	// parse reads a line whose value is not a JSON string.
	parse func(line string) (name, value string, ok bool)
}

var (
	headers = pairs{": ", func(line string) (name, value string, ok bool) {
		name, value, ok = strings.Cut(line, ":")
		return strings.TrimSpace(name), strings.TrimSpace(value), ok
	}}
	// The lines of variables are read as in a dotenv file, since that is where users copy them from.
	variables = pairs{"=", func(line string) (name, value string, ok bool) {
		parsed, _ := dotenv.Parse(line) // A bad line sets no variable.
		for name, value = range parsed {
			ok = len(parsed) == 1
		}
		return name, value, ok
	}}
)

// line returns a member as one line. A string that the line would otherwise lose or change is written as in JSON.
func (p pairs) line(name, value gjson.Result) string {
	line := name.Str + p.separator + showValue(value)
	if _, read, _ := p.parse(line); value.Type == gjson.String && read != value.Str {
		return name.Str + p.separator + showQuoted(value.Str)
	}
	return line
}

func (p pairs) show(object gjson.Result) string {
	if !object.IsObject() {
		return object.String()
	}
	var lines []string
	for name, value := range object.ForEach {
		lines = append(lines, p.line(name, value))
	}
	return strings.Join(lines, "\n")
}

// A member is a name with its value as JSON.
type member struct{ name, value string }

func (p pairs) read(text string, old gjson.Result) (string, error) {
	unchanged := map[string]member{}
	for name, value := range old.ForEach {
		unchanged[p.line(name, value)] = member{name.Str, value.Raw}
	}
	var members []string
	named := map[string]bool{}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		m, ok := unchanged[line]
		if !ok && (line == "" || strings.HasPrefix(line, "#")) {
			continue
		}
		if !ok {
			m = p.readLine(line)
		}
		switch {
		case m.name == "" || !ok && strings.ContainsFunc(m.name, unicode.IsSpace):
			return "", fmt.Errorf("line %d should read NAME%svalue", i+1, p.separator)
		case named[m.name]:
			return "", fmt.Errorf("line %d sets %s again; keep one of the two", i+1, m.name)
		}
		named[m.name] = true
		members = append(members, quote(m.name)+":"+m.value)
	}
	return enclose("{", members, "}"), nil
}

// readLine returns the member in a line, or an empty member if the line cannot be parsed.
func (p pairs) readLine(line string) member {
	if head, value, _ := strings.Cut(line, strings.TrimSpace(p.separator)); isQuoted(strings.TrimSpace(value)) {
		name, _, _ := p.parse(head + p.separator)
		return member{name, readValue(value)}
	}
	if name, value, ok := p.parse(line); ok {
		return member{name, quote(value)}
	}
	return member{}
}

// showValue returns a value as one line. A string that a bare line would lose or change is written as in JSON.
func showValue(value gjson.Result) string {
	text := value.Str
	switch {
	case value.Type != gjson.String:
		return value.Raw
	case text == "" || text != strings.TrimSpace(text) || strings.ContainsFunc(text, unicode.IsControl) || isQuoted(text):
		return showQuoted(text)
	}
	return text
}

// showQuoted returns a string as JSON. If that would be read back as a Windows path, its colon is escaped.
func showQuoted(text string) string {
	quoted := quote(text)
	if isQuotedWindowsPath(quoted) {
		return quoted[:2] + `\u003a` + quoted[3:]
	}
	return quoted
}

// readValue is the reverse of showValue for strings.
func readValue(line string) string {
	line = strings.TrimSpace(line)
	switch {
	case isQuotedWindowsPath(line):
		return quote(line[1 : len(line)-1])
	case isQuoted(line):
		return line
	}
	return quote(line)
}

func isQuoted(text string) bool {
	return isQuotedWindowsPath(text) || strings.HasPrefix(text, `"`) && json.Valid([]byte(text))
}

// isQuotedWindowsPath recognises a path as Explorer copies it, such as "C:\temp", in which \t is not a tab.
func isQuotedWindowsPath(text string) bool {
	return len(text) > 4 && text[0] == '"' && strings.HasPrefix(text[2:], `:\`) && text[4] != '\\' && strings.Index(text[1:], `"`) == len(text)-2
}

func quote(text string) string {
	quoted, _ := jsonedit.Marshal(text) // A string always encodes.
	return string(quoted)
}

func enclose(opening string, parts []string, closing string) string {
	if len(parts) == 0 {
		return ""
	}
	return opening + strings.Join(parts, ",") + closing
}
