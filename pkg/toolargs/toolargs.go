// Package toolargs turns what a person types into a tool's arguments, by the tool's input schema.
// The shell and the web page both use it, so that 90210 is the same value in each.
package toolargs

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// A Pair is the text that was typed for one parameter.
type Pair struct {
	Key  string `json:"key"`
	Text string `json:"text"`
}

// Set returns the arguments, a JSON object or nothing, with each pair laid over them.
//
// A text becomes a value of a type that the schema allows: JSON if it reads as such a value, and
// else a string. Numbers keep every digit. For a list, the text may be one item, and a key that is
// given again adds to that list. A text in square brackets is always meant as the whole list.
// A text that fits no type is an error that names the key.
func Set(arguments, inputSchema json.RawMessage, pairs ...Pair) (json.RawMessage, error) {
	if len(arguments) == 0 {
		arguments = json.RawMessage("{}")
	}
	root := gjson.ParseBytes(inputSchema)
	object := read(root, root)
	lists, timesGiven := map[string][]string{}, map[string]int{}
	for _, pair := range pairs {
		timesGiven[pair.Key]++
	}
	for _, pair := range pairs {
		property := object.property(pair.Key)
		value, ok := property.value(pair.Text)
		// Where the schema allows a list or a single value, the text itself must show that a list is meant.
		meansList := !ok || timesGiven[pair.Key] > 1 || strings.HasPrefix(value, `"`) && looksLikeList(pair.Text)
		if meansList && slices.Contains(property.types(), "array") {
			items, err := property.itemsIn(pair.Text)
			if err != nil {
				return nil, fmt.Errorf("%s %w", pair.Key, err)
			}
			lists[pair.Key] = append(lists[pair.Key], items...)
			value, ok = "["+strings.Join(lists[pair.Key], ",")+"]", true
		}
		if !ok {
			return nil, fmt.Errorf("%s takes %s, not %q", pair.Key, strings.Join(property.types(), " or "), pair.Text)
		}
		var err error
		if arguments, err = sjson.SetRawBytes(arguments, ":"+gjson.Escape(pair.Key), []byte(value)); err != nil {
			return nil, err
		}
	}
	return arguments, nil
}

// looksLikeList reports whether a text has quotes inside square brackets. A pattern such as [abc] does not.
func looksLikeList(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") && strings.ContainsAny(text, `"'`)
}

// itemsIn returns, as JSON, the items that a text adds to a list. Its error reads on from the parameter's name.
func (s schema) itemsIn(text string) (items []string, err error) {
	if trimmed := strings.TrimSpace(text); !strings.HasPrefix(trimmed, "[") || !strings.HasSuffix(trimmed, "]") {
		item, ok := s.items().value(text)
		if !ok {
			return nil, fmt.Errorf("takes a list whose items are %s, not %q", strings.Join(s.items().types(), " or "), text)
		}
		return []string{item}, nil
	}
	list, err := jsonedit.Parse([]byte(text))
	if err != nil {
		return nil, fmt.Errorf(`takes a list in JSON, with strings in double quotes, such as ["a", "b"]: %w`, err)
	}
	for _, item := range gjson.ParseBytes(list.JSON).Array() {
		items = append(items, item.Raw)
	}
	return items, nil
}

// value returns text as JSON that the schema allows.
func (s schema) value(text string) (value string, ok bool) {
	for _, listed := range s.listed() {
		if asTyped(listed) == text {
			return listed.Raw, true
		}
	}
	types := s.types()
	switch {
	case readsAs(text, types):
		return strings.TrimSpace(text), true
	case len(types) == 0 || slices.Contains(types, "string"):
		return string(gjson.AppendJSONString(nil, text)), true
	}
	text = respell(text)
	return text, readsAs(text, types)
}

// readsAs reports whether text is JSON of one of the types, or of any if there are none.
// A text in quotes is not: its quotes belong to the string.
func readsAs(text string, types []string) bool {
	if !json.Valid([]byte(text)) {
		return false
	}
	kind := typeOf(gjson.Parse(text))
	return kind != "string" && (len(types) == 0 || slices.Contains(types, kind) || kind == "integer" && slices.Contains(types, "number"))
}

func typeOf(value gjson.Result) string {
	switch {
	case value.IsObject():
		return "object"
	case value.IsArray():
		return "array"
	case value.IsBool():
		return "boolean"
	case value.Type == gjson.Null:
		return "null"
	case value.Type == gjson.String:
		return "string"
	case strings.ContainsAny(value.Raw, ".eE"):
		return "number"
	}
	return "integer"
}

// looseNumber has a group each for the minus sign, the whole part, the fraction and the exponent.
var looseNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:\+|(-))?(\d*)(?:\.(\d*))?([eE][-+]?\d+)?$`) })

// respell writes .5, +5, 007, 5.0 and True as JSON does.
func respell(text string) string {
	text = strings.ToLower(strings.TrimSpace(text))
	parts := looseNumber().FindStringSubmatch(text)
	if parts == nil {
		if text == "true" || text == "false" {
			return text
		}
		return ""
	}
	sign, whole, fraction, exponent := parts[1], parts[2], parts[3], parts[4]
	if whole+fraction == "" {
		return ""
	}
	if whole = strings.TrimLeft(whole, "0"); whole == "" {
		whole = "0"
	}
	if fraction = strings.TrimRight(fraction, "0"); fraction != "" {
		fraction = "." + fraction
	}
	return sign + whole + fraction + exponent
}
