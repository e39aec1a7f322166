package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
)

// An editor owns the tools and their states, which all sessions share.
type editor struct {
	config   string // its path, or ""
	tools    []tool
	patience time.Duration
	changed  func()
	timeout  time.Duration // the config's timeoutMs, which the server takes only when it starts

	mu      sync.Mutex
	state   string // on, off, busy, slow, held or reloads
	folder  string // of the project that it says it has open, or ""
	throws  string // what gameobject-create fails with, or ""
	unsaved string // the name of a scene with unsaved changes, or ""
	// mainThreadOnly makes Application.dataPath fail on other threads, as in some versions of Unity.
	mainThreadOnly bool
	enabled        map[string]bool
	calls          []string
}

// An outcome is a tool's structured result, or else an HTTP status and the failure's text.
type outcome struct {
	structured any
	status     int
	failure    string
}

var editorGone = outcome{nil, http.StatusServiceUnavailable, "Invoke 'RunCallTool': Failed to invoke 'RequestCallTool' after 10 retries."}

func newEditor(project, toolsFile string, patience time.Duration) (*editor, error) {
	tools, err := loadTools(toolsFile)
	e := &editor{tools: tools, patience: patience, changed: func() {}, enabled: map[string]bool{}, calls: []string{}}
	if project != "" {
		e.config = filepath.Join(project, "UserSettings", "AI-Game-Developer-Config.json")
	}
	for _, t := range tools {
		e.enabled[t.name] = t.byDefault
	}
	e.timeout = time.Duration(cmp.Or(e.setting("timeoutMs").Int(), 10_000)) * time.Millisecond
	e.setState("on")
	return e, err
}

func (e *editor) setting(key string) gjson.Result {
	text, _ := os.ReadFile(e.config) // Without one, there are no settings.
	return gjson.GetBytes(text, key)
}

func (e *editor) setState(state string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.state = state; state != "on" {
		return
	}
	for _, entry := range slices.Backward(e.setting("tools").Array()) {
		if _, known := e.enabled[entry.Get("name").Str]; known {
			e.enabled[entry.Get("name").Str] = entry.Get("enabled").Type != gjson.False
		}
	}
	e.changed()
}

// await returns the Editor's state, after waiting a while for it to connect.
func (e *editor) await() string {
	for deadline := time.Now().Add(e.patience); ; time.Sleep(5 * time.Millisecond) {
		e.mu.Lock()
		state := e.state
		e.mu.Unlock()
		if state != "off" || time.Now().After(deadline) {
			return state
		}
	}
}

