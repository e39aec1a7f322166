package manager

import (
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/history"
)

// Usage returns every tool that was called since that time or is offered now, of one server or, if
// that is "", of all. They are in order of their servers' names, the most used first. It starts no server.
func (m *Manager) Usage(server string, since time.Time) ([]history.ToolUse, error) {
	calls, err := history.Read(history.Query{Server: server, Since: since})
	if err != nil {
		return nil, err
	}
	if _, err := m.Registry(); err != nil {
		return nil, err
	}
	return history.Usage(calls, m.offeredTools(server)), nil
}

// offeredTools returns the last known tools of one enabled server or, if that is "", of all.
func (m *Manager) offeredTools(name string) (tools []bridge.Match) {
	for _, server := range m.ours() {
		if !server.Entry.Enabled || name != "" && server.Name != name {
			continue
		}
		for _, tool := range m.AllTools(server.Name) {
			if tool.Hidden == "" {
				tools = append(tools, tool.Match)
			}
		}
	}
	return tools
}
