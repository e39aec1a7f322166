package main

import (
	"os"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serverflags"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

// xcodeFlags returns the flags that [xcodeConfig] reads.
func xcodeFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "include-tools", Usage: "offer only the tools whose names match `PATTERN`, with * and ?"},
		&cli.StringSliceFlag{Name: "exclude-tools", Usage: "hide the tools whose names match `PATTERN`"},
		&cli.StringFlag{Name: "client-name", Value: "xcodemcp", Usage: "the `NAME` in Xcode's approval dialog"},
		serverflags.CallTimeout(0),
		&cli.StringFlag{Name: "bridge-path", Usage: "the `PROGRAM` that starts Xcode's bridge", DefaultText: "/usr/bin/xcrun", TakesFile: true},
		&cli.StringSliceFlag{Name: "bridge-arg", Usage: "an `ARGUMENT` of that program", DefaultText: "mcpbridge"},
	}
}

func xcodeConfig(cmd *cli.Command) xcode.Config {
	var folder string
	if !cmd.IsSet("http") { // Hosts that share a bridge do not share its working directory.
		folder, _ = os.Getwd() // Without one, only a host's roots count.
	}
	return xcode.Config{
		Folder:        folder,
		AutoStart:     cmd.Bool("auto-start"),
		BridgePath:    cmd.String("bridge-path"),
		BridgeArgs:    cmd.StringSlice("bridge-arg"),
		ClientName:    cmd.String("client-name"),
		ClientVersion: app.Version(),
		IncludeTools:  cmd.StringSlice("include-tools"),
		ExcludeTools:  cmd.StringSlice("exclude-tools"),
		CallTimeout:   app.Millis(cmd, "tool-call-timeout-ms"),
	}
}
