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
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/setup"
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
			&cli.StringSliceFlag{Name: "hosts", Usage: "give them only to the hosts in `HOST,...`, and not to every connected one"},
			&cli.BoolFlag{Name: "move", Usage: "also take them out of the host's file, if mcpman is connected to that host"},
			app.DryRunFlag(), app.JSONFlag()),
		ShellComplete: connect.CompleteHosts,
		Action:        importServers,
	}
}

func importServers(ctx context.Context, cmd *cli.Command) error {
	source, err := readSource(cmd)
	if err != nil {
		return err
	}
	options := setup.ImportOptions{Options: setupOptions(cmd, nil), Move: cmd.Bool("move")}
	if options.Launch.Registry, err = registryPath(cmd); err != nil {
		return err
	}
	if cmd.IsSet("hosts") {
		if options.Hosts, err = hosts.HostIDs(app.Names(cmd, "hosts")); err != nil {
			return app.Usagef(cmd, "--hosts: %v", err)
		}
	}
	r, err := setup.ImportServers(ctx, source, options)
	if r == nil {
		return err
	}
	if err == nil && cmd.Args().First() == "-" && r.Count(hosts.Added)+r.Count(hosts.Present) == 0 {
		err = errors.New("no server was imported")
	}
	return cmp.Or(printImport(cmd, r), err)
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

func printImport(cmd *cli.Command, r *setup.Import) error {
	added := r.Count(hosts.Added)
	if added > 0 && cmd.Args().First() != "-" {
		r.Notes = append(r.Notes,
			"Behind mcpman's one entry, tools are named SERVER__TOOL under its prefix, so permission rules that name them must change; mcpman adopt keeps the names.",
			`Servers no longer inherit variables with KEY, TOKEN, SECRET or PASSWORD in their names: name those in the entry's "env".`)
	}
	if cmd.Bool("json") {
		return app.PrintJSON(r)
	}
	app.PrintChanges(cmd, r.Files)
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

func describeOutcome(s hosts.Candidate) string {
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
