// Package toolcmd is the shell's MCP client: the tools and call commands that the three binaries share,
// and mcpman's resources and prompts.
package toolcmd

import (
	"encoding/json"
	"fmt"

	"github.com/tidwall/sjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// ToolsFlags returns the flags of every tools command.
func ToolsFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "query", Aliases: []string{"q"}, Usage: "show the five tools that best match `TEXT`"},
		app.JSONFlag(),
	}
}

// PrintTools prints tools as one-line signatures with their cost, or as JSON.
// With showServer, each says which server it is from.
func PrintTools(cmd *cli.Command, tools []bridge.Match, showServer bool, warnings []string) error {
	if cmd.Bool("json") {
		return printToolsJSON(tools, showServer, warnings)
	}
	app.Warn(warnings...)
	if len(tools) == 0 {
		if cmd.IsSet("query") {
			app.Printf("No tool matches; try other words.")
		} else {
			app.Printf("No tools.")
		}
		return nil
	}
	var rows [][]string
	var servers []string
	counts, costs := map[string]int{}, map[string]int{}
	for _, tool := range tools {
		if counts[tool.Server]++; counts[tool.Server] == 1 {
			servers = append(servers, tool.Server)
		}
		costs[tool.Server] += bridge.Tokens(tool)
		rows = append(rows, []string{tool.Server, fmt.Sprint("~", bridge.Tokens(tool)), tool.Signature() + " " + tool.Summary()})
	}
	header := []string{"SERVER", "TOKENS", "TOOL"}
	if !showServer {
		header = header[1:]
		for i := range rows {
			rows[i] = rows[i][1:]
		}
	}
	app.PrintTable(header, rows)
	if !cmd.IsSet("query") {
		app.Printf("")
		for _, server := range servers {
			app.Printf("%s: %s, about %d tokens of context", server, report.Count(counts[server], "tool"), costs[server])
		}
	}
	return nil
}

func printToolsJSON(tools []bridge.Match, showServer bool, warnings []string) (err error) {
	report := struct {
		Tools    []json.RawMessage `json:"tools"`
		Tokens   map[string]int    `json:"tokens"`
		Warnings []string          `json:"warnings,omitempty"`
	}{make([]json.RawMessage, len(tools)), map[string]int{}, warnings}
	for i, tool := range tools {
		report.Tokens[tool.Server] += bridge.Tokens(tool)
		if report.Tools[i] = tool.Definition; showServer {
			if report.Tools[i], err = sjson.SetBytes(tool.Definition, "server", tool.Server); err != nil {
				return err
			}
		}
	}
	return app.PrintJSON(report)
}
