//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"
)

func TestClaudeCodeKeepsOnlyWhatItsUserLeavesIt(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	m := startModel(t, claudeCode.api)
	c := chat{u, m, claudeCode.prepare(u, m.url, "kept")}
	u.run("git", "init", "--quiet")
	for _, name := range []string{"kept", "removed", "off"} {
		u.run("claude", "mcp", "add-json", "--scope", "user", name,
			`{"command": "mcp-server-filesystem", "args": [".", "`+u.dir+`"], "env": {"NAME": "`+name+`"}, "alwaysLoad": true}`)
	}
	u.run("mcpman", "adopt", "claude-code")
	u.run("claude", "mcp", "remove", "removed")
	u.run("mcpman", "disable", "off", "--here")
	u.run("mcpman", "doctor", "--fix")

	c.prompt("go")
	tools := m.takeTurns()[0].tools
	for server, want := range map[string]bool{"kept": true, "removed": false, "off": false} {
		if got := slices.ContainsFunc(tools, func(tool string) bool { return strings.Contains(tool, "__"+server+"__") }); got != want {
			t.Errorf("the model has tools of %s: %v; it has %v", server, got, tools)
		}
	}
	u.run("claude", "mcp", "add", "later", "--", "mcp-server-everything")
	contains(t, u.run("mcpman", "doctor"), "Claude Code runs later itself", "mcpman adopt claude-code --scope local")
}
