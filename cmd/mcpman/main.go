// Mcpman keeps a registry of MCP servers, and serves them to any host, one by one or all as one.
package main

import (
	"context"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serve"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

func main() {
	isServe := len(os.Args) > 1 && os.Args[1] == "serve"
	// A host runs serve --server once for each server of each conversation, so that form is kept small.
	if isServe && len(os.Args) > 2 && os.Args[2] == "--server" {
		serve.LimitProcessors()
	}
	root := &cli.Command{
		Name:  "mcpman",
		Usage: "Manage MCP servers in one registry, and serve them to any host",
		Description: `Examples:
  mcpman adopt claude-code
  mcpman add files -- npx -y @modelcontextprotocol/server-filesystem ~/src
  mcpman list`,
		Flags: []cli.Flag{
			&cli.StringFlag{
				Name: "registry", Usage: "use the registry at `PATH`", TakesFile: true,
				DefaultText: "$MCPMAN_REGISTRY, else ~/.dsh/mcp-manage/servers.json",
			},
			&cli.BoolFlag{Name: "project", Usage: "use the project's registry, " + registry.ProjectFile + ", at or above the working directory"},
		},
		Metadata: map[string]any{app.FlagValues: flagValues()},
	}
	if isServe {
		// A host runs one serve process for each server of each conversation. Building the other commands would double
		// the heap of each such process.
		root.Commands = []*cli.Command{serveCommand()}
	} else {
		setCommands(root, jobs())
		root.Commands = append(root.Commands, keepSharedCommand())
	}
	os.Args = append(os.Args[:1:1], acceptPasted(root, os.Args[1:])...)
	app.Main(root)
}

// registryPath returns the registry that the flags choose.
func registryPath(cmd *cli.Command) (string, error) {
	path, scope := cmd.String("registry"), scopeOf(cmd)
	switch {
	case path != "" && scope != hosts.User:
		return "", app.Usagef(cmd, "--registry names one registry, and --project or --scope another; give only one of them")
	case cmd.Name == "add" && cmd.IsSet("scope") && hosts.Scope(cmd.String("scope")) != scope:
		return "", app.Usagef(cmd, "--project is --scope project; give only one of them")
	case path != "":
		return filepath.Abs(hosts.ExpandHome(path))
	case scope == hosts.Project:
		return hosts.ProjectRegistry(".")
	case scope == hosts.Local:
		return hosts.LocalRegistry(".")
	}
	return registry.DefaultPath()
}

// scopeOf returns the scope of the registry that the flags select. Only the --scope of add selects a registry. In other
// commands, --scope selects a host's config.
func scopeOf(cmd *cli.Command) hosts.Scope {
	switch {
	case cmd.Bool("project"):
		return hosts.Project
	case cmd.Name == "add":
		return hosts.Scope(cmd.String("scope"))
	}
	return hosts.User
}

// openManager opens the registry that the flags choose.
func openManager(cmd *cli.Command, opts manager.Options) (*manager.Manager, error) {
	path, err := registryPath(cmd)
	if err != nil {
		return nil, err
	}
	return openManagerAt(cmd, path, opts)
}

func openManagerAt(cmd *cli.Command, path string, opts manager.Options) (*manager.Manager, error) {
	opts.Path = path
	opts.Bridge.Name, opts.Bridge.Version = cmd.Root().Name, app.Version()
	opts.ShareCommand = shareCommand(opts.Path)
	return manager.Open(opts)
}

func loadRegistry(cmd *cli.Command) (*registry.File, error) {
	path, err := registryPath(cmd)
	if err != nil {
		return nil, err
	}
	return registry.Load(path)
}

// managed returns an action that checks that there are between least and most arguments, opens a manager and calls run.
// The manager starts a server only when run needs it.
func managed(least, most int, run func(context.Context, *cli.Command, *manager.Manager, []string) error) cli.ActionFunc {
	return func(ctx context.Context, cmd *cli.Command) error {
		args, err := app.Args(cmd, least, most)
		if err != nil {
			return err
		}
		m, err := openManager(cmd, manager.Options{View: bridge.ViewOptions{Lazy: true}})
		if err != nil {
			return err
		}
		defer m.Close()
		return mentionProject(cmd, run(ctx, cmd, m, args))
	}
}
