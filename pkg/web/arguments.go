package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/toolargs"
)

func inputSchema(definition json.RawMessage) json.RawMessage {
	return json.RawMessage(gjson.GetBytes(definition, "inputSchema").Raw)
}

// argumentsOf returns a call's arguments: those typed as JSON, with the values of the form's fields laid over them.
func argumentsOf(q request, schema json.RawMessage) (json.RawMessage, error) {
	others, err := jsonedit.Parse([]byte(q.Others))
	if err != nil {
		return nil, fmt.Errorf("the arguments in JSON: %w", err)
	}
	if !strings.HasPrefix(string(others.JSON), "{") {
		return nil, errors.New(`the arguments in JSON must be an object, such as {"name": "value"}`)
	}
	isList := map[string]bool{}
	for _, parameter := range toolargs.Parameters(schema) {
		isList[parameter.Name] = slices.Contains(parameter.Types, "array") && !slices.Contains(parameter.Types, "string")
	}
	var pairs []toolargs.Pair
	for _, field := range q.Values {
		items := []toolargs.Pair{field}
		if isList[field.Key] {
			if items, err = listItems(field); err != nil {
				return nil, err
			}
		}
		pairs = append(pairs, items...)
	}
	return toolargs.Set(others.JSON, schema, pairs...)
}

// listItems reads the field of a list, which holds either JSON or one item a line.
// A comma outside JSON is refused, because it may separate two items or be part of one.
func listItems(field toolargs.Pair) (items []toolargs.Pair, err error) {
	text := strings.TrimSpace(field.Text)
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") || json.Valid([]byte(text)) && !strings.HasPrefix(text, `"`) {
		return []toolargs.Pair{field}, nil
	}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		isObject := strings.HasPrefix(line, "{") && json.Valid([]byte(line))
		if !isObject && (strings.Contains(line, ",") || strings.HasPrefix(line, "[")) {
			return nil, fmt.Errorf(`%s is a list, and %q could be one item or several; put each item on a line of its own, or write the list as JSON, such as ["a", "b, c"]`, field.Key, line)
		}
		if line != "" {
			items = append(items, toolargs.Pair{Key: field.Key, Text: line})
		}
	}
	return items, nil
}
