package bridge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A listing is one server as one view shows it.
type listing struct {
	*mount
	view    *View
	tried   atomic.Pointer[latch] // set when the first attempt to connect is over, if the view started the server
	version atomic.Int64          // the view's version when this server last changed its tool list

	// Guarded by bridge.mu.
	plan       plan
	generation *generation
	offering   bool // its prompts and resources
	conflicts  bool // the server's latest tools are not in this view, because one of their names is taken
}

// A generation is a server's tools under their public names. It is never changed once made.
type generation struct {
	tools  []upstream.Tool
	names  []string
	public func() []publicTool // made when they are first needed
}

// A publicTool is a definition with the tool's public name.
type publicTool struct {
	definition json.RawMessage
	// special is set if some hosts need the tool changed or left out. See [request.shapeTool].
	special bool
}

// A route leads from a public name to a server's tool, or to one of our own.
type route struct {
	listing    *listing
	generation *generation
	index      int // of the tool in its generation
	own        *ownTool
}

// tool returns the server's tool, or the zero Tool if the route leads to none.
func (r route) tool() upstream.Tool {
	if r.generation == nil {
		return upstream.Tool{}
	}
	return r.generation.tools[r.index]
}

func (r route) isSpecial() bool { return r.generation.public()[r.index].special }

func (v *View) newGeneration(server string, tools []upstream.Tool) *generation {
	g := &generation{tools: tools, names: make([]string, len(tools))}
	for i, tool := range tools {
		g.names[i] = v.opts.Names(server, tool.Name)
	}
	g.public = sync.OnceValue(func() []publicTool {
		public := make([]publicTool, len(tools))
		for i, tool := range tools {
			definition := wire.Split(tool.Definition)
			if g.names[i] != tool.Name {
				definition = definition.WithText("name", g.names[i])
			}
			public[i] = publicTool{definition.Bytes(), isSpecial(definition)}
		}
		return public
	})
	return g
}

func (l *listing) currentPlan() plan {
	l.bridge.mu.RLock()
	defer l.bridge.mu.RUnlock()
	return l.plan
}

func (v *View) route(name string) (route, bool) {
	v.bridge.mu.RLock()
	defer v.bridge.mu.RUnlock()
	r, ok := v.routes[name]
	return r, ok && (r.own != nil || r.listing.server() != nil)
}

// conflictLocked returns an error if one of a server's tools would get a public name that is taken.
func (v *View) conflictLocked(server string, tools []upstream.Tool) error {
	if v.listsOnlyOwnTools() || !v.showsLocked(server) {
		return nil // A lazy view calls tools by server and name.
	}
	own := make(map[string]bool, len(tools))
	for _, tool := range tools {
		name := v.opts.Names(server, tool.Name)
		switch other, taken := v.routes[name]; {
		case own[name]:
			return report.WithFixf(fmt.Errorf("name conflict: two of its tools would be named %s", name), "exclude one of them")
		case taken && other.own != nil:
			return report.WithFixf(fmt.Errorf("name conflict: %s is one of the bridge's own tools", name), "exclude that tool")
		case taken && other.listing.name != server:
			return report.WithFixf(fmt.Errorf("name conflict: the server %s already has a tool named %s", other.listing.name, name),
				"rename a server, or exclude that tool")
		}
		own[name] = true
	}
	return nil
}

// CheckNames returns the name conflict that a server with these tools would have in the view, if any.
func (v *View) CheckNames(server string, matches []Match) error {
	tools := make([]upstream.Tool, len(matches))
	for i, match := range matches {
		tools[i] = match.Tool
	}
	v.bridge.mu.RLock()
	defer v.bridge.mu.RUnlock()
	return v.conflictLocked(server, tools)
}

// toolsToListLocked returns the server's latest tools or, if one of their names is taken in this view, the previous ones.
func (l *listing) toolsToListLocked() []upstream.Tool {
	var conflict error
	if !sameTools(l.generation.tools, l.tools) {
		conflict = l.view.conflictLocked(l.name, l.tools)
	}
	if conflict != nil && !l.conflicts {
		go l.bridge.opts.Log.Warn(conflict.Error(), "server", l.name) // Logging may block, and the bridge's lock is held.
	}
	l.conflicts = conflict != nil
	if l.conflicts {
		return l.generation.tools
	}
	return l.tools
}

// relistConflictsLocked lists the tools that were left out of a view, if their names have become free.
func (b *Bridge) relistConflictsLocked() {
	for _, v := range b.views {
		for _, m := range b.mounts {
			if l := v.listings[m]; l != nil && l.conflicts {
				v.relistLocked(m)
			}
		}
	}
}

// relistLocked brings what the view lists of a server up to date, and has its hosts told of any change.
func (v *View) relistLocked(m *mount) {
	l, shown := v.listings[m], !m.removed && v.showsLocked(m.name)
	switch {
	case shown && l == nil:
		l = &listing{mount: m, view: v, generation: v.newGeneration(m.name, nil)}
		v.listings[m] = l
		fallthrough
	case shown:
		l.swapLocked(v.decide(m.policy(), m.called.Load()), l.toolsToListLocked())
	case l != nil:
		l.swapLocked(plan{}, nil)
		delete(v.listings, m)
	}
}

// swapLocked gives the listing a new plan and new tools, and tells the hosts if what they see has changed.
func (l *listing) swapLocked(next plan, tools []upstream.Tool) {
	v, before, first := l.view, l.listedLocked(), len(l.generation.tools) == 0
	l.plan, v.index = next, nil
	if !sameTools(l.generation.tools, tools) {
		l.rerouteLocked(v.newGeneration(l.name, tools))
	}
	if !sameTools(before, l.listedLocked()) && v.started.Load() != nil && (!first || !l.awaited()) {
		l.version.Store(v.version.Add(1))
		v.listeners.announce("tools")
	}
	l.reofferLocked()
}

// rerouteLocked replaces the server's routes with those of a new generation. A name that another server holds stays with
// that server.
func (l *listing) rerouteLocked(next *generation) {
	routes := l.view.routes
	for _, name := range l.generation.names {
		if routes[name].listing == l {
			delete(routes, name)
		}
	}
	l.generation = next
	for i, name := range next.names {
		if _, taken := routes[name]; !taken {
			routes[name] = route{listing: l, generation: next, index: i}
		}
	}
}

// reofferLocked tells the hosts when the server's prompts and resources become available or unavailable.
func (l *listing) reofferLocked() {
	offering := l.plan.listed && l.reachable
	if offering != l.offering && (l.view.directory.listed.Load() || !l.awaited()) {
		for _, kind := range l.offers {
			l.view.listeners.announce(kind)
		}
	}
	l.offering = offering
}

func (l *listing) listedLocked() []upstream.Tool {
	if l.plan.listed {
		return l.generation.tools
	}
	return nil
}

func sameTools(a, b []upstream.Tool) bool {
	return slices.EqualFunc(a, b, func(a, b upstream.Tool) bool { return bytes.Equal(a.Definition, b.Definition) })
}
