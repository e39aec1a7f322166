// Package serve is the part of the serve command that the three binaries share.
package serve

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/resultfile"
	"github.com/mcpkit/mcpkit/pkg/serve"
)

// Flags returns the flags of every serve command.
func Flags() []cli.Flag {
	const overHTTP = "over HTTP"
	return []cli.Flag{
		&cli.StringFlag{Name: "names", Value: "full", Usage: "tool names: `STYLE` is full, short (for hosts that add a prefix) or raw", Validator: app.OneOf("full", "short", "raw")},
		&cli.BoolFlag{Name: "lazy", Usage: "list no upstream tools; offer the search and call tools"},
		&cli.IntFlag{Name: "max-result-bytes", Usage: "save a result of more than `N` bytes to a file, and give the host its start", HideDefault: true, Validator: app.NotNegative},
		&cli.StringFlag{Name: "http", Usage: "serve /mcp on `ADDR` (a port, or HOST:PORT) in place of stdio", Validator: serve.CheckAddr, Category: overHTTP},
		&cli.StringFlag{Name: "token-file", Usage: "read the bearer token from `PATH`, or create it there", DefaultText: "~/.mcpkit/token", TakesFile: true, Category: overHTTP},
		&cli.BoolFlag{Name: "no-auth", Usage: "ask for no token (loopback only)", Category: overHTTP},
		&cli.StringSliceFlag{Name: "allow-host", Usage: "also accept `NAME` in the Host header, as behind a proxy", Category: overHTTP},
		&cli.IntFlag{Name: "session-timeout-ms", Value: 1_800_000, Usage: "end a session that has been idle for `MS`", Validator: app.NotNegative, Category: overHTTP},
	}
}

// BridgeOptions returns the options of a bridge that serves hosts, and so logs to stderr.
func BridgeOptions(cmd *cli.Command) bridge.Options {
	return bridge.Options{Name: cmd.Root().Name, Version: app.Version(), Log: slog.New(slog.NewTextHandler(stderrLog, nil))}
}

// ViewOptions returns the view's options as the flags say, given what full and short names are in this binary.
func ViewOptions(cmd *cli.Command, full, short bridge.Namer) bridge.ViewOptions {
	return bridge.ViewOptions{
		Names:          map[string]bridge.Namer{"full": full, "short": short, "raw": bridge.RawName}[cmd.String("names")],
		MaxResultBytes: cmd.Int("max-result-bytes"),
		Lazy:           cmd.Bool("lazy"),
	}
}

// Run serves a view on stdio or HTTP, as the flags say, until the host or ctx ends. The caller closes the bridge.
// On HTTP, viewFor may give each host a view of its own: see [serve.Options]. It may be nil.
func Run(ctx context.Context, cmd *cli.Command, view *bridge.View, viewFor func(host, server string) (*bridge.View, error)) error {
	defer flushLog()
	go resultfile.Prune()
	go freeMemoryOnceListed(ctx, view.Listed())
	if !cmd.IsSet("http") {
		for _, flag := range []string{"token-file", "no-auth", "allow-host", "session-timeout-ms"} {
			if cmd.IsSet(flag) {
				return app.Usagef(cmd, "--%s goes with --http", flag)
			}
		}
		if app.IsTerminal(os.Stdin) {
			fmt.Fprintf(os.Stderr, "Waiting for an MCP host on stdin. To have one start this: %s connect HOST\n", cmd.Root().Name)
		}
		KeepHeapSmall() // Over HTTP there is one bridge for all hosts, and more collections would only slow it.
		return view.ServeStdio(ctx, os.Stdin, os.Stdout)
	}
	if cmd.Bool("no-auth") && cmd.IsSet("token-file") {
		return app.Usagef(cmd, "give --token-file or --no-auth, not both")
	}
	err := serve.HTTP(ctx, view, serve.Options{
		ViewFor:        viewFor,
		Addr:           cmd.String("http"),
		TokenFile:      cmd.String("token-file"),
		NoAuth:         cmd.Bool("no-auth"),
		Hosts:          cmd.StringSlice("allow-host"),
		SessionTimeout: app.Millis(cmd, "session-timeout-ms"),
		Ready:          func(url string) { app.Printf("%s", url) },
	})
	if errors.Is(err, serve.ErrOpenToNetwork) {
		return app.Usagef(cmd, "--no-auth: %v", err)
	}
	return err
}
