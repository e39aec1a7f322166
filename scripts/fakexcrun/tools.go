package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/tidwall/gjson"
)

// toolList has a few of Xcode's names, with descriptions of our own.
func (m mac) toolList() any {
	if m.NoTools {
		return object{"tools": []object{}}
	}
	if m.ToolsFile != "" {
		data, err := os.ReadFile(m.ToolsFile)
		if err != nil {
			exit(2, "%v", err)
		}
		return json.RawMessage(data)
	}
	text := object{"type": "string"}
	operation := object{"type": "string", "enum": []string{"move", "copy"}}
	if m.Xcode == "26.5" {
		operation["type"], operation["properties"], operation["required"] = "object", object{"rawValue": text}, []string{"rawValue"}
	}
	var tools []object
	add := func(name, description string, properties object) {
		tools = append(tools, object{
			"name": name, "title": name, "description": description,
			"inputSchema":  object{"type": "object", "properties": properties, "required": []string{}},
			"outputSchema": object{"type": "object", "properties": object{"errors": object{"type": "array"}}, "required": []string{"errors"}},
		})
	}
	place := "tabIdentifier"
	if m.hasService() {
		place = "workspaceIdentifier"
		add("XcodeOpenWorkspace", "Opens a workspace.", object{"path": text})
		add("XcodeNewProject", "Creates a project.", object{"path": text})
		add("XcodeListWorkspaces", "Lists the open workspaces.", object{})
		add("DeviceInteractionSynthesize", "Taps a device and takes a screenshot.", object{"interactSessionKey": text})
	} else {
		add("XcodeListWindows", "Lists the open windows.", object{})
	}
	add("BuildProject", "Builds the project.", object{place: text})
	add("RunAllTests", "Runs every test.", object{place: text})
	add("RenderPreview", "Draws a SwiftUI preview.", object{place: text, "sourceFilePath": text, "timeout": object{"type": "integer"}})
	add("XcodeLS", "Lists a folder.", object{place: text, "path": text})
	add("XcodeMV", "Moves a file.", object{place: text, "sourcePath": text, "destinationPath": text, "operation": operation})
	return object{"tools": tools}
}

// prompted is set once the imagined user has been asked for approval, and has said yes.
var prompted atomic.Bool

func call(params gjson.Result) any {
	tool, workspace := params.Get("name").Str, params.Get("arguments.workspaceIdentifier").Str
	if token := params.Get("_meta.progressToken"); token.Exists() && !current().Silent {
		send(object{"method": "notifications/progress", "params": object{
			"progressToken": json.RawMessage(token.Raw), "progress": 1, "total": 2, "message": "Working",
		}})
	}
	m := await("tools/call", tool)
	switch {
	case tool == m.CrashOn:
		crash()
	case m.Results[tool] != nil:
		return m.Results[tool]
	case tool == "XcodeOpenWorkspace" || tool == "XcodeNewProject":
		prompted.Store(true)
		return m.success(object{"workspaceIdentifier": "workspace-1", "workspacePath": params.Get("arguments.path").Str})
	case m.Unapproved && !prompted.Load():
		return failure("This agent isn't approved to use Xcode's tools yet. Call XcodeOpenWorkspace or XcodeNewProject first.")
	case tool == "XcodeListWorkspaces":
		return m.success(object{"message": cmp.Or(m.listWorkspaces(), "No workspaces are currently open.")})
	case tool == "XcodeListWindows":
		return m.success(object{"message": m.listWorkspaces()})
	case m.Workspaces != nil && !m.hasService():
		if m.Workspaces[params.Get("arguments.tabIdentifier").Str] == "" {
			return failure("Error: Valid tabIdentifier required. Choose from the following open windows:\n" + m.listWorkspaces())
		}
	case m.Workspaces != nil && workspace == "":
		return failure("Error: workspaceIdentifier is required for this action. Choose from the following open workspaces, " +
			"or open one with XcodeOpenWorkspace:\n" + m.listWorkspaces())
	case m.Workspaces != nil && m.Workspaces[workspace] == "": // A path is refused too, whatever the schema says.
		return failure(fmt.Sprintf(`{"type":"error","data":%q}`, "Unknown workspace identifier '"+workspace+"'."))
	}
	return m.success(m.output(tool, params.Get("arguments")))
}

func (m mac) listWorkspaces() string {
	var lines []string
	argument := "tabIdentifier"
	if m.hasService() {
		argument = "workspaceIdentifier"
	}
	for _, id := range slices.Sorted(maps.Keys(m.Workspaces)) {
		lines = append(lines, fmt.Sprintf("* %s: %s, workspacePath: %s", argument, id, m.Workspaces[id]))
	}
	return strings.Join(lines, "\n")
}

func (m mac) output(tool string, arguments gjson.Result) object {
	switch {
	case tool == "BuildProject":
		return object{"buildResult": "The project built successfully.", "errors": []object{}}
	case tool == "RunAllTests" && m.Tests > 0:
		return m.testRun()
	case tool == "RunAllTests": // This breaks its own output schema.
		return object{"summary": "1 test passed"}
	case tool == "RenderPreview" && m.Xcode >= "27.2":
		return object{"errors": []object{}, "snapshot": object{"path": picture(tool, "My View@3x.png", 30)}}
	case tool == "RenderPreview":
		return object{"previewSnapshotPath": picture(tool, "My View@3x.png", 30)}
	case tool == "DeviceInteractionSynthesize":
		return object{"screenshotPath": picture(tool, "a screenshot.png", 30), "thumbnailScreenshotPath": picture(tool, "a thumbnail.png", 10)}
	}
	return object{"message": fmt.Sprintf("%s ran", tool), "arguments": arguments.Value()}
}

// testRun follows the output schema of RunAllTests, but lists every test, in the order of their names.
func (m mac) testRun() object {
	messagesKey := "errorMessages"
	if m.Xcode == "26.3" {
		messagesKey = "errors"
	}
	var results []object
	for n := 1; n <= m.Tests; n++ {
		name, state, messages := fmt.Sprintf("test%d()", n), "Passed", []string{}
		if n%100 == 0 {
			state, messages = "Failed", []string{fmt.Sprintf("XCTAssertEqual failed: %d is not 0", n)}
		}
		results = append(results, object{"targetName": "AppTests", "identifier": "AppTests/" + name, "displayName": name, "state": state, messagesKey: messages})
	}
	failed := m.Tests / 100
	return object{"summary": "The tests ran.", "results": results, "counts": object{"total": m.Tests, "passed": m.Tests - failed, "failed": failed}}
}

func (m mac) success(output object) object {
	text, _ := json.Marshal(output)
	result := object{"content": []object{{"type": "text", "text": strings.ReplaceAll(string(text), "/", `\/`)}}}
	if m.Xcode != "26.3" {
		result["structuredContent"] = output
	}
	return result
}

func failure(text string) object {
	return object{"content": []object{{"type": "text", "text": text}}, "isError": true}
}

// picture writes a square PNG and returns its path.
func picture(tool, name string, side int) string {
	path := homeFile(filepath.Join("ActionArtifacts", "default", tool, name))
	_ = os.MkdirAll(filepath.Dir(path), 0o755) // Create fails if this does.
	file, err := os.Create(path)
	if err == nil {
		defer file.Close()
		err = png.Encode(file, image.NewGray(image.Rect(0, 0, side, side)))
	}
	if err != nil {
		exit(2, "%v", err)
	}
	return path
}
