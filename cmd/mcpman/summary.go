package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/history"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// A saving is the context that would be saved by hiding one server's unused tools, with the command that hides them.
type saving struct {
	Server  string   `json:"server"`
	Tools   []string `json:"tools"`
	Tokens  int      `json:"tokens"`
	Command string   `json:"command"`
}

// summarize prints history --summary.
func summarize(cmd *cli.Command, m *manager.Manager, query history.Query) error {
	// These filters would leave out some calls, and a tool that is in use could then be reported as unused.
	if err := refuseWith(cmd, "--summary", "failed", "limit", "follow"); err != nil {
		return err
	}
	usage, err := m.Usage(query.Server, query.Since)
	if err != nil {
		return err
	}
	file, err := m.Registry()
	if err != nil {
		return err
	}
	savings := []saving{}
	// If no calls are recorded at all, do not advise switching every server off.
	if slices.ContainsFunc(usage, func(use history.ToolUse) bool { return use.Calls > 0 }) || query.Server != "" {
		for _, server := range file.Servers {
			if s := savingOf(cmd, server, usage); len(s.Tools) > 0 {
				savings = append(savings, s)
			}
		}
	}
	if cmd.Bool("json") {
		return app.PrintJSON(map[string]any{"tools": usage, "unused": savings})
	}
	printUsage(usage)
	for _, s := range savings {
		app.Printf("\n%s: %s not called, about %d tokens of context. To hide them:\n  %s", s.Server, report.Count(len(s.Tools), "tool"), s.Tokens, s.Command)
	}
	for _, server := range file.Servers {
		adviseOnResults(cmd, server, usage)
	}
	return nil
}

func printUsage(usage []history.ToolUse) {
	if len(usage) == 0 {
		app.Printf("No calls, and no known tools.")
		return
	}
	rows := make([][]string, len(usage))
	for i, use := range usage {
		median, last, tokens, results, largest := "-", "never", "-", "-", "-"
		if use.Calls > 0 {
			median, last = took(use.Millis), use.Last.Local().Format(time.DateOnly)
			results, largest = fmt.Sprint("~", use.ResultTokens), fmt.Sprint("~", bridge.TokensIn(use.LargestResultBytes))
		}
		if use.Tokens > 0 {
			tokens = fmt.Sprint("~", use.Tokens)
		}
		rows[i] = []string{use.Server, use.Tool, fmt.Sprint(use.Calls), fmt.Sprint(use.Failures), median, tokens, results, largest, last}
	}
	app.PrintTable([]string{"SERVER", "TOOL", "CALLS", "FAILED", "MEDIAN", "TOKENS", "RESULT TOKENS", "LARGEST", "LAST USED"}, rows)
}

func savingOf(cmd *cli.Command, server registry.Server, usage []history.ToolUse) saving {
	s := saving{Server: server.Name}
	anyUsed := false
	for _, use := range usage {
		switch {
		case use.Server != server.Name:
		case use.Calls > 0:
			anyUsed = true
		case !strings.ContainsAny(use.Tool, "*?, "): // As a pattern, such a name could hide other tools.
			s.Tools = append(s.Tools, use.Tool)
			s.Tokens += use.Tokens
		}
	}
	slices.Sort(s.Tools)
	words := commandForRegistry(cmd)
	if anyUsed {
		patterns := strings.Join(slices.Concat(server.Entry.ExcludeTools, s.Tools), ",")
		words = append(words, "edit", report.ShellWord(server.Name), "--exclude-tools", report.ShellWord(patterns))
	} else {
		words = append(words, "disable", report.ShellWord(server.Name))
	}
	s.Command = strings.Join(words, " ")
	return s
}

// commandForRegistry returns "mcpman" followed by the flags that select the same registry as this command.
func commandForRegistry(cmd *cli.Command) []string {
	if cmd.Bool("project") {
		return []string{"mcpman", "--project"}
	} else if path := cmd.String("registry"); path != "" {
		return []string{"mcpman", "--registry", report.ShellWord(path)}
	}
	return []string{"mcpman"}
}

// largeResultBytes is about 25,000 tokens, which is where Claude Code refuses a result.
const largeResultBytes = 100_000

// adviseOnResults suggests setting maxResultBytes if one of a server's results was large and the server has no such
// limit yet.
func adviseOnResults(cmd *cli.Command, server registry.Server, usage []history.ToolUse) {
	var largest history.ToolUse
	for _, use := range usage {
		if use.Server == server.Name && use.LargestResultBytes > largest.LargestResultBytes {
			largest = use
		}
	}
	if largest.LargestResultBytes > largeResultBytes && server.Entry.MaxResultBytes == 0 {
		app.Printf("\n%s: one result of %s was about %d tokens. To have such results saved to a file:\n  %s edit %s --max-result-bytes %d",
			server.Name, largest.Tool, bridge.TokensIn(largest.LargestResultBytes),
			strings.Join(commandForRegistry(cmd), " "), report.ShellWord(server.Name), largeResultBytes)
	}
}
