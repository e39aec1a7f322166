package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
	"golang.org/x/sync/errgroup"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/install"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

// maxChecks is how many servers are looked up at once. The MCP Registry is slow, and limits each address.
const maxChecks = 4

func updateCommand() *cli.Command {
	return &cli.Command{
		Name:      "update",
		Usage:     "Move installed servers to their latest versions",
		ArgsUsage: "[NAME...]",
		Description: `For each server that install added, or those named, it shows the old and the new version and command,
asks, tries the new one, and shows how its tools have changed. Your own settings are kept, and undo goes back.

Examples:
  mcpman update --check
  mcpman update playwright --yes`,
		Flags: append([]cli.Flag{
			&cli.BoolFlag{Name: "check", Usage: "only say which have a newer version"},
			catalogFlag("the one that each came from"),
		}, planFlags()...),
		ShellComplete: completeServers,
		Action:        managed(0, -1, updateServers),
	}
}

// An updateReport is what became of one server, and its part of the --json output.
type updateReport struct {
	Name      string               `json:"name"`
	ID        string               `json:"id,omitempty"`
	Installed string               `json:"installed,omitempty"`
	Latest    string               `json:"latest,omitempty"`
	Available bool                 `json:"available"`
	Updated   bool                 `json:"updated"`
	Tools     []manager.ToolChange `json:"tools,omitempty"`
	Error     string               `json:"error,omitempty"`

	update *install.Update
	plan   *install.Plan // once the user has approved it
	err    error
}

func updateServers(ctx context.Context, cmd *cli.Command, m *manager.Manager, names []string) error {
	if len(cmd.StringSlice("env")) > 0 && len(names) != 1 {
		return app.Usagef(cmd, "--env is for one server, so name it")
	}
	reports, err := checkForUpdates(ctx, cmd, m, names)
	if err != nil {
		return err
	}
	var approved []*updateReport
	for _, r := range reports {
		if r.err == nil && ctx.Err() == nil {
			r.err = r.propose(ctx, cmd)
		}
		if r.plan != nil {
			approved = append(approved, r)
		}
	}
	if len(approved) > 0 {
		applyUpdates(ctx, cmd, m, approved)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return reportUpdates(cmd, m, reports)
}

// reportUpdates prints what has not been said yet, and returns the failures.
func reportUpdates(cmd *cli.Command, m *manager.Manager, reports []*updateReport) error {
	var failures []error
	for _, r := range reports {
		if r.err != nil {
			r.Error = r.err.Error()
			failures = append(failures, fmt.Errorf("%s: %w", r.Name, r.err))
		}
	}
	switch {
	case cmd.Bool("json"):
		if err := app.PrintJSON(map[string]any{"servers": reports}); err != nil || len(failures) == 0 {
			return err
		}
		return app.ErrReported
	case len(reports) == 0:
		app.Printf("No server in %s was added by install, so there is nothing to update.", m.Path())
	}
	return errors.Join(failures...)
}

// checkForUpdates looks up the named servers or, with no names, all that were installed.
func checkForUpdates(ctx context.Context, cmd *cli.Command, m *manager.Manager, names []string) ([]*updateReport, error) {
	file, err := m.Registry()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if _, err := file.Find(name); err != nil {
			return nil, err
		}
	}
	defer app.Spin("Looking for updates")()
	reports := []*updateReport{}
	var checks errgroup.Group
	checks.SetLimit(maxChecks)
	for _, server := range file.Servers {
		if len(names) == 0 || slices.Contains(names, server.Name) {
			r := &updateReport{Name: server.Name}
			reports = append(reports, r)
			checks.Go(func() error {
				r.update, r.err = install.Check(ctx, cmd.String("catalog-url"), server)
				return nil
			})
		}
	}
	_ = checks.Wait() // Each report has its own error.
	return slices.DeleteFunc(reports, func(r *updateReport) bool { return len(names) == 0 && errors.Is(r.err, install.ErrNotInstalled) }), nil
}

// propose says how a server stands and, unless this is only a check, offers its update.
func (r *updateReport) propose(ctx context.Context, cmd *cli.Command) error {
	latest := r.update.Latest
	r.ID, r.Installed, r.Latest, r.Available = latest.Name, r.update.Installed, latest.Version, r.update.Available()
	if r.Available && !cmd.Bool("check") {
		return r.offer(ctx, cmd)
	}
	if r.Available {
		showLines(cmd, fmt.Sprintf("%s can be updated: %s %s -> %s", r.Name, r.ID, r.Installed, r.Latest))
	} else {
		showLines(cmd, fmt.Sprintf("%s is up to date: %s %s", r.Name, r.ID, r.Installed))
	}
	if latest.Status == "deprecated" {
		app.Warn(strings.TrimSuffix(r.Name+": its publisher has marked it as deprecated: "+latest.StatusMessage, ": "))
	}
	return nil
}

func (r *updateReport) offer(ctx context.Context, cmd *cli.Command) error {
	introduce(cmd, r.update.Latest, r.Installed+" -> "+r.Latest)
	plan, err := r.update.Plan(install.Request{Inputs: cmd.StringSlice("env"), Ask: asker(ctx)})
	if err != nil {
		return err
	}
	if err := approve(ctx, cmd, plan, "Update "+r.Name+"?"); err != nil {
		return err
	}
	r.plan = plan
	return nil
}

func applyUpdates(ctx context.Context, cmd *cli.Command, m *manager.Manager, approved []*updateReport) {
	var plans []*install.Plan
	for _, r := range approved {
		plans = append(plans, r.plan)
	}
	done := app.Spin("Trying the new versions")
	results, outcome := install.Replace(ctx, m, plans, cmd.Bool("no-verify"))
	done()
	for i, result := range results {
		r := approved[i]
		r.err, r.Updated = result.Err, result.Err == nil
		if r.Updated {
			showLines(cmd, fmt.Sprintf("Updated %s from %s to %s.", r.Name, r.Installed, r.Latest))
			showLines(cmd, r.compareTools(result.Before, result.After)...)
			app.Warn(result.After.Warnings...)
		}
	}
	showLines(cmd, outcome.Notes...)
	app.Warn(outcome.Warnings...)
	if slices.ContainsFunc(approved, func(r *updateReport) bool { return r.Updated }) {
		showLines(cmd, "To go back, run: mcpman undo")
	}
}

// compareTools records how the tools have changed, and returns the lines that say so.
func (r *updateReport) compareTools(before, after manager.Trial) []string {
	switch {
	case after.NeedsLogin:
		return []string{"It needs a login; run: mcpman login " + r.Name}
	case !after.Tried:
		return []string{"It was not tried, so its tools were not compared."}
	case before.Err != nil:
		return []string{"The old version did not start, so there are no tools to compare with."}
	}
	r.Tools = manager.CompareTools(before.Tools, after.Tools)
	if len(r.Tools) == 0 {
		return []string{"Its tools are the same."}
	}
	lines := []string{"Its tools have changed:"}
	for _, change := range r.Tools {
		lines = append(lines, fmt.Sprintf("  %-8s %s", change.Kind, change.Name))
		if change.Kind == "changed" {
			lines = append(lines, "    "+strings.ReplaceAll(strings.TrimSpace(change.Diff), "\n", "\n    "))
		}
	}
	return lines
}
