package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/standalone"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func listCommand() *cli.Command {
	return &cli.Command{
		Name:  "list",
		Usage: "Show the servers, their hosts, their cost in context and their state in running bridges",
		Description: `It starts nothing. TOOLS, TOKENS and VERSION are from the last time that each server was connected.
While any server runs, PROCESSES and MEMORY count its processes in all conversations, and their private memory.
The running bridges of unitymcp and xcodemcp follow in a table of their own.

Examples:
  mcpman list
  mcpman list --json`,
		Flags: []cli.Flag{app.JSONFlag()},
		Action: managed(0, 0, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, _ []string) error {
			listing, err := m.List(ctx)
			if err != nil {
				return err
			}
			m.AddHosts(&listing, ".")
			editors := standalone.Running(ctx)
			if cmd.Bool("json") {
				return app.PrintJSON(struct {
					manager.Listing
					Editors []standalone.Instance `json:"editors,omitempty"`
				}{listing, editors})
			}
			defer printEditors(editors)
			if waiting, _ := m.Waiting(""); len(waiting) > 0 { // The command approve reports a damaged file.
				listing.Warnings = append(listing.Warnings, fmt.Sprintf("waiting for your approval: %s; run: mcpman approve", report.Count(len(waiting), "request")))
			}
			return printListing(cmd, listing)
		}),
	}
}

// wideTable is the terminal width, in columns, below which the list shows one short state for each server and no
// descriptions.
const wideTable = 130

func printListing(cmd *cli.Command, listing manager.Listing) error {
	if cmd.Bool("json") {
		return app.PrintJSON(listing)
	}
	app.Warn(listing.Warnings...)
	if len(listing.Servers) == 0 {
		app.Printf("No servers in %s.\nTake over your hosts' with 'mcpman adopt --all' or 'mcpman adopt HOST' (or only copy them with 'mcpman import HOST'),\nor add one with 'mcpman add NAME -- COMMAND'.", listing.Registry)
		return nil
	}
	printServers(listing.Servers)
	var notes []string
	for _, server := range listing.Servers {
		for _, process := range server.SharedProcesses {
			notes = append(notes, server.Name+": "+describeShared(process))
		}
		if len(server.ToolsByHost) > 0 {
			notes = append(notes, server.Name+": "+describeCounts(server.ToolsByHost))
		}
		if why := server.StartsWithConversation; why != "" {
			notes = append(notes, server.Name+": starts with the conversation, since "+why)
		}
		if fault := server.Health.Problem(); fault != "" {
			notes = append(notes, server.Name+": "+fault)
		}
	}
	if len(notes) > 0 {
		app.Printf("\n%s", strings.Join(notes, "\n"))
	}
	for _, server := range listing.Servers {
		for _, warning := range server.Warnings {
			app.Warn(server.Name + ": " + warning)
		}
	}
	return nil
}

// describeCounts formats how many tools each host gets, as in "13 tools in codex, 15 in cursor".
func describeCounts(byHost map[string]int) string {
	var parts []string
	for i, host := range slices.Sorted(maps.Keys(byHost)) {
		count := fmt.Sprint(byHost[host])
		if i == 0 {
			count = report.Count(byHost[host], "tool")
		}
		parts = append(parts, count+" in "+host)
	}
	return strings.Join(parts, ", ")
}

func printServers(servers []manager.ServerInfo) {
	header := []string{"NAME", "STATE", "TOOLS", "TOKENS", "HOSTS", "VERSION", "TARGET", "DESCRIPTION"}
	width := app.Width()
	narrow := width > 0 && width < wideTable
	var rows [][]string
	for _, server := range servers {
		tools, tokens := "-", "-"
		if server.Tools != nil {
			tools, tokens = fmt.Sprint(*server.Tools), fmt.Sprint("~", *server.Tokens)
		}
		states := statesOf(server, narrow)
		rows = append(rows, []string{server.Name, states[0], tools, tokens, cmp.Or(strings.Join(server.Hosts, ","), "-"), cmp.Or(server.Version, "-"), server.Target, server.Description})
		for _, state := range states[1:] {
			rows = append(rows, []string{"", state, "", "", "", "", "", ""})
		}
	}
	if slices.ContainsFunc(servers, func(s manager.ServerInfo) bool { return len(s.Processes) > 0 }) {
		header, rows = withMemory(header, rows, servers)
	}
	if narrow {
		header = header[:columnsThatFit(header, rows, width)]
		for i := range rows {
			rows[i] = rows[i][:len(header)]
		}
	}
	app.FitTable(header, rows, "HOSTS", "VERSION", "TARGET", "DESCRIPTION")
}

// withMemory adds each server's processes and private memory to the table, after its state.
func withMemory(header []string, rows [][]string, servers []manager.ServerInfo) ([]string, [][]string) {
	const afterState = 2
	for i, row := range rows {
		cells := []string{"", ""} // A row without a name holds only one more state.
		if at := slices.IndexFunc(servers, func(s manager.ServerInfo) bool { return s.Name == row[0] }); at >= 0 {
			cells = []string{"-", "-"}
			if server := servers[at]; len(server.Processes) > 0 {
				cells = []string{fmt.Sprint(len(server.Processes)), fmt.Sprintf("%.1f MiB", float64(server.PrivateBytes)/(1<<20))}
			}
		}
		rows[i] = slices.Insert(row, afterState, cells...)
	}
	return slices.Insert(header, afterState, "PROCESSES", "MEMORY"), rows
}

// columnsThatFit returns how many of the leading columns fit in width. The name and the state must fit whole, while a
// later column needs room only for a useful part of its text.
func columnsThatFit(header []string, rows [][]string, width int) int {
	const gap, usefulPart = 2, 16
	for column, title := range header {
		widest := len(title)
		for _, row := range rows {
			widest = max(widest, len(row[column]))
		}
		if column > 1 {
			widest = min(widest, usefulPart)
		}
		if column > 1 && widest > width {
			return column
		}
		width -= widest + gap
	}
	return len(header)
}

// statesOf returns a server's state in each running bridge or, if short is set, its single overall state.
func statesOf(server manager.ServerInfo, short bool) (states []string) {
	if len(server.Bridges) == 0 {
		return []string{stateWithoutBridge(server)}
	}
	if short {
		return []string{string(server.Health.State)}
	}
	for _, instance := range server.Bridges {
		states = append(states, liveState(instance))
	}
	return states
}

// stateWithoutBridge returns the state to show for a server that is in no running bridge.
func stateWithoutBridge(server manager.ServerInfo) string {
	switch {
	case server.EnabledHere != nil && *server.EnabledHere:
		return "enabled here"
	case server.EnabledHere != nil:
		return "disabled here"
	case !server.Enabled:
		return "disabled"
	case server.Error != "":
		return "invalid"
	case server.Health.State == upstream.Failed && len(server.Health.Unset) == 0:
		return "failed"
	case server.OnDemand:
		return "on demand"
	}
	return "enabled"
}

func liveState(instance fleet.Instance) string {
	text := string(instance.State)
	if instance.Crashed {
		text = "down"
	}
	switch instance.State {
	case upstream.Connected:
		text += fmt.Sprint(" for ", (time.Duration(instance.UptimeMs) * time.Millisecond).Round(time.Second))
	case upstream.Retrying:
		text += fmt.Sprint(" in ", max(0, time.Until(instance.NextRetry)).Round(time.Second))
	}
	if instance.Calls > 0 {
		text += fmt.Sprintf(", %s, %d failed", report.Count(int(instance.Calls), "call"), instance.Failures)
	}
	return fmt.Sprintf("%s (bridge %d)", text, instance.PID)
}
