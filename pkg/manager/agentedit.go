package manager

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

func (m *Manager) agentAdd(ctx context.Context, arguments wire.Object) (string, error) {
	name := arguments.Text("name")
	old, _ := m.findAnywhere(name) // A new name has no old entry.
	server, kept := keepLimits(old, registry.ParseServer(name, arguments.Without("name", "replace").Bytes()))
	trial, err := m.Add(ctx, server, AddOptions{Replace: string(arguments.Get("replace")) == "true"})
	if errors.Is(err, registry.ErrExists) {
		return "", fmt.Errorf("%w by setting replace", err)
	}
	if err != nil {
		return "", err
	}
	outcome := Outcome{Notes: append(kept, trial.Notes...), Warnings: trial.Warnings}
	outcome.Warnings = append(outcome.Warnings, m.reportLifted(name, registry.Loosened(old.Entry, server.Entry))...)
	outcome.Warnings = append(outcome.Warnings, m.reportCopy(name)...)
	switch {
	case trial.NeedsLogin:
		return m.tellAgent(fmt.Sprintf("Added %s, but it needs a login. Ask the user to run: mcpman login %[1]s", name), outcome), nil
	case !server.Entry.Enabled:
		return m.tellAgent(fmt.Sprintf("Added %s, disabled.", name), outcome), nil
	}
	return m.tellAgent("Added "+m.presentTools(ctx, name, trial.Tools), outcome), nil
}

// tellAgent words the result of a change.
func (m *Manager) tellAgent(result string, outcome Outcome) string {
	lines := append([]string{result}, outcome.Notes...)
	if len(m.only()) > 0 {
		lines = append(lines, "This bridge serves only some of the registry's servers, but the change is for every host that uses the registry.")
	}
	for _, warning := range outcome.Warnings {
		lines = append(lines, "Warning: "+warning)
	}
	return strings.Join(lines, "\n")
}

// presentTools tells the agent how to use a server that has just come up, once its tools are in place.
func (m *Manager) presentTools(ctx context.Context, name string, tools []bridge.Match) string {
	prefix := m.prefixInHost(ctx, name)
	if prefix != "" {
		m.hide(name)
	}
	how := "Call them with mcp_manage_call."
	server, notServed := m.bridge.Server(name)
	switch {
	case prefix != "":
		how = fmt.Sprintf("They are listed under names that start with %s.", prefix)
	case notServed != nil:
		return name + ". " + leftToHost
	case !m.viewOpts.Lazy && !server.Config().OnDemand && len(tools) > 0:
		_, _ = m.view.Lookup(ctx, name, tools[0].Name) // This waits for the list, if it could not be cached.
		how = fmt.Sprintf("They are listed under names like %s; if you do not see them, use mcp_manage_call.", m.viewOpts.Names(name, tools[0].Name))
	}
	return fmt.Sprintf("%s, with %s. %s\n%s", name, report.Count(len(tools), "tool"), how, bridge.Signatures(tools))
}

const leftToHost = "The host has an entry of its own for this server, so its tools come through that alone, at the latest in the next conversation."

func (m *Manager) agentRemove(ctx context.Context, arguments wire.Object) (string, error) {
	name := arguments.Text("name")
	old, err := m.find(name)
	if err != nil {
		return "", err
	}
	outcome, err := m.Change(ctx, func(f *registry.File) error { return f.Remove(name) })
	if err != nil {
		return "", err
	}
	// Adding it again would now give it no limits.
	outcome.Warnings = append(outcome.Warnings, m.reportLifted(name, registry.Loosened(old.Entry, registry.Entry{}))...)
	return m.tellAgent("Removed "+name+".", outcome), nil
}

func (m *Manager) agentSetEnabled(ctx context.Context, arguments wire.Object) (string, error) {
	name, state := arguments.Text("name"), string(arguments.Get("enabled"))
	if state != "true" && state != "false" {
		return "", errors.New("enabled must be true or false")
	}
	enabled := state == "true"
	outcome, err := m.changeOurs(ctx, []string{name}, func(f *registry.File) error { return f.SetEnabled(enabled, name) })
	if err != nil {
		return "", err
	}
	if !enabled {
		return m.tellAgent("Disabled "+name+".", outcome), nil
	}
	result, err := m.bringUp(ctx, name)
	return m.tellAgent("Enabled "+result, outcome), err
}

// bringUp connects a server that has just been enabled, unless it waits for a call, and presents its tools.
func (m *Manager) bringUp(ctx context.Context, name string) (string, error) {
	server, err := m.bridge.Server(name)
	if err != nil { // It is left to the host.
		var offered []bridge.Match
		for _, tool := range m.AllTools(name) {
			if tool.Hidden == "" {
				offered = append(offered, tool.Match)
			}
		}
		return m.presentTools(ctx, name, offered), nil
	}
	if m.viewOpts.Lazy || server.Config().OnDemand {
		return name + ". It starts when one of its tools is called.", nil
	}
	if _, known := server.Tools(); !known || !server.Config().StartOnCall {
		waiting, cancel := context.WithTimeoutCause(ctx, patience, errSlow)
		defer cancel()
		if err := server.Connect(waiting); err != nil {
			return "", fmt.Errorf("%w\nThe server %s is enabled, but not connected", err, name)
		}
	}
	return m.presentTools(ctx, name, matchesOf(server)), nil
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
	reports := m.askInOurHost(ctx, query{Reload: true, Name: name})
	noteStillStarting(reports)
	failed := slices.IndexFunc(reports, func(r bridgeReport) bool { return r.Servers[name].Error != "" })
	if failed >= 0 {
		return "", fmt.Errorf("%s\nThe server %s is not connected", reports[failed].Servers[name].Error, name)
	}
	return m.describeToAgent(name, reports), nil
}
