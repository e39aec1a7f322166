package main

import (
	"errors"
	"math"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

// xcodeFlags returns the flags that [xcodeConfig] reads.
func xcodeFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "include-tools", Usage: "offer only the tools whose names match `PATTERN`, with * and ?"},
		&cli.StringSliceFlag{Name: "exclude-tools", Usage: "hide the tools whose names match `PATTERN`"},
		&cli.StringFlag{Name: "client-name", Value: "xcodemcp", Usage: "the `NAME` in Xcode's approval dialog"},
		millisecondsFlag("tool-call-timeout-ms", "fail a call after `N` ms without an answer or progress", "none"),
		&cli.StringFlag{Name: "bridge-path", Usage: "the `PROGRAM` that starts Xcode's bridge", DefaultText: "/usr/bin/xcrun", TakesFile: true},
		&cli.StringSliceFlag{Name: "bridge-arg", Usage: "an `ARGUMENT` of that program", DefaultText: "mcpbridge"},
	}
}

func xcodeConfig(cmd *cli.Command) xcode.Config {
	return xcode.Config{
		BridgePath:    cmd.String("bridge-path"),
		BridgeArgs:    cmd.StringSlice("bridge-arg"),
		ClientName:    cmd.String("client-name"),
		ClientVersion: app.Version(),
		IncludeTools:  cmd.StringSlice("include-tools"),
		ExcludeTools:  cmd.StringSlice("exclude-tools"),
		CallTimeout:   milliseconds(cmd, "tool-call-timeout-ms"),
	}
}

func millisecondsFlag(name, usage, byDefault string) cli.Flag {
	return &cli.Int64Flag{Name: name, Usage: usage, DefaultText: byDefault, Validator: func(n int64) error {
		if n < 0 || n > math.MaxInt32 {
			return errors.New("it must be from 0 to 2147483647")
		}
		return nil
	}}
}

func milliseconds(cmd *cli.Command, name string) time.Duration {
	return time.Duration(cmd.Int64(name)) * time.Millisecond
}
