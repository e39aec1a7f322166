//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

// The filesystem server has no folder but the host's roots, which it asks for once, outside any call.
func TestFilesystemServerGetsClaudeCodesRoots(t *testing.T) {
	t.Parallel()
	for _, form := range []struct{ name, flags, tool string }{
		{"merged", "--names short", "files__read_text_file"},
		{"direct and started by the call", "--server files --start-on-call", "read_text_file"},
		{"over HTTP", "--http 0 --no-auth", "read_text_file"},
	} {
		t.Run(form.name, func(t *testing.T) {
			t.Parallel()
			c := claudeCode.chat(t, "entry", step{tool: "mcp__entry__" + form.tool, args: `{"path":"note.txt"}`, want: "found by roots"})
			c.write("project/note.txt", "found by roots")
			c.run("mcpman", "add", "files", "--", "mcp-server-filesystem")
			serve := append([]string{"mcpman", "serve"}, strings.Fields(form.flags)...)
			add := []string{"claude", "mcp", "add", "--scope", "user", "entry"}
			if strings.Contains(form.flags, "--http") {
				c.run(append(add, "--transport", "http", c.serve(serve...)+"/files")...)
			} else {
				c.run(append(append(add, "--"), serve...)...)
			}
			c.prompt("go")
		})
	}
}

func TestHostsOfOneFilesystemServerKeepTheirOwnFolders(t *testing.T) {
	t.Parallel()
	for _, form := range []string{"shared", "over HTTP"} {
		t.Run(form, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			for _, file := range []string{"private/plan.md", "notes/note.md", "other/other.md"} {
				u.write("project/"+file, "the merger")
			}
			u.run("mcpman", "add", "files", "--no-verify", "--", "mcp-server-filesystem", "notes")
			client := []string{"node", u.script("apart.mjs")}
			if form == "shared" {
				u.run("mcpman", "edit", "files", "--shared")
				defer u.run("mcpman", "disable", "files")
			} else {
				client = append(client, u.serve("mcpman", "serve", "--http", "0", "--no-auth")+"/files")
			}
			contains(t, u.run(client...), "each host worked in its own folder")
		})
	}
}
