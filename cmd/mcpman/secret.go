package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

func secretCommand() *cli.Command {
	return &cli.Command{
		Name:  "secret",
		Usage: "Keep values for ${VAR} out of the registry",
		Description: `A ${VAR} in the registry is taken from the environment if it is set there, and else from this
store, so it also works under desktop hosts. The store is ~/.mcpkit/secrets.json, which only you can read.

Examples:
  mcpman secret set DOCS_TOKEN
  gh auth token | mcpman secret set GITHUB_TOKEN
  mcpman secret list`,
		Commands: []*cli.Command{
			{
				Name: "set", Usage: "Store a value from a hidden prompt or stdin, or a command that prints it",
				ArgsUsage: "NAME [--command -- COMMAND...]", Action: setSecret, ShellComplete: completeSecrets,
				Description: `Examples:
  mcpman secret set DOCS_TOKEN
  mcpman secret set DOCS_TOKEN --keychain < token.txt
  mcpman secret set GITHUB_TOKEN --command -- gh auth token`,
				Flags: []cli.Flag{
					&cli.BoolFlag{Name: "keychain", Usage: "keep the value in the system's keychain"},
					&cli.BoolFlag{Name: "command", Usage: "keep no value, but run the command after -- at each connection"},
				},
			},
			{
				Name: "list", Usage: "Show the names of the secrets and logins, never their values", Action: listSecrets,
				Description: "Examples:\n  mcpman secret list --json", Flags: []cli.Flag{app.JSONFlag()},
			},
			{
				Name: "remove", Usage: "Forget values", ArgsUsage: "NAME…", Action: removeSecrets, ShellComplete: completeSecrets,
				Description: "Examples:\n  mcpman secret remove DOCS_TOKEN",
			},
			eraseCopiesCommand(),
		},
	}
}

var completeSecrets = app.CompleteWith(func(*cli.Command) []string {
	store, _ := secret.Load() // A broken store has nothing to offer.
	names, _ := store.Names()
	return names
})

func setSecret(ctx context.Context, cmd *cli.Command) error {
	args, err := app.Args(cmd, 1, -1)
	if err != nil {
		return err
	}
	name, command := args[0], args[1:]
	if err := checkSetUsage(cmd, name, command); err != nil {
		return err
	}
	warnings, err := storeSecret(ctx, cmd, name, command)
	if err != nil {
		return err
	}
	app.Printf("Stored %s. Use it in the registry as ${%[1]s}.", name)
	app.Warn(warnings...)
	approveUsersOf(ctx, cmd, name)
	if store, _ := secret.Load(); os.Getenv(name) != "" && os.Getenv(name) != store.Values[name] {
		app.Warn(name + " is also set in this shell's environment, which comes first")
	}
	return nil
}

// checkSetUsage checks the arguments of secret set. Its errors never quote an argument, since the user may have passed
// the secret's value by mistake.
func checkSetUsage(cmd *cli.Command, name string, command []string) error {
	switch {
	case cmd.Bool("command") && cmd.Bool("keychain"):
		return app.Usagef(cmd, "give --command or --keychain, not both")
	case cmd.Bool("command") && len(command) == 0:
		return app.Usagef(cmd, "give the name, and then the command after --, as in: mcpman secret set NAME --command -- gh auth token")
	case strings.Contains(name, "=") || len(command) > 0 && !cmd.Bool("command"):
		return app.Usagef(cmd, "give only the name: as an argument, the value would stay in your shell's history. Type it at the prompt, or pipe it to stdin. For a command that prints it, add --command")
	case !secret.ValidName(name):
		return app.Usagef(cmd, "a secret's name is that of a variable: letters, digits and _, with no digit first")
	}
	return nil
}

func storeSecret(ctx context.Context, cmd *cli.Command, name string, command []string) (warnings []string, err error) {
	if cmd.Bool("command") {
		defer app.Spin("Trying the command")()
		return secret.SetCommand(ctx, name, command)
	}
	value, err := readSecret(ctx, name)
	if err != nil {
		return nil, err
	}
	if cmd.Bool("keychain") {
		return secret.SetInKeychain(ctx, name, value)
	}
	return secret.Set(ctx, name, value)
}

// readSecret reads from the terminal without echo, or else all of stdin.
func readSecret(ctx context.Context, name string) (string, error) {
	read := func() ([]byte, error) {
		return io.ReadAll(io.LimitReader(transform.NewReader(os.Stdin, unicode.BOMOverride(transform.Nop)), 2*secret.MaxBytes))
	}
	fd := int(os.Stdin.Fd())
	if state, err := term.GetState(fd); err == nil {
		fmt.Fprintf(os.Stderr, "Value of %s (hidden): ", name)
		defer fmt.Fprintln(os.Stderr)
		defer func() { _ = term.Restore(fd, state) }() // Ctrl-C would leave the echo off.
		read = func() ([]byte, error) { return term.ReadPassword(fd) }
	}
	var value []byte
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return string(value), err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func listSecrets(_ context.Context, cmd *cli.Command) error {
	if _, err := app.Args(cmd, 0, 0); err != nil {
		return err
	}
	store, err := secret.Load()
	if err != nil {
		return err
	}
	names, err := store.Names()
	if err != nil {
		return err
	}
	var rows [][]string
	sources := map[string]secret.Kind{}
	for _, name := range names {
		kind := store.Kind(name)
		if kind == secret.InKeychain || kind == secret.FromCommand {
			sources[name] = kind
		}
		rows = append(rows, []string{name, "variable", string(kind)})
	}
	for _, name := range oauth.Names(store) {
		rows = append(rows, []string{name, "login", string(secret.InFile)})
	}
	switch {
	case cmd.Bool("json"):
		return app.PrintJSON(struct {
			Logins  []string               `json:"logins"`
			Secrets []string               `json:"secrets"`
			Sources map[string]secret.Kind `json:"sources,omitempty"`
		}{oauth.Names(store), names, sources})
	case len(rows) == 0:
		app.Printf("No secrets. Store one with: mcpman secret set NAME")
	default:
		app.PrintTable([]string{"NAME", "KIND", "FROM"}, rows)
	}
	return nil
}

func removeSecrets(ctx context.Context, cmd *cli.Command) error {
	names, err := app.Args(cmd, 1, -1)
	if err != nil {
		return err
	}
	store, err := secret.Load()
	if err != nil {
		return err
	}
	for _, name := range names {
		if store.Kind(name) == "" && slices.Contains(oauth.Names(store), name) {
			return fmt.Errorf("%s is a login; end it with: mcpman logout %[1]s", name)
		}
	}
	warnings, err := secret.Remove(ctx, names...)
	if err != nil {
		return err
	}
	app.Printf("Removed %s.", strings.Join(names, ", "))
	app.Warn(warnings...)
	return nil
}
