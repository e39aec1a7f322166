package manager

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/phrase"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Access says how much of the registry an agent may manage.
type Access string

// The levels, as given to --manage.
const (
	// AccessAll lets the agent add servers, and so start any program.
	AccessAll Access = "all"
	// AccessExisting lets it list, switch and reload the servers that are there.
	AccessExisting Access = "existing"
	// AccessOff leaves it only the tools that find and call others.
	AccessOff Access = "off"
)

// The definitions are in every request of every conversation, so each word must earn its place.
const (
	listDefinition = `{"name": "mcp_manage_list",
		"description": "List the MCP servers with their state, tool count and last error.",
		"inputSchema": {"type": "object", "properties": {}},
		"annotations": {"readOnlyHint": true, "openWorldHint": false}}`

	addDefinition = `{"name": "mcp_manage_add",
		"description": "Start an MCP server, save it and return its tools, usable at once. Give command or url. Write secrets as ${VAR}. Other registry keys are accepted too.",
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

func (m *Manager) addAgentTools(access Access) {
	add := func(definition string, run func(context.Context, wire.Object) (string, error)) {
		m.bridge.AddTools(bridge.Tool{Definition: definition, Run: func(ctx context.Context, arguments json.RawMessage) (bridge.Result, error) {
			text, err := run(ctx, wire.Split(arguments))
			return bridge.Result{Text: text}, err
		}})
	}
	if access == AccessAll || access == AccessExisting {
		add(listDefinition, m.agentList)
		if access == AccessAll {
			add(addDefinition, m.agentAdd)
			add(removeDefinition, m.agentRemove)
		}
		add(setEnabledDefinition, m.agentSetEnabled)
		add(reloadDefinition, m.agentReload)
	}
	if access != "" {
		m.bridge.AddFinder(bridge.Finder{SearchName: "mcp_manage_tools", CallName: "mcp_manage_call", Subject: "MCP servers'"})
	}
}

func (m *Manager) agentList(ctx context.Context, _ wire.Object) (string, error) {
	return m.describeToAgent(ctx, ""), nil
}

// describeToAgent tells of this bridge alone, and briefly. With a broken registry it says
// so, and tells of the last good one.
func (m *Manager) describeToAgent(ctx context.Context, name string) string {
	var warnings []string
	if file, err := m.Registry(); err != nil {
		warnings = []string{err.Error()}
	} else {
		warnings = file.Warnings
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
	for _, info := range m.listing(nil, name, []report{m.answer(ctx, query{Name: name})}).Servers {
		s := server{Name: info.Name, Enabled: info.Enabled, Tools: info.Tools, Target: info.Target, Description: info.Description, Error: info.Error}
		for _, here := range info.Bridges {
			s.State, s.Error, s.Warnings = string(here.State), cmp.Or(here.Error, s.Error), here.Warnings
		}
		servers = append(servers, s)
	}
	return string(wire.Marshal(struct {
		Servers  []server `json:"servers"`
		Warnings []string `json:"warnings,omitempty"`
	}{servers, warnings}))
}

func (m *Manager) agentAdd(ctx context.Context, arguments wire.Object) (string, error) {
	name := arguments.Text("name")
	server := registry.ParseServer(name, arguments.Without("name", "replace").Bytes())
	trial, err := m.Add(ctx, server, AddOptions{Replace: string(arguments.Get("replace")) == "true"})
	switch {
	case errors.Is(err, registry.ErrExists):
		return "", fmt.Errorf("%w by setting replace", err)
	case err != nil:
		return "", err
	case trial.NeedsLogin:
		return fmt.Sprintf("Added %s, but it needs a login. Ask the user to run: mcpman login %s", name, name), nil
	case !server.Entry.Enabled:
		return fmt.Sprintf("Added %s, disabled.", name), nil
	}
	return strings.Join(append([]string{"Added " + m.presentTools(ctx, name, trial.Tools)}, trial.Warnings...), "\nWarning: "), nil
}

// presentTools tells the agent how to use a server that has just come up, once its tools are in place.
func (m *Manager) presentTools(ctx context.Context, name string, tools []bridge.Match) string {
	how := "Call them with mcp_manage_call."
	if server, err := m.bridge.Server(name); err == nil && !m.opts.Lazy && !server.Config().OnDemand && len(tools) > 0 {
		_, _ = m.bridge.Lookup(ctx, name, tools[0].Name) // This waits for the list, if it could not be cached.
		how = fmt.Sprintf("They are listed under names like %s; if you do not see them, use mcp_manage_call.", m.opts.Names(name, tools[0].Name))
	}
	return fmt.Sprintf("%s, with %s. %s\n%s", name, phrase.Count(len(tools), "tool"), how, bridge.Signatures(tools))
}

func (m *Manager) agentRemove(ctx context.Context, arguments wire.Object) (string, error) {
	name := arguments.Text("name")
	return "Removed " + name + ".", m.Remove(ctx, name)
}

func (m *Manager) agentSetEnabled(ctx context.Context, arguments wire.Object) (string, error) {
	name, enabled := arguments.Text("name"), string(arguments.Get("enabled"))
	if enabled != "true" && enabled != "false" {
		return "", errors.New("enabled must be true or false")
	}
	if err := m.SetEnabled(ctx, enabled == "true", name); err != nil || enabled == "false" {
		return "Disabled " + name + ".", err
	}
	server, err := m.bridge.Server(name)
	if err != nil || m.opts.Lazy || server.Config().OnDemand {
		return "Enabled " + name + ". It starts when one of its tools is called.", err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errSlow)
	defer cancel()
	if err := server.Connect(ctx); err != nil {
		return "", fmt.Errorf("%w\nThe server %s is enabled, but not connected", err, name)
	}
	return "Enabled " + m.presentTools(ctx, name, matchesOf(server)), nil
}

func (m *Manager) agentReload(ctx context.Context, arguments wire.Object) (string, error) {
	name := arguments.Text("name")
	_, _, err := m.sync(true)
	if err == nil && name != "" {
		err = m.Enabled(name)
	}
	if err != nil {
		return "", err
	}
	m.reconnect(ctx, name)
	if server, err := m.bridge.Server(name); err == nil && server.Status().Error != "" {
		return "", fmt.Errorf("%s\nThe server %s is not connected", server.Status().Error, name)
	}
	return m.describeToAgent(ctx, name), nil
}
