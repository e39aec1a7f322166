// Command unitymcp installs, checks and pins Unity's MCP plugin, and bridges it on demand.
package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/connect"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

func main() {
	app.Main(&cli.Command{
		Name:  "unitymcp",
		Usage: "Set up Unity's MCP plugin, and give an agent its tools only when they are needed",
		Description: `PROJECT defaults to the Unity project at, above or below the working directory.

Example, in a Unity project:
  unitymcp install
  unitymcp check --fix
  unitymcp open && unitymcp wait
  unitymcp connect claude-code`,
		Commands: []*cli.Command{
			installCommand(),
			upgradeCommand(),
			uninstallCommand(),
			checkCommand(),
			openCommand(),
			closeCommand(),
			waitCommand(),
			catalogCommand(),
			skillsCommand(),
			serveCommand(),
			toolsCommand(),
			callCommand(),
			selftestCommand(),
			connect.Command(connectOptions()),
			connect.DisconnectCommand(connectOptions()),
		},
	})
}

// projectDir returns where to look for the project: the optional argument, or the working directory.
func projectDir(cmd *cli.Command) (string, error) {
	_, err := app.Args(cmd, 0, 1)
	return cmp.Or(cmd.Args().First(), "."), err
}

func findProject(cmd *cli.Command) (unity.Project, error) {
	dir, err := projectDir(cmd)
	if err != nil {
		return unity.Project{}, err
	}
	return findProjectIn(cmd, dir)
}

// findProjectIn finds the project at, above or below dir, and otherwise says how to name one to this command.
func findProjectIn(cmd *cli.Command, dir string) (unity.Project, error) {
	project, err := unity.FindProject(dir)
	if errors.Is(err, unity.ErrNoProject) {
		err = fmt.Errorf("%w\nGo to the project's folder, or run: %s PATH-TO-PROJECT", err, cmd.FullName())
	}
	return project, err
}
