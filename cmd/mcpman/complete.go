package main

import (
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/toolcmd"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

// completeServers offers the registry's names to the shell.
var completeServers = app.CompleteWith(serverNames)

// flagValues returns what the shell's completion offers after the flags of any command.
func flagValues() map[string]app.Words {
	tools := func(cmd *cli.Command) []string { return toolcmd.Completions(cachedTools(cmd), nil) }
	hostNames := func(*cli.Command) []string { return hosts.Names() }
	return map[string]app.Words{
		"server": serverNames, "only": serverNames,
		"include-tools": tools, "exclude-tools": tools, "resync-after-tools": tools,
		"format": hostNames, "host": hostNames, "hosts": hostNames,
		"since": func(*cli.Command) []string { return []string{"15m", "1h", "24h", "7d"} },
	}
}

// cachedTools returns the last known tools of the server that the first argument names. It starts nothing.
func cachedTools(cmd *cli.Command) []bridge.Match {
	m, err := openManager(cmd, manager.Options{View: bridge.ViewOptions{Lazy: true}})
	if err != nil {
		return nil
	}
	defer m.Close()
	return m.View().Find(cmd.Args().First(), "")
}

func serverNames(cmd *cli.Command) (names []string) {
	if file, err := loadRegistry(cmd); err == nil {
		for _, server := range file.Servers {
			if server.Err == nil {
				names = append(names, server.Name)
			}
		}
	}
	return names
}
