package main

import (
	"context"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

func installCommand() *cli.Command {
	return &cli.Command{
		Name:      "install",
		Usage:     "Add the plugin to a project's Packages/manifest.json",
		ArgsUsage: "[PROJECT]",
		Description: `A plugin that is there already is left alone, unless --plugin-version names another release.
An extension comes in the release that was made for the project's plugin.

Examples:
  unitymcp install
  unitymcp install --extension probuilder
  unitymcp install ~/Games/Hopper --plugin-version 0.89.0 --dry-run`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "plugin-version", Usage: "install this `VERSION`", DefaultText: "the latest"},
			&cli.StringFlag{Name: "registry-url", Value: unity.DefaultRegistry, Usage: "look up and fetch the plugin from the registry at `URL`"},
			&cli.StringSliceFlag{Name: "extension", Usage: "add the extension `ID`, such as probuilder or a package's full name"},
			app.DryRunFlag(), app.JSONFlag(),
		},
		Action: install,
	}
}

// installRequest reads what install and upgrade share: the project, a version and a registry.
func installRequest(cmd *cli.Command) (unity.Project, unity.InstallOptions, error) {
	options := unity.InstallOptions{Version: strings.TrimPrefix(strings.TrimSuffix(cmd.String("plugin-version"), "latest"), "v")}
	if cmd.IsSet("registry-url") {
		options.RegistryURL = cmd.String("registry-url")
	}
	if err := options.Validate(); err != nil {
		return unity.Project{}, options, app.Usagef(cmd, "%v", err)
	}
	project, err := findProject(cmd)
	return project, options, err
}

func install(ctx context.Context, cmd *cli.Command) error {
	project, options, err := installRequest(cmd)
	if err != nil {
		return err
	}
	if extensions := app.Names(cmd, "extension"); len(extensions) > 0 {
		update, err := project.InstallExtensions(ctx, options, extensions...)
		if err != nil {
			return err
		}
		return applyUpdate(cmd, project, update, strings.Join(extensions, ", ")+": already installed in "+project.Dir+".")
	}
	installation, err := project.Install(ctx, options)
	if err != nil {
		return err
	}
	files, err := app.ApplyChanges(cmd, installation.Change)
	if err != nil {
		return err
	}
	if cmd.Bool("json") {
		return app.PrintJSON(struct {
			Project string `json:"project"`
			unity.Installation
			Files []app.ChangedFile `json:"files"`
		}{project.Dir, installation, files})
	}
	app.Warn(installation.Warnings...)
	switch what := strings.TrimSpace(installation.Origin + " " + installation.Version); {
	case len(files) == 0:
		app.Printf("The plugin is already installed in %s (%s).\nNext: unitymcp check", project.Dir, what)
	case !cmd.Bool("dry-run"):
		app.Printf(`Added version %s of the plugin to %s. Next:
  1. unitymcp check --fix     pins it to a local port
  2. unitymcp open            starts Unity, which fetches the plugin and starts its server
  3. unitymcp connect HOST    gives your agent the bridge and its skills`, installation.Version, project.Dir)
	}
	return nil
}
