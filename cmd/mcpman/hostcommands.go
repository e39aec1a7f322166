package main

import (
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/connect"
)

// hostCommands returns the commands that edit hosts' config files.
func hostCommands() []*cli.Command {
	return []*cli.Command{importCommand(), connect.Command(connectOptions()), connect.DisconnectCommand(connectOptions())}
}
