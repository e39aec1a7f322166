// Mcpman keeps a registry of MCP servers, and serves them all as one bridge.
package main

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

func main() {
	app.Main(&cli.Command{
		Name:  "mcpman",
		Usage: "Manage MCP servers in one registry, and serve them to any host",
		Description: `Examples:
  mcpman add files -- npx -y @modelcontextprotocol/server-filesystem ~/src
  mcpman connect claude-code
  mcpman list`,
		Flags: []cli.Flag{
			&cli.StringFlag{
				Name: "registry", Usage: "use the registry at `PATH`", TakesFile: true,
				DefaultText: "$MCPMAN_REGISTRY, else ~/.dsh/mcp-manage/servers.json",
			},
		},
		Commands: slices.Concat([]*cli.Command{
			addCommand(),
			removeCommand(),
			enableCommand(),
			disableCommand(),
			listCommand(),
			serveCommand(),
			reloadCommand(),
			logsCommand(),
			doctorCommand(),
			uiCommand(),
		}, hostCommands(), toolCommands(), installCommands()),
	})
}

func registryPath(cmd *cli.Command) (string, error) {
	if path := cmd.String("registry"); path != "" {
		return filepath.Abs(path)
	}
	return registry.DefaultPath()
}

func loadRegistry(cmd *cli.Command) (*registry.File, error) {
	path, err := registryPath(cmd)
	if err != nil {
		return nil, err
	}
	return registry.Load(path)
}

// managed returns an action that is given least to most arguments, and a manager that starts only the servers that it needs.
func managed(least, most int, run func(context.Context, *cli.Command, *manager.Manager, []string) error) cli.ActionFunc {
	return func(ctx context.Context, cmd *cli.Command) error {
		args, err := app.Args(cmd, least, most)
		if err != nil {
			return err
		}
		m, err := manager.Open(manager.Options{
			Path:   cmd.String("registry"),
			Bridge: bridge.Options{Name: cmd.Root().Name, Version: app.Version(), Lazy: true},
		})
		if err != nil {
			return err
		}
		defer m.Close()
		return run(ctx, cmd, m, args)
	}
}

// completeServers offers the registry's names to the shell.
var completeServers = app.CompleteWith(func(cmd *cli.Command) (names []string) {
	if file, err := loadRegistry(cmd); err == nil {
		for _, server := range file.Servers {
			if server.Err == nil {
				names = append(names, server.Name)
			}
		}
	}
	return names
})
