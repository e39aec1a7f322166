package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/connect"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name:      "import",
		Usage:     "Copy a host's servers, or a file's, into the registry",
		ArgsUsage: "HOST|FILE|-",
		Description: "HOST is one of: " + strings.Join(hosts.Names(), ", ") + `.
It starts nothing and replaces nothing, and says what could not be carried over. With -, it reads
the JSON from a server's README on stdin. To keep a host's tool names and rules, use adopt.

Examples:
  mcpman import claude-desktop
  mcpman import cursor --scope project --move --dry-run
  mcpman import ./mcp.json
  pbpaste | mcpman import -`,
		Flags: append(connect.PlaceFlags(allScopes),
			&cli.StringFlag{Name: "name", Usage: "with -, the `NAME` for an entry that has none"},
			&cli.BoolFlag{Name: "move", Usage: "also take them out of the host's file, if mcpman is connected to that host"},
			app.DryRunFlag(), app.JSONFlag()),
		ShellComplete: connect.CompleteHosts,
		Action:        importServers,
	}
}

// An importReport is the --json output of import.
type importReport struct {
	Source   string            `json:"source"`
	Registry string            `json:"registry"`
	Servers  []hosts.Imported  `json:"servers"`
	Files    []app.ChangedFile `json:"files"`
	Notes    []string          `json:"notes,omitempty"`
	Warnings []string          `json:"warnings,omitempty"`
}

func importServers(ctx context.Context, cmd *cli.Command) error {
	source, err := readSource(cmd)
	if err != nil {
		return err
	}
	r := importReport{Source: source.Path, Files: []app.ChangedFile{}, Warnings: source.Warnings}
	if r.Registry, err = registryPath(cmd); err != nil {
		return err
	}
	makePlan, err := r.copyServers(ctx, cmd, source)
	if err != nil {
		return err
	}
	if cmd.Bool("move") {
		var plan *hosts.Plan
		var files []app.ChangedFile
		if plan, files, err = connect.Apply(ctx, cmd, makePlan); err == nil {
			r.Files, r.Notes, r.Warnings = files, append(r.Notes, plan.Notes...), append(r.Warnings, plan.Warnings...)
		}
	}
	if r.count(hosts.Added) > 0 && !cmd.Bool("dry-run") {
		r.Warnings = append(r.Warnings, rememberPath(ctx)...)
	}
	if err == nil && cmd.Args().First() == "-" && r.count(hosts.Added)+r.count(hosts.Present) == 0 {
		err = errors.New("no server was imported")
	}
	return cmp.Or(r.print(cmd), err)
}

// maxSnippetBytes is far more than any README shows.
const maxSnippetBytes = 1 << 20

