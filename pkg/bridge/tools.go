package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// unknownToolWait limits how long a call waits for a server's first list, to see if its tool is on it.
const unknownToolWait = 30 * time.Second

// listTools answers tools/list with our own tools and those of every listed server.
func (r *request) listTools(cursor string) {
	v := r.view
	r.prepareLists()
	if !v.direct() {
		r.awaitFirstTools()
	} else if l, err := v.directListing(); err == nil && hasNoList(l.server()) {
		if err := l.connectToList(r.ctx); err != nil {
			r.fail(err)
			return
		}
	}

	var tools []json.RawMessage
	var listed []*listing
	var generations []*generation
	v.bridge.mu.RLock()
	version := v.version.Load()
	for _, tool := range v.ownTools {
		tools = append(tools, tool.definition)
	}
	for _, l := range v.shownLocked() {
		if l.plan.listed {
			listed, generations = append(listed, l), append(generations, l.generation)
		}
	}
	v.bridge.mu.RUnlock()
	for i, g := range generations {
		g = cmp.Or(r.ownGeneration(listed[i]), g)
		tools = slices.Grow(tools, len(g.tools))
		for _, tool := range g.public() {
			if shaped, ok := r.shapeTool(listed[i], tool); ok {
				tools = append(tools, shaped)
			}
		}
	}
	result, err := v.page("tools", tools, cursor)
	if v.opts.ReportRuns && len(listed) == 1 && err == nil {
		result = listed[0].withTTL(result)
	}
	r.Reply(result, err)
	if err == nil && result.Get("nextCursor") == nil {
		v.listeners.noteListed(r.host.memory, version)
		v.listed.set()
	}
}

// page returns a list whole, unless that would make a message too large for the host.
func (v *View) page(key string, items []json.RawMessage, cursor string) (wire.Object, error) {
	start, err := strconv.Atoi(cursor)
	if cursor != "" && (err != nil || start < 0) {
		return wire.Object{}, wire.Errorf(wire.CodeInvalidParams, "invalid cursor %q", cursor)
	}
	room := wire.MaxMessageBytes / 8
	if v.opts.MaxResultBytes > 0 {
		room = min(room, max(v.opts.MaxResultBytes, 1<<20))
	}
	items = items[min(start, len(items)):]
	for i, item := range items {
		if room -= len(item) + 1; room < 0 && i > 0 {
			return wire.Object{}.With(key, wire.Array(items[:i])).WithText("nextCursor", strconv.Itoa(start+i)), nil
		}
	}
	return wire.Object{}.With(key, wire.Array(items)), nil
}

// callTool finds the tool that a call names, and calls it. For a known name, which is the usual case, it stays on the host's
// reader.
func (r *request) callTool(params wire.Object) {
	if params.Ambiguous("name") {
		r.fail(wire.Errorf(wire.CodeInvalidParams, "the call names its tool twice"))
		return
	}
	if found, ok := r.view.route(params.Text("name")); ok {
		r.follow(found, params)
		return
	}
	if r.hasExtension(appsExtension) && !r.view.direct() {
		if found, ok := r.findAppTool(params.Text("name")); ok {
			r.callServer(found.listing, found.tool, params, nil)
			return
		}
	}
	go r.callUnknown(params.Clone())
}

// follow calls the tool that a route leads to, if this host may use it.
func (r *request) follow(found route, params wire.Object) {
	if found.own != nil {
		found.own.handle(r, params)
		return
	}
	l, tool := found.listing, found.tool()
	r.definition = tool.Definition
	if !r.view.direct() && found.isSpecial() {
		// A host may ask for a task without having declared any capability for that.
		if err := r.checkUsable(l, tool); err != nil && (params.Get("task") == nil || hasApp(tool.Definition)) {
			r.fail(err)
			return
		}
		if hasApp(tool.Definition) && visibleTo("model", tool.Definition) {
			r.host.memory.latestApp.Store(l)
		}
	}
	r.callServer(l, tool, params, nil)
}

// callUnknown handles a call of a name that no list has. A cached list may be out of date, so it connects to the server that
// the name points to and looks again. If the name is still unknown, the error says why.
func (r *request) callUnknown(params wire.Object) {
	v, name := r.view, params.Text("name")
	ctx, cancel := context.WithTimeout(r.ctx, unknownToolWait)
	defer cancel()
	if _, err := v.directListing(); v.direct() && err != nil {
		r.fail(err)
		return
	}
	l, ownName := v.likelyOwner(name)
	var hidden error
	if l != nil {
		if tool, ok := r.ownTool(l, name); ok {
			r.callServer(l, tool, params, nil)
			return
		}
		hidden = l.whyHidden(ownName)
	}
	if l == nil {
		v.awaitStart(ctx, listWait, hasNoList)
	} else if hidden == nil {
		if err := l.connectForTool(ctx, ownName, true); err != nil {
			r.callServer(l, upstream.Tool{Name: ownName}, params, notConnectedError{l.name, err})
			return
		}
		hidden = l.whyHidden(ownName)
	}
	switch found, ok := v.route(name); {
	case ok:
		r.follow(found, params)
	case hidden != nil:
		r.callServer(l, upstream.Tool{Name: ownName}, params, wire.Errorf(wire.CodeInvalidParams, "unknown tool %q: %v", name, hidden))
	case l != nil && l.takesUnlisted(ownName):
		r.callServer(l, upstream.Tool{Name: ownName}, params, nil)
	default:
		nearest := v.nearest("", name, func(m Match) string { return v.opts.Names(m.Server, m.Name) })
		r.fail(wire.Errorf(wire.CodeInvalidParams, "unknown tool %q%s", name, nearest))
	}
}

// likelyOwner returns the server whose prefix a public name has, if any, and the rest of the name.
func (v *View) likelyOwner(name string) (owner *listing, rest string) {
	shown := v.shown()
	for _, l := range shown {
		prefix := v.opts.Names(l.name, "")
		after, hasPrefix := strings.CutPrefix(name, prefix)
		if hasPrefix && (prefix != "" || len(shown) == 1) && (owner == nil || len(after) < len(rest)) {
			owner, rest = l, after
		}
	}
	return owner, rest
}

// callByName calls a tool that is given by its server and that server's name for it.
// If allow is not nil, it may refuse the tool.
func (r *request) callByName(server, name string, params wire.Object, allow func(upstream.Tool) error) {
	l, err := r.view.findListing(server)
	if err != nil {
		r.fail(err)
		return
	}
	proceed := func(tool upstream.Tool, err error) {
		_, down := errors.AsType[notConnectedError](err)
		hidden := err != nil && l.whyHidden(name) != nil
		if hidden || down && (allow == nil || allow(upstream.Tool{Name: name}) == nil) {
			r.callServer(l, upstream.Tool{Name: name}, params, err)
			return
		}
		if err == nil && allow != nil {
			err = allow(tool)
		}
		if err != nil {
			r.fail(err)
			return
		}
		r.callServer(l, tool, params, nil)
	}
	tool, known := r.ownTool(l, name)
	if !known {
		tool, known = l.knownTool(name)
	}
	if known {
		proceed(tool, nil)
		return
	}
	params = params.Clone()
	go func() { proceed(l.lookup(r.ctx, name)) }()
}
