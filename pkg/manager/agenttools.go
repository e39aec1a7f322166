package manager

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// presentTools returns the text that tells the agent how to call the tools of a server that has just been added or
// enabled. It waits until those tools can be called.
func (a agent) presentTools(ctx context.Context, name string, tools []bridge.Match) string {
	prefix := a.prefixInHost(ctx, name)
	if prefix != "" {
		a.hide(name)
	}
	how := "Call them with mcp_manage_call."
	_, notServed := a.Bridge().Server(name)
	switch {
	case prefix != "":
		how = fmt.Sprintf("They are listed under names that start with %s.", prefix)
	case notServed != nil:
		return name + ". " + leftToHost
	case !a.viewOpts.Lazy && a.Bridge().PolicyOf(name).List == bridge.ListAlways && len(tools) > 0:
		_, _ = a.view.Lookup(ctx, name, tools[0].Name) // This waits for the list, if it could not be cached.
		how = fmt.Sprintf("They are listed under names like %s; if you do not see them, use mcp_manage_call.", a.viewOpts.Names(name, tools[0].Name))
	}
	return fmt.Sprintf("%s, with %s. %s\n%s", name, report.Count(len(tools), "tool"), how, bridge.Signatures(tools))
}

const leftToHost = "The host has an entry of its own for this server, so its tools come through that alone, at the latest in the next conversation."

// bringUp connects to a server that has just been enabled, unless the server is set to start on its first call. It
// returns the text that describes the server's tools to the agent.
func (a agent) bringUp(ctx context.Context, name string) (string, error) {
	server, err := a.Bridge().Server(name)
	if err != nil { // It is left to the host.
		var offered []bridge.Match
		for _, tool := range a.AllTools(name) {
			if tool.Hidden == "" {
				offered = append(offered, tool.Match)
			}
		}
		return a.presentTools(ctx, name, offered), nil
	}
	if a.viewOpts.Lazy || a.Bridge().PolicyOf(name).List == bridge.ListAfterCall {
		return name + ". It starts when one of its tools is called.", nil
	}
	if _, known := server.Tools(); !known || a.Bridge().PolicyOf(name).Start != bridge.StartOnCall {
		waiting, cancel := context.WithTimeoutCause(ctx, fleet.Patience, errSlow)
		defer cancel()
		if err := server.Connect(waiting); err != nil {
			return "", fmt.Errorf("%w\nThe server %s is enabled, but not connected", err, name)
		}
	}
	return a.presentTools(ctx, name, matchesOf(server)), nil
}

func (a agent) reload(ctx context.Context, arguments wire.Object) (string, error) {
	name := arguments.Text("name")
	_, _, err := a.sync(true)
	if err == nil && name != "" {
		_, err = a.findFor(a.host, name)
	}
	if err == nil && name != "" {
		err = a.Enabled(name)
	}
	if err != nil {
		return "", err
	}
	a.outdateLists(name)
	reports := a.reloadOwn(ctx, name)
	fleet.NoteStillStarting(reports)
	failed := slices.IndexFunc(reports, func(r fleet.Report) bool { return r.Servers[name].Error != "" })
	if failed >= 0 {
		return "", fmt.Errorf("%s\nThe server %s is not connected", reports[failed].Servers[name].Error, name)
	}
	return a.describeServers(name, reports), nil
}

// reloadOwn reconnects the named server or, if name is "", every running server of the agent's host. The bridge may
// serve other hosts too, so the servers are reloaded by name, which leaves other hosts' servers running.
func (a agent) reloadOwn(ctx context.Context, name string) []fleet.Report {
	if name != "" {
		return a.askInOurHost(ctx, fleet.Query{Action: fleet.Reload, Name: name})
	}
	reports := a.askInOurHost(ctx, fleet.Query{Action: fleet.Sync})
	var all sync.WaitGroup
	for _, server := range a.serversOf(a.host) {
		isRunning := slices.ContainsFunc(reports, func(r fleet.Report) bool {
			instance, found := r.Servers[server.Name]
			return found && (instance.State != upstream.Idle || instance.Crashed)
		})
		if isRunning {
			all.Go(func() { a.askInOurHost(ctx, fleet.Query{Action: fleet.Reload, Name: server.Name}) })
		}
	}
	all.Wait()
	return a.askInOurHost(ctx, fleet.Query{})
}

// formatResult joins the result of a change with its notes and warnings, as the text that the agent receives.
func formatResult(result string, outcome Outcome) string {
	lines := append([]string{result}, outcome.Notes...)
	for _, warning := range outcome.Warnings {
		lines = append(lines, "Warning: "+warning)
	}
	return strings.Join(lines, "\n")
}
