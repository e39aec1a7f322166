package upstream

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/mcpkit/mcpkit/pkg/internal/listcache"
	"github.com/mcpkit/mcpkit/pkg/internal/tooldef"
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
	listed       []json.RawMessage // as the server gave them
	all, visible []Tool
	byName       map[string]json.RawMessage
	// broken holds the tools that are beyond repair, and hidden those that the config keeps back, each with the reason.
	broken, hidden map[string]error
	warnings       []string
	duplicate      string // a name that the server listed twice
}

// Tools returns the tools that pass the filters, and whether any list is known yet, live or cached.
// The slice must not be changed.
func (s *Server) Tools() (tools []Tool, known bool) {
	c := s.catalog.Load()
	return c.visible, c.known
}

// AllTools is [Server.Tools] with the tools that the filters and [Config.Withhold] hide.
func (s *Server) AllTools() []Tool { return s.catalog.Load().all }

// Withheld returns why a tool of this name may not be called, or nil if it may. The tool need not be listed.
func (s *Server) Withheld(tool string) error {
	return s.catalog.Load().refusal(tool, s.config.Load(), false)
}

// Refresh lists the tools again, connecting first if need be, and returns when they are in place.
func (s *Server) Refresh(ctx context.Context) error {
	l := s.liveLink()
	if l == nil {
		return s.Connect(ctx)
	}
	select {
	case <-l.relist():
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

func newCatalog(definitions []json.RawMessage, config *Config) *catalog {
	c := &catalog{known: true, listed: definitions, byName: make(map[string]json.RawMessage, len(definitions)), broken: map[string]error{}}
	for i, definition := range definitions {
		c.add(i+1, definition, config)
	}
	return c.filtered(config)
}

func (c *catalog) add(number int, definition json.RawMessage, config *Config) {
	warn := func(format string, args ...any) { c.warnings = append(c.warnings, fmt.Sprintf(format, args...)) }
	mended := wire.MendUnicode(definition)
	garbled := !bytes.Equal(mended, definition)
	definition = mended
	if config.EditTool != nil {
		definition = config.EditTool(definition)
	}
	tool := wire.Split(definition)
	name := tool.Text("name")
	tool, repairs, err := tooldef.Repair(tool)
	if garbled {
		repairs = append(repairs, "it had text that is not valid Unicode")
	}
	switch {
	case name == "":
		warn("tool number %d is withheld: it has no name", number)
	case c.byName[name] != nil:
		c.duplicate = name
		warn("the second tool named %s is withheld", name)
	case err != nil:
		c.broken[name] = err
		warn("tool %s is withheld: %v", name, err)
	default:
		for _, what := range repairs {
			warn("tool %s was repaired: %s", name, what)
		}
		for _, what := range tooldef.ModelRisks(tool.Child("inputSchema")) {
			warn("tool %s may be refused by a model's API: %s", name, what)
		}
		c.byName[name] = tool.Bytes()
		c.all = append(c.all, Tool{name, c.byName[name]})
	}
}

// filtered returns a copy that hides what the config says.
func (c *catalog) filtered(config *Config) *catalog {
	next := *c
	next.visible, next.hidden = nil, map[string]error{}
	for _, tool := range c.all {
		if err := config.hides(tool, false); err != nil {
			next.hidden[tool.Name] = err
		} else {
			next.visible = append(next.visible, tool)
		}
	}
	return &next
}

// refusal returns why a tool may not be called. An unfiltered call heeds only [Config.Withhold].
func (c *catalog) refusal(name string, config *Config, unfiltered bool) error {
	definition, listed := c.byName[name]
	switch {
	case listed && (!unfiltered || c.hidden[name] == nil):
		return c.hidden[name]
	case !listed && !unfiltered && c.broken[name] != nil:
		return fmt.Errorf("the tool %s of %s is withheld: %w", name, config.Name, c.broken[name])
	case !listed:
		definition = wire.Object{}.WithText("name", name).Bytes()
	}
	return config.hides(Tool{name, definition}, unfiltered)
}

func (c *Config) hides(tool Tool, unfiltered bool) error {
	filter := tooldef.Filter{Include: c.IncludeTools, Exclude: c.ExcludeTools}
	switch {
	case unfiltered:
	case !filter.Allows(tool.Name):
		return fmt.Errorf("the tool %s is hidden by the tool filters of %s", tool.Name, c.Name)
	case c.ReadOnly && !tooldef.ReadOnly(tool.Definition):
		return fmt.Errorf("the tool %s is hidden: %s is set to readOnly, and this tool does not declare that it only reads", tool.Name, c.Name)
	}
	if c.Withhold == nil {
		return nil
	}
	if reason := c.Withhold(tool); reason != "" {
		return fmt.Errorf("the tool %s of %s is withheld: %s", tool.Name, c.Name, reason)
	}
	return nil
}

// hidesTarget refuses a call that would reach a hidden tool through the finder of a server that is itself a bridge.
func (c *Config) hidesTarget(params wire.Object) error {
	if tool := (tooldef.Filter{Include: c.IncludeTools, Exclude: c.ExcludeTools}).HiddenTarget(params); tool != "" {
		return fmt.Errorf("the tool %s is hidden by the tool filters of %s", tool, c.Name)
	}
	return nil
}

// install makes a freshly fetched list the current generation.
func (s *Server) install(l *link, list fetchedList) error {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	if l.ctx.Err() != nil {
		return l.cause()
	}
	next := newCatalog(list.items, s.config.Load())
	// A name that is suddenly there twice comes of a list that changed between its pages.
	if next.duplicate != "" && s.catalog.Load().duplicate == "" && s.liveLink() != nil {
		return fmt.Errorf("name conflict: the server lists %s twice", next.duplicate)
	}
	if err := s.publish(next); err != nil {
		return finalError{err, Failed}
	}
	l.record("tools", listcache.Tools, list, !l.established.Load())
	return nil
}

// The methods below need s.publishing.

func (s *Server) publish(next *catalog) error {
	if err := s.owner.Publish(next.visible); err != nil {
		return err
	}
	s.catalog.Store(next)
	return nil
}

func (s *Server) withdraw() { _ = s.publish(&catalog{}) } // An empty list conflicts with nothing.

// refilter publishes a generation under the current filters. If the owner refuses it, the server fails.
func (s *Server) refilter(c *catalog) {
	if err := s.publish(c.filtered(s.config.Load())); err != nil {
		s.withdraw() // The old generation may hold what is now to be hidden.
		s.mu.Lock()
		defer s.mu.Unlock()
		s.stopLocked()
		s.state = Failed
		s.failLocked(err)
	}
}
