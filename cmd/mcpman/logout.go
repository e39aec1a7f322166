package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/oauth"
)

func logoutCommand() *cli.Command {
	return &cli.Command{
		Name:      "logout",
		Usage:     "Forget a server's OAuth tokens",
		ArgsUsage: "NAME",
		Description: `Running bridges stop sending the tokens at once. It also works for a server that you have removed.

Examples:
  mcpman logout docs`,
		Action: logOut,
	}
}

func logOut(ctx context.Context, cmd *cli.Command) error {
	args, err := app.Args(cmd, 1, 1)
	if err != nil {
		return err
	}
	name := args[0]
	found, err := oauth.Logout(ctx, name)
	if err != nil {
		return err
	}
	if found {
		app.Printf("Logged out of %s.", name)
		return nil
	}
	file, err := loadRegistry(cmd)
	if err != nil {
		return err
	}
	if _, err = file.Find(name); err == nil {
		app.Printf("Not logged in to %s.", name)
	}
	return err
}
