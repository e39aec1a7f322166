package toolcmd

import (
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/phrase"
)

// maxRefDepth stops a schema that refers to itself.
const maxRefDepth = 8

// baseArguments returns the object in --args, after checking all that can be without the server.
func baseArguments(cmd *cli.Command, pairs []string) (json.RawMessage, error) {
	for _, pair := range pairs {
		if strings.Index(pair, "=") < 1 {
			return nil, app.Usagef(cmd, "%q is not key=value", pair)
		}
	}
	text := []byte(cmd.String("args"))
	switch string(text) {
	case "":
		return json.RawMessage("{}"), nil
	case "-":
		var err error
		if text, err = io.ReadAll(os.Stdin); err != nil {
			return nil, err
		}
	}
	if !json.Valid(text) || !gjson.ParseBytes(text).IsObject() {
		return nil, app.Usagef(cmd, "--args is not a JSON object")
	}
	return text, nil
}

// withPairs sets each key=value, typed as the schema says. A key that is given again adds to its list.
func withPairs(arguments json.RawMessage, pairs []string, schema gjson.Result) (json.RawMessage, error) {
	lists := map[string][]string{}
	for _, pair := range pairs {
		key, text, _ := strings.Cut(pair, "=")
		property := schema.Get("properties." + gjson.Escape(key))
		if !property.Exists() {
			warnOfTypo(key, schema)
		}
		types := typesOf(property, schema, 0)
		value, ok := typed(text, types)
		if !ok && slices.Contains(types, "array") {
			if value, ok = typed(text, typesOf(property.Get("items"), schema, 0)); ok {
				lists[key] = append(lists[key], value)
				value = "[" + strings.Join(lists[key], ",") + "]"
			}
		}
		if !ok {
			return nil, fmt.Errorf("%s takes %s, not %q", key, strings.Join(types, " or "), text)
		}
		var err error
		if arguments, err = sjson.SetRawBytes(arguments, ":"+gjson.Escape(key), []byte(value)); err != nil {
			return nil, err
		}
	}
	return arguments, nil
}

// warnOfTypo only warns, since a schema need not name every parameter.
func warnOfTypo(key string, schema gjson.Result) {
	var known []string
	for name := range schema.Get("properties").ForEach {
		known = append(known, name.Str)
	}
	if hint := phrase.Hint(key, known); hint != "" {
		app.Warn("the tool has no parameter " + key + hint)
	}
}

// typesOf returns the JSON types that a schema allows, or none if it does not say.
func typesOf(schema, root gjson.Result, depth int) (types []string) {
	if depth > maxRefDepth {
		return nil
	}
	for _, kind := range schema.Get("type").Array() {
		types = append(types, kind.Str)
	}
	if len(types) == 0 && schema.Get("enum.0").Type == gjson.String {
		types = []string{"string"}
	}
	for _, option := range append(schema.Get("anyOf").Array(), schema.Get("oneOf").Array()...) {
		types = append(types, typesOf(option, root, depth+1)...)
	}
	if pointer, local := strings.CutPrefix(schema.Get("$ref").Str, "#/"); local {
		target := root
		for step := range strings.SplitSeq(pointer, "/") {
			step, _ = url.PathUnescape(step)
			target = target.Get(gjson.Escape(step))
		}
		types = append(types, typesOf(target, root, depth+1)...)
	}
	return types
}

// typed returns text as a JSON value of one of the types. With no types, text that is not JSON is a string.
func typed(text string, types []string) (value string, ok bool) {
	var matches []string
	switch parsed := gjson.Parse(text); {
	case !json.Valid([]byte(text)) || parsed.Type == gjson.String:
	case parsed.IsObject():
		matches = []string{"object"}
	case parsed.IsArray():
		matches = []string{"array"}
	case parsed.IsBool():
		matches = []string{"boolean"}
	case parsed.Type == gjson.Null:
		matches = []string{"null"}
	case strings.ContainsAny(text, ".eE"):
		matches = []string{"number"}
	default:
		matches = []string{"number", "integer"}
	}
	if slices.ContainsFunc(matches, func(kind string) bool { return len(types) == 0 || slices.Contains(types, kind) }) {
		return text, true
	}
	return string(gjson.AppendJSONString(nil, text)), len(types) == 0 || slices.Contains(types, "string")
}
