package connect

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts"
)

// PlaceFlags returns the flags that [TakePlace] reads. The scopes are for the help.
func PlaceFlags(scopes string) []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "scope", Value: string(hosts.User), Usage: "the config's `SCOPE`: " + scopes + "; a project is the working directory"},
		&cli.StringFlag{Name: "profile", Usage: "for dsh, the `NAME` of one profile", DefaultText: "all"},
		&cli.StringFlag{Name: "file", Usage: "use the config at `PATH`; without HOST, a plain \"mcpServers\" map of any other host", TakesFile: true},
	}
}

// TakePlace returns the config that the first argument and the flags stand for, and the other arguments.
// With --file, the host's name may be left out.
func TakePlace(cmd *cli.Command) (place hosts.Place, rest []string, err error) {
	rest, file := cmd.Args().Slice(), cmd.String("file")
	h, unknown := hosts.Find(cmd.Args().First())
	if unknown == nil {
		rest = rest[1:]
	}
	switch {
	case file != "" && (cmd.IsSet("scope") || cmd.IsSet("profile")):
		err = errors.New("--file names the config, so it takes no --scope or --profile")
	case file != "":
		place, err = hosts.FilePlace(h, file)
	case !cmd.Args().Present():
		_, err = app.Args(cmd, 1, -1)
		return place, nil, err
	case unknown != nil:
		err = fmt.Errorf("%w; for any other, give --file PATH", unknown)
	default:
		place, err = h.Place(hosts.Scope(strings.ToLower(cmd.String("scope"))), cmd.String("profile"))
	}
	if err != nil {
		return place, nil, app.Usagef(cmd, "%v", err)
	}
	return place, rest, nil
}

// CompleteHosts offers the hosts' names to the shell.
var CompleteHosts = app.CompleteWith(func(*cli.Command) []string { return hosts.Names() })

// Apply makes a plan under the hosts' lock and carries it out, or under --dry-run only shows it.
func Apply(ctx context.Context, cmd *cli.Command, makePlan func() (*hosts.Plan, error)) (plan *hosts.Plan, files []app.ChangedFile, err error) {
	if !cmd.Bool("dry-run") {
		unlock, err := hosts.Lock(ctx)
		if err != nil {
			return nil, nil, err
		}
		defer unlock()
	}
	if plan, err = makePlan(); err != nil {
		return nil, nil, err
	}
	apply := func(changes ...edit.Change) (err error) {
		files, err = app.ApplyChanges(cmd, changes...)
		return err
	}
	if cmd.Bool("dry-run") {
		err = apply(plan.Changes()...)
	} else {
		err = plan.Commit(apply)
	}
	return plan, files, err
}

// An outcome is the last word of a command that changed something, or nothing.
type outcome struct {
	done, nothing string
	confirm       func() (warnings []string) // may be nil
}

func run(ctx context.Context, cmd *cli.Command, place hosts.Place, say outcome, makePlan func() (*hosts.Plan, error)) error {
	plan, files, err := Apply(ctx, cmd, makePlan)
	if err != nil {
		return err
	}
	if say.confirm != nil && !cmd.Bool("dry-run") {
		plan.Warnings = append(plan.Warnings, say.confirm()...)
	}
	if cmd.Bool("json") {
		return app.PrintJSON(struct {
			Host     string            `json:"host"`
			Path     string            `json:"path"`
			Changed  bool              `json:"changed"`
			Files    []app.ChangedFile `json:"files"`
			Notes    []string          `json:"notes,omitempty"`
			Warnings []string          `json:"warnings,omitempty"`
		}{place.Host.Name, place.Path, len(files) > 0 && !cmd.Bool("dry-run"), files, plan.Notes, plan.Warnings})
	}
	switch {
	case len(files) == 0:
		app.Printf("%s", say.nothing)
	case cmd.Bool("dry-run"):
		app.Printf("Nothing was changed. Without --dry-run, the above is done.")
	default:
		app.Printf("%s", say.done)
	}
	for _, note := range plan.Notes {
		app.Printf("%s", note)
	}
	app.Warn(plan.Warnings...)
	return nil
}
