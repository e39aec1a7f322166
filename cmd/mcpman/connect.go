package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/connect"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

func connectOptions() connect.Options {
	return connect.Options{
		Program: "mcpman", Name: "mcpman", RowID: "mcpman", Scopes: allScopes, Prepare: prepareConnect, IsPinned: manager.IsPinned,
		Flags: []cli.Flag{&cli.BoolFlag{Name: "each", Usage: "also add an entry for each enabled server, under its own name, and keep those in step"}},
	}
}

const allScopes = "user, project or, for claude-code, local"

func prepareConnect(ctx context.Context, cmd *cli.Command, r *connect.Request) error {
	if r.Bridge.URL != "" && cmd.Bool("each") {
		return app.Usagef(cmd, "choose one of --each and --http")
	}
	if r.Bridge.URL != "" {
		return nil
	}
	old := hosts.Manager(r.Place)
	e := managerEntry{Request: r, old: old, each: cmd.Bool("each") || old.Each}
	file, err := e.prepare(ctx, cmd)
	if err != nil || !e.each {
		return err
	}
	var gained []string
	r.Plan = func() (plan *hosts.Plan, err error) {
		if file, err = registry.Load(file.Path); err != nil { // It is read again under the hosts' lock.
			return nil, err
		}
		if plan, gained, err = hosts.ConnectEach(r.Place, r.Bridge, file); len(gained) > 0 {
			plan.Notes = append(plan.Notes, describeGains(r.Place, gained))
		}
		return plan, err
	}
	r.Confirm = func() []string {
		m, err := openRegistry(cmd, file.Path)
		if err != nil {
			return []string{err.Error()}
		}
		defer m.Close()
		return awaitMounts(ctx, m, r.Place, gained)
	}
	return nil
}

func openRegistry(cmd *cli.Command, path string) (*manager.Manager, error) {
	return manager.Open(manager.Options{Path: path, Bridge: bridge.Options{Name: cmd.Root().Name, Version: app.Version()}, View: bridge.ViewOptions{Lazy: true}})
}

func awaitMounts(ctx context.Context, m *manager.Manager, place hosts.Place, gained []string) (warnings []string) {
	if !place.Host.WatchesConfig {
		return nil
	}
	return m.AwaitMounts(ctx, place.Host.Name, gained)
}

func describeGains(place hosts.Place, gained []string) string {
	return fmt.Sprintf("From the registry, %s gains: %s.", place.Host.Title, strings.Join(gained, ", "))
}

// A managerEntry is mcpman's own entry in a host, while its flags are being chosen.
type managerEntry struct {
	*connect.Request
	old      hosts.ManagerEntry
	each     bool // the host gets an entry for each server too
	adopting bool
}

// prepare gives the entry its flags and variables, and returns its registry.
func (e managerEntry) prepare(ctx context.Context, cmd *cli.Command) (*registry.File, error) {
	path, err := e.chooseRegistry(cmd)
	if err != nil {
		return nil, err
	}
	file, err := registry.Load(path)
	if err != nil && e.each {
		return nil, err
	}
	if err != nil {
		e.Warnings, file = append(e.Warnings, err.Error()), &registry.File{Path: path}
	}
	e.warnOfTypos(cmd, file)

	e.Bridge.Variables = e.Place.Host.AmbientVariables()
	for _, server := range file.Servers {
		e.Bridge.Variables = append(e.Bridge.Variables, server.Entry.Variables()...)
	}
	level, chosen := e.ServeFlag("manage")
	if e.each {
		level, chosen = e.addEachFlags()
	}
	if !chosen || level == string(manager.AccessAll) {
		e.Notes = append(e.Notes, "The agent can add servers, and so start any program. To prevent that, connect with: -- --manage existing")
	}
	if !cmd.Bool("dry-run") {
		e.Warnings = append(e.Warnings, rememberPath(ctx)...)
	}
	return file, nil
}

