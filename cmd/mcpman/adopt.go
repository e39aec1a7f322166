package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/connect"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

func adoptCommand() *cli.Command {
	return &cli.Command{
		Name:      "adopt",
		Usage:     "Put a host's servers behind mcpman, with the same tool names, rules and scope",
		ArgsUsage: "HOST [NAME...] [-- SERVE FLAGS]",
		Description: "HOST is one of: " + strings.Join(hosts.Names(), ", ") + `.
Each server is tried, copied to the registry, and replaced in place. One that is off, not approved or failing
is left alone. 'mcpman disconnect HOST' puts them all back.

Examples:
  mcpman adopt claude-code --dry-run
  mcpman adopt codex github docs
  mcpman adopt claude-code --scope project
  mcpman adopt --file ~/.kiro/settings/mcp.json`,
		Flags: append(connect.PlaceFlags(allScopes),
			&cli.BoolFlag{Name: "no-verify", Usage: "do not try the servers first"},
			&cli.StringFlag{
				Name: "manage", Usage: "what the agent may manage: `LEVEL` is as for serve", DefaultText: string(manager.AccessExisting),
			},
			app.DryRunFlag(), app.JSONFlag()),
		ShellComplete: connect.CompleteHosts,
		Action:        adoptServers,
	}
}

// An adoption is one run of adopt, and its --json output.
type adoption struct {
	Host     string            `json:"host"`
	Path     string            `json:"path"`
	Registry string            `json:"registry"`
	Changed  bool              `json:"changed"`
	Servers  []adoptedServer   `json:"servers"`
	Gained   []string          `json:"gained"`
	Files    []app.ChangedFile `json:"files"`
	Notes    []string          `json:"notes,omitempty"`
	Warnings []string          `json:"warnings,omitempty"`

	request    *connect.Request
	candidates []hosts.Candidate
}

type adoptedServer struct {
	Name    string   `json:"name"`
	Adopted bool     `json:"adopted"`
	Reason  string   `json:"reason,omitempty"`
	Notes   []string `json:"notes,omitempty"`
}

func adoptServers(ctx context.Context, cmd *cli.Command) error {
	place, args, err := connect.TakePlace(cmd)
	if err != nil {
		return err
	}
	names, flags := args, []string(nil)
	if i := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") }); i >= 0 {
		names, flags = args[:i], args[i:]
	}
	if cmd.IsSet("manage") {
		flags = append([]string{"--manage", cmd.String("manage")}, flags...)
	}
	var file *registry.File
	options := connectOptions()
	options.Prepare = func(ctx context.Context, cmd *cli.Command, r *connect.Request) (err error) {
		file, err = managerEntry{Request: r, old: hosts.Manager(r.Place), each: true, adopting: true}.prepare(ctx, cmd)
		return err
	}
	r, err := options.NewRequest(ctx, cmd, place.Nearest(), flags)
	if err != nil {
		return err
	}
	a := &adoption{Host: r.Place.Host.Name, Path: r.Place.Path, Registry: file.Path, request: r}
	if err := a.findCandidates(file, names); err != nil {
		return err
	}
	if cmd.Bool("dry-run") {
		err = a.rehearse(ctx, cmd, file)
	} else {
		err = a.run(ctx, cmd, file, len(names) > 0)
	}
	if err != nil {
		return err
	}
	return a.print(cmd)
}

func (a *adoption) findCandidates(file *registry.File, names []string) error {
	place := a.request.Place
	source, err := hosts.ReadPlace(place)
	if errors.Is(err, hosts.ErrNoConfig) && len(names) == 0 && place.String() == place.Host.Name {
		a.Warnings = append(a.Warnings, err.Error()) // A new user has no servers yet, and can still be connected.
		return nil
	}
	if err != nil {
		return err
	}
	a.Warnings = append(a.Warnings, source.Warnings...)
	a.candidates, err = hosts.Candidates(source, file, names...)
	return err
}

// rehearse shows the edit to the host's config, and starts and saves nothing.
func (a *adoption) rehearse(ctx context.Context, cmd *cli.Command, file *registry.File) error {
	if err := hosts.Admit(file, a.candidates); err != nil {
		return err
	}
	return a.editHost(ctx, cmd, func() (*registry.File, error) { return file, nil })
}

