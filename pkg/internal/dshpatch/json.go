package dshpatch

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/yamledit"
)

// configLevels is the greatest nesting depth of a config. It also limits how far YAML aliases can expand.
const configLevels = 2

// Script returns the value that stands for a !!js expression.
func Script(source string) map[string]string { return map[string]string{ScriptTag: source} }

// ScriptOf returns the source of a value that stands for a !!js expression.
func ScriptOf(value gjson.Result) (source string, isScript bool) {
	script := value.Get(gjson.Escape(ScriptTag))
	return script.Str, value.IsObject() && script.Exists()
}

func toJSON(n *yaml.Node) gjson.Result { return gjson.Parse(encode(n, configLevels)) }

func encode(n *yaml.Node, levels int) string {
	var parts []string
	switch n = yamledit.Resolve(n); {
	case n.Kind == 0 || n.Tag == "!!null":
		return "null"
	case n.Tag == ScriptTag:
		return marshal(Script(n.Value))
	case n.Tag == "!!bool":
		return strings.ToLower(n.Value)
	case (n.Tag == "!!int" || n.Tag == "!!float") && gjson.Valid(n.Value):
		return n.Value
	case n.Kind == yaml.ScalarNode:
		return marshal(n.Value)
	case levels == 0:
		return `["…"]`
	case n.Kind == yaml.SequenceNode:
		for _, element := range n.Content {
			parts = append(parts, encode(element, levels-1))
		}
		return "[" + strings.Join(parts, ",") + "]"
	}
	for pair := range slices.Chunk(n.Content, 2) {
		parts = append(parts, marshal(pair[0].Value)+":"+encode(pair[1], levels-1))
	}
	return "{" + strings.Join(parts, ",") + "}"
}

func marshal(value any) string {
	text, _ := jsonedit.Marshal(value) // Strings, and maps of them, always encode.
	return string(text)
}

func toNode(value gjson.Result) *yaml.Node {
	if source, isScript := ScriptOf(value); isScript {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: ScriptTag, Value: source}
	}
	n := &yaml.Node{Kind: yaml.ScalarNode, Value: value.Raw}
	switch {
	case value.IsObject():
		n = &yaml.Node{Kind: yaml.MappingNode}
		for key, child := range value.ForEach {
			n.Content = append(n.Content, toNode(key), toNode(child))
		}
	case value.IsArray():
		n = &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
		for _, element := range value.ForEach {
			child := toNode(element)
			if n.Content = append(n.Content, child); child.Kind == yaml.MappingNode {
				n.Style = 0
			}
		}
	case value.Type == gjson.String:
		_ = n.Encode(value.Str) // Every string encodes, in quotes if it could be read as anything else.
	}
	return n
}
