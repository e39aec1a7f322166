package upstream

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A Tool is a tool as its server defined it, unless strict hosts needed it repaired.
type Tool struct {
	Name       string
	Definition json.RawMessage
}

// A catalog is one generation of a server's tools. It is never changed once made.
type catalog struct {
	known        bool
	all, visible []Tool
	byName       map[string]json.RawMessage
	warnings     []string
	duplicate    string // a name that the server listed twice
}

// Tools returns the tools that pass the filters, and whether any list is known yet, live or cached.
// The slice must not be changed.
func (s *Server) Tools() (tools []Tool, known bool) {
	c := s.current()
	return c.visible, c.known
}

// AllTools is [Server.Tools] with the tools that the filters hide.
func (s *Server) AllTools() []Tool { return s.current().all }

// Refresh lists the tools again, connecting first if need be, and returns when they are in place.
func (s *Server) Refresh(ctx context.Context) error {
	l := s.liveLink()
	if l == nil {
		return s.Connect(ctx)
	}
	before := l.toolChanges()
	l.relist()
	select {
	case <-l.listAfter(before):
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	if l.ctx.Err() != nil {
		return s.Connect(ctx)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.listErr
}

func (s *Server) current() catalog {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.catalog
}

func newCatalog(definitions []json.RawMessage, config *Config) catalog {
	c := catalog{known: true, byName: make(map[string]json.RawMessage, len(definitions))}
	for i, definition := range definitions {
		if config.EditTool != nil {
			definition = config.EditTool(definition)
		}
		tool := wire.Split(definition)
		name := tool.Text("name")
		tool, repairs, err := repair(tool)
		switch {
		case name == "":
			c.warnings = append(c.warnings, fmt.Sprintf("tool number %d is withheld: it has no name", i+1))
		case c.byName[name] != nil:
			c.duplicate = name
			c.warnings = append(c.warnings, fmt.Sprintf("the second tool named %s is withheld", name))
		case err != nil:
			c.warnings = append(c.warnings, fmt.Sprintf("tool %s is withheld: %v", name, err))
		default:
			for _, what := range repairs {
				c.warnings = append(c.warnings, fmt.Sprintf("tool %s was repaired: %s", name, what))
			}
			c.byName[name] = tool.Bytes()
			c.all = append(c.all, Tool{name, c.byName[name]})
		}
	}
	return c.filtered(config)
}

func (c catalog) filtered(config *Config) catalog {
	c.visible = slices.DeleteFunc(slices.Clone(c.all), func(t Tool) bool {
		matches := func(pattern string) bool { return Match(pattern, t.Name) }
		return len(config.IncludeTools) > 0 && !slices.ContainsFunc(config.IncludeTools, matches) ||
			slices.ContainsFunc(config.ExcludeTools, matches) || config.Withhold != nil && config.Withhold(t) != ""
	})
	return c
}

// install makes a freshly fetched list the current generation.
func (s *Server) install(l *link, definitions []json.RawMessage) error {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	if l.ctx.Err() != nil {
		return context.Cause(l.ctx)
	}
	config := s.config.Load()
	next := newCatalog(definitions, config)
	// A name that is suddenly there twice comes of a list that changed between its pages.
	if next.duplicate != "" && s.current().duplicate == "" && s.liveLink() != nil {
		return fmt.Errorf("name conflict: the server lists %s twice", next.duplicate)
	}
	if err := s.publish(next); err != nil {
		return finalError{err, Failed}
	}
	saveCache(config.CacheKey, l.hello, definitions)
	return nil
}

// The methods below need s.publishing.

func (s *Server) publish(next catalog) error {
	if err := s.owner.Publish(next.visible); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.catalog, s.listErr = next, nil
	return nil
}

func (s *Server) withdraw() { _ = s.publish(catalog{}) } // No tools, no conflict.

func (s *Server) refilter() {
	if err := s.publish(s.current().filtered(s.config.Load())); err != nil {
		s.withdraw() // The old generation may hold what is now to be hidden.
		s.mu.Lock()
		defer s.mu.Unlock()
		s.stopLocked()
		s.state, s.err, s.lastErr = Failed, err, err
	}
}
