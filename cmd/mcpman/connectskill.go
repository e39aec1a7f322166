package main

import (
	"context"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/connect"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/setup"
)

func connectCommand() *cli.Command {
	return withSkillFlag(connect.Command(connectOptions()), "give the host a skill for the servers `NAMES`, in place of their tools; no entry is added",
		setup.InstallSkills, "%s now has a skill in place of the tools of %s.")
}

func disconnectCommand() *cli.Command {
	return withSkillFlag(connect.DisconnectCommand(connectOptions()), "only remove the skills of the servers `NAMES`, and give the host back the tools that it had",
		setup.RemoveSkills, "%s now has no skill for %s.")
}

type skillOperation func(context.Context, hosts.Place, []string, setup.Options) (hosts.Result, error)

// withSkillFlag adds --skill to connect or disconnect. With that flag, the command runs operation instead of its usual
// action and then prints message, a format string that takes the host's title and the servers' names.
func withSkillFlag(command *cli.Command, usage string, operation skillOperation, message string) *cli.Command {
	command.Flags = append(command.Flags, &cli.StringSliceFlag{Name: "skill", Usage: usage})
	usualAction := command.Action
	command.Action = func(ctx context.Context, cmd *cli.Command) error {
		if !cmd.IsSet("skill") {
			return usualAction(ctx, cmd)
		}
		place, rest, err := connect.TakePlace(cmd)
		if err != nil {
			return err
		}
		names := app.Names(cmd, "skill")
		if len(names) == 0 || len(rest) > 0 || cmd.IsSet("each") || cmd.IsSet("all") || cmd.IsSet("http") {
			return app.Usagef(cmd, "--skill takes servers' names, separated by commas, and goes with no --each, --all, --http or flags of serve")
		}
		result, err := operation(ctx, place, names, setupOptions(cmd, nil))
		app.PrintChanges(cmd, result.Files)
		switch {
		case err != nil:
			return asUsage(cmd, err)
		case cmd.Bool("json"):
			return app.PrintJSON(struct {
				Host string `json:"host"`
				Path string `json:"path"`
				hosts.Result
			}{place.Host.Name, place.SkillsDir, result})
		case cmd.Bool("dry-run"):
			app.Printf("Nothing was changed. Without --dry-run: "+message, place.Host.Title, strings.Join(names, ", "))
		default:
			app.Printf(message, place.Host.Title, strings.Join(names, ", "))
		}
		for _, note := range result.Notes {
			app.Printf("%s", note)
		}
		app.Warn(result.Warnings...)
		return nil
	}
	return command
}
