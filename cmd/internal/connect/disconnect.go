package connect

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/hosts"
)

// DisconnectCommand returns the disconnect command.
func DisconnectCommand(o Options) *cli.Command {
	return &cli.Command{
		Name:      "disconnect",
		Usage:     "Take this bridge out of a host's config",
		ArgsUsage: "HOST|--all",
		Description: describe(o.Program, "What was set aside or adopted is put back.",
			"disconnect claude-code", "disconnect cursor --scope project --dry-run", "disconnect --all"),
		Flags: append(o.placeFlags(),
			&cli.BoolFlag{Name: "all", Usage: "disconnect every config in which you have connected it"}, app.DryRunFlag(), app.JSONFlag()),
		ShellComplete: CompleteHosts,
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if cmd.Bool("all") {
				return o.disconnectAll(ctx, cmd)
			}
			place, rest, err := TakePlace(cmd)
			if err != nil {
				return err
			}
			if len(rest) > 0 {
				return app.Usagef(cmd, "unexpected argument %q", rest[0])
			}
			out, err := o.disconnect(ctx, cmd, place.Nearest())
			if err != nil {
				return err
			}
			return out.print(cmd)
		},
	}
}

// disconnectAll disconnects every connected config. A failure in one config does not stop the others.
func (o Options) disconnectAll(ctx context.Context, cmd *cli.Command) error {
	if cmd.Args().Present() || NamesPlace(cmd) {
		return app.Usagef(cmd, "--all takes every connected host, so it goes with no HOST, --scope, --profile or --file")
	}
	places, err := hosts.ConnectedPlaces(o.Program)
	if err != nil {
		return err
	}
	outputs := []output{}
	var failures []error
	for _, place := range places {
		out, err := o.disconnect(ctx, cmd, place)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			failures = append(failures, fmt.Errorf("%s: %w", hosts.Describe(place), err))
		case cmd.Bool("json"):
			outputs = append(outputs, out)
		default:
			failures = append(failures, out.print(cmd))
		}
	}
	if cmd.Bool("json") {
		failures = append(failures, app.PrintJSON(map[string]any{"hosts": outputs}))
	} else if len(places) == 0 {
		app.Printf("%s is not connected to any host.", o.Program)
	}
	return errors.Join(failures...)
}

func (o Options) disconnect(ctx context.Context, cmd *cli.Command, place hosts.Place) (output, error) {
	disconnect := o.Disconnect
	if disconnect == nil {
		disconnect = o.disconnectOneEntry
	}
	result, err := disconnect(ctx, cmd, place)
	if !cmd.Bool("all") {
		result.Notes = append(result.Notes, hosts.StillConnected(place, o.Program)...)
	}
	out := newOutput(cmd, place, result)
	title := place.Host.Title
	if place.Dir != "" {
		title += " in " + place.Dir
	}
	out.done = fmt.Sprintf("Disconnected %s from %s. %s", o.Program, title, place.Host.TakesEffect())
	out.nothing = fmt.Sprintf("%s is not connected to %s in %s.", o.Program, place.Host.Title, place.Path)
	return out, err
}

func (o Options) disconnectOneEntry(ctx context.Context, cmd *cli.Command, place hosts.Place) (hosts.Result, error) {
	return hosts.Apply(ctx, cmd.Bool("dry-run"), func() (*hosts.Plan, error) {
		plan, err := hosts.Disconnect(place, o.bridge())
		if err != nil {
			return nil, err
		}
		return plan, o.planSkills(plan, place)
	})
}

// planSkills adds the removal of the binary's skills to a plan that disconnects it, unless another host still reads them.
func (o Options) planSkills(plan *hosts.Plan, place hosts.Place) error {
	skills := place.SkillsDir
	switch {
	case o.RemoveSkills == nil || skills == "" || len(plan.Changes()) == 0:
		return nil
	case plan.SkillsInUse(o.Program, skills):
		plan.Notes = append(plan.Notes, fmt.Sprintf("The skills in %s stay, because another connected host reads them.", skills))
		return nil
	}
	changes, warnings, err := o.RemoveSkills(skills)
	plan.Add(changes...)
	plan.Warnings = append(plan.Warnings, warnings...)
	return err
}