// chooseRegistry returns the entry's registry, and adds the flag that names it.
func (e managerEntry) chooseRegistry(cmd *cli.Command) (path string, err error) {
	place, named := e.Place, cmd.String("registry") != "" // That has the value after -- too, if one is there.
	_, project := e.ServeFlag("project")
	project = project || cmd.Bool("project")
	switch {
	case project && named:
		return "", app.Usagef(cmd, "--registry names one registry, and --project another; give only one of them")
	case project && place.Scope == hosts.User:
		return "", app.Usagef(cmd, "in the user scope, --project would run the servers of any folder that you open; add --scope project")
	case (project || e.each && !named) && place.Scope == hosts.Project && isHome(place.Dir):
		return "", app.Usagef(cmd, "a config in your home serves every project, so it cannot have a project's registry; run this in the project")
	case project || e.each && !named && place.Scope == hosts.Project:
		return e.useProject()
	case named || !e.each:
		path, err = registryPath(cmd)
	case e.old.Registry != "":
		path = e.old.Registry
	case place.Scope == hosts.Local:
		path, err = registry.LocalPath(place.Dir)
	default:
		path, err = registry.DefaultPath()
	}
	if e.AddServeFlag("registry", path); e.each && place.Scope == hosts.Project {
		e.Warnings = append(e.Warnings, fmt.Sprintf("with --registry, %s holds paths of this machine, and will not work in a clone", place.Path))
	}
	return path, err
}

func isHome(dir string) bool {
	home, _ := os.UserHomeDir() // Without one, no folder is it.
	return hosts.SameFile(dir, home)
}

// useProject makes an entry that a team can commit, and returns the project's registry.
func (e managerEntry) useProject() (string, error) {
	dir := e.Place.Dir
	path, err := registry.ProjectPath(dir)
	// The paths in a host's entries start at its config's folder, so the registry that takes them belongs there.
	if e.adopting && !e.old.Each && !hosts.SameFile(filepath.Dir(path), dir) {
		path, err = filepath.Join(dir, registry.ProjectFile), nil
	}
	e.AddServeFlag("project")
	if e.Portable = e.Place.Scope == hosts.Project; e.Portable {
		e.Notes = append(e.Notes, fmt.Sprintf("Commit %s along with %s. Teammates will need mcpman on their PATH.", path, e.Place.Path))
	}
	return path, err
}

// addEachFlags adds the flags for a host with an entry for each server, and returns what the agent may manage.
// The limits of the entry that is there stay, unless the user gives others.
func (e managerEntry) addEachFlags() (level string, chosen bool) {
	e.AddServeFlag("host", e.Place.Host.Name)
	e.AddServeFlag("start-on-call")
	if len(e.old.Only) > 0 {
		e.AddServeFlag("only", strings.Join(e.old.Only, ","))
	}
	if e.old.Lazy {
		e.AddServeFlag("lazy")
	}
	level, chosen = e.ServeFlag("manage")
	switch {
	case chosen:
		return level, true
	case e.old.Manage != "":
		level = e.old.Manage
	case e.adopting && !e.old.Each:
		level = string(manager.AccessExisting)
	default:
		return "", false
	}
	e.AddServeFlag("manage", level)
	return level, true
}

// warnOfTypos reports a registry or a server that is named and not there, since the host would only show no tools.
func (e managerEntry) warnOfTypos(cmd *cli.Command, file *registry.File) {
	if _, err := os.Stat(file.Path); err != nil && cmd.String("registry") != "" && !e.adopting {
		e.Warnings = append(e.Warnings, fmt.Sprintf("the registry %s does not exist, so the host gets no servers until one is added there", file.Path))
	}
	if e.adopting {
		return // The servers may be about to arrive.
	}
	for _, name := range slices.Compact(app.Names(cmd.Root().Command("serve"), "only")) {
		if _, err := file.Find(name); err != nil {
			e.Warnings = append(e.Warnings, "--only: "+err.Error())
		}
	}
}
