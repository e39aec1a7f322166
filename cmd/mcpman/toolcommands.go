package main

import "github.com/urfave/cli/v3"

// toolCommands returns the commands that use servers' tools, and keep their secrets.
func toolCommands() []*cli.Command {
	return []*cli.Command{toolsCommand(), callCommand(), secretCommand()}
}
