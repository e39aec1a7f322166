package main

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serve"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/unity"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const serverName = "unity"

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:      "serve",
		Usage:     "Be the bridge: two small tools, until the agent activates Unity's",
		ArgsUsage: "[-- COMMAND...]",
		Description: `With no project, URL or command, it uses the project around the working directory,
or else http://localhost:20000/mcp.

Examples:
  unitymcp serve --project ~/Games/Hopper
  unitymcp serve --url http://localhost:20001/mcp --auto-start --keep-enabled-tools console-get-logs`,
		Flags: slices.Concat(targetFlags(), serve.Flags(), hookNameFlags(), []cli.Flag{
			&cli.StringFlag{Name: "server-name", Value: serverName, Usage: "the `NAME` in mcp__NAME__TOOL", Validator: nameOfAtMost(32)},
			&cli.BoolFlag{Name: "auto-start", Usage: "connect at once, without waiting to be activated"},
			&cli.BoolFlag{Name: "fail-on-startup-error", Usage: "with --auto-start, exit 1 if the first connection fails"},
			&cli.BoolFlag{Name: "restore-deactivates", Value: true, Usage: "go dormant after restoring", DefaultText: "true"},
			&cli.StringSliceFlag{Name: "keep-enabled-tools", Usage: "never switch off these `IDS`"},
			&cli.StringSliceFlag{Name: "resync-after-tools", Usage: "list again after these `IDS`, as after tool-set-enabled-state"},
			millisecondsFlag("resync-interval-ms", 0, "list again every `MS`; 0 is never"),
			&cli.BoolFlag{Name: "reconnect-enabled", Aliases: []string{"reconnect"}, Value: true, Usage: "reconnect in the background", DefaultText: "true"},
			millisecondsFlag("reconnect-initial-delay-ms", 500, "wait `MS` before the first attempt, then twice as long each time"),
			millisecondsFlag("reconnect-max-delay-ms", 30_000, "wait at most `MS`"),
			&cli.IntFlag{Name: "reconnect-max-attempts", Value: 10, Usage: "after `N` attempts, try only when a tool is called", Validator: app.NotNegative},
		}),
		Action: runBridge,
	}
}

func runBridge(ctx context.Context, cmd *cli.Command) error {
	options, err := sessionOptions(cmd)
	if err != nil {
		return err
	}
	b := bridge.New(serve.Options(cmd, bridge.FullName, bridge.BareName))
	defer b.Close()
	session := unity.NewSession(b, options)
	switch {
	case !cmd.Bool("auto-start"):
	case options.Lazy && options.Server.FailOnStartupError: // A lazy bridge would not connect by itself.
		err = session.Connect(ctx)
	default:
		session.Start()
	}
	if err == nil {
		err = serve.Run(ctx, cmd, b)
	}
	if failure := session.Close(ctx); failure != nil {
		app.Warn(failure.Error())
	}
	return err
}

func sessionOptions(cmd *cli.Command) (unity.Options, error) {
	target, _, err := targetFromFlags(cmd, 0, 0)
	o := unity.Options{
		Target:       target,
		ActivateTool: cmd.String("activate-tool-name"),
		RestoreTool:  cmd.String("restore-tool-name"),
		Keep:         toolIDs(cmd, "keep-enabled-tools"),
		StayActive:   !cmd.Bool("restore-deactivates"),
		Lazy:         cmd.Bool("lazy"),
		Server: upstream.Config{
			Name:               cmd.String("server-name"),
			CallTimeout:        milliseconds(cmd, "tool-call-timeout-ms"),
			FailOnStartupError: cmd.Bool("fail-on-startup-error") && cmd.Bool("auto-start"),
			ResyncAfterTools:   toolIDs(cmd, "resync-after-tools"),
			ResyncInterval:     milliseconds(cmd, "resync-interval-ms"),
			Reconnect: upstream.Backoff{
				InitialDelay: milliseconds(cmd, "reconnect-initial-delay-ms"),
				MaxDelay:     milliseconds(cmd, "reconnect-max-delay-ms"),
				MaxAttempts:  cmd.Int("reconnect-max-attempts"),
			},
		},
	}
	if !cmd.Bool("reconnect-enabled") {
		o.Server.Reconnect = upstream.Backoff{}
	}
	names := slices.Sorted(slices.Values([]string{o.ActivateTool, o.RestoreTool, unity.SearchTool, unity.CallTool}))
	if err == nil && len(slices.Compact(names)) < 4 {
		err = app.Usagef(cmd, "--activate-tool-name and --restore-tool-name must each be a name that no other tool has")
	}
	return o, err
}

// toolIDs returns the ids of a flag that may be repeated, or hold several between commas.
func toolIDs(cmd *cli.Command, flag string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(cmd.StringSlice(flag), " "), ",", " "))
}

func nameOfAtMost(length int) func(string) error {
	return func(name string) error {
		if valid, _ := regexp.MatchString(`^[\w-]+$`, name); !valid || len(name) > length {
			return fmt.Errorf("it must be 1 to %d of A-Z a-z 0-9 _ -", length)
		}
		return nil
	}
}