// run tries the servers, saves them, and only then edits the host's config, which thus never names a server that is not there.
func (a *adoption) run(ctx context.Context, cmd *cli.Command, file *registry.File, named bool) error {
	m, err := openRegistry(cmd, file.Path)
	if err != nil {
		return err
	}
	defer m.Close()
	if !cmd.Bool("no-verify") {
		done := app.Spin("Trying the servers")
		err := m.TryCandidates(ctx, a.request.Place, a.candidates)
		if done(); err != nil {
			return err
		}
	}
	if named && len(a.candidates) > 0 && a.count() == 0 {
		var reasons []string
		for _, c := range a.candidates {
			reasons = append(reasons, fmt.Sprintf("%s was left alone: %s", c.Name, c.Reason))
		}
		return errors.New(strings.Join(reasons, "\n"))
	}
	outcome, err := m.SaveCandidates(ctx, a.candidates)
	if err != nil {
		return err
	}
	a.Notes, a.Warnings = outcome.Notes, append(a.Warnings, outcome.Warnings...)
	if err := a.editHost(ctx, cmd, func() (*registry.File, error) { return registry.Load(file.Path) }); err != nil {
		return fmt.Errorf("%w\nThe servers are in the registry, and %s still runs them itself", err, a.request.Place.Host.Title)
	}
	a.Changed = len(a.Files) > 0
	a.Warnings = append(a.Warnings, awaitMounts(ctx, m, a.request.Place, a.Gained)...)
	return nil
}

func (a *adoption) editHost(ctx context.Context, cmd *cli.Command, load func() (*registry.File, error)) error {
	r := a.request
	plan, files, err := connect.Apply(ctx, cmd, func() (plan *hosts.Plan, err error) {
		file, err := load()
		if err == nil {
			plan, a.Gained, err = hosts.ConnectEach(r.Place, r.Bridge, file, a.candidates...)
		}
		return plan, err
	})
	if err == nil {
		a.Files, a.Notes, a.Warnings = files, slices.Concat(a.Notes, plan.Notes, r.Notes), slices.Concat(a.Warnings, plan.Warnings, r.Warnings)
	}
	return err
}

// count returns the number of servers that are adopted.
func (a *adoption) count() (n int) {
	for _, c := range a.candidates {
		if c.Reason == "" {
			n++
		}
	}
	return n
}

func (a *adoption) print(cmd *cli.Command) error {
	place := a.request.Place
	a.Servers, a.Gained = []adoptedServer{}, append([]string{}, a.Gained...)
	for _, c := range a.candidates {
		s := adoptedServer{Name: c.Name, Adopted: c.Reason == "", Reason: c.Reason}
		if s.Adopted {
			s.Notes = c.Notes
		}
		a.Servers = append(a.Servers, s)
	}
	if len(a.Gained) > 0 {
		a.Notes = slices.Insert(a.Notes, 0, describeGains(place, a.Gained))
	}
	if len(a.Files) > 0 {
		a.Notes = append(a.Notes, a.wayBack())
	}
	if cmd.Bool("json") {
		return app.PrintJSON(a)
	}
	done := "adopted"
	if cmd.Bool("dry-run") {
		done = "would be adopted"
	}
	for _, s := range a.Servers {
		if s.Adopted {
			app.Printf("%s: %s", s.Name, strings.Join(append([]string{done}, s.Notes...), "; "))
		} else {
			app.Printf("%s: left alone: %s", s.Name, s.Reason)
		}
	}
	switch {
	case len(a.Files) == 0:
		app.Printf("There is nothing more to adopt in %s.", a.Path)
	case cmd.Bool("dry-run"):
		app.Printf("Nothing was changed, and no server was tried. Without --dry-run, the above is done for those that work.")
	default:
		app.Printf("Adopted %s of %s into %s. %s", report.Count(a.count(), "server"), place.Host.Title, a.Registry, place.Host.TakesEffect())
	}
	printOutcome(manager.Outcome{Notes: a.Notes, Warnings: a.Warnings})
	return nil
}

// wayBack says how to undo the adoption, also for someone whose mcpman no longer runs.
func (a *adoption) wayBack() string {
	lines := []string{"To undo this, run: mcpman disconnect " + a.request.Place.String()}
	for _, file := range a.Files {
		if file.Backup != "" {
			lines = append(lines, fmt.Sprintf("To recover without mcpman, copy %s over %s.", file.Backup, file.Path))
		}
	}
	return strings.Join(lines, "\n")
}
