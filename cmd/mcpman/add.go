package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/phrase"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

func addCommand() *cli.Command {
	return &cli.Command{
		Name:      "add",
		Usage:     "Try a server, then save it in the registry",
		ArgsUsage: "NAME (-- COMMAND [ARG...] | URL)",
		Description: `A server that fails is not saved. Running bridges start a saved one within a second.
Write a secret as '${VAR}', in single quotes, so that the registry never holds it.

Examples:
  mcpman add files -- npx -y @modelcontextprotocol/server-filesystem ~/src
  mcpman add github --env GITHUB_TOKEN --on-demand -- github-mcp-server stdio
  mcpman add docs https://example.com/mcp --header 'Authorization: Bearer ${DOCS_TOKEN}'`,
		Flags: append([]cli.Flag{
			&cli.StringFlag{
				Name: "scope", Aliases: []string{"s"}, Value: "user", Validator: app.OneOf("user", "project", "local"),
				Usage: "whom it is for: `SCOPE` is user (you, everywhere), project (everyone, here) or local (you, here)",
			},
			&cli.BoolFlag{Name: "replace", Usage: "take the place of a server with the same name"},
			&cli.BoolFlag{Name: "no-verify", Usage: "save it without trying it"},
			app.JSONFlag(),
		}, entryFlags()...),
		Metadata: map[string]any{app.UnknownFlagHint: "a server's own flags go after --"},
		Action:   managed(2, -1, addServer),
	}
}

func addServer(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
	name := args[0]
	entry, err := entryFrom(cmd, args[1:])
	if err != nil {
		return err
	}
	server := registry.ParseServer(name, entry.JSON())
	if server.Err != nil {
		return app.Usagef(cmd, "%v", server.Err)
	}
	done := app.Spin("Trying " + name)
	trial, err := m.Add(ctx, server, manager.AddOptions{Replace: cmd.Bool("replace"), NoVerify: cmd.Bool("no-verify")})
	done()
	switch {
	case errors.Is(err, registry.ErrExists):
		return fmt.Errorf("%w with --replace", err)
	case trial.Err != nil && err != nil && ctx.Err() == nil:
		return fmt.Errorf("%w; --no-verify saves it untried", err)
	case err != nil:
		return err
	}
	warnings := trial.Warnings
	if server.Entry.Type == registry.Stdio {
		warnings = append(warnings, rememberPath(ctx)...)
	}
	return printAdded(cmd, m, trial, !cmd.Bool("no-verify") && entry.Enabled && !trial.NeedsLogin, warnings)
}

// rememberPath returns a failure as a warning, since the registry has been saved by then.
func rememberPath(ctx context.Context) []string {
	if err := manager.RememberPath(ctx); err != nil {
		return []string{"a desktop host may not find the command, as this shell's PATH could not be saved: " + err.Error()}
	}
	return nil
}

func printAdded(cmd *cli.Command, m *manager.Manager, trial manager.Trial, verified bool, warnings []string) error {
	tools := []string{}
	for _, tool := range trial.Tools {
		tools = append(tools, tool.Name)
	}
	if cmd.Bool("json") {
		return app.PrintJSON(struct {
			Name       string   `json:"name"`
			Registry   string   `json:"registry"`
			Verified   bool     `json:"verified"`
			NeedsLogin bool     `json:"needsLogin"`
			Tools      []string `json:"tools"`
			Warnings   []string `json:"warnings,omitempty"`
		}{trial.Name, m.Path(), verified, trial.NeedsLogin, tools, warnings})
	}
	switch {
	case trial.NeedsLogin:
		app.Printf("Added %s to %s. It needs a login; run: mcpman login %[1]s", trial.Name, m.Path())
	case verified:
		app.Printf("Added %s to %s: %s, about %d tokens of context.", trial.Name, m.Path(), phrase.Count(len(tools), "tool"), bridge.Tokens(trial.Tools...))
	default:
		app.Printf("Added %s to %s, untried.", trial.Name, m.Path())
	}
	app.Warn(warnings...)
	return nil
}