func readSnippet(cmd *cli.Command) (*hosts.Source, error) {
	if cmd.Bool("move") {
		return nil, app.Usagef(cmd, "--move needs a host or a file to take the servers out of")
	}
	if app.IsTerminal(os.Stdin) {
		app.Warn("reading stdin: paste the JSON, and end it with Ctrl-D (on Windows, Ctrl-Z and Enter)")
	}
	text, err := io.ReadAll(io.LimitReader(os.Stdin, maxSnippetBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > maxSnippetBytes:
		return nil, errors.New("stdin holds more than the limit of 1 MiB; save it as a file, and import that")
	}
	return hosts.ReadSnippet(text, cmd.String("name"))
}

func readSource(cmd *cli.Command) (*hosts.Source, error) {
	name := cmd.Args().First()
	_, notHost := hosts.Find(name)
	least, most := 1, 1
	if cmd.IsSet("file") && notHost != nil {
		least, most, name = 0, 0, cmd.String("file")
	}
	if _, err := app.Args(cmd, least, most); err != nil {
		return nil, err
	}
	switch {
	case name == "-":
		return readSnippet(cmd)
	case cmd.IsSet("name"):
		return nil, app.Usagef(cmd, "--name is for an entry on stdin: import - --name NAME")
	case notHost == nil:
		place, _, err := connect.TakePlace(cmd)
		if err != nil {
			return nil, err
		}
		return hosts.ReadPlace(place)
	}
	source, err := hosts.ReadFile(name)
	switch {
	case !errors.Is(err, fs.ErrNotExist):
		return source, err
	case strings.ContainsAny(name, `./\`):
		return nil, fmt.Errorf("there is no file %s", name)
	}
	return nil, app.Usagef(cmd, "%v", notHost)
}

// copyServers fills the registry, and returns what --move has left to do.
func (r *importReport) copyServers(ctx context.Context, cmd *cli.Command, source *hosts.Source) (move func() (*hosts.Plan, error), err error) {
	file, err := registry.Load(r.Registry)
	switch {
	case errors.Is(err, registry.ErrForeign) && cmd.Bool("move") && hosts.SameFile(source.Path, r.Registry):
		return func() (plan *hosts.Plan, err error) {
			plan, r.Servers, err = hosts.Convert(source)
			return plan, err
		}, nil
	case err != nil:
		return nil, err
	case hosts.SameFile(source.Path, r.Registry):
		r.Servers = []hosts.Imported{}
		r.Warnings = append(r.Warnings, r.Registry+" is the registry itself")
		return func() (*hosts.Plan, error) { return hosts.Move(source, r.Registry, nil) }, nil
	case cmd.Bool("dry-run"):
		r.Servers = hosts.CopyTo(source, file)
	default:
		err = r.save(ctx, cmd, source)
	}
	return func() (*hosts.Plan, error) { return hosts.Move(source, r.Registry, r.Servers) }, err
}

func (r *importReport) save(ctx context.Context, cmd *cli.Command, source *hosts.Source) error {
	m, err := openRegistry(cmd, r.Registry)
	if err != nil {
		return err
	}
	defer m.Close()
	outcome, err := m.Change(ctx, func(file *registry.File) error {
		r.Servers = hosts.CopyTo(source, file)
		return nil
	})
	r.Notes, r.Warnings = outcome.Notes, append(r.Warnings, outcome.Warnings...)
	return err
}

func (r *importReport) count(outcome hosts.Outcome) int {
	return len(slices.DeleteFunc(slices.Clone(r.Servers), func(s hosts.Imported) bool { return s.Outcome != outcome }))
}

func (r *importReport) print(cmd *cli.Command) error {
	added := r.count(hosts.Added)
	if added > 0 && cmd.Args().First() != "-" {
		r.Notes = append(r.Notes,
			"Behind mcpman's one entry, tools are named SERVER__TOOL under its prefix, so permission rules that name them must change; mcpman adopt keeps the names.",
			`Servers no longer inherit variables with KEY, TOKEN, SECRET or PASSWORD in their names: name those in the entry's "env".`)
	}
	if cmd.Bool("json") {
		return app.PrintJSON(r)
	}
	var rows [][]string
	var details []string
	for _, s := range r.Servers {
		rows = append(rows, []string{s.Name, describeOutcome(s), s.Target})
		for _, note := range s.Notes {
			details = append(details, s.Name+": "+note)
		}
	}
	if len(rows) > 0 {
		app.PrintTable([]string{"NAME", "OUTCOME", "TARGET"}, rows)
		app.Printf("")
	}
	summary := fmt.Sprintf("Imported %s from %s into %s.", report.Count(added, "server"), r.Source, r.Registry)
	if len(rows) == 0 {
		summary = fmt.Sprintf("Found no servers to import in %s.", r.Source)
	} else if cmd.Bool("dry-run") {
		summary = "Nothing was changed. Without --dry-run, the above is done."
	}
	app.Printf("%s", strings.Join(slices.Concat(details, []string{summary}, r.Notes), "\n"))
	app.Warn(r.Warnings...)
	return nil
}

func describeOutcome(s hosts.Imported) string {
	switch {
	case s.Outcome == hosts.Ours:
		return "skipped: one of our bridges"
	case s.Moved:
		return "moved"
	case s.Outcome == hosts.Added && !s.Whole:
		return "added, not whole"
	}
	return string(s.Outcome)
}
