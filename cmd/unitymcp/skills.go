package main

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/catalog"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/skillfile"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

func skillsCommand() *cli.Command {
	return &cli.Command{
		Name:      "skills",
		Usage:     "Write the three agent skills: tools, install and check",
		ArgsUsage: "[PROJECT]",
		Description: `The tools skill gets the project's catalog where the plugin's sources are at hand, but not in a host's
user-level folder, which every project shares.
A file that you have edited is left as it is.

Examples:
  unitymcp skills
  unitymcp skills --out ~/.claude/skills --skill-name unity --skill-model-invocable`,
		Flags:  slices.Concat(folderFlags(), skillFlags(), helperSkillFlags(), hookNameFlags(), []cli.Flag{app.DryRunFlag(), app.JSONFlag()}),
		Action: writeSkills,
	}
}

func folderFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "out", Usage: "the skills root `DIR` to write in", DefaultText: "PROJECT/.agents/skills", TakesFile: true},
		&cli.StringSliceFlag{Name: "source", Usage: "also scan `DIR`; a package there stands in for the project's copy", TakesFile: true},
	}
}

func skillFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "skill-name", Value: catalog.ToolsSkill, Usage: "the `NAME` of the tools skill"},
		&cli.StringFlag{Name: "install-skill-name", Value: catalog.InstallSkill, Usage: "the `NAME` of the install skill"},
		&cli.StringFlag{Name: "check-skill-name", Value: catalog.CheckSkill, Usage: "the `NAME` of the check skill"},
		&cli.BoolFlag{Name: "skill-model-invocable", Usage: "let the model start the tools skill"},
		&cli.BoolFlag{Name: "skill-user-invocable", Value: true, Usage: "let the user start the tools skill", DefaultText: "true"},
	}
}

func helperSkillFlags() []cli.Flag {
	return []cli.Flag{
		&cli.BoolFlag{Name: "helper-skills-model-invocable", Value: true, Usage: "let the model start the install and check skills", DefaultText: "true"},
		&cli.BoolFlag{Name: "helper-skills-user-invocable", Value: true, Usage: "let the user start the install and check skills", DefaultText: "true"},
		&cli.BoolFlag{Name: "no-catalog", Usage: "leave out the tools skill"},
		&cli.BoolFlag{Name: "no-helpers", Usage: "leave out the install and check skills"},
	}
}

func hookNameFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "activate-tool-name", Value: catalog.ActivateTool, Usage: "the `NAME` of the tool that activates the bridge", Validator: nameOfAtMost(64)},
		&cli.StringFlag{Name: "restore-tool-name", Value: catalog.RestoreTool, Usage: "the `NAME` of the tool that restores it", Validator: nameOfAtMost(64)},
	}
}

func skillsFromFlags(cmd *cli.Command) (catalog.Skills, error) {
	skills := catalog.Skills{Names: map[string]string{
		catalog.ToolsSkill:   cmd.String("skill-name"),
		catalog.InstallSkill: cmd.String("install-skill-name"),
		catalog.CheckSkill:   cmd.String("check-skill-name"),
		catalog.ActivateTool: cmd.String("activate-tool-name"),
		catalog.RestoreTool:  cmd.String("restore-tool-name"),
	}}
	if !cmd.Bool("no-catalog") {
		skills.Catalog = &skillfile.Invocation{Model: cmd.Bool("skill-model-invocable"), User: cmd.Bool("skill-user-invocable")}
	}
	if !cmd.Bool("no-helpers") {
		skills.Helpers = &skillfile.Invocation{Model: cmd.Bool("helper-skills-model-invocable"), User: cmd.Bool("helper-skills-user-invocable")}
	}
	if err := skills.Validate(); err != nil {
		return skills, app.Usagef(cmd, "%v", err)
	}
	return skills, nil
}

func skillsRoot(cmd *cli.Command, project unity.Project) (string, error) {
	if out := cmd.String("out"); out != "" {
		return filepath.Abs(out)
	}
	if project.Dir == "" {
		return "", errors.New("found no single Unity project to write in; name one, or pass --out")
	}
	return project.SkillsRoot(), nil
}

func writeSkills(_ context.Context, cmd *cli.Command) error {
	skills, err := skillsFromFlags(cmd)
	if err != nil {
		return err
	}
	project, found, err := scanSources(cmd, func(p unity.Project) (catalog.Catalog, error) { return p.Catalog() })
	if err != nil && !errors.Is(err, unity.ErrNoSources) {
		return err
	}
	root, err := skillsRoot(cmd, project)
	if err != nil {
		return err
	}
	skills.Tools, skills.ForAnyProject = found.Tools, isUserSkillsRoot(root)
	plan, err := skills.Plan(root)
	if err != nil {
		return err
	}
	files, err := app.ApplyChanges(cmd, plan.Changes...)
	if err != nil {
		return err
	}
	warnings := append(plan.Warnings(), found.Warnings...)
	if cmd.Bool("json") {
		return app.PrintJSON(struct {
			Root     string            `json:"root"`
			Files    []app.ChangedFile `json:"files"`
			Warnings []string          `json:"warnings,omitempty"`
		}{root, files, warnings})
	}
	app.Warn(warnings...)
	if len(files) == 0 {
		app.Printf("Nothing to write in %s.", root)
	}
	return nil
}

// isUserSkillsRoot reports whether some host reads the skills in this folder in every project.
func isUserSkillsRoot(root string) bool {
	return slices.ContainsFunc(hosts.Names(), func(name string) bool {
		host, _ := hosts.Find(name) // The name is a host's.
		place, err := host.Place(hosts.User, "")
		return err == nil && place.SkillsDir == root
	})
}
