package main

import "github.com/urfave/cli/v3"

// installCommands returns the commands that get a server and log in to it.
func installCommands() []*cli.Command {
	return []*cli.Command{loginCommand(), logoutCommand()}
}
