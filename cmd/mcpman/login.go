package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/pkg/browser"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

func loginCommand() *cli.Command {
	return &cli.Command{
		Name:      "login",
		Usage:     "Log in to a hosted server with OAuth",
		ArgsUsage: "NAME",
		Description: `Prints the authorization page's address, opens it in a browser, and waits for your approval.
The tokens go into the secret store. Running bridges pick them up, and refresh them as needed.
The flags of a login that succeeds are remembered for that server's next one.

Examples:
  mcpman login docs
  mcpman login docs --client-id my-app --client-secret-from DOCS_SECRET --callback-port 8976`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "client-id", Usage: "use the client with this `ID`, or this URL of its metadata document, instead of registering one"},
			&cli.StringFlag{Name: "client-secret-from", Usage: "take that client's secret from the variable or stored secret `NAME`"},
			&cli.StringFlag{
				Name: "callback-host", Usage: "have the browser return to this `HOST`: 127.0.0.1, localhost or ::1",
				DefaultText: "127.0.0.1", Validator: app.OneOf("127.0.0.1", "localhost", "::1"),
			},
			&cli.Uint16Flag{Name: "callback-port", Usage: "have the browser return to http://HOST:`PORT`/callback", DefaultText: "a free one"},
			&cli.StringSliceFlag{Name: "scope", Usage: "ask for this `SCOPE`, instead of the last login's and those that the server names"},
			&cli.BoolFlag{Name: "allow-issuer-mismatch", Usage: "accept this server's provider although it names another issuer than its address"},
			&cli.BoolFlag{Name: "allow-unlisted-pkce", Usage: "accept this server's provider although it does not list PKCE, which is still used"},
			&cli.BoolFlag{Name: "reset", Usage: "use nothing that is remembered from the last login"},
			noOpenFlag(),
		},
		ShellComplete: completeServers,
		Action:        managed(1, 1, logIn),
	}
}

func logIn(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
	name := args[0]
	opts := oauth.Options{
		ClientID:            cmd.String("client-id"),
		ClientSecretFrom:    cmd.String("client-secret-from"),
		CallbackHost:        cmd.String("callback-host"),
		CallbackPort:        int(cmd.Uint16("callback-port")),
		Scopes:              strings.Fields(strings.Join(cmd.StringSlice("scope"), " ")),
		AllowIssuerMismatch: cmd.Bool("allow-issuer-mismatch"),
		AllowUnlistedPKCE:   cmd.Bool("allow-unlisted-pkce"),
		Reset:               cmd.Bool("reset"),
	}
	if opts.ClientSecretFrom != "" && (opts.ClientID == "" || !secret.ValidName(opts.ClientSecretFrom)) {
		return app.Usagef(cmd, "--client-secret-from takes the name of a variable, and needs --client-id")
	}
	address, outcome, err := m.StartLogin(ctx, name, opts)
	if err == nil {
		showURL(address, "Approve the login at this address. Waiting…")
		openBrowser(cmd, address)
		err = <-outcome
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	app.Printf("Logged in to %s.", name)
	return nil
}

func noOpenFlag() cli.Flag {
	return &cli.BoolFlag{Name: "no-open", Usage: "only print the address, and open no browser"}
}

// showURL prints the address alone on stdout, where scripts read it.
func showURL(url, note string) {
	app.Printf("%s", url)
	fmt.Fprintln(os.Stderr, note)
}

// openBrowser opens the address unless --no-open was given. Other users of the machine may see the address,
// because it is an argument of the program that opens it.
func openBrowser(cmd *cli.Command, url string) {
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
