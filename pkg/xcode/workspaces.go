package xcode

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	openWorkspaceTool  = "XcodeOpenWorkspace"
	closeWorkspaceTool = "XcodeCloseWorkspace"
)

// An addressing is one of the two ways in which Xcode's tools are told which workspace to use.
type addressing struct {
	// argument holds the workspace's id, and listTool lists the ids.
	argument, listTool string
	// refusals are the first words of the errors for a missing or unknown id.
	refusals []string
	// howToOpen ends the advice for a call whose workspace is not open.
	howToOpen string
}

var (
	// byWorkspace is the addressing of Xcode 27.
	byWorkspace = &addressing{
		argument: "workspaceIdentifier", listTool: "XcodeListWorkspaces",
		refusals:  []string{"workspaceIdentifier is required", "Unknown workspace identifier"},
		howToOpen: "open yours with " + openWorkspaceTool + ", which returns its id.",
	}
	// byTab is the addressing of Xcode 26, whose tools work in a window.
	byTab = &addressing{
		argument: "tabIdentifier", listTool: "XcodeListWindows",
		refusals:  []string{"tabIdentifier is required", "Valid tabIdentifier required"},
		howToOpen: "ask the user to open your project in Xcode.",
	}
	addressings = []*addressing{byWorkspace, byTab}
)

type workspace struct{ id, path string }

// FillWorkspaces adds an interceptor that supplies the workspace id for calls that lack a valid one. A call goes only
// to the workspace that it names by path or by an earlier id, or else to the only open workspace in the agent's own
// work tree. The agent's work tree is found from the host's roots, or else from folder, which may be "".
func FillWorkspaces(view *bridge.View, folder string) {
	view.Bridge().Intercept((&workspaceFiller{view: view, folder: folder}).intercept)
}

type workspaceFiller struct {
	view   *bridge.View
	folder string
	// paths maps each id that Xcode has told this bridge to its workspace's path. A reload gives a workspace a new id.
	paths sync.Map
}

// intercept first sends a call unchanged. It resends the call with an id only if Xcode refuses it, since a refusal
// shows that the call did not run. A call that lacks a required tabIdentifier is completed before it is sent, because
// Xcode 26 words that refusal in several ways.
func (f *workspaceFiller) intercept(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	if call.IsInternal() {
		next(call, reply)
		return
	}
	if requiresTab(call.Definition) && named(call) == "" {
		go func() {
			if open, _ := f.listOpen(call.Context(), byTab); len(open) == 0 {
				next(call, reply) // Xcode's own answer says best what is wrong.
			} else {
				f.sendToWorkspace(call, byTab, open, wire.TextResult("Error: tabIdentifier is required.", true).Bytes(), next, reply)
			}
		}()
		return
	}
	next(call, func(answer bridge.Answer) {
		f.learn(call.Tool, answer.Result)
		kind := refusedAddressing(answer.Result)
		if kind == nil {
			reply(answer)
			return
		}
		refusal := slices.Clone(answer.Result)
		go func() {
			open, known := f.workspacesIn(refusal), true
			if len(open) == 0 {
				open, known = f.listOpen(call.Context(), kind)
			}
			if !known {
				reply(bridge.Answer{Result: withNote(refusal, kind.stepWithoutList())})
				return
			}
			f.sendToWorkspace(call, kind, open, refusal, next, reply)
		}()
	})
}

// sendToWorkspace sends a call to the one open workspace that it can have meant. Otherwise it replies with the refusal.
func (f *workspaceFiller) sendToWorkspace(call *bridge.Call, kind *addressing, open []workspace, refusal json.RawMessage,
	next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer),
) {
	chosen := f.candidates(call, open)
	if len(chosen) != 1 {
		reply(bridge.Answer{Result: withNote(refusal, kind.stepAmong(open))})
		return
	}
	arguments := call.Arguments
	if !gjson.ParseBytes(arguments).IsObject() {
		arguments = json.RawMessage("{}")
	}
	call.Arguments = with(arguments, kind.argument, wire.Marshal(chosen[0].id))
	next(call, func(answer bridge.Answer) {
		note := fmt.Sprintf("This ran in %s, whose %s is %s.", chosen[0].path, kind.argument, chosen[0].id)
		if refusedAddressing(answer.Result) != nil {
			note = kind.stepWithoutList()
		}
		if answer.Err == nil {
			answer.Result = withNote(answer.Result, note)
		}
		reply(answer)
	})
}

