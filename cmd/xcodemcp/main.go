// Xcodemcp checks Xcode's MCP service, and makes `xcrun mcpbridge` work with every host.
package main

import (
	"os"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/connect"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

func main() {
	// Hosts forward an unset variable as an empty one, which Apple's tools could take for a value.
	for name, value := range xcode.Environment() {
		if value == "" {
			_ = os.Unsetenv(name)
		}
	}
	app.Main(&cli.Command{
		Name:  "xcodemcp",
		Usage: "Bring Xcode's tools to any MCP host",
		Description: `Examples:
  xcodemcp check
  xcodemcp connect claude-code
  xcodemcp tools --query "run the tests"`,
		Commands: []*cli.Command{
			checkCommand(),
			serveCommand(),
			toolsCommand(),
			callCommand(),
			keepSharedCommand(),
			connect.Command(connectOptions()),
			connect.DisconnectCommand(connectOptions()),
		},
	})
}
