package main

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serve"
	"github.com/mcpkit/mcpkit/cmd/internal/serverflags"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/standalone"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

const serverName = "unity"

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:      "serve",
		Usage:     "Be the bridge: two small tools, until the agent activates Unity's",
		ArgsUsage: "[-- COMMAND...]",
		Description: `With no project, URL or command, it serves the conversation's project: the one among the host's roots
or around the working directory. If there is none, it uses http://localhost:20000/mcp.

Examples:
  unitymcp serve --project ~/Games/Hopper
  unitymcp serve --url http://localhost:20001/mcp --auto-start --keep-enabled-tools console-get-logs`,
		Flags: slices.Concat(targetFlags(), serverflags.Limits(), serve.Flags(), hookNameFlags(), []cli.Flag{
			&cli.StringFlag{Name: "server-name", Value: serverName, Usage: "the `NAME` in mcp__NAME__TOOL", Validator: nameOfAtMost(32)},
			&cli.BoolFlag{Name: "auto-start", Usage: "connect at once, without waiting to be activated"},
			&cli.BoolFlag{Name: "restore-deactivates", Value: true, Usage: "go dormant after restoring", DefaultText: "true"},
			&cli.StringSliceFlag{Name: "keep-enabled-tools", Usage: "never switch off these `IDS`"},
		}, serverflags.Supervision()),
		Action: runBridge,
	}
}

func runBridge(ctx context.Context, cmd *cli.Command) error {
	options, err := sessionOptions(cmd)
	if err != nil {
		return err
	}
	b := bridge.New(serve.BridgeOptions(cmd))
	defer standalone.Record(b)()
	defer b.Close()
	defer standalone.Announce(b, standalone.Identity{Program: cmd.Root().Name})()
	view := b.NewView(serve.ViewOptions(cmd, bridge.FullName, bridge.BareName))
	session := unity.NewSession(view, options)
	switch {
	case !cmd.Bool("auto-start"):
	case options.Lazy && options.Server.Policy.Start == bridge.StartRequired: // A lazy bridge would not connect by itself.
		err = session.Connect(ctx)
	default:
		session.Start()
	}
	if err == nil {
		err = serve.Run(ctx, cmd, view, nil)
	}
	if failure := session.Close(ctx); failure != nil {
		app.Warn(failure.Error())
	}
	return err
}

func sessionOptions(cmd *cli.Command) (unity.Options, error) {
	target, server, _, err := serverFromFlags(cmd, 0, 0)
	server.Name = cmd.String("server-name")
	if !cmd.Bool("auto-start") {
		server.Policy.Start = bridge.StartWithView // A failed activation must not end the conversation.
	}
	serverflags.ApplyLimits(cmd, &server.Config)
	o := unity.Options{
		Target:       target,
		ActivateTool: cmd.String("activate-tool-name"),
		RestoreTool:  cmd.String("restore-tool-name"),
		Keep:         app.Names(cmd, "keep-enabled-tools"),
		StayActive:   !cmd.Bool("restore-deactivates"),
		Lazy:         cmd.Bool("lazy"),
		Server:       server,
		Wait:         editorWait(cmd),
	}
	names := slices.Sorted(slices.Values([]string{o.ActivateTool, o.RestoreTool, unity.SearchTool, unity.CallTool}))
	if err == nil && len(slices.Compact(names)) < 4 {
		err = app.Usagef(cmd, "--activate-tool-name and --restore-tool-name must each be a name that no other tool has")
	}
	return o, err
}

func nameOfAtMost(length int) func(string) error {
	return func(name string) error {
		if valid, _ := regexp.MatchString(`^[\w-]+$`, name); !valid || len(name) > length {
			return fmt.Errorf("it must be 1 to %d of A-Z a-z 0-9 _ -", length)
		}
		return nil
	}
}