// list calls each for every tool, and for none without an Editor.
func (e *editor) list(each func(t tool, enabled bool)) (connected bool) {
	if e.await() == "off" {
		return false
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, t := range e.tools {
		each(t, e.enabled[t.name])
	}
	return true
}

// call runs a tool, whether or not it is enabled.
func (e *editor) call(name string, arguments gjson.Result) outcome {
	for name == "gameobject-create" && e.await() == "held" {
		time.Sleep(20 * time.Millisecond)
	}
	switch e.await() {
	case "off":
		return editorGone
	case "busy":
		if name != "console-get-logs" && arguments.Get("executeInMainThread").Type != gjson.False {
			return outcome{nil, http.StatusGatewayTimeout, editorGone.failure}
		}
	case "reloads":
		if name == "gameobject-create" {
			e.reloadInMidCall(name)
		}
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if name == "scene-list-opened" { // It is not among the tools, to keep their list short.
		return outcome{structured: object{"result": []object{{"Name": cmp.Or(e.unsaved, "Main"), "IsLoaded": true, "IsDirty": e.unsaved != ""}}}}
	}
	if name == "reflection-method-call" && e.folder != "" { // It is not among the tools, to keep their list short.
		return e.callMethod(arguments)
	}
	if _, known := e.enabled[name]; !known {
		return outcome{nil, http.StatusNotFound, fmt.Sprintf("Tool with Name '%s' not found.", name)}
	}
	e.calls = append(e.calls, name)
	switch name {
	case "assets-refresh":
		e.state = "off"
		return editorGone
	case "gameobject-create":
		if e.throws != "" {
			return outcome{nil, http.StatusInternalServerError, e.throws}
		}
		if e.state == "slow" && e.timeout < 12*time.Second {
			e.calls = append(e.calls, slices.Repeat([]string{name}, 9)...)
			return outcome{nil, http.StatusGatewayTimeout, editorGone.failure}
		}
	case "scene-get-data":
		if count := arguments.Get("objects").Int(); count > 0 {
			return outcome{structured: object{"result": object{"RootGameObjects": slices.Repeat([]object{{"name": strings.Repeat("Cube", 43)}}, int(count))}}}
		}
	case "screenshot-game-view":
		return outcome{}
	case "tool-set-enabled-state":
		return e.switchTools(arguments)
	case "unity-tool-list":
		found := []object{}
		for _, t := range e.tools {
			if match, _ := regexp.MatchString("(?i)"+arguments.Get("regexSearch").Str, t.name); match {
				found = append(found, object{"name": t.name})
			}
		}
		return outcome{structured: object{"result": found}}
	}
	return outcome{structured: object{"result": object{"ran": name, "arguments": json.RawMessage(arguments.Raw)}}}
}

// reloadInMidCall runs a tool, and loses its answer in a reload. The server then sends the call again.
func (e *editor) reloadInMidCall(name string) {
	e.mu.Lock()
	e.calls, e.state = append(e.calls, name), "off"
	e.mu.Unlock()
	e.setState("on")
	time.Sleep(time.Second) // The real server looks for an Editor once a second.
}

// callMethod knows two methods. As in the plugin, a filter without parameters matches nothing at the default level.
func (e *editor) callMethod(arguments gjson.Result) outcome {
	method := arguments.Get("[filter.typeName,filter.methodName,parametersMatchLevel]").Raw
	if method == `["AssetDatabase","SaveAssets",0]` {
		e.calls = append(e.calls, "AssetDatabase.SaveAssets")
		return outcome{structured: object{"result": object{}}}
	}
	if method != `["Application","get_dataPath",0]` {
		return outcome{nil, http.StatusInternalServerError, "Method not found."}
	}
	if e.mainThreadOnly && arguments.Get("executeInMainThread").Type == gjson.False {
		return outcome{nil, http.StatusInternalServerError, "get_dataPath can only be called from the main thread."}
	}
	return outcome{structured: object{"result": object{"typeName": "System.String", "value": filepath.ToSlash(e.folder) + "/Assets"}}}
}

func (e *editor) switchTools(arguments gjson.Result) outcome {
	var input struct {
		Tools []struct {
			Name    string
			Enabled bool
		}
	}
	if err := json.Unmarshal([]byte(arguments.Raw), &input); err != nil || len(input.Tools) == 0 {
		return outcome{nil, http.StatusInternalServerError, "Tool execution failed for 'Tool / Set Enabled State': Tools array is null or empty."}
	}
	success, flipped := map[string]bool{}, false
	for _, wish := range input.Tools {
		i := slices.IndexFunc(e.tools, func(t tool) bool { return strings.EqualFold(t.name, wish.Name) })
		if success[wish.Name] = i >= 0; i >= 0 && e.enabled[e.tools[i].name] != wish.Enabled {
			e.enabled[e.tools[i].name], flipped = wish.Enabled, true
		}
	}
	if flipped {
		e.changed()
		e.save()
	}
	return outcome{structured: object{"result": object{"Success": success}}}
}

// save rewrites the config's tools from memory, so that entries for unknown tools go.
func (e *editor) save() {
	text, err := os.ReadFile(e.config)
	if err != nil {
		return
	}
	var entries []object
	for _, t := range e.tools {
		entries = append(entries, object{"name": t.name, "enabled": e.enabled[t.name]})
	}
	if text, err = sjson.SetBytes(text, "tools", entries); err == nil {
		err = os.WriteFile(e.config, text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
