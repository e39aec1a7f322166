package main

import (
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/pkg/install"
)

func catalogFlag(byDefault string) cli.Flag {
	return &cli.StringFlag{
		Name: "catalog-url", Usage: "use the MCP Registry, or another with its API, at `URL`",
		Sources: cli.EnvVars("MCPMAN_CATALOG_URL"), DefaultText: byDefault,
	}
}

func catalogURL(cmd *cli.Command) string {
	if url := cmd.String("catalog-url"); url != "" {
		return url
	}
	return install.DefaultCatalog
}
