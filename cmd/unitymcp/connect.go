package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/connect"
	"github.com/mcpkit/mcpkit/pkg/catalog"
	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

func connectOptions() connect.Options {
	return connect.Options{
		Program: "unitymcp", Name: "unity", RowID: unity.DSHRow,
		Variables: []string{urlVariable},
		Lazy:      true,
		Flags:     append(skillFlags(), helperSkillFlags()...),
		Prepare: func(_ context.Context, cmd *cli.Command, r *connect.Request) error {
			carryOldRow(cmd, r)
			return addSkills(cmd, r)
		},
		RemoveSkills: func(dir string) ([]edit.Change, []string, error) {
			plan, err := catalog.Author.PlanRemoval(dir)
			return plan.Changes, plan.Warnings(), err
		},
	}
}

// addSkills installs the skills where the host reads them.
func addSkills(cmd *cli.Command, r *connect.Request) error {
	skills, err := skillsFromFlags(cmd)
	if err != nil {
		return err
	}
	skills.Names[catalog.ActivateTool], _ = r.ServeFlag("activate-tool-name")
	skills.Names[catalog.RestoreTool], _ = r.ServeFlag("restore-tool-name")

	dir, named := r.ServeFlag("project")
	project, err := unity.FindProject(cmp.Or(dir, "."))
	if err != nil && named {
		return err
	}
	if _, hasURL := r.ServeFlag("url"); !named && !hasURL && !r.HasServeCommand() && r.Bridge.URL == "" {
		r.Notes = append(r.Notes, fmt.Sprintf("The bridge serves whichever Unity project a conversation in %s is in. To tie it to one, add: -- --project DIR",
			r.Place.Host.Title))
	}
	root := r.Place.SkillsDir
	if root == "" {
		r.Notes = append(r.Notes, r.Place.Host.Title+" reads no skills from disk. To upload them, run: unitymcp skills --out DIR")
		return nil
	}
	// Only the project's own skills root holds its catalog. The skill in any other root points there.
	skills.ForAnyProject = !unity.IsSkillsRoot(root)
	if err == nil && root == project.SkillsRoot() {
		found, _ := project.Catalog() // Without sources, the shipped index serves.
		skills.Tools, r.Warnings = found.Tools, append(r.Warnings, found.Warnings...)
	}
	plan, err := skills.Plan(root)
	r.Changes, r.Warnings = append(r.Changes, plan.Changes...), append(r.Warnings, plan.Warnings()...)
	return err
}
