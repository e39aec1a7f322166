package main

import (
	"os"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serverflags"
	"github.com/mcpkit/mcpkit/pkg/upstream"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

// xcodeFlags returns the flags that [xcodeConfig] reads.
func xcodeFlags() []cli.Flag {
	return append(serverflags.Limits(), []cli.Flag{
		&cli.BoolFlag{Name: "shared", Usage: "use one of Xcode's bridges, and so one dialog, for all conversations and commands"},
		&cli.StringFlag{Name: "client-name", Value: "xcodemcp", Usage: "the `NAME` in Xcode's approval dialog"},
		serverflags.CallTimeout(0),
		&cli.StringFlag{Name: "bridge-path", Usage: "the `PROGRAM` that starts Xcode's bridge", DefaultText: "/usr/bin/xcrun", TakesFile: true},
		&cli.StringSliceFlag{Name: "bridge-arg", Usage: "an `ARGUMENT` of that program", DefaultText: "mcpbridge"},
	}...)
}

func xcodeConfig(cmd *cli.Command) xcode.Config {
	var folder string
	if !cmd.IsSet("http") { // Hosts that share a bridge do not share its working directory.
		folder, _ = os.Getwd() // Without one, only a host's roots count.
	}
	var limits upstream.Config
	serverflags.ApplyLimits(cmd, &limits)
	config := xcode.Config{
		Folder:        folder,
		AutoStart:     cmd.Bool("auto-start"),
		BridgePath:    cmd.String("bridge-path"),
		BridgeArgs:    cmd.StringSlice("bridge-arg"),
		ClientName:    cmd.String("client-name"),
		ClientVersion: app.Version(),
		IncludeTools:  limits.IncludeTools,
		ExcludeTools:  limits.ExcludeTools,
		ReadOnly:      limits.ReadOnly,
		CallTimeout:   app.Millis(cmd, "tool-call-timeout-ms"),
	}
	if cmd.Bool("shared") {
		config = shared(config)
	}
	return config
}
