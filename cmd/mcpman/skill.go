package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/serverskill"
)

func skillCommand() *cli.Command {
	return &cli.Command{
		Name:      "skill",
		Usage:     "Write a skill for each server, by which an agent with a shell uses it through 'mcpman call'",
		ArgsUsage: "[NAME...]",
		Description: `Each skill is a folder in DIR, with a short SKILL.md and a page for each tool. With no NAME, every enabled
server gets one, and the skills of servers that are gone are removed.

Examples:
  mcpman skill notion --out .agents/skills
  mcpman skill --project --out .agents/skills --check`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "out", Usage: "the skills root `DIR` to write in", TakesFile: true},
			&cli.BoolFlag{Name: "check", Usage: "write nothing; if the files are out of date, show the difference and exit 1"},
			app.DryRunFlag(), app.JSONFlag(),
		},
		ShellComplete: completeServers,
		Action:        managed(0, -1, writeSkills),
	}
}

func writeSkills(ctx context.Context, cmd *cli.Command, m *manager.Manager, names []string) error {
	if cmd.String("out") == "" {
		return app.Usagef(cmd, "give --out DIR, such as .agents/skills or .claude/skills")
	}
	root, err := filepath.Abs(cmd.String("out"))
	if err != nil {
		return err
	}
	options := serverskill.Options{Project: cmd.Bool("project"), Overwrite: true, RemoveOthers: len(names) == 0}
	if len(names) == 0 {
		if names, err = enabledServers(m); err != nil {
			return err
		}
	}
	done := app.Spin("Listing tools")
	servers, err := serverskill.Fetch(ctx, m, names)
	done()
	if err != nil {
		return err
	}
	result, err := serverskill.Plan(root, servers, options)
	if err != nil {
		return err
	}
	if cmd.String("registry") != "" {
		result.Warnings = append(result.Warnings, serverskill.NamedRegistryWarning)
	}

	check := cmd.Bool("check")
	files := edit.Preview(result.Plan.Changes...)
	if !check {
		if files, err = app.ApplyChanges(cmd, result.Plan.Changes...); err != nil {
			return err
		}
	}
	if err := printSkills(cmd, result, files); err != nil || !check || len(files) == 0 {
		return err
	}
	return errors.New("the skills are out of date; run the same command without --check")
}

func enabledServers(m *manager.Manager) (names []string, err error) {
	file, err := m.Registry()
	if err != nil {
		return nil, err
	}
	for _, server := range file.Servers {
		if server.Entry.Enabled || server.Err != nil { // A broken entry is reported, and does not lose its skill.
			names = append(names, server.Name)
		}
	}
	if len(names) == 0 {
		return nil, report.WithFixf(fmt.Errorf("%s has no enabled server", file.Path), "add one, or for a project's servers give --project")
	}
	return names, nil
}

// warnOfLostState runs after a call from the shell. It warns if the call may have depended on state that the server
// held during an earlier call.
func warnOfLostState(cmd *cli.Command, m *manager.Manager, name string, began time.Time) {
	if warning := serverskill.CallWarning(m, name, began, cmd.Bool("project")); warning != "" && !cmd.Bool("help") {
		app.Warn(warning)
	}
}

func printSkills(cmd *cli.Command, result serverskill.Result, files []app.ChangedFile) error {
	if cmd.Bool("json") {
		err := app.PrintJSON(struct {
			Skills   []serverskill.Skill `json:"skills"`
			Files    []app.ChangedFile   `json:"files"`
			Warnings []string            `json:"warnings,omitempty"`
		}{result.Skills, files, result.Warnings})
		if err == nil && cmd.Bool("check") && len(files) > 0 {
			return app.ErrReported
		}
		return err
	}
	defer app.Warn(result.Warnings...)
	switch {
	case len(files) == 0:
		app.Printf("Up to date: %s.", report.Count(len(result.Skills), "skill"))
	case cmd.Bool("check"):
		for _, file := range files {
			app.Printf("Out of date: %s\n%s", file.Path, file.Diff)
		}
	case !cmd.Bool("dry-run"):
		for _, skill := range result.Skills {
			app.Printf("%s lists %s.", skill.Dir, report.Count(skill.Tools, "tool"))
		}
	}
	return nil
}
