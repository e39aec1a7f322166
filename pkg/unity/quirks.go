package unity

import (
	"cmp"
	"encoding/json"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// editTool adapts a tool definition for strict hosts. It removes the output schema, because results often violate it
// (with a null or a screenshot), and such hosts would report an error after the tool has run.
func editTool(definition json.RawMessage) json.RawMessage {
	tool := wire.Split(definition).Without("outputSchema")
	if input := tool.Child("inputSchema"); input.Child("$defs").IsObject() {
		tool = tool.With("inputSchema", renameDefinitions(input))
	}
	return tool.Bytes()
}

// renameDefinitions replaces C# type names such as List<System.String>, which no valid URI can refer to.
func renameDefinitions(schema wire.Object) json.RawMessage {
	original, renamed := schema.Child("$defs"), map[string]string{}
	var definitions wire.Object
	for name, definition := range original.All() {
		safe := strings.Map(uriRune, name)
		if safe != name {
			for original.Get(safe) != nil || definitions.Get(safe) != nil {
				safe += "_"
			}
			renamed[name] = safe
		}
		definitions = definitions.With(safe, definition)
	}
	if len(renamed) == 0 {
		return schema.Bytes()
	}
	return wire.MapText(schema.With("$defs", definitions.Bytes()).Bytes(), func(key, text string) string {
		if key != "$ref" {
			return text
		}
		return retarget(text, renamed)
	})
}

func uriRune(r rune) rune {
	if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '.' || r == '-' {
		return r
	}
	return '_'
}

// retarget points a reference to its definition's new name.
func retarget(ref string, renamed map[string]string) string {
	pointer, isLocal := strings.CutPrefix(ref, "#/$defs/")
	name, _, _ := strings.Cut(pointer, "/")
	unescaped, _ := url.PathUnescape(name) // Some versions escape the name, and some do not.
	for _, spelling := range []string{name, unescaped} {
		if safe, found := renamed[spelling]; found && isLocal {
			return "#/$defs/" + safe + pointer[len(name):]
		}
	}
	return ref
}

// lostEditor reports whether a failure message comes from the server, because it got no answer from the Editor. A
// tool's own failure message never starts with these words.
func lostEditor(failure string) bool {
	_, afterMethod, _ := strings.Cut(failure, "': ")
	return strings.HasPrefix(strings.TrimPrefix(failure, "[Error] "), "Invoke 'Run") && strings.HasPrefix(afterMethod, "Failed to invoke '")
}

func editorLost(result json.RawMessage) bool {
	return isError(result) && lostEditor(resultText(result))
}

func isError(result json.RawMessage) bool { return gjson.GetBytes(result, "isError").Bool() }

func resultText(result json.RawMessage) string { return gjson.GetBytes(result, "content.0.text").Str }

// explainLoss replaces the result with which the server reports that it has lost the Editor. The cause may be "".
func explainLoss(result json.RawMessage, cause string) json.RawMessage {
	cause = cmp.Or(cause, "it is reloading, busy or closed")
	return wire.TextResult("The Unity Editor did not answer: "+cause+". The call may have run, and more than once: "+
		"Unity's server repeats a call up to ten times when the Editor reloads or takes longer than the plugin's timeoutMs, "+
		"which `unitymcp check --fix` raises. Check its effect before you repeat it.\n"+resultText(result), true).Bytes()
}

// withWarning adds a warning to a result's text and to its structured content, since a host shows only one of them.
func withWarning(result json.RawMessage, warning string) json.RawMessage {
	object := wire.Split(result)
	item := wire.Object{}.WithText("type", "text").WithText("text", "Warning: "+warning)
	object = object.With("content", wire.Array(append(wire.Elements(object.Get("content")), item.Bytes())))
	if structured := object.Child("structuredContent"); structured.IsObject() {
		object = object.With("structuredContent", structured.WithText("warning", warning).Bytes())
	}
	return object.Bytes()
}
