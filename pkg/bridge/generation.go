package bridge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A generation is a server's tools under their public names. It is never changed once made.
type generation struct {
	tools       []upstream.Tool
	names       []string
	definitions func() []json.RawMessage
}

// A route leads from a public name to a server's tool, or to one of our own.
type route struct {
	mount  *mount
	tool   upstream.Tool
	native *native
}

func (m *mount) newGeneration(tools []upstream.Tool) *generation {
	g := &generation{tools: tools, names: make([]string, len(tools))}
	for i, tool := range tools {
		g.names[i] = m.bridge.opts.Names(m.name, tool.Name)
	}
	g.definitions = sync.OnceValue(func() []json.RawMessage {
		definitions := make([]json.RawMessage, len(tools))
		for i, tool := range tools {
			if definitions[i] = tool.Definition; g.names[i] != tool.Name {
				definitions[i] = wire.Split(tool.Definition).WithText("name", g.names[i]).Bytes()
			}
		}
		return definitions
	})
	return g
}

// Publish implements [upstream.Owner].
func (m *mount) Publish(tools []upstream.Tool) error {
	next := m.newGeneration(tools)
	m.bridge.mu.Lock()
	defer m.bridge.mu.Unlock()
	if m.removed {
		return nil
	}
	if err := m.conflictLocked(next); err != nil {
		return err
	}
	m.swapLocked(next)
	return nil
}

// CheckNames returns the error that mounting a server with these tools would end in, if any.
func (b *Bridge) CheckNames(server string, matches []Match) error {
	tools := make([]upstream.Tool, len(matches))
	for i, match := range matches {
		tools[i] = match.Tool
	}
	m := &mount{bridge: b, name: server}
	next := m.newGeneration(tools)
	b.mu.RLock()
	defer b.mu.RUnlock()
	return m.conflictLocked(next)
}

func (m *mount) conflictLocked(g *generation) error {
	if m.bridge.opts.Lazy {
		return nil // Tools are called by server and name.
	}
	own := make(map[string]bool, len(g.names))
	for _, name := range g.names {
		switch other, taken := m.bridge.routes[name]; {
		case own[name]:
			return fmt.Errorf("name conflict: two of its tools would be named %s; hide one with excludeTools", name)
		case taken && other.native != nil:
			return fmt.Errorf("name conflict: %s is one of the bridge's own tools; hide it with excludeTools", name)
		case taken && other.mount.name != m.name:
			return fmt.Errorf("name conflict: the server %s already has a tool named %s; rename a server, or hide the tool with excludeTools", other.mount.name, name)
		}
		own[name] = true
	}
	return nil
}

func (m *mount) swapLocked(next *generation) {
	b, previous, wasListed := m.bridge, m.generation, m.listed
	m.generation, m.listed, b.index = next, !m.dormant(), nil
	var before, after []upstream.Tool
	if previous != nil {
		for _, name := range previous.names {
			if b.routes[name].mount == m {
				delete(b.routes, name)
			}
		}
		if wasListed {
			before = previous.tools
		}
	}
	for i, name := range next.names {
		if _, taken := b.routes[name]; !taken {
			b.routes[name] = route{mount: m, tool: next.tools[i]}
		}
	}
	if m.listed {
		after = next.tools
	}
	same := slices.EqualFunc(before, after, func(a, b upstream.Tool) bool { return bytes.Equal(a.Definition, b.Definition) })
	if !same && !b.started.IsZero() && (previous != nil || !m.awaited(b.started)) {
		m.version.Store(b.version.Add(1))
		b.listeners.announce("tools")
	}
}
