package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/install"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func updateCommand() *cli.Command {
	return &cli.Command{
		Name:      "update",
		Usage:     "Move installed and locked servers to their latest versions",
		ArgsUsage: "[NAME...]",
		Description: `It covers the servers that install added, and the npx and uvx entries with an exact version, as lock writes it.
For each, or for those named, it shows the old and the new version and command, asks, tries the new one, and shows how
its tools have changed. Your own settings and the data that it keeps in its package are kept, and undo goes back.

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

// An updateReport is the result of updating one server, and is that server's part of the --json output.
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
	done := app.Spin("Looking for updates")
	checked, err := install.CheckAll(ctx, m, cmd.String("catalog-url"), names)
	done()
	if err != nil {
		return err
	}
	reports := []*updateReport{}
	var approved []*updateReport
	for _, c := range checked {
		r := &updateReport{Name: c.Name, update: c.Update, err: c.Err}
		reports = append(reports, r)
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

// reportUpdates prints the closing message or the --json output, and returns the failures.
func reportUpdates(cmd *cli.Command, m *manager.Manager, reports []*updateReport) error {
	var failures []error
	for _, r := range reports {
		if r.err != nil {
			r.Error = r.err.Error()
			failures = append(failures, fmt.Errorf("%s: %w", r.Name, r.err))
		}
	}
	if len(reports) == 0 {
		showLines(cmd, "No server in "+m.Path()+" was added by install or has been locked, so there is nothing to update.")
	}
	return reportServers(cmd, reports, failures)
}

// propose prints whether a server is up to date. If an update is available and --check is not set, it offers the
// update.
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
	if versions := r.Installed + " -> " + r.Latest; r.update.IsPackage {
		showLines(cmd, r.ID+" "+versions)
	} else {
		printServerIntro(cmd, r.update.Latest, versions)
	}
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
		r.err, r.Updated, r.Tools = result.Err, result.Err == nil, result.Tools
		if r.Updated {
			showLines(cmd, fmt.Sprintf("Updated %s from %s to %s.", r.Name, r.Installed, r.Latest))
			showLines(cmd, describeToolChanges(r.Name, result)...)
			app.Warn(result.Trial.Warnings...)
		}
	}
	showLines(cmd, outcome.Notes...)
	app.Warn(outcome.Warnings...)
	if slices.ContainsFunc(approved, func(r *updateReport) bool { return r.Updated }) {
		showLines(cmd, "To go back, run: mcpman undo")
	}
}

// describeToolChanges returns the lines that say how an update has changed a server's tools.
func describeToolChanges(name string, r install.Result) []string {
	switch {
	case r.Trial.NeedsLogin:
		return []string{"It needs a login; run: mcpman login " + name}
	case !r.Trial.Tried:
		return []string{"It was not tried, so its tools were not compared."}
	case !r.Compared:
		return []string{"The old version did not start, so there are no tools to compare with."}
	case len(r.Tools) == 0:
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
