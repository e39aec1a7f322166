package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/connect"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/setup"
)

func adoptCommand() *cli.Command {
	return &cli.Command{
		Name:      "adopt",
		Usage:     "Put a host's servers behind mcpman, with the same tool names, rules and scope",
		ArgsUsage: "HOST|--all [NAME...] [-- SERVE FLAGS]",
		Description: "HOST is one of: " + strings.Join(hosts.Names(), ", ") + `.
Each server is tried, copied to the registry, and replaced in place. One that is off, not approved or failing
is left alone. No other host gains it. 'mcpman disconnect HOST' puts them all back.

Examples:
  mcpman adopt --all --dry-run
  mcpman adopt codex github docs
  mcpman adopt claude-code --scope project
  mcpman adopt --file ~/.kiro/settings/mcp.json`,
		Flags: append(connect.PlaceFlags(allScopes),
			&cli.BoolFlag{Name: "all", Usage: "adopt every host that is found, with Claude Code's servers for single projects"},
			&cli.BoolFlag{Name: "no-verify", Usage: "do not try the servers first"},
			&cli.StringFlag{
				Name: "manage", Usage: "what the agent may manage: `LEVEL` is as for serve", DefaultText: string(manager.AccessExisting),
			},
			app.DryRunFlag(), app.JSONFlag()),
		ShellComplete: connect.CompleteHosts,
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if cmd.Bool("all") {
				return asUsage(cmd, adoptAllHosts(ctx, cmd))
			}
			return asUsage(cmd, adoptHost(ctx, cmd))
		},
	}
}

// adoptOptions reads the flags, and the arguments after the host: the names of servers, and then flags of serve.
func adoptOptions(cmd *cli.Command, args []string) (options setup.AdoptOptions, names []string, err error) {
	names, flags := args, []string(nil)
	if i := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") }); i >= 0 {
		names, flags = args[:i], args[i:]
	}
	if cmd.IsSet("manage") {
		flags = append([]string{"--manage", cmd.String("manage")}, flags...)
	}
	flags, err = connect.CheckServeFlags(cmd, flags)
	return setup.AdoptOptions{Options: setupOptions(cmd, flags), NoVerify: cmd.Bool("no-verify")}, names, err
}

func adoptHost(ctx context.Context, cmd *cli.Command) error {
	place, args, err := connect.TakePlace(cmd)
	if err != nil {
		return err
	}
	options, names, err := adoptOptions(cmd, args)
	if err != nil {
		return err
	}
	done := app.Spin("Trying the servers")
	a, err := setup.Adopt(ctx, place.Nearest(), names, options)
	done()
	if err != nil {
		return err
	}
	if len(a.Files) > 0 {
		a.Notes = append(a.Notes, undoInstructions(a))
	}
	if cmd.Bool("json") {
		return app.PrintJSON(a)
	}
	app.PrintChanges(cmd, a.Files)
	for _, s := range a.Servers {
		app.Printf("%s", describeAdopted(s, options.DryRun))
	}
	switch {
	case len(a.Files) == 0:
		app.Printf("There is nothing more to adopt in %s.", a.Path)
	case options.DryRun:
		app.Printf(nothingWasTried)
	default:
		app.Printf("Adopted %s of %s into %s. %s", report.Count(a.Count(), "server"), a.Place.Host.Title, a.Registry, a.Place.Host.TakesEffect())
	}
	printOutcome(manager.Outcome{Notes: a.Notes, Warnings: a.Warnings})
	return nil
}

const nothingWasTried = "Nothing was changed, and no server was tried. Without --dry-run, the above is done for those that work."

func describeAdopted(s setup.AdoptedServer, dryRun bool) string {
	outcome := "adopted"
	switch {
	case !s.Adopted:
		return fmt.Sprintf("%s: left alone: %s", s.Name, s.Reason)
	case dryRun:
		outcome = "would be adopted"
	}
	return fmt.Sprintf("%s: %s", s.Name, strings.Join(append([]string{outcome}, s.Notes...), "; "))
}

