package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/catalog"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/skillfile"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

func catalogCommand() *cli.Command {
	return &cli.Command{
		Name:      "catalog",
		Usage:     "Write the skill that lists a project's Unity tools, from their C# sources",
		ArgsUsage: "[PROJECT]",
		Description: `Scans the plugin, its extensions and Assets. Packages that Unity has not fetched are downloaded
from their registry into ~/.mcpkit/unity-packages. If the plugin cannot be had, it asks a running Editor.

Examples:
  unitymcp catalog
  unitymcp catalog --out .claude/skills
  unitymcp catalog --check     in CI`,
		Flags: slices.Concat(folderFlags(), skillFlags(), hookNameFlags(), []cli.Flag{
			&cli.BoolFlag{Name: "check", Usage: "write nothing, and exit 1 if the files are out of date"},
			app.DryRunFlag(),
			&cli.BoolFlag{Name: "json", Usage: "print the tools as one JSON object, and write nothing"},
			urlFlag(),
		}),
		Action: writeCatalog,
	}
}

func writeCatalog(ctx context.Context, cmd *cli.Command) error {
	skills, err := skillsFromFlags(cmd)
	if err != nil {
		return err
	}
	project, found, err := scanSources(cmd, func(p unity.Project) (catalog.Catalog, error) { return p.CatalogWithDownloads(ctx) })
	if errors.Is(err, unity.ErrNoSources) {
		lacking := found.Warnings
		if found, err = (unity.Target{Project: project.Dir, URL: cmp.Or(cmd.String("url"), os.Getenv(urlVariable))}).Catalog(ctx); err != nil {
			return fmt.Errorf("%s\nTry again when the registry can be reached, open the project in Unity, or pass --source",
				strings.Join(append(lacking, "found no sources of the plugin, and "+err.Error()), "\n"))
		}
		found.Warnings = slices.Concat(lacking, []string{"found no sources of the plugin, so this is the running Editor's list, with each tool's present state"})
	}
	if err != nil {
		return err
	}
	if cmd.Bool("json") && !cmd.Bool("check") {
		return app.PrintJSON(found)
	}
	root, err := skillsRoot(cmd, project)
	if err != nil {
		return err
	}
	skills.Tools, skills.Helpers, skills.Overwrite = found.Tools, nil, true
	plan, err := skills.Plan(root)
	if err != nil {
		return err
	}
	if cmd.Bool("check") {
		return reportDrift(cmd, found, plan)
	}
	app.Warn(found.Warnings...)
	if _, err := app.ApplyChanges(cmd, plan.Changes...); err != nil || cmd.Bool("dry-run") {
		return err
	}
	app.Printf("%s lists %s.", filepath.Join(root, cmd.String("skill-name")), report.Count(len(found.Tools), "tool"))
	return nil
}

// scanSources scans the project, if there is one, and the folders of --source. Without that flag, it uses scanProject.
func scanSources(cmd *cli.Command, scanProject func(unity.Project) (catalog.Catalog, error)) (project unity.Project, found catalog.Catalog, err error) {
	sources := cmd.StringSlice("source")
	switch project, err = findProject(cmd); {
	case err == nil && len(sources) == 0:
		found, err = scanProject(project)
	case err == nil:
		found, err = project.Catalog(sources...)
	case cmd.Args().Present():
	case len(sources) > 0:
		found, err = catalog.Scan(catalog.Environment{}, sources...)
	case errors.Is(err, unity.ErrNoProject):
		err = unity.ErrNoSources
	}
	if err == nil && len(found.Tools) == 0 {
		if err = unity.ErrNoSources; len(sources) > 0 {
			err = errors.New("the sources declare no tools; --source takes the plugin's package, or a checkout that holds it")
		}
		app.Warn(found.Warnings...)
		found.Warnings = nil
	}
	return project, found, err
}

func reportDrift(cmd *cli.Command, found catalog.Catalog, plan skillfile.Plan) error {
	drift := []string{}
	for _, change := range plan.Changes {
		drift = append(drift, change.Path)
	}
	if cmd.Bool("json") {
		if err := app.PrintJSON(struct {
			catalog.Catalog
			Drift []string `json:"drift"`
		}{found, drift}); err != nil {
			return err
		}
	} else {
		app.Warn(found.Warnings...)
		for _, path := range drift {
			app.Printf("Out of date: %s", path)
		}
		if len(drift) == 0 {
			app.Printf("The catalog of %s is up to date.", report.Count(len(found.Tools), "tool"))
		}
	}
	if len(drift) > 0 {
		return errors.New("the catalog is out of date; run the same command without --check")
	}
	return nil
}
