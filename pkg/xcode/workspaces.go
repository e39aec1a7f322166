package xcode

import (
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
	workspaceArgument  = "workspaceIdentifier"
	listWorkspacesTool = "XcodeListWorkspaces"
	openWorkspaceTool  = "XcodeOpenWorkspace"
	closeWorkspaceTool = "XcodeCloseWorkspace"
)

type workspace struct{ id, path string }

// FillWorkspaces makes a bridge mend the calls that Xcode 27 refuses for want of a workspace's id. It gives them
// the id for the path that they name, or that of the one open workspace in the conversation's folder:
// the host's roots, or else folder, which may be "".
func FillWorkspaces(view *bridge.View, folder string) {
	view.Bridge().Intercept((&workspaceFiller{view: view, folder: folder}).intercept)
}

type workspaceFiller struct {
	view   *bridge.View
	folder string
	paths  sync.Map // by each id that Xcode has given, since a reload gives the same workspace another
}

// intercept sends each call as it is. Only Xcode's refusal, which shows that it did not run, makes it send another.
func (f *workspaceFiller) intercept(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	next(call, func(answer bridge.Answer) {
		f.learn(call.Tool, answer.Result)
		if answer.Outcome() != bridge.Failed || !lacksWorkspace(answer.Result) || isOwnCall(call.Context()) {
			reply(answer)
			return
		}
		go f.retry(call, slices.Clone(answer.Result), next, reply)
	})
}

func (f *workspaceFiller) retry(call *bridge.Call, refusal json.RawMessage, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	ctx := call.Context()
	open, known := f.listOpen(ctx, refusal)
	chosen := f.candidates(ctx, call, open)
	if len(chosen) != 1 {
		reply(bridge.Answer{Result: withNote(refusal, workspaceStep(open, known))})
		return
	}
	arguments := call.Arguments
	if !gjson.ParseBytes(arguments).IsObject() {
		arguments = json.RawMessage("{}")
	}
	call.Arguments = with(arguments, workspaceArgument, wire.Marshal(chosen[0].id))
	next(call, func(answer bridge.Answer) {
		note := fmt.Sprintf("This ran in %s, whose %s is %s.", chosen[0].path, workspaceArgument, chosen[0].id)
		if lacksWorkspace(answer.Result) {
			note = workspaceStep(nil, false)
		}
		if answer.Err == nil {
			answer.Result = withNote(answer.Result, note)
		}
		reply(answer)
	})
}

// lacksWorkspace reports whether Xcode refused a call for its workspace's id. A tool's own output,
// which could quote these words, never starts with them.
func lacksWorkspace(result json.RawMessage) bool {
	if !gjson.GetBytes(result, "isError").Bool() {
		return false
	}
	text := strings.TrimPrefix(messageOf(result), "Error: ")
	return strings.HasPrefix(text, workspaceArgument+" is required") || strings.HasPrefix(text, "Unknown workspace identifier")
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
	return regexp.MustCompile(`workspaceIdentifier: ([^,\s]+), workspacePath: ([^\r\n]+)`)
})

// workspacesIn reads the lines in which Xcode lists workspaces, and remembers them.
func (f *workspaceFiller) workspacesIn(result json.RawMessage) (found []workspace) {
	for _, match := range workspaceLine().FindAllStringSubmatch(messageOf(result), -1) {
		w := workspace{match[1], strings.TrimSpace(match[2])}
		f.paths.Store(w.id, w.path)
		// A project that is also open in a window is listed twice.
		if !slices.ContainsFunc(found, func(other workspace) bool { return other.path == w.path }) {
			found = append(found, w)
		}
	}
	return found
}

func (f *workspaceFiller) learn(tool string, result json.RawMessage) {
	switch tool {
	case listWorkspacesTool:
		f.workspacesIn(result)
	case openWorkspaceTool:
		opened := gjson.GetBytes(result, "structuredContent")
		if id, path := opened.Get(workspaceArgument).Str, opened.Get("workspacePath").Str; id != "" && path != "" {
			f.paths.Store(id, path)
		}
	}
}

// listOpen returns the open workspaces, and whether they could be found out.
func (f *workspaceFiller) listOpen(ctx context.Context, refusal json.RawMessage) (open []workspace, known bool) {
	if open = f.workspacesIn(refusal); len(open) > 0 {
		return open, true
	}
	list, err := ask(ctx, f.view, listWorkspacesTool)
	return f.workspacesIn(list), err == nil && !gjson.GetBytes(list, "isError").Bool()
}

// candidates returns the open workspaces that a call can have meant.
func (f *workspaceFiller) candidates(ctx context.Context, call *bridge.Call, open []workspace) []workspace {
	given := gjson.GetBytes(call.Arguments, workspaceArgument).Str
	if path, seen := f.paths.Load(given); seen {
		given = path.(string)
	}
	switch {
	case filepath.IsAbs(given):
		return inFolders(open, given)
	case call.Tool == closeWorkspaceTool, len(open) == 0: // What is closed must have been named.
		return nil
	}
	folders := bridge.Folders(ctx)
	if len(folders) == 0 && f.folder != filepath.Dir(f.folder) { // Desktop hosts start us in the root, which says nothing.
		folders = []string{f.folder}
	}
	if isRelativePath := strings.ContainsAny(given, "/."); isRelativePath {
		for i, folder := range folders {
			folders[i] = filepath.Join(folder, given)
		}
	}
	return inFolders(open, folders...)
}

// inFolders returns the workspaces that are at or below any of the paths.
func inFolders(workspaces []workspace, paths ...string) []workspace {
	return slices.DeleteFunc(slices.Clone(workspaces), func(w workspace) bool {
		return !slices.ContainsFunc(paths, func(path string) bool { return filepath.IsAbs(path) && within(w.path, path) })
	})
}

func workspaceStep(open []workspace, known bool) string {
	const openIt = "open yours with " + openWorkspaceTool + ", which returns its id."
	switch {
	case !known:
		return "Next step: call again with the " + workspaceArgument + " that " + listWorkspacesTool + " gives for your project, or " + openIt
	case len(open) == 0:
		return "Next step: " + listWorkspacesTool + " shows no open workspace, so " + openIt
	}
	lines := []string{"Next step: call again with the " + workspaceArgument + " of one of these, as " + listWorkspacesTool + " lists them, or " + openIt}
	for _, w := range open {
		lines = append(lines, w.id+": "+w.path)
	}
	return strings.Join(lines, "\n")
}
