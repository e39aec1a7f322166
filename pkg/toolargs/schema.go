package toolargs

import (
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// maxForms bounds the reading of a schema that is built to branch without end.
const maxForms = 256

// A Parameter is what a tool's input schema says about one argument, with references followed.
type Parameter struct {
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	Required    bool   `json:"required,omitempty"`
	// Types are the JSON types that it takes, "null" among them. It is empty if the schema does not say.
	Types []string `json:"types,omitempty"`
	// Choices are the values that the schema lists but null, or true and false, as [Set] takes them.
	Choices []string `json:"choices,omitempty"`
	// OtherValues is set if Choices are only some of the values that the parameter takes.
	OtherValues bool `json:"otherValues,omitempty"`
	// ItemTypes are the JSON types of a list's items. It is empty if the schema does not say.
	ItemTypes []string `json:"itemTypes,omitempty"`
	// Default is the value that the server assumes, as it would be typed.
	Default string `json:"default,omitempty"`
}

// Parameters returns the parameters that an input schema names, in its order.
func Parameters(inputSchema json.RawMessage) []Parameter {
	root := gjson.ParseBytes(inputSchema)
	object := read(root, root)
	required := map[string]bool{}
	for _, form := range object.forms {
		for _, name := range form.Get("required").Array() {
			required[name.Str] = required[name.Str] || !form.optional
		}
	}
	var names []string
	properties := map[string][]gjson.Result{}
	for _, form := range object.forms {
		for name, property := range form.Get("properties").ForEach {
			if properties[name.Str] == nil {
				names = append(names, name.Str)
			}
			properties[name.Str] = append(properties[name.Str], property)
		}
	}
	parameters := make([]Parameter, len(names))
	for i, name := range names {
		s := read(root, properties[name]...)
		parameters[i] = Parameter{
			Name: name, Description: s.first("description").Str, Required: required[name],
			Types: s.types(), Choices: s.choices(), Default: asTyped(s.first("default")),
			OtherValues: s.takesUnlisted(), ItemTypes: s.items().types(),
		}
	}
	return parameters
}

// TakesOthers reports whether an input schema invites arguments that it does not name.
func TakesOthers(inputSchema json.RawMessage) bool {
	root := gjson.ParseBytes(inputSchema)
	object := read(root, root)
	if others := object.first("additionalProperties"); others.Exists() && others.Type != gjson.False {
		return true
	}
	return object.first("patternProperties").Exists() || !object.first("properties").Exists() && !object.first("additionalProperties").Exists()
}

// A schema is a JSON Schema together with all that it refers to or is made of.
type schema struct {
	root  gjson.Result
	forms []form
}

type form struct {
	gjson.Result
	optional bool // It is one of several alternatives.
}

// read gathers the forms of the given parts of root.
func read(root gjson.Result, parts ...gjson.Result) schema {
	s := schema{root: root}
	for _, part := range parts {
		s.forms = append(s.forms, form{Result: part})
	}
	followed := map[string]bool{}
	for i := 0; i < len(s.forms) && i < maxForms; i++ {
		f := s.forms[i]
		if ref := f.Get("$ref").Str; strings.HasPrefix(ref, "#") && !followed[ref] {
			followed[ref] = true
			s.forms = append(s.forms, form{resolve(root, ref), f.optional})
		}
		for _, keyword := range []string{"allOf", "anyOf", "oneOf"} {
			for _, part := range f.Get(keyword).Array() {
				s.forms = append(s.forms, form{part, f.optional || keyword != "allOf"})
			}
		}
	}
	return s
}

// resolve follows a JSON pointer such as #/$defs/Colour.
func resolve(root gjson.Result, ref string) gjson.Result {
	for _, step := range strings.Split(ref, "/")[1:] {
		step, _ = url.PathUnescape(step) // A bad step finds nothing.
		root = root.Get(gjson.Escape(strings.NewReplacer("~1", "/", "~0", "~").Replace(step)))
	}
	return root
}

// all returns what the forms have at a path.
func (s schema) all(path string) (found []gjson.Result) {
	for _, form := range s.forms {
		if value := form.Get(path); value.Exists() {
			found = append(found, value)
		}
	}
	return found
}

func (s schema) first(path string) gjson.Result {
	if found := s.all(path); len(found) > 0 {
		return found[0]
	}
	return gjson.Result{}
}

// property returns the schema of one member of an object.
func (s schema) property(name string) schema {
	parts := s.all("properties." + gjson.Escape(name))
	for _, patterns := range s.all("patternProperties") {
		for pattern, part := range patterns.ForEach {
			if matches, _ := regexp.MatchString(pattern.Str, name); matches { // One that Go cannot read matches nothing.
				parts = append(parts, part)
			}
		}
	}
	if len(parts) == 0 {
		parts = s.all("additionalProperties")
	}
	return read(s.root, parts...)
}

func (s schema) items() schema { return read(s.root, s.all("items")...) }

// types returns the JSON types that the schema allows, or none if it does not say.
func (s schema) types() (types []string) {
	add := func(kind string) {
		if !slices.Contains(types, kind) {
			types = append(types, kind)
		}
	}
	for _, form := range s.forms {
		declared := form.Get("type").Array()
		for _, kind := range declared {
			add(kind.Str)
		}
		if len(declared) == 0 {
			for _, value := range form.listed() {
				add(typeOf(value))
			}
		}
	}
	if len(types) > 0 && s.first("nullable").Bool() {
		add("null")
	}
	return types
}

// listed returns the values of enum or const.
func (f form) listed() []gjson.Result {
	if only := f.Get("const"); only.Exists() {
		return []gjson.Result{only}
	}
	return f.Get("enum").Array()
}

func (s schema) listed() (values []gjson.Result) {
	for _, form := range s.forms {
		values = append(values, form.listed()...)
	}
	return values
}

// takesUnlisted reports whether the schema lists some values, and also has an alternative that lists none,
// such as the constant "auto" or any integer.
func (s schema) takesUnlisted() bool {
	return len(s.listed()) > 0 && slices.ContainsFunc(s.forms, func(f form) bool {
		kind := f.Get("type")
		return f.optional && len(f.listed()) == 0 && kind.Exists() && kind.Str != "null"
	})
}

func (s schema) choices() (choices []string) {
	for _, value := range s.listed() {
		if value.Type != gjson.Null {
			choices = append(choices, asTyped(value))
		}
	}
	types := slices.DeleteFunc(s.types(), func(kind string) bool { return kind == "null" })
	if len(choices) == 0 && slices.Equal(types, []string{"boolean"}) {
		return []string{"true", "false"}
	}
	return choices
}

// asTyped returns a value as a person would type it: a string without its quotes.
func asTyped(value gjson.Result) string {
	if value.Type == gjson.String {
		return value.Str
	}
	return value.Get("@ugly").Raw
}
