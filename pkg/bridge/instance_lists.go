package bridge

import (
	"context"
	"encoding/json"
	"slices"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// What a server lists may depend on its roots: it may list a root's files as resources. So a host gets
// the lists of its own instance. Until it has one, it gets the common lists, which are
// those that the first instance gave before it was told any roots.

// commonLists is what the first instance listed before it was told a host's roots. It is never changed once made.
type commonLists struct {
	tools  map[string]upstream.Tool     // by name, including those that the filters hide
	offers map[string][]json.RawMessage // by list method
}

// keepCommonLists runs just before an instance is told these roots.
func (in *instance) keepCommonLists(ctx context.Context, roots rootSet) {
	m, server := in.mount, in.server()
	if !in.isFirst() || !roots.answer.Present() || !m.servesManyHosts() {
		return
	}
	m.instances.mu.Lock()
	isUntold := in.roots.told == "" || in.roots.told == noRoots.key
	m.instances.mu.Unlock()
	if m.common.Load() != nil && (!isUntold || !in.connected.Load()) {
		return // The lists of this process are not free of roots, so those of an earlier one stay.
	}
	ctx, cancel := context.WithTimeout(ctx, serverRootsWait)
	defer cancel()
	common := &commonLists{tools: map[string]upstream.Tool{}, offers: map[string][]json.RawMessage{}}
	for _, tool := range server.AllTools() {
		common.tools[tool.Name] = tool
	}
	var fetches sync.WaitGroup
	var mu sync.Mutex
	for method, kind := range offerKinds {
		fetches.Go(func() {
			items := server.List(ctx, kind.capability, method, kind.key)
			mu.Lock()
			defer mu.Unlock()
			common.offers[method] = items
		})
	}
	fetches.Wait()
	m.common.Store(common)
}

// commonTools returns what every host may see of the first instance's tools.
func (m *mount) commonTools(tools []upstream.Tool) []upstream.Tool {
	common := m.common.Load()
	if common == nil || !m.instances.first.isToldRoots() {
		return tools
	}
	var shown []upstream.Tool
	for _, tool := range tools {
		if before, listed := common.tools[tool.Name]; listed {
			shown = append(shown, before)
		}
	}
	return shown
}

// isToldRoots reports whether the instance's process has been given a host's roots.
func (in *instance) isToldRoots() bool {
	s := &in.mount.instances
	s.mu.Lock()
	defer s.mu.Unlock()
	return in.roots.told != "" && in.roots.told != noRoots.key
}

// setOwnToolsLocked keeps the tools that the instance's hosts are to see, and has hosts told if those have changed.
func (in *instance) setOwnToolsLocked(tools []upstream.Tool) {
	before := in.toolsLocked()
	in.ownTools = tools
	if !sameTools(before, in.toolsLocked()) {
		in.mount.announceToolsLocked()
	}
}

// toolsLocked returns the tools that the instance's hosts see. While it has none, as after a
// failed start, they see the common ones, so that they can call one and start it again.
func (in *instance) toolsLocked() []upstream.Tool {
	if len(in.ownTools) == 0 {
		return in.mount.tools
	}
	return in.ownTools
}

func (m *mount) announceToolsLocked() {
	for _, v := range m.bridge.views {
		if l := v.listings[m]; l != nil && l.plan.listed {
			l.version.Store(v.version.Add(1))
			v.listeners.announce("tools")
		}
	}
}

// ownGeneration returns the tools of the host's instance, or nil if they are the ones that the view lists.
func (r *request) ownGeneration(l *listing) *generation {
	if !l.instances.needRoots.Load() {
		return nil
	}
	in := r.lastInstance(l.mount)
	l.bridge.mu.RLock()
	defer l.bridge.mu.RUnlock()
	if in == nil || sameTools(in.toolsLocked(), l.tools) || l.view.conflictLocked(l.name, in.ownTools) != nil {
		return nil
	}
	return l.view.newGeneration(l.name, in.ownTools)
}

// ownTool finds a tool among those of the host's instance, by the server's name for it or by its public name.
func (r *request) ownTool(l *listing, name string) (upstream.Tool, bool) {
	if g := r.ownGeneration(l); g != nil {
		return g.find(name)
	}
	return upstream.Tool{}, false
}

// listFor returns the server's prompts, resources or templates as a host may see them. It starts nothing.
func (l *listing) listFor(ctx context.Context, h *host, method string) []json.RawMessage {
	kind, server := offerKinds[method], l.server()
	if in, common := h.instanceOf(l.mount), l.common.Load(); in != nil {
		server = in.server()
	} else if common != nil {
		return common.offers[method]
	}
	return server.List(ctx, kind.capability, method, kind.key)
}

// welcome runs when a host has been given this instance. It moves the host's subscriptions
// here, and has the host told of each list that differs from the common one.
func (in *instance) welcome(h *host) {
	m, server := in.mount, in.server()
	ctx, cancel := context.WithTimeout(m.bridge.ctx, unknownToolWait)
	defer cancel()
	if server.Connect(ctx) != nil {
		return
	}
	for _, uri := range h.subscriptionsOn(m) {
		_ = server.Subscribe(ctx, uri, true) // With these roots, the server may have no such resource.
	}
	m.bridge.mu.Lock()
	if !sameTools(in.toolsLocked(), m.tools) {
		m.announceToolsLocked()
	}
	m.bridge.mu.Unlock()
	common := m.common.Load()
	for method, kind := range offerKinds {
		own := server.List(ctx, kind.capability, method, kind.key)
		if common != nil && !slices.EqualFunc(own, common.offers[method], func(a, b json.RawMessage) bool { return string(a) == string(b) }) {
			h.view.listeners.announce(kind.capability)
		}
	}
}