// candidates returns the open workspaces that a call can have meant.
func (f *workspaceFiller) candidates(call *bridge.Call, open []workspace) (found []workspace) {
	given := named(call)
	if path, seen := f.paths.Load(given); seen {
		return filter(open, func(w workspace) bool { return sameFile(w.path, path.(string)) })
	}
	if filepath.IsAbs(given) {
		return workspacesBelow(open, given)
	}
	// A name that is not a relative path is an id that we have not seen, which could belong to any workspace.
	isUnknownID := given != "" && !strings.ContainsAny(given, "/.")
	if isUnknownID || len(open) == 0 || call.Tool == closeWorkspaceTool {
		return nil
	}
	folders := bridge.Folders(call.Context())
	if len(folders) == 0 && f.folder != "" {
		folders = []string{f.folder}
	}
	for _, folder := range folders {
		if given == "" {
			found = append(found, workspacesOfAgent(open, folder)...)
		} else {
			found = append(found, workspacesBelow(open, filepath.Join(folder, given))...)
		}
	}
	return filter(open, func(w workspace) bool { return slices.Contains(found, w) }) // Roots may overlap.
}

// named returns the id or path by which a call names a workspace, or "". Models confuse the argument names of the two
// Xcode versions, so all of them are read. A workspace named under the wrong argument must not be treated as no
// workspace.
func named(call *bridge.Call) string {
	arguments := gjson.ParseBytes(call.Arguments)
	return cmp.Or(arguments.Get(byWorkspace.argument).String(), arguments.Get(byTab.argument).String(), arguments.Get("workspacePath").String())
}

func requiresTab(definition json.RawMessage) bool {
	return gjson.GetBytes(definition, `inputSchema.required.#(=="`+byTab.argument+`")`).Exists()
}

// refusedAddressing returns the kind of id for which Xcode refused a call, or nil if it did not.
// A tool's own output can quote the words of a refusal, but never starts with them.
func refusedAddressing(result json.RawMessage) *addressing {
	if !gjson.GetBytes(result, "isError").Bool() {
		return nil
	}
	text := strings.TrimPrefix(messageOf(result), "Error: ")
	for _, kind := range addressings {
		if slices.ContainsFunc(kind.refusals, func(words string) bool { return strings.HasPrefix(text, words) }) {
			return kind
		}
	}
	return nil
}

// messageOf returns a result's text, which Xcode may have wrapped in an object.
func messageOf(result json.RawMessage) string {
	text := gjson.GetBytes(result, "content.0.text").Str
	for _, key := range []string{"message", "data"} {
		if inner := gjson.Get(text, key); strings.HasPrefix(text, "{") && inner.Type == gjson.String {
			return inner.Str
		}
	}
	return text
}

var workspaceLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:workspace|tab)Identifier: ([^,\s]+), workspacePath: ([^\r\n]+)`)
})

// workspacesIn reads the lines in which Xcode lists workspaces, and remembers their ids.
func (f *workspaceFiller) workspacesIn(result json.RawMessage) (found []workspace) {
	for _, match := range workspaceLine().FindAllStringSubmatch(messageOf(result), -1) {
		w := workspace{match[1], strings.TrimSpace(match[2])}
		f.paths.Store(w.id, w.path)
		// A project that is open in several tabs, or also in a window, is listed more than once.
		if !slices.ContainsFunc(found, func(other workspace) bool { return other.path == w.path }) {
			found = append(found, w)
		}
	}
	return found
}

// learn remembers the ids in the result of a host's call.
func (f *workspaceFiller) learn(tool string, result json.RawMessage) {
	switch tool {
	case byWorkspace.listTool, byTab.listTool:
		f.workspacesIn(result)
	case openWorkspaceTool:
		opened := gjson.GetBytes(result, "structuredContent")
		if id, path := opened.Get(byWorkspace.argument).Str, opened.Get("workspacePath").Str; id != "" && path != "" {
			f.paths.Store(id, path)
		}
	}
}

// listOpen asks Xcode for the open workspaces, and reports whether it told them.
func (f *workspaceFiller) listOpen(ctx context.Context, kind *addressing) (open []workspace, known bool) {
	list, err := ask(ctx, f.view, kind.listTool)
	return f.workspacesIn(list), err == nil && !gjson.GetBytes(list, "isError").Bool()
}

func (a *addressing) stepWithoutList() string {
	return "Next step: call again with the " + a.argument + " that " + a.listTool + " gives for your project, or " + a.howToOpen
}

// stepAmong tells the model how to choose among the open workspaces.
func (a *addressing) stepAmong(open []workspace) string {
	if len(open) == 0 {
		return "Next step: " + a.listTool + " shows no open workspace, so " + a.howToOpen
	}
	lines := []string{"The call did not run. Next step: if one of these, as " + a.listTool + " lists them, is in your own work tree, " +
		"call again with its " + a.argument + ". Another may be another agent's. Otherwise " + a.howToOpen}
	for _, w := range open {
		lines = append(lines, w.id+": "+w.path)
	}
	return strings.Join(lines, "\n")
}
