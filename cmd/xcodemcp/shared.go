package main

import (
	"context"
	"maps"
	"os"
	"os/exec"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/keeper"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

// keepSharedName is the command that the first user of a shared bridge starts. A running
// conversation may start it from a later release, so its arguments must stay as they are.
const keepSharedName = "keep-shared"

func keepSharedCommand() *cli.Command {
	return &cli.Command{
		Name:      keepSharedName,
		ArgsUsage: "KEY CLIENT-NAME COMMAND...",
		Hidden:    true,
		Action: func(ctx context.Context, cmd *cli.Command) error {
			args, err := app.Args(cmd, 4, -1)
			if err != nil {
				return err
			}
			config := xcode.Config{ClientName: args[1], ClientVersion: app.Version(), BridgePath: args[2], BridgeArgs: args[3:]}
			return xcode.Keep(ctx, config, args[0], os.Stdout)
		},
	}
}

// shared returns a config that reaches Xcode through the shared bridge.
func shared(config xcode.Config) xcode.Config {
	args := append([]string{config.ClientName}, config.Command()...)
	config.KeeperCommand = func(key string) *exec.Cmd {
		command := exec.Command(keeper.OwnProgram(), append([]string{keepSharedName, "--", key}, args...)...)
		command.Env = keeper.Environment(slices.Collect(maps.Keys(xcode.Environment()))...)
		return command
	}
	return config
}

// shellConfig returns the config of a shell command, which uses the shared bridge whenever a conversation does.
func shellConfig(ctx context.Context, cmd *cli.Command) xcode.Config {
	config := xcodeConfig(cmd)
	if !cmd.IsSet("shared") && config.SharedByOthers(ctx) {
		return shared(config)
	}
	return config
}
