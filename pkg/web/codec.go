package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// A codec turns a value of an entry into a field's text, and back.
type codec interface {
	show(value gjson.Result) string
	// read returns JSON, or "" for a blank text. A line that still shows a part of old stands for that very part.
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

// pairs is an object, a member a line.
type pairs struct{ separator string }

func (p pairs) line(name, value gjson.Result) string {
	return name.Str + p.separator + showValue(value)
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

func (p pairs) read(text string, old gjson.Result) (string, error) {
	kept := map[string]string{}
	for name, value := range old.ForEach {
		kept[p.line(name, value)] = value.Raw
	}
	var members []string
	named := map[string]bool{}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		name, value, found := strings.Cut(line, strings.TrimSpace(p.separator))
		name = strings.TrimSpace(name)
		switch {
		case line == "":
			continue
		case !found || name == "":
			return "", fmt.Errorf("line %d should read NAME%svalue", i+1, p.separator)
		case named[name]:
			return "", fmt.Errorf("line %d sets %s again; keep one of the two", i+1, name)
		}
		named[name] = true
		members = append(members, quote(name)+":"+cmp.Or(kept[line], readValue(value)))
	}
	return enclose("{", members, "}"), nil
}

// showValue returns a value as one line. A string that a bare line would lose or change is written as in JSON.
func showValue(value gjson.Result) string {
	text := value.Str
	switch {
	case value.Type != gjson.String:
		return value.Raw
	case text == "" || text != strings.TrimSpace(text) || strings.ContainsFunc(text, unicode.IsControl) || isQuoted(text):
		return quote(text)
	}
	return text
}

// readValue is the reverse of showValue for strings.
func readValue(line string) string {
	line = strings.TrimSpace(line)
	if isQuoted(line) {
		return line
	}
	return quote(line)
}

func isQuoted(text string) bool { return strings.HasPrefix(text, `"`) && json.Valid([]byte(text)) }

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
