package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serve"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/keeper"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// keepSharedName is the hidden command that runs a shared server's keeper. The first bridge that needs the server
// starts it. That bridge may be of an older release than the binary now on disk, so the command's arguments must not
// change.
const keepSharedName = "keep-shared"

func keepSharedCommand() *cli.Command {
	return &cli.Command{
		Name:      keepSharedName,
		ArgsUsage: "SERVER KEY",
		Hidden:    true,
		Action: func(ctx context.Context, cmd *cli.Command) error {
			args, err := app.Args(cmd, 2, 2)
			if err != nil {
				return err
			}
			path, err := registryPath(cmd)
			if err != nil {
				return err
			}
			opts := manager.Options{Path: path, Bridge: bridge.Options{Name: cmd.Root().Name, Version: app.Version()}}
			serve.KeepHeapSmall()
			return manager.KeepShared(ctx, opts, args[0], args[1], os.Stdout)
		},
	}
}

// describeShared says who uses a shared server.
func describeShared(process keeper.Process) string {
	var users []string
	for _, user := range process.Users {
		users = append(users, fmt.Sprintf("%s (bridge %d)", cmp.Or(user.Host, "a host"), user.PID))
	}
	where := ""
	if process.Project != "" {
		where = " in " + process.Project
	}
	if others := len(process.OtherServerPIDs); others > 0 {
		where += fmt.Sprintf(" (with %s for other roots)", report.Count(others, "more instance"))
	}
	return fmt.Sprintf("shared by process %d%s, %s, and used by %s", process.PID, where, process.State, cmp.Or(strings.Join(users, ", "), "nobody now"))
}

// shareCommand returns the [manager.Options.ShareCommand] for the registry at path.
func shareCommand(path string) func(name, key string) *exec.Cmd {
	return func(name, key string) *exec.Cmd {
		return exec.Command(keeper.OwnProgram(), "--registry", path, keepSharedName, "--", name, key)
	}
}
