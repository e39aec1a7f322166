package main

import (
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/pkg/manager"
)

// hostServeFlags returns the flags of serve that only a host's entry passes.
func hostServeFlags() []cli.Flag {
	return []cli.Flag{&cli.StringFlag{Name: "host", Usage: "leave out the servers that the config of `HOST` names; adopt and connect --each write this"}}
}

// hostServeOptions reads those flags.
func hostServeOptions(cmd *cli.Command, opts *manager.Options) { opts.Host = cmd.String("host") }
