package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "Print servers in the shape of a host's config",
		ArgsUsage: "[NAME...]",
		Description: "HOST is one of: " + strings.Join(hosts.Names(), ", ") + `.
The entries run the servers without mcpman. Variables stay references, in that host's syntax.

Examples:
  mcpman export
  mcpman export files docs --format codex`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "format", Usage: "write them as `HOST` does", DefaultText: "as in the registry"},
			&cli.BoolFlag{Name: "reveal", Usage: "print the secrets that are written in an entry, and not masks"},
		},
		ShellComplete: completeServers,
		Action:        exportServers,
	}
}

func exportServers(_ context.Context, cmd *cli.Command) error {
	file, err := loadRegistry(cmd)
	if err != nil {
		return err
	}
	servers, err := chosenServers(file, cmd.Args().Slice())
	if err != nil {
		return err
	}
	for i, server := range servers {
		if manager.IsPinned(file.Path, server.Name) {
			app.Warn(server.Name + ": its pin is not part of the entry, so new or changed tools are not held back there")
		}
		if server.Entry.Sandbox.Enabled && cmd.String("format") == "" {
			app.Warn(server.Name + ": only mcpman reads the key sandbox; in a host's config the sandbox is lost, and the server runs with all your rights")
		}
		if literals := server.Literals(); len(literals) > 0 && !cmd.Bool("reveal") {
			servers[i] = server.ReplaceLiterals(func(registry.Literal) string { return report.Mask })
			app.Warn(fmt.Sprintf("%s: the secret in %s is masked; --reveal prints it", server.Name, literals[0].Path))
		}
	}
	text, warnings, err := hosts.Export(cmd.String("format"), servers)
	if err != nil {
		return app.Usagef(cmd, "--format: %v", err)
	}
	app.Warn(warnings...)
	if app.IsTerminal(os.Stdout) {
		text = []byte(app.Plain(string(text)))
	}
	_, err = os.Stdout.Write(text)
	return err
}

// chosenServers returns the named servers or, with no name, all.
func chosenServers(file *registry.File, names []string) ([]registry.Server, error) {
	if len(names) == 0 {
		return file.Servers, nil
	}
	var servers []registry.Server
	seen := map[string]bool{}
	for _, name := range names {
		server, err := file.Find(name)
		if err != nil {
			return nil, err
		}
		if !seen[name] {
			seen[name], servers = true, append(servers, server)
		}
	}
	return servers, nil
}
