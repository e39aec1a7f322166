package manager

import (
	"encoding/json"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A Listing is the registry, with the state of its servers in the running bridges.
type Listing struct {
	Registry string       `json:"registry"`
	Servers  []ServerInfo `json:"servers"`
	Warnings []string     `json:"warnings,omitempty"`
}

// ServerInfo describes one server, with secrets masked.
type ServerInfo struct {
	Name        string `json:"name"`
	Enabled     bool   `json:"enabled"`
	Type        string `json:"type"`
	Target      string `json:"target"`
	Description string `json:"description,omitempty"`
	OnDemand    bool   `json:"onDemand,omitempty"`
	// Error says what is wrong with the entry itself.
	Error string `json:"error,omitempty"`
	// Tools and Tokens are the count and the estimated context cost of its last known tools, or nil.
	Tools   *int            `json:"tools"`
	Tokens  *int            `json:"tokens"`
	Entry   json.RawMessage `json:"entry,omitempty"`
	Bridges []Instance      `json:"bridges"`
}

func (m *Manager) listing(warnings []string, only string, reports []report) Listing {
	listing := Listing{Registry: m.path, Servers: []ServerInfo{}, Warnings: slices.Clone(warnings)}
	for _, server := range m.ours() {
		if only != "" && server.Name != only {
			continue
		}
		info := m.describe(server)
		for _, r := range reports {
			if instance, ok := r.Servers[server.Name]; ok {
				info.Bridges = append(info.Bridges, instance)
			}
		}
		listing.Servers = append(listing.Servers, info)
	}
	return listing
}

func (m *Manager) describe(server registry.Server) ServerInfo {
	e := server.Entry
	info := ServerInfo{
		Name: server.Name, Enabled: e.Enabled, Type: e.Type, Target: e.Target(), Description: e.Description,
		OnDemand: e.OnDemand, Entry: server.Masked(), Bridges: []Instance{},
	}
	if server.Err != nil {
		info.Error = server.Err.Error()
	}
	holder, err := m.bridge.Server(server.Name)
	if err != nil || holder.AllTools() == nil {
		holder = upstream.New(m.configOf(server), nil) // Only to read the cache, which another process may have filled.
	}
	if _, known := holder.Tools(); known {
		tools := matchesOf(holder)
		info.Tools, info.Tokens = new(len(tools)), new(bridge.Tokens(tools...))
	}
	return info
}
