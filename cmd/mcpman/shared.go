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
	"github.com/mcpkit/mcpkit/pkg/manager"
)

// keepSharedName is the command that a shared server's first user starts. A running
// bridge may start it from a later release, so its arguments must stay as they are.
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
			m, err := openManager(cmd, manager.Options{Server: args[0]})
			if err != nil {
				return err
			}
			defer m.Close()
			serve.Tune()
			return m.KeepShared(ctx, args[0], args[1], os.Stdout)
		},
	}
}

// describeShared says who uses a shared server.
func describeShared(process manager.SharedProcess) string {
	var users []string
	for _, user := range process.Users {
		users = append(users, fmt.Sprintf("%s (bridge %d)", cmp.Or(user.Host, "a host"), user.PID))
	}
	where := ""
	if process.Project != "" {
		where = " in " + process.Project
	}
	return fmt.Sprintf("shared by process %d%s, %s, and used by %s", process.PID, where, process.State, cmp.Or(strings.Join(users, ", "), "nobody now"))
}

// shareCommand returns the [manager.Options.ShareCommand] for the registry at path.
func shareCommand(path string) func(name, key string) *exec.Cmd {
	return func(name, key string) *exec.Cmd {
		return exec.Command(ownProgram(), "--registry", path, keepSharedName, "--", name, key)
	}
}

// ownProgram returns where mcpman is now. An upgrade may have removed the file that this process was started from.
func ownProgram() string {
	if path, err := os.Executable(); err == nil {
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	return os.Args[0]
}
