package main

import (
	"context"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/toolcmd"
)

func callCommand() *cli.Command {
	return &cli.Command{
		Name:      "call",
		Usage:     "Call one tool, and print its result",
		ArgsUsage: "SERVER TOOL [key=value...]",
		Description: `Values are typed by the tool's schema. key@=FILE takes a value from a file, and key@=- from stdin.
It exits 1 if the tool returns an error. In place of SERVER, give a URL, or end with -- COMMAND.
With --help after the tool's name, it describes that tool.

Examples:
  mcpman call files list_directory path=$HOME/src
  mcpman call docs search --args '{"terms": ["retry", "backoff"]}' --json
  mcpman call files list_directory --help
  mcpman call playwright browser_take_screenshot --save page.png
  mcpman call get-sum a=1 b=2 --trace -- node ./my-server.js`,
		Flags: slices.Concat(toolcmd.CallFlags(), []cli.Flag{
			&cli.BoolFlag{Name: toolcmd.FollowFlag, Usage: "read the resources that the result links to, and put them in the links' place"},
		}, targetFlags()),
		Metadata:      map[string]any{app.OwnHelpAfter: 2},
		ShellComplete: app.CompleteWith(completeCall),
		Action: onTarget(1, func(ctx context.Context, cmd *cli.Command, t toolcmd.Target, args []string) error {
			return t.Call(ctx, cmd, args[0], args[1:])
		}),
	}
}

func completeCall(cmd *cli.Command) []string {
	if !cmd.Args().Present() {
		return serverNames(cmd)
	}
	return toolcmd.Completions(cachedTools(cmd), cmd.Args().Tail())
}
