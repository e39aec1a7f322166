package manager

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// Access says how much of the registry an agent may manage.
type Access string

// The levels, as given to --manage.
const (
	// AccessAsk lets the agent make a change at once if the change gives it no access to the user's secrets or files.
	// The user is asked about every other change.
	AccessAsk Access = "ask"
	// AccessAll lets the agent add any server, and so start any program. The user is not asked, and no sandbox is
	// added.
	AccessAll Access = "all"
	// AccessExisting is AccessAsk without the tools that add and remove servers.
	AccessExisting Access = "existing"
	// AccessOff gives the agent only the two tools that find and call the servers' tools.
	AccessOff Access = "off"
	// AccessNone gives the agent none of mcpman's own tools.
	AccessNone Access = "none"
)

// These tool definitions are sent to the model with every request of every conversation, so keep them short.
const (
	listDefinition = `{"name": "mcp_manage_list",
		"description": "List the MCP servers with their state, tool count and last error.",
		"inputSchema": {"type": "object", "properties": {}},
		"annotations": {"readOnlyHint": true, "openWorldHint": false}}`

	addDefinition = `{"name": "mcp_manage_add",
		"description": "Start an MCP server, save it and return its tools, usable at once. Give command or url. Write secrets as ${VAR}. Other registry keys, such as sandbox, are accepted too.",
		"inputSchema": {"type": "object", "required": ["name"], "additionalProperties": true, "properties": {
			"name": {"type": "string", "description": "1-32 of A-Z a-z 0-9 _ -"},
			"command": {"type": "string"}, "args": {"type": "array", "items": {"type": "string"}},
			"env": {"type": "object", "additionalProperties": {"type": "string"}}, "cwd": {"type": "string"},
			"url": {"type": "string"}, "headers": {"type": "object", "additionalProperties": {"type": "string"}},
			"type": {"type": "string", "enum": ["stdio", "http", "sse"]}, "description": {"type": "string"},
			"onDemand": {"type": "boolean"}, "toolCallTimeoutMs": {"type": "integer"},
			"includeTools": {"type": "array", "items": {"type": "string"}},
			"excludeTools": {"type": "array", "items": {"type": "string"}},
			"replace": {"type": "boolean"}}},
		"annotations": {"readOnlyHint": false, "destructiveHint": true, "openWorldHint": true}}`

	removeDefinition = `{"name": "mcp_manage_remove",
		"description": "Stop a server and delete its entry.",
		"inputSchema": {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}}},
		"annotations": {"readOnlyHint": false, "destructiveHint": true, "idempotentHint": true, "openWorldHint": false}}`

	setEnabledDefinition = `{"name": "mcp_manage_set_enabled",
		"description": "Turn a server on or off, keeping its entry.",
		"inputSchema": {"type": "object", "required": ["name", "enabled"],
			"properties": {"name": {"type": "string"}, "enabled": {"type": "boolean"}}},
		"annotations": {"readOnlyHint": false, "destructiveHint": false, "idempotentHint": true}}`

	reloadDefinition = `{"name": "mcp_manage_reload",
		"description": "Read the registry again and restart one server, or all. Their calls in flight fail.",
		"inputSchema": {"type": "object", "properties": {"name": {"type": "string"}}},
		"annotations": {"readOnlyHint": false, "destructiveHint": true}}`
)

// An agent implements the mcp_manage tools for the model in one host. Its view shows that host's servers.
type agent struct {
	*Manager
	view  *bridge.View
	actor Actor
	// host is "" if the bridge was started without being told which host it serves.
	host string
}

// addAgentTools gives a host's view the tools that [Options.Tools] allows.
func (m *Manager) addAgentTools(view *bridge.View, host string) {
	a, access := agent{m, view, Actor{Kind: agentKind, Host: cmp.Or(host, hosts.Other)}, host}, m.access
	add := func(definition string, run func(context.Context, wire.Object) (string, error)) {
		view.AddTools(bridge.Tool{Definition: definition, Run: func(ctx context.Context, arguments json.RawMessage) (bridge.Result, error) {
			text, err := run(withActor(ctx, a.actor), wire.Split(arguments))
			return bridge.Result{Text: text}, err
		}})
	}
	if access == AccessAsk || access == AccessAll || access == AccessExisting {
		add(listDefinition, a.list)
		if access != AccessExisting {
			add(addDefinition, a.add)
			add(removeDefinition, a.remove)
		}
		add(setEnabledDefinition, a.setEnabled)
		add(reloadDefinition, a.reload)
	}
	if access != "" && access != AccessNone {
		view.AddFinder(bridge.Finder{SearchName: "mcp_manage_tools", CallName: "mcp_manage_call", Subject: "MCP servers'"})
	}
}

func (a agent) list(ctx context.Context, _ wire.Object) (string, error) {
	return a.describeServers("", a.askInOurHost(ctx, fleet.Query{Action: fleet.Probe})), nil
}

// describeServers returns a short JSON description of the named server, or of all if name is "". If the registry is
// broken, the result has a warning and describes the last version that could be read.
func (a agent) describeServers(name string, reports []fleet.Report) string {
	var warnings []string
	if file, err := a.Registry(); err != nil {
		warnings = []string{err.Error()}
	} else {
		warnings = file.Warnings
	}
	if err := a.currentAccess().Lost(); err != nil {
		warnings = append([]string{err.Error()}, warnings...)
	}
	type server struct {
		Name        string   `json:"name"`
		Enabled     bool     `json:"enabled"`
		State       string   `json:"state,omitempty"`
		Tools       *int     `json:"tools,omitempty"`
		Target      string   `json:"target"`
		Description string   `json:"description,omitempty"`
		Error       string   `json:"error,omitempty"`
		Warnings    []string `json:"warnings,omitempty"`
	}
	servers := []server{}
	standings := map[string]hosts.Standing{}
	for _, s := range a.serversOf(a.host) {
		standings[s.Name] = a.standing(audienceKey{host: a.host}, s)
	}
	for _, info := range a.listing(nil, name, reports).Servers {
		if standings[info.Name] == hosts.NotGiven {
			continue
		}
		if info.Enabled = standings[info.Name] == hosts.On; !info.Enabled {
			info.Health = a.healthOf(info)
		}
		s := server{
			Name: info.Name, Enabled: info.Enabled, Tools: info.Tools, Target: info.Target, Description: info.Description,
			Error: info.Health.Problem(), Warnings: info.Warnings,
		}
		if info.Enabled {
			s.State = string(info.Health.State)
		}
		servers = append(servers, s)
	}
	return string(wire.Marshal(struct {
		Servers  []server `json:"servers"`
		Waiting  []string `json:"waitingForUser,omitempty"`
		Warnings []string `json:"warnings,omitempty"`
	}{servers, a.waiting(), warnings}))
}
