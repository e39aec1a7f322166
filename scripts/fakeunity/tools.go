package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"github.com/tidwall/gjson"
)

type object = map[string]any

type tool struct {
	name, title, description string
	byDefault                bool
	input, output            string // schemas, or ""
}

const resultSchema = `{"type":"object","properties":{"result":{"type":"object"}},"required":["result"]}`

func builtinTools() []tool {
	return []tool{
		{"assets-refresh", "Assets / Refresh", "Import changed assets, and compile scripts.", true, `{"type":"object"}`, ""},
		{"console-get-logs", "Console / Get Logs", "Read the console.", true,
			`{"type":"object","properties":{"maxEntries":{"type":"integer","description":"How many."}}}`, resultSchema},
		// This one has no input schema.
		{"editor-application-get-state", "Editor / Application / Get State", "Say whether the Editor is playing.", false, "", resultSchema},
		{"gameobject-create", "GameObject / Create", "Create a GameObject.", true,
			`{"type":"object","properties":{"name":{"type":"string"}},"required":["name"]}`, resultSchema},
		// This one's reference is not a valid URI.
		{"gameobject-find", "GameObject / Find", "Find a GameObject in the open scene.", true,
			`{"type":"object","properties":{"name":{"type":"string"},"paths":{"$ref":"#/$defs/System.Collections.Generic.List<System.String>"}},` +
				`"$defs":{"System.Collections.Generic.List<System.String>":{"type":"array","items":{"type":"string"},"description":"Paths."}}}`, resultSchema},
		{"scene-get-data", "Scene / Get Data", "List a scene's root objects.", true, `{"type":"object"}`, resultSchema},
		// This one's result does not meet its output schema.
		{"screenshot-game-view", "Screenshot / Game View", "Capture the Game view.", false, `{"type":"object"}`, resultSchema},
		{"tool-set-enabled-state", "Tool / Set Enabled State", "Switch tools on or off.", false,
			`{"type":"object","properties":{"tools":{"$ref":"#/$defs/AIGD.ToolToggleInput-1"}},"required":["tools"],"$defs":{"AIGD.ToolToggleInput-1":` +
				`{"type":"array","items":{"type":"object","properties":{"Name":{"type":"string"},"Enabled":{"type":"boolean"}},"required":["Enabled"]}}}}`, resultSchema},
		{"unity-tool-list", "Tool / List", "List every tool, enabled or not.", true,
			`{"type":"object","properties":{"regexSearch":{"type":"string"}}}`, ""},
	}
}

// loadTools returns the built-in tools and those of a catalog, whose arguments all become strings.
func loadTools(file string) ([]tool, error) {
	tools := builtinTools()
	if file == "" {
		return tools, nil
	}
	data, err := os.ReadFile(file)
	for _, t := range gjson.GetBytes(data, "tools").Array() {
		properties := object{}
		for _, p := range t.Get("params").Array() {
			properties[p.Get("name").Str] = object{"type": "string", "description": p.Get("description").Str}
		}
		if name := t.Get("id").Str; !slices.ContainsFunc(tools, func(known tool) bool { return known.name == name }) {
			input := fmt.Sprintf(`{"type":"object","properties":%s}`, marshal(properties))
			tools = append(tools, tool{name, t.Get("title").Str, t.Get("description").Str, t.Get("enabled").Bool(), input, resultSchema})
		}
	}
	return tools, err
}

func (t tool) definition() object {
	definition := object{"name": t.name, "description": t.description}
	for key, schema := range map[string]string{"inputSchema": t.input, "outputSchema": t.output} {
		if schema != "" {
			definition[key] = json.RawMessage(schema)
		}
	}
	return definition
}

// annotations gives readOnlyHint to the tools that have it in the plugin. The others have none.
func (t tool) annotations() object {
	reading := []string{"console-get-logs", "editor-application-get-state", "gameobject-find", "scene-get-data", "screenshot-game-view", "unity-tool-list"}
	if slices.Contains(reading, t.name) {
		return object{"title": t.title, "readOnlyHint": true}
	}
	return object{"title": t.title}
}

func marshal(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
