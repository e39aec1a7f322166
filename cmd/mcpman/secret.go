package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v3"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/phrase"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

const maxSecretBytes = 64 << 10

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
				Name: "set", Usage: "Store a value, from a hidden prompt or stdin", ArgsUsage: "NAME", Action: setSecret,
				Description: "Examples:\n  mcpman secret set DOCS_TOKEN\n  mcpman secret set DOCS_TOKEN < token.txt",
			},
			{
				Name: "list", Usage: "Show the names of the secrets and logins, never their values", Action: listSecrets,
				Description: "Examples:\n  mcpman secret list --json", Flags: []cli.Flag{app.JSONFlag()},
			},
			{
				Name: "remove", Usage: "Forget values", ArgsUsage: "NAME…", Action: removeSecrets,
				Description: "Examples:\n  mcpman secret remove DOCS_TOKEN",
			},
		},
	}
}

func setSecret(ctx context.Context, cmd *cli.Command) error {
	args, err := app.Args(cmd, 1, -1)
	if err != nil {
		return err
	}
	// These errors quote no argument, since it may be the value.
	name := args[0]
	if len(args) > 1 || strings.Contains(name, "=") {
		return app.Usagef(cmd, "give only the name: as an argument, the value would stay in your shell's history. Type it at the prompt, or pipe it to stdin")
	}
	if !secret.ValidName(name) {
		return app.Usagef(cmd, "a secret's name is that of a variable: letters, digits and _, with no digit first")
	}
	value, err := readSecret(ctx, name)
	switch {
	case err != nil:
		return err
	case value == "":
		return errors.New("the value is empty, so nothing was stored")
	case len(value) > maxSecretBytes:
		return fmt.Errorf("the value is larger than the limit of %d KiB", maxSecretBytes>>10)
	case !utf8.ValidString(value) || strings.Contains(value, "\x00"):
		return errors.New("the value is not text; encode it, for example as base64")
	}
	err = secret.Edit(ctx, func(store secret.Store) error {
		store.Values[name] = value
		return nil
	})
	if err != nil {
		return err
	}
	app.Printf("Stored %s. Use it in the registry as ${%[1]s}.", name)
	if set := os.Getenv(name); set != "" && set != value {
		app.Warn(name + " has another value in this shell's environment, which comes first")
	}
	return nil
}

// readSecret reads from the terminal without echo, or else all of stdin but its last line ending.
func readSecret(ctx context.Context, name string) (string, error) {
	read := func() ([]byte, error) {
		return io.ReadAll(io.LimitReader(transform.NewReader(os.Stdin, unicode.BOMOverride(transform.Nop)), 2*maxSecretBytes))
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
		return strings.TrimSuffix(strings.TrimSuffix(string(value), "\n"), "\r"), err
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
	names := slices.AppendSeq([]string{}, maps.Keys(store.Values))
	slices.Sort(names)
	if cmd.Bool("json") {
		return app.PrintJSON(map[string][]string{"secrets": names, "logins": oauth.Names(store)})
	}
	var rows [][]string
	for _, name := range names {
		rows = append(rows, []string{name, "variable"})
	}
	for _, name := range oauth.Names(store) {
		rows = append(rows, []string{name, "login"})
	}
	if len(rows) == 0 {
		app.Printf("No secrets. Store one with: mcpman secret set NAME")
		return nil
	}
	app.PrintTable([]string{"NAME", "KIND"}, rows)
	return nil
}

func removeSecrets(ctx context.Context, cmd *cli.Command) error {
	names, err := app.Args(cmd, 1, -1)
	if err != nil {
		return err
	}
	err = secret.Edit(ctx, func(store secret.Store) error {
		for _, name := range names {
			if _, ok := store.Values[name]; ok {
				continue
			}
			if slices.Contains(oauth.Names(store), name) {
				return fmt.Errorf("%s is a login; end it with: mcpman logout %[1]s", name)
			}
			return fmt.Errorf("no secret named %q%s", name, phrase.Hint(name, slices.Sorted(maps.Keys(store.Values))))
		}
		for _, name := range names {
			delete(store.Values, name)
		}
		return nil
	})
	if err == nil {
		app.Printf("Removed %s.", strings.Join(names, ", "))
	}
	return err
}
