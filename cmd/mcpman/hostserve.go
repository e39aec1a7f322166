package main

import (
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/pkg/manager"
)

// hostServeFlags returns the flags of serve that only a host's entry passes.
func hostServeFlags() []cli.Flag { return nil }

// hostServeOptions reads those flags.
func hostServeOptions(*cli.Command, *manager.Options) {}
