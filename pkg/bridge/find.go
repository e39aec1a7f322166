package bridge

import (
	"context"
	"errors"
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

func (v *View) currentIndex() *index {
	v.bridge.mu.Lock()
	defer v.bridge.mu.Unlock()
	if v.index != nil {
		return v.index
	}
	var tools []Match
	var docs []search.Doc
	for _, m := range v.shownLocked() {
		about := m.name + " " + m.config.Load().Description
		for _, tool := range m.generation.tools {
			tools = append(tools, Match{m.name, tool})
			docs = append(docs, search.Doc{Name: tool.Name, Context: about, Definition: tool.Definition})
		}
	}
	v.index = &index{tools, sync.OnceValue(func() *search.Index { return search.New(docs) })}
	return v.index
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
func (v *View) Find(server, query string) []Match {
	x := v.currentIndex()
	if strings.TrimSpace(query) != "" {
		return x.best(server, (*search.Index).Search, query)
	}
	return slices.DeleteFunc(slices.Clone(x.tools), func(m Match) bool { return server != "" && m.Server != server })
}

// Lookup returns a server's tool. If it is not on the known list, and that list is not a live one,
// it connects and looks again. The error for a wrong name gives the nearest ones.
func (v *View) Lookup(ctx context.Context, server, tool string) (upstream.Tool, error) {
	l, err := v.findListing(server)
	if err != nil {
		return upstream.Tool{}, err
	}
	return l.lookup(ctx, tool)
}

func (l *listing) lookup(ctx context.Context, name string) (upstream.Tool, error) {
	if tool, ok := l.knownTool(name); ok {
		return tool, nil
	}
	if err := l.whyHidden(name); err != nil {
		return upstream.Tool{}, err
	}
	if err := l.connectForTool(ctx, name, false); err != nil {
		return upstream.Tool{}, notConnectedError{l.name, err}
	}
	if tool, ok := l.knownTool(name); ok {
		return tool, nil
	}
	if err := l.whyHidden(name); err != nil {
		return upstream.Tool{}, err
	}
	if l.takesUnlisted(name) {
		return upstream.Tool{Name: name}, nil
	}
	return upstream.Tool{}, fmt.Errorf("%s has no tool %q%s", l.name, name, l.view.nearest(l.name, name, func(m Match) string { return m.Name }))
}

// whyHidden returns the reason why a tool that the server lists is hidden from hosts. It returns nil for any other name.
func (l *listing) whyHidden(name string) error {
	if slices.ContainsFunc(l.server().AllTools(), func(t upstream.Tool) bool { return t.Name == name }) {
		return l.server().Withheld(name)
	}
	return nil
}

// knownTool finds a tool by the server's name for it or, failing that, by its public name.
func (l *listing) knownTool(name string) (upstream.Tool, bool) {
	l.bridge.mu.RLock()
	g := l.generation
	l.bridge.mu.RUnlock()
	return g.find(name)
}

func (g *generation) find(name string) (upstream.Tool, bool) {
	i := slices.IndexFunc(g.tools, func(t upstream.Tool) bool { return t.Name == name })
	if i < 0 {
		i = slices.Index(g.names, name)
	}
	if i < 0 {
		return upstream.Tool{}, false
	}
	return g.tools[i], true
}

// A notConnectedError says that a server could not be asked for its tools.
type notConnectedError struct {
	server string
	cause  error
}

func (e notConnectedError) Error() string {
	return fmt.Sprintf("%v\nThe server %s is not connected, so its tools are not known", e.cause, e.server)
}

func (e notConnectedError) Is(target error) bool {
	return target == upstream.ErrNotRun || errors.Is(e.cause, target)
}

// nearest returns a suggestion of similar names, to append to the error for a wrong tool name.
func (v *View) nearest(server, name string, nameOf func(Match) string) string {
	var names []string
	for _, match := range v.currentIndex().best(server, (*search.Index).Nearest, name) {
		names = append(names, nameOf(match))
	}
	if len(names) == 0 {
		return ""
	}
	return "; the nearest are " + strings.Join(names, ", ")
}