// undoInstructions returns the instructions for undoing an adoption, including how to restore the backups by hand if mcpman no
// longer runs.
func undoInstructions(a *setup.Adoption) string {
	lines := []string{"To undo this, run: mcpman disconnect " + a.Place.String()}
	backups := hosts.FirstBackups(a.Place)
	for _, file := range a.Files {
		if len(backups) == 0 && file.Backup != "" {
			backups = map[string]string{file.Path: file.Backup}
		}
	}
	for _, path := range slices.Sorted(maps.Keys(backups)) {
		lines = append(lines, fmt.Sprintf("To recover without mcpman, copy %s over %s.", backups[path], path))
	}
	return strings.Join(lines, "\n")
}

func adoptAllHosts(ctx context.Context, cmd *cli.Command) error {
	options, names, err := adoptOptions(cmd, cmd.Args().Slice())
	if err != nil {
		return err
	}
	if len(names) > 0 || connect.NamesPlace(cmd) {
		return app.Usagef(cmd, "--all takes every host that is found, so it goes with no HOST, NAME, --scope, --profile or --file")
	}
	done := app.Spin("Trying the servers")
	all, err := setup.AdoptAll(ctx, options)
	done()
	if err != nil {
		return err
	}
	var failures []error
	for _, a := range all {
		if a.Error != "" {
			failures = append(failures, fmt.Errorf("%s: %s", hosts.Describe(a.Place), a.Error))
		}
	}
	if cmd.Bool("json") {
		failures = append(failures, app.PrintJSON(map[string]any{"hosts": all}))
	} else {
		printAdoptions(cmd, all)
	}
	return errors.Join(failures...)
}

func printAdoptions(cmd *cli.Command, all []*setup.Adoption) {
	if len(all) == 0 {
		app.Printf("No host was found. For one that we do not know, run: mcpman adopt --file PATH")
		return
	}
	var rows [][]string
	var adopted, shared, changed int
	tokens := map[string]bool{}
	for _, a := range all {
		label := hosts.Describe(a.Place)
		app.PrintChanges(cmd, a.Files)
		var taken, left []string
		for _, s := range a.Servers {
			if !s.Adopted || len(s.Notes) > 0 {
				app.Printf("%s: %s", label, describeAdopted(s, cmd.Bool("dry-run")))
			}
			if !s.Adopted {
				left = append(left, s.Name)
				continue
			}
			taken = append(taken, s.Name)
			if s.Shared {
				shared++
			}
			for _, name := range s.Secrets {
				tokens[name] = true
			}
		}
		printOutcome(manager.Outcome{Notes: a.Notes, Warnings: a.Warnings})
		adopted, changed = adopted+len(taken), changed+len(a.Files)
		count := fmt.Sprint(a.Earlier + len(a.Servers) + len(a.Gained))
		if a.Error != "" {
			count = "failed"
		}
		rows = append(rows, []string{label, count, briefList(taken), briefList(left)})
	}
	app.Printf("")
	app.PrintTable([]string{"HOST", "SERVERS", "ADOPTED", "LEFT ALONE"}, rows)
	switch {
	case changed == 0:
		app.Printf("\nThere is nothing more to adopt.")
	case cmd.Bool("dry-run"):
		app.Printf("\n" + nothingWasTried)
	default:
		app.Printf("\nAdopted %s, saved as %d new in the registry, with %s in the secret store.",
			report.Count(adopted, "server"), adopted-shared, report.Count(len(tokens), "token"))
		app.Printf("Restart the hosts to have it take effect. To undo this, run: mcpman disconnect --all")
	}
}

// briefList joins names for a cell of a table.
func briefList(names []string) string {
	const most = 6
	switch {
	case len(names) == 0:
		return "-"
	case len(names) > most:
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most-1], ", "), len(names)-most+1)
	}
	return strings.Join(names, ", ")
}
