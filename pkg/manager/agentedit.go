package manager

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

func (a agent) add(ctx context.Context, arguments wire.Object) (string, error) {
	name := arguments.Text("name")
	file, err := a.Registry()
	if err != nil {
		return "", err
	}
	// A replacement keeps the restrictions that it does not mention. To lift one, the agent must name it in the call, where the user can see it.
	old, _ := file.Find(name) // A new name has no old entry.
	server := registry.ParseServer(name, arguments.Without("name", "replace").Bytes())
	var kept []string
	if _, err := a.findFor(a.host, name); err != nil && old.Name != "" && len(a.only()) == 0 {
		return "", fmt.Errorf("the name %s is taken by a server that this host does not have; choose another", name)
	}
	if old.Name == "" && server.Err == nil {
		server = server.With("hosts", []string{a.actor.Host})
	}
	if old.Name != "" {
		server, kept = server.WithRestrictionsOf(old.Entry)
	}
	trial, err := a.Add(ctx, server, AddOptions{Replace: string(arguments.Get("replace")) == "true"})
	if errors.Is(err, registry.ErrExists) {
		return "", fmt.Errorf("%w by setting replace", err)
	}
	if err != nil {
		return "", err
	}
	outcome := Outcome{Notes: trial.Notes, Warnings: trial.Warnings}
	if len(kept) > 0 {
		outcome.Notes = slices.Insert(outcome.Notes, 0, "It keeps the limits that it had: "+strings.Join(kept, ", ")+".")
	}
	switch {
	case trial.NeedsLogin:
		return a.tell(fmt.Sprintf("Added %s, but it needs a login. Ask the user to run: mcpman login %[1]s", name), outcome), nil
	case !server.Entry.Enabled:
		return a.tell(fmt.Sprintf("Added %s, disabled.", name), outcome), nil
	}
	return a.tell("Added "+a.presentTools(ctx, name, trial.Tools), outcome), nil
}

// tell words the result of a change.
func (a agent) tell(result string, outcome Outcome) string {
	lines := append([]string{result}, outcome.Notes...)
	if len(a.only()) > 0 {
		lines = append(lines, "This bridge serves only some of the registry's servers, but the change is for every host that uses the registry.")
	}
	for _, warning := range outcome.Warnings {
		lines = append(lines, "Warning: "+warning)
	}
	return strings.Join(lines, "\n")
}

// presentTools tells the agent how to use a server that has just come up, once its tools are in place.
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

func (a agent) remove(ctx context.Context, arguments wire.Object) (string, error) {
	name := arguments.Text("name")
	if _, err := a.findFor(a.host, name); err != nil {
		return "", err
	}
	outcome, err := a.Remove(ctx, name)
	if err != nil {
		return "", err
	}
	return a.tell("Removed "+name+".", outcome), nil
}

func (a agent) setEnabled(ctx context.Context, arguments wire.Object) (string, error) {
	name, state := arguments.Text("name"), string(arguments.Get("enabled"))
	if state != "true" && state != "false" {
		return "", errors.New("enabled must be true or false")
	}
	if _, err := a.findFor(a.host, name); err != nil {
		return "", err
	}
	enabled := state == "true"
	outcome, err := a.SetEnabled(ctx, enabled, name)
	if err != nil {
		return "", err
	}
	if !enabled {
		return a.tell("Disabled "+name+".", outcome), nil
	}
	result, err := a.bringUp(ctx, name)
	return a.tell("Enabled "+result, outcome), err
}

// bringUp connects a server that has just been enabled, unless it waits for a call, and presents its tools.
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
	reports := a.askInOurHost(ctx, fleet.Query{Action: fleet.Reload, Name: name})
	fleet.NoteStillStarting(reports)
	failed := slices.IndexFunc(reports, func(r fleet.Report) bool { return r.Servers[name].Error != "" })
	if failed >= 0 {
		return "", fmt.Errorf("%s\nThe server %s is not connected", reports[failed].Servers[name].Error, name)
	}
	return a.describeServers(name, reports), nil
}
