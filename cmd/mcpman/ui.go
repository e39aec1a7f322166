package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/serve"
	"github.com/mcpkit/mcpkit/pkg/web"
)

func uiCommand() *cli.Command {
	return &cli.Command{
		Name:  "ui",
		Usage: "Manage the servers and try their tools in a browser",
		Description: `It needs no host, and starts a server only to call it or to list its tools for the first time.
Keep its address private: the page can start programs.

Examples:
  mcpman ui
  mcpman ui --addr 7600 --no-open`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "addr", Value: "0", Usage: "serve on `ADDR`, a port or a loopback HOST:PORT", DefaultText: "a free port", Validator: serve.CheckAddr},
			noOpenFlag(),
		},
		Action: servePage,
	}
}

func servePage(ctx context.Context, cmd *cli.Command) error {
	if _, err := app.Args(cmd, 0, 0); err != nil {
		return err
	}
	m, err := openManager(cmd, manager.Options{Actor: manager.Page, OnlyOnCall: true})
	if err != nil {
		return err
	}
	defer m.Close()
	defer m.Attend()()
	adopting := setupOptions(cmd, nil)
	adopting.Manager.Actor = manager.Page
	err = web.ListenAndServe(ctx, m, adopting, cmd.String("addr"), func(addresses web.Addresses) {
		showURL(addresses.WithToken, "The page is at this address. Ctrl-C stops it.")
		openBrowser(cmd, addresses.Once)
		m.View().Start()
	})
	if errors.Is(err, web.ErrNotLoopback) {
		return app.Usagef(cmd, "--addr: %v", err)
	}
	return err
}
