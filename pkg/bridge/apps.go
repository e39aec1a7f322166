package bridge

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// An MCP App is a ui:// page that a tool names. The page calls its server's tools through the host,
// by the server's own names for them, and some of those tools are not for the model.

const appsExtension = "io.modelcontextprotocol/ui"

// appMeta returns a tool's _meta. It skips the parsing for a definition that plainly has none.
func appMeta(definition json.RawMessage) wire.Object {
	if !bytes.Contains(definition, []byte(`_meta"`)) {
		return wire.Object{}
	}
	return wire.Split(definition).Child("_meta")
}

// visibleTo reports whether a tool may be called by "model" or by "app".
func visibleTo(caller string, definition json.RawMessage) bool {
	callers := appMeta(definition).Child("ui").Get("visibility")
	return callers == nil || slices.ContainsFunc(wire.Elements(callers), func(c json.RawMessage) bool { return wire.Unquote(c) == caller })
}

func hasApp(definition json.RawMessage) bool { return namesApp(appMeta(definition)) }

func namesApp(meta wire.Object) bool {
	return meta.Get("ui") != nil || meta.Get("ui/resourceUri") != nil
}

// withPublicPage returns a tool with the URI by which hosts reach its page in this view.
func (l *listing) withPublicPage(definition json.RawMessage) json.RawMessage {
	meta := appMeta(definition)
	before := meta.Bytes()
	if ui := meta.Child("ui"); ui.Get("resourceUri") != nil {
		meta = meta.With("ui", l.withPublicURI(ui, "resourceUri").Bytes())
	}
	meta = l.withPublicURI(meta, "ui/resourceUri") // This is the key's older form.
	if bytes.Equal(meta.Bytes(), before) {
		return definition
	}
	return wire.Split(definition).With("_meta", meta.Bytes()).Bytes()
}

type appTool struct {
	listing *listing
	tool    upstream.Tool
}

// findAppTool finds the tool that an app calls. An app uses its server's own name for the tool, so several servers may
// match. Then the server whose app the host has opened last wins.
func (r *request) findAppTool(name string) (appTool, bool) {
	var found []appTool
	latest := r.host.memory.latestApp.Load()
	for _, l := range r.view.shown() {
		tools, _ := l.server().Tools()
		var candidate appTool
		serverHasApp := false
		for _, tool := range tools {
			serverHasApp = serverHasApp || hasApp(tool.Definition)
			if tool.Name == name && visibleTo("app", tool.Definition) {
				candidate = appTool{listing: l, tool: tool}
			}
		}
		switch {
		case !serverHasApp || candidate.listing == nil:
		case l == latest:
			return candidate, true
		default:
			found = append(found, candidate)
		}
	}
	if len(found) == 1 {
		return found[0], true
	}
	return appTool{}, false
}
