package xcode

import (
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/bridge"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// mendTool returns a tool definition that strict hosts accept. It removes the output schema, because Xcode's results
// violate it and such hosts then discard them.
func mendTool(definition []byte) []byte {
	definition = without(definition, "outputSchema")
	for name, schema := range gjson.GetBytes(definition, "inputSchema.properties").ForEach {
		// In Xcode 26.5, no value can satisfy the schema of XcodeMV.operation, which has the type object and an enum of
		// two strings. Make it a string.
		choices := schema.Get("enum").Array()
		if schema.Get("type").Str == "object" && len(choices) > 0 &&
			!slices.ContainsFunc(choices, func(choice gjson.Result) bool { return choice.Type != gjson.String }) {
			path := "inputSchema.properties." + gjson.Escape(name.Str)
			definition = with(definition, path+".type", []byte(`"string"`))
			definition = without(without(definition, path+".properties"), path+".required")
		}
	}
	return definition
}

// MendResults adds an interceptor that completes Xcode's results with structured content, images and next steps. Call
// it after adding the other interceptors, so that they see the completed result.
func MendResults(b *bridge.Bridge) {
	b.Intercept(func(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
		next(call, func(answer bridge.Answer) {
			if answer.Err == nil {
				answer.Result = mendResult(answer.Result)
			}
			reply(answer)
		})
	})
}

// mendResult adds structured content, images and next steps to a call's result. Everything that Xcode sent is kept,
// byte for byte.
func mendResult(result []byte) []byte {
	parsed := gjson.ParseBytes(result)
	content := parsed.Get("content")
	if !content.IsArray() {
		return result
	}
	if parsed.Get("isError").Bool() {
		return withNote(result, nextStep(content.Get("#.text").Raw))
	}
	output := parsed.Get("structuredContent")
	if output.Type == gjson.Null {
		text := content.Get(`#(type=="text").text`).Str
		if output = gjson.Parse(text); !output.IsObject() || !gjson.Valid(text) {
			return result
		}
		result = with(result, "structuredContent", []byte(output.Get("@ugly").Raw))
	}
	if !content.Get(`#(type=="image")`).Exists() {
		result = withImage(result, imagePaths(output))
	}
	if output.Get("buildResult").Exists() && strings.Contains(output.Raw, notPermitted) { // A failed build is no error.
		result = withNote(result, folderStep)
	}
	return result
}

const (
	notPermitted = "Operation not permitted"

	approvalStep = "Next step: call XcodeOpenWorkspace with the project's absolute path, and ask the user to allow " +
		"xcodemcp when Xcode asks. Xcode approves an unsigned xcodemcp for 24 hours at most, and not across upgrades. " +
		"`xcodemcp check` shows the state."
	pendingStep = "Next step: ask the user to approve xcodemcp from Xcode's MCP icon in the menu bar, or to run " +
		"`sudo xcrun mcp-server approve ID --for-24-hours` with the ID that `xcodemcp check` shows. Then try again."
	folderStep = "Next step: Xcode may lack access to the project's folder. Ask the user to run " +
		"`sudo xcrun mcp-server allow-folder FOLDER --always`, then try again. `xcodemcp check --folder FOLDER` shows the state."
)

// nextStep returns what to do about Xcode's refusal, or "" if the failure is of another kind.
func nextStep(failure string) string {
	failure = strings.ToLower(failure)
	says := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(failure, phrase) })
	}
	switch {
	case says("approved to use xcode"):
		return approvalStep
	case says("waiting for the user to approve"):
		return pendingStep
	case says(strings.ToLower(notPermitted)), says("folder") && says("permitted", "not allowed", "denied"):
		return folderStep
	}
	return ""
}

// noteKey holds our notes in a result's structuredContent.
const noteKey = "structuredContent.xcodemcpNote"

// withNote adds a note to the text, and to the structured content, which some hosts show in its place.
func withNote(result []byte, note string) []byte {
	if note == "" {
		return result
	}
	result = with(result, "content.-1", slices.Concat([]byte(`{"type":"text","text":`), wire.Marshal(note), []byte(`}`)))
	if !gjson.GetBytes(result, "structuredContent").IsObject() {
		return result
	}
	notes := strings.TrimSpace(gjson.GetBytes(result, noteKey).Str + "\n" + note)
	return with(result, noteKey, wire.Marshal(notes))
}

// with sets a member of a JSON object. If sjson cannot edit the object, it is returned unchanged.
func with(object []byte, path string, value []byte) []byte {
	if edited, err := sjson.SetRawBytes(object, path, value); err == nil {
		return edited
	}
	return object
}

func without(object []byte, path string) []byte {
	if edited, err := sjson.DeleteBytes(object, path); err == nil {
		return edited
	}
	return object
}
