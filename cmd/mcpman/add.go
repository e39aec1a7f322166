package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

func addCommand() *cli.Command {
	return &cli.Command{
		Name:      "add",
		Usage:     "Try a server, then save it in the registry",
		ArgsUsage: "NAME (-- COMMAND [ARG...] | URL)",
		Description: `A server that fails is not saved. Running bridges take up a saved one at once.
Write a secret as '${VAR}', in single quotes, so that the registry never holds it.
A README's line for 'claude mcp add' or 'codex mcp add' works with mcpman in front.

Examples:
  mcpman add files -- npx -y @modelcontextprotocol/server-filesystem ~/src
  mcpman add github --env GITHUB_TOKEN --read-only -- github-mcp-server stdio
  mcpman add docs https://example.com/mcp --header 'Authorization: Bearer ${DOCS_TOKEN}'
  mcpman add --scope project playwright npx -y @playwright/mcp`,
		Flags: append([]cli.Flag{
			&cli.StringFlag{
				Name: "scope", Aliases: []string{"s"}, Value: "user", Validator: app.OneOf("user", "project", "local"),
				Usage: "whom it is for: `SCOPE` is user (you, everywhere), project (everyone, here) or local (you, here)",
			},
			&cli.BoolFlag{Name: "replace", Usage: "take the place of a server with the same name, in the hosts that have it"},
			&cli.BoolFlag{Name: "no-verify", Usage: "save it without trying it"},
			app.JSONFlag(),
			// A line pasted from a README may have these flags. They belong to the login command, so add only repeats
			// them in the login command line that it suggests.
			&cli.StringFlag{Name: "client-id", Hidden: true},
			&cli.BoolFlag{Name: "client-secret", Hidden: true},
			&cli.StringFlag{Name: "callback-port", Hidden: true},
		}, entryFlags()...),
		Metadata: map[string]any{app.UnknownFlagHint: "a server's own flags go after --"},
		Action:   managed(1, -1, addServer),
	}
}

func addServer(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
	server, err := serverFrom(cmd, args[0], args[1:])
	if err != nil {
		return err
	}
	done := app.Spin("Trying " + server.Name)
	trial, err := m.Add(ctx, server, manager.AddOptions{Replace: cmd.Bool("replace"), NoVerify: cmd.Bool("no-verify")})
	done()
	if errors.Is(err, registry.ErrExists) {
		return fmt.Errorf("%w with --replace; 'mcpman edit %s' changes single settings", err, server.Name)
	}
	if err != nil {
		return explainUnsaved(ctx, trial, err)
	}
	if server.Entry.Type == registry.Stdio {
		trial.Warnings = append(trial.Warnings, rememberPath(ctx)...)
	}
	trial.Notes = append(trial.Notes, scopeNotes(cmd, m, len(trial.Notes) > 0)...)
	return printSaved(cmd, m, trial, "Added %s to %s")
}

func serverFrom(cmd *cli.Command, name string, target []string) (registry.Server, error) {
	if len(target) == 0 && !cmd.IsSet("url") {
		return registry.Server{}, app.Usagef(cmd, "missing argument: %s %s", cmd.FullName(), cmd.ArgsUsage)
	}
	changes, err := changesFrom(cmd, target, registry.Entry{})
	if err != nil {
		return registry.Server{}, err
	}
	entry, err := registry.ParseSettings(changes.JSON())
	if err != nil {
		return registry.Server{}, app.Usagef(cmd, "%v", err)
	}
	server := registry.ParseServer(name, entry.JSON())
	if server.Err != nil {
		return server, app.Usagef(cmd, "%v", server.Err)
	}
	return server, nil
}

func explainUnsaved(ctx context.Context, trial manager.Trial, err error) error {
	if refused, ok := errors.AsType[*sandbox.RefusedError](trial.Err); ok {
		return fmt.Errorf("%w; repeat this command with%s, or save it untried with --no-verify", err, sandbox.Flags(refused.Refusals))
	}
	if trial.Err != nil && ctx.Err() == nil {
		return fmt.Errorf("%w; --no-verify saves it untried", err)
	}
	return err
}

// rememberPath saves this shell's PATH for desktop hosts. A failure is only a warning, since the registry has already
// been saved.
func rememberPath(ctx context.Context) []string {
	if err := manager.RememberPath(ctx); err != nil {
		return []string{"a desktop host may not find the command, as this shell's PATH could not be saved: " + err.Error()}
	}
	return nil
}

// scopeNotes tells the user how to use a project's or local registry, since commands and hosts do not find those
// automatically.
func scopeNotes(cmd *cli.Command, m *manager.Manager, hostsFollowed bool) []string {
	scope := cmd.String("scope")
	if scope == "user" {
		return nil
	}
	notes := []string{"Other commands reach this registry with" + registryFlag(cmd, m) + "."}
	if !hostsFollowed {
		notes = append(notes, "To give its servers to a host, run: mcpman connect HOST --each --scope "+scope)
	}
	return notes
}

// registryFlag returns the flag, with a leading space, that a suggested command needs in order to use the same registry
// as this command. It returns "" for the user's registry.
func registryFlag(cmd *cli.Command, m *manager.Manager) string {
	switch {
	case scopeOf(cmd) == "project":
		return " --project"
	case scopeOf(cmd) == "local":
		return fmt.Sprintf(" --registry %q", m.Path())
	}
	return ""
}

func loginLine(cmd *cli.Command, m *manager.Manager, name string) string {
	line := "mcpman login " + name + registryFlag(cmd, m)
	if id := cmd.String("client-id"); id != "" {
		line += fmt.Sprintf(" --client-id %q", id)
	}
	if cmd.Bool("client-secret") {
		const variable = "MCP_CLIENT_SECRET" // Claude Code reads it from this one too.
		line = "mcpman secret set " + variable + " && " + line + " --client-secret-from " + variable
	}
	if port := cmd.String("callback-port"); port != "" {
		line += " --callback-host localhost --callback-port " + port // Claude Code's clients are registered for localhost.
	}
	return line
}

// printSaved reports an added or edited server. The headline is a format string that takes the server's name and the
// registry's path.
func printSaved(cmd *cli.Command, m *manager.Manager, trial manager.Trial, headline string) error {
	verified := trial.Tried && !trial.NeedsLogin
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
			Notes      []string `json:"notes,omitempty"`
			Warnings   []string `json:"warnings,omitempty"`
		}{trial.Name, m.Path(), verified, trial.NeedsLogin, tools, trial.Notes, trial.Warnings})
	}
	headline = fmt.Sprintf(headline, trial.Name, m.Path())
	switch {
	case trial.NeedsLogin:
		app.Printf("%s. It needs a login; run: %s", headline, loginLine(cmd, m, trial.Name))
	case verified:
		app.Printf("%s: %s, about %d tokens of context.", headline, report.Count(len(tools), "tool"), bridge.Tokens(trial.Tools...))
	default:
		app.Printf("%s, untried.", headline)
	}
	printOutcome(manager.Outcome{Notes: trial.Notes, Warnings: trial.Warnings})
	return nil
}
