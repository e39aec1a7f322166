package main

import (
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/connect"
)

// hostCommands returns the commands that move servers between hosts' config files and the registry.
func hostCommands() []*cli.Command {
	return []*cli.Command{adoptCommand(), connect.Command(connectOptions()), connect.DisconnectCommand(connectOptions()), importCommand(), exportCommand()}
}
