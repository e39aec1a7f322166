package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/pkg/browser"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

const loginTimeout = 10 * time.Minute

func loginCommand() *cli.Command {
	return &cli.Command{
		Name:      "login",
		Usage:     "Log in to a hosted server with OAuth",
		ArgsUsage: "NAME",
		Description: `Prints the authorization page's address, opens it in a browser, and waits for your approval.
The tokens go into the secret store. Running bridges pick them up, and refresh them as needed.

Examples:
  mcpman login docs
  mcpman login docs --client-id my-app --client-secret-from DOCS_SECRET --callback-port 8976`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "client-id", Usage: "use the registered client with this `ID`, instead of registering one"},
			&cli.StringFlag{Name: "client-secret-from", Usage: "take that client's secret from the variable or stored secret `NAME`"},
			&cli.Uint16Flag{Name: "callback-port", Usage: "have the browser return to http://127.0.0.1:`PORT`/callback", DefaultText: "a free one"},
			&cli.StringSliceFlag{Name: "scope", Usage: "ask for this `SCOPE`, instead of those that the server names"},
			noOpenFlag(),
		},
		Action: logIn,
	}
}

func logIn(ctx context.Context, cmd *cli.Command) error {
	args, err := app.Args(cmd, 1, 1)
	if err != nil {
		return err
	}
	opts, err := loginOptions(cmd)
	if err != nil {
		return err
	}
	file, err := loadRegistry(cmd)
	if err != nil {
		return err
	}
	server, err := file.Find(args[0])
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, loginTimeout)
	defer cancel()
	if err := oauth.Login(ctx, server, opts); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("%s: the login was not approved within %.0f minutes", server.Name, loginTimeout.Minutes())
	} else if err != nil {
		return fmt.Errorf("%s: %w", server.Name, err)
	}
	app.Printf("Logged in to %s.", server.Name)
	return nil
}

func loginOptions(cmd *cli.Command) (oauth.Options, error) {
	opts := oauth.Options{
		ClientID:     cmd.String("client-id"),
		CallbackPort: int(cmd.Uint16("callback-port")),
		Scopes:       strings.Fields(strings.Join(cmd.StringSlice("scope"), " ")),
		Visit:        func(url string) { showURL(cmd, url, "Approve the login at this address. Waiting…") },
	}
	name := cmd.String("client-secret-from")
	if name == "" {
		return opts, nil
	}
	if opts.ClientID == "" || !secret.ValidName(name) {
		return opts, app.Usagef(cmd, "--client-secret-from takes the name of a variable, and needs --client-id")
	}
	store, err := secret.Load()
	if err != nil {
		return opts, err
	}
	var ok bool
	if opts.ClientSecret, ok = store.Lookup(name); !ok {
		return opts, &registry.UnsetError{Names: []string{name}}
	}
	return opts, nil
}

func noOpenFlag() cli.Flag {
	return &cli.BoolFlag{Name: "no-open", Usage: "only print the address, and open no browser"}
}

// showURL prints the address alone on stdout, where scripts read it, and opens it unless told not to.
func showURL(cmd *cli.Command, url, note string) {
	app.Printf("%s", url)
	fmt.Fprintln(os.Stderr, note)
	if cmd.Bool("no-open") {
		return
	}
	browser.Stdout, browser.Stderr = nil, nil
	go func() { // Some openers last as long as the browser.
		if browser.OpenURL(url) != nil {
			app.Warn("no browser could be opened; open the address yourself")
		}
	}()
}
