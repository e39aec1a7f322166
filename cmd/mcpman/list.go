package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/phrase"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func listCommand() *cli.Command {
	return &cli.Command{
		Name:  "list",
		Usage: "Show the servers, their cost in context and their state in running bridges",
		Description: `It starts nothing. TOOLS and TOKENS are from the last time that each server was connected.

Examples:
  mcpman list
  mcpman list --json`,
		Flags: []cli.Flag{app.JSONFlag()},
		Action: managed(0, 0, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, _ []string) error {
			listing, err := m.List(ctx)
			if err != nil {
				return err
			}
			return printListing(cmd, listing)
		}),
	}
}

func printListing(cmd *cli.Command, listing manager.Listing) error {
	if cmd.Bool("json") {
		return app.PrintJSON(listing)
	}
	app.Warn(listing.Warnings...)
	if len(listing.Servers) == 0 {
		app.Printf("No servers in %s.\nAdd one with 'mcpman add NAME -- COMMAND', or bring a host's with 'mcpman import HOST'.", listing.Registry)
		return nil
	}
	var rows [][]string
	var faults []string
	for _, server := range listing.Servers {
		tools, tokens := "-", "-"
		if server.Tools != nil {
			tools, tokens = fmt.Sprint(*server.Tools), fmt.Sprint("~", *server.Tokens)
		}
		var states []string
		fault := server.Error
		for _, instance := range server.Bridges {
			states, fault = append(states, liveState(instance)), cmp.Or(fault, instance.Error)
		}
		if len(states) == 0 {
			states = []string{restingState(server)}
		}
		rows = append(rows, []string{server.Name, states[0], tools, tokens, server.Target, server.Description})
		for _, state := range states[1:] {
			rows = append(rows, []string{"", state, "", "", "", ""})
		}
		if fault != "" {
			faults = append(faults, server.Name+": "+fault)
		}
	}
	app.PrintTable([]string{"NAME", "STATE", "TOOLS", "TOKENS", "TARGET", "DESCRIPTION"}, rows)
	if len(faults) > 0 {
		app.Printf("\n%s", strings.Join(faults, "\n"))
	}
	return nil
}

// restingState describes a server that no running bridge has.
func restingState(server manager.ServerInfo) string {
	switch {
	case !server.Enabled:
		return "disabled"
	case server.Error != "":
		return "invalid"
	case server.OnDemand:
		return "on demand"
	}
	return "enabled"
}

func liveState(instance manager.Instance) string {
	text := string(instance.State)
	switch instance.State {
	case upstream.Connected:
		text += fmt.Sprint(" for ", (time.Duration(instance.UptimeMs) * time.Millisecond).Round(time.Second))
	case upstream.Retrying:
		text += fmt.Sprint(" in ", max(0, time.Until(instance.NextRetry)).Round(time.Second))
	}
	if instance.Calls > 0 {
		text += fmt.Sprintf(", %s, %d failed", phrase.Count(int(instance.Calls), "call"), instance.Failures)
	}
	return fmt.Sprintf("%s (bridge %d)", text, instance.PID)
}
