package manager

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/keeper"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// probeInterval is how often a listing has the running bridges check their remote servers.
const probeInterval = 10 * time.Second

// A Listing is the registry, with the state of its servers in the running bridges.
type Listing struct {
	Registry string       `json:"registry"`
	Servers  []ServerInfo `json:"servers"`
	Warnings []string     `json:"warnings,omitempty"`
	// EndedShared names the shared servers whose processes a reload has ended.
	EndedShared []string `json:"endedShared,omitempty"`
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
	// Health is the one state and error that the shell, the page and the agent show.
	Health Health `json:"health"`
	// Tools and Tokens are the count and the estimated context cost of its last known tools, or nil.
	Tools  *int `json:"tools"`
	Tokens *int `json:"tokens"`
	// ToolsByHost holds each host's own count, if the server gives some hosts more tools than others.
	ToolsByHost map[string]int `json:"toolsByHost,omitempty"`
	costByHost  map[string]Cost
	// StartsWithConversation says why the server is started with each conversation, even where it is set to start on call.
	StartsWithConversation string `json:"startsWithConversation,omitempty"`
	// lastFailure is the error of the server's latest start in any process, or "" if that start succeeded.
	lastFailure string

	Entry   json.RawMessage  `json:"entry,omitempty"`
	Bridges []fleet.Instance `json:"bridges"`
	// SharedProcesses are the running copies of a shared server.
	SharedProcesses []keeper.Process `json:"sharedProcesses,omitempty"`

	// Hosts lists the hosts that have it, and EnabledHere is its switch in the project, if one is set. See [Manager.AddHosts].
	Hosts       []string `json:"hosts,omitzero"`
	EnabledHere *bool    `json:"enabledHere,omitempty"`
	// Processes are the server's processes in all bridges and keepers, and PrivateBytes is the sum of their memory.
	Processes    []Process `json:"processes,omitempty"`
	PrivateBytes int64     `json:"privateBytes"`

	// Revision identifies the entry's current text, for [Edit.Base]. It is valid only with the manager that issued it.
	Revision string `json:"-"`
	// Version is the version that the server last reported.
	Version string `json:"version,omitempty"`
	// StartOnCall, Shared and ReadOnly are what the entry itself sets.
	StartOnCall bool `json:"startOnCall,omitempty"`
	Shared      bool `json:"shared,omitempty"`
	ReadOnly    bool `json:"readOnly,omitempty"`
	Pinned      bool `json:"pinned,omitempty"`
	// Sandbox is the entry's sandbox, as it is written.
	Sandbox sandbox.Policy `json:"sandbox,omitzero"`
	// Changed lists how the server's last known tools differ from those pinned or first seen. The Diff fields are
	// empty.
	Changed []ToolChange `json:"changed,omitempty"`
	// Unset names the variables that it needs and that have no value here.
	Unset []string `json:"unset,omitempty"`
	// Warnings are about its filters and its tools.
	Warnings []string `json:"warnings,omitempty"`
	// ChangeWarning repeats the element of Warnings that reports changed tools, if there is one.
	ChangeWarning string `json:"-"`

	// unapproved is set for an entry of a project's registry that needs the user's approval to get a stored secret.
	unapproved error
}

// List returns the registry with each server's live state. It starts no server. If the file is broken, List returns the
// error together with a listing of the last version that could be read.
func (m *Manager) List(ctx context.Context) (Listing, error) {
	var warnings []string
	file, err := m.Registry()
	if err == nil {
		warnings = file.Warnings
	}
	var q fleet.Query
	if now := time.Now().UnixMilli(); now-m.probed.Load() >= probeInterval.Milliseconds() {
		m.probed.Store(now)
		q.Action = fleet.Probe
	}
	listing := m.listing(warnings, "", m.askAll(ctx, q))
	m.meter.measure(listing.Servers)
	return listing, err
}

func (m *Manager) listing(warnings []string, only string, reports []fleet.Report) Listing {
	listing := Listing{Registry: m.path, Servers: []ServerInfo{}, Warnings: slices.Clone(warnings)}
	secrets, _ := secret.Load() // A broken store has no secrets, and doctor says why.
	for _, server := range m.ours() {
		if only != "" && server.Name != only {
			continue
		}
		info := m.describe(server)
		info.Unset = server.Entry.Unset(secrets)
		for _, r := range reports {
			if instance, ok := r.Servers[server.Name]; ok {
				info.Bridges = append(info.Bridges, instance)
			}
			if process, ok := r.Shared[server.Name]; ok {
				info.SharedProcesses = append(info.SharedProcesses, process)
			}
		}
		info.unapproved = m.checkApproved(server)
		info.Health = m.healthOf(info)
		listing.Servers = append(listing.Servers, info)
	}
	return listing
}

func (m *Manager) describe(server registry.Server) ServerInfo {
	e := server.Entry
	info := ServerInfo{
		Name: server.Name, Enabled: e.Enabled, Type: e.Type, Target: e.Target(), Description: e.Description,
		OnDemand: e.OnDemand, Entry: server.Masked(), Bridges: []fleet.Instance{}, Revision: m.issueRevision(server),
		StartOnCall: e.StartOnCall != nil && *e.StartOnCall, Shared: e.Shared, ReadOnly: e.ReadOnly, Sandbox: e.Sandbox,
	}
	if server.Err != nil {
		info.Error = server.Err.Error()
	}
	summary := m.summaryOf(server)
	if summary.known {
		info.Tools, info.Tokens = new(summary.offered), new(summary.cost)
	}
	info.ToolsByHost, info.costByHost = differingCounts(summary.byHost, summary.offered), summary.byHost
	info.StartsWithConversation, info.lastFailure = summary.whyCannotWait, summary.failure
	info.Version, info.Pinned = summary.version, summary.pinned
	info.Changed, info.Warnings = slices.Clone(summary.changed), slices.Clone(summary.warnings)
	if len(info.Changed) > 0 {
		info.ChangeWarning = limits.DescribeChanges(server.Name, info.Changed, info.Pinned)
		info.Warnings = append(info.Warnings, info.ChangeWarning)
	}
	return info
}
