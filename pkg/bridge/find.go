package bridge

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/search"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// bestMatches is how many tools a query returns.
const bestMatches = 5

// A Match is a tool, under its server's own name for it.
type Match struct {
	Server string
	upstream.Tool
}

// An index is the search index of every known tool. It is built on first use.
type index struct {
	tools  []Match
	search func() *search.Index
}

func (b *Bridge) currentIndex() *index {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.index != nil {
		return b.index
	}
	var tools []Match
	var docs []search.Doc
	for _, m := range b.mounts {
		if m.generation == nil {
			continue
		}
		about := m.name + " " + m.server().Config().Description
		for _, tool := range m.generation.tools {
			tools = append(tools, Match{m.name, tool})
			docs = append(docs, search.Doc{Name: tool.Name, Context: about, Definition: tool.Definition})
		}
	}
	b.index = &index{tools, sync.OnceValue(func() *search.Index { return search.New(docs) })}
	return b.index
}

// best returns the first few of the ranked tools that belong to server, or to any if that is "".
func (x *index) best(server string, rank func(x *search.Index, text string, limit int) []int, text string) []Match {
	limit := bestMatches
	if server != "" {
		limit = 0
	}
	var matches []Match
	for _, i := range rank(x.search(), text, limit) {
		if tool := x.tools[i]; len(matches) < bestMatches && (server == "" || tool.Server == server) {
			matches = append(matches, tool)
		}
	}
	return matches
}

// Find returns the five known tools that best match the query, or all of them if it is empty,
// from one server or, if that is "", from all. It starts nothing.
func (b *Bridge) Find(server, query string) []Match {
	x := b.currentIndex()
	if strings.TrimSpace(query) != "" {
		return x.best(server, (*search.Index).Search, query)
	}
	return slices.DeleteFunc(slices.Clone(x.tools), func(m Match) bool { return server != "" && m.Server != server })
}

// Lookup returns a server's tool, connecting first if no list of its tools is known.
// The error for a wrong name gives the nearest ones.
func (b *Bridge) Lookup(ctx context.Context, server, tool string) (upstream.Tool, error) {
	m, err := b.findMount(server)
	if err != nil {
		return upstream.Tool{}, err
	}
	if hasNoList(m.server()) {
		if err := m.server().Connect(ctx); err != nil {
			return upstream.Tool{}, notConnected(server, err)
		}
	}
	if found, ok := m.tool(tool); ok {
		return found, nil
	}
	if slices.ContainsFunc(m.server().AllTools(), func(t upstream.Tool) bool { return t.Name == tool }) {
		return upstream.Tool{}, fmt.Errorf("the tool %s is hidden by the tool filters of %s", tool, server)
	}
	return upstream.Tool{}, fmt.Errorf("%s has no tool %q%s", server, tool, b.nearest(server, tool, func(m Match) string { return m.Name }))
}

// tool finds a tool by the server's name for it or, failing that, by its public name.
func (m *mount) tool(name string) (upstream.Tool, bool) {
	b := m.bridge
	if r, ok := b.route(b.opts.Names(m.name, name)); ok && r.mount == m && r.tool.Name == name {
		return r.tool, true
	}
	tools, _ := m.server().Tools() // In a lazy bridge, another server may hold the public name.
	if i := slices.IndexFunc(tools, func(t upstream.Tool) bool { return t.Name == name }); i >= 0 {
		return tools[i], true
	}
	r, ok := b.route(name)
	return r.tool, ok && r.mount == m
}

// nearest returns the end of the error for a wrong tool name.
func (b *Bridge) nearest(server, name string, nameOf func(Match) string) string {
	var names []string
	for _, match := range b.currentIndex().best(server, (*search.Index).Nearest, name) {
		names = append(names, nameOf(match))
	}
	if len(names) == 0 {
		return ""
	}
	return "; the nearest are " + strings.Join(names, ", ")
}
