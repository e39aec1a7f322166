package main

import (
	"context"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/toolcmd"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

func resourcesCommand() *cli.Command {
	return &cli.Command{
		Name:      "resources",
		Usage:     "List a server's resources and templates, or read one",
		ArgsUsage: "SERVER [URI [key=value...]]",
		Description: `With a template in place of the URI, the pairs fill it in. --save also saves text.
In place of SERVER, give a URL, or end with -- COMMAND.

Examples:
  mcpman resources docs
  mcpman resources docs docs://guide --save guide.md
  mcpman resources docs 'docs://pages/{id}' id=7`,
		Flags:         slices.Concat(toolcmd.RequestFlags(), targetFlags()),
		ShellComplete: completeOffers(toolcmd.Target.CompleteResource),
		Action:        listOrFetch(toolcmd.Target.ListResources, toolcmd.Target.ReadResource),
	}
}

func promptsCommand() *cli.Command {
	return &cli.Command{
		Name:      "prompts",
		Usage:     "List a server's prompts, or get one",
		ArgsUsage: "SERVER [NAME [key=value...]]",
		Description: `In place of SERVER, give a URL, or end with -- COMMAND.

Examples:
  mcpman prompts docs
  mcpman prompts docs review language=go code@=main.go`,
		Flags:         slices.Concat(toolcmd.RequestFlags(), targetFlags()),
		ShellComplete: completeOffers(toolcmd.Target.CompletePrompt),
		Action:        listOrFetch(toolcmd.Target.ListPrompts, toolcmd.Target.GetPrompt),
	}
}

// listOrFetch returns an action that lists what a server offers or, given one item's name and its pairs, fetches that item.
func listOrFetch(
	list func(toolcmd.Target, context.Context, *cli.Command) error,
	fetch func(toolcmd.Target, context.Context, *cli.Command, string, []string) error,
) cli.ActionFunc {
	return onTarget(0, func(ctx context.Context, cmd *cli.Command, t toolcmd.Target, args []string) error {
		switch {
		case len(args) > 0:
			return fetch(t, ctx, cmd, args[0], args[1:])
		case cmd.IsSet("save"):
			return app.Usagef(cmd, "name the one to save: %s %s", cmd.FullName(), cmd.ArgsUsage)
		}
		return list(t, ctx, cmd)
	})
}

// completeOffers returns a shell completion that offers server names for the first argument, and calls complete for the
// later ones.
func completeOffers(complete func(toolcmd.Target, context.Context, []string) []string) cli.ShellCompleteFunc {
	return func(ctx context.Context, cmd *cli.Command) {
		app.CompleteWith(func(cmd *cli.Command) []string {
			if !cmd.Args().Present() {
				return serverNames(cmd)
			}
			m, err := openManager(cmd, manager.Options{View: bridge.ViewOptions{Lazy: true}})
			if err != nil {
				return nil
			}
			defer m.Close()
			t, err := toolcmd.NewTarget(cmd, m.View(), cmd.Args().First())
			if err != nil {
				return nil
			}
			return complete(t, ctx, cmd.Args().Tail())
		})(ctx, cmd)
	}
}
