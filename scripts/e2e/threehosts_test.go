//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// threeHosts sets up Claude Code, Codex and DSH in one home, each with a model that plays its own script.
//
// All three have the filesystem server, Codex under another name, and Claude Code denies its write_file. Each has a
// different server called notes, with a token of its own. Codex's db has a project's arguments laid over the user's,
// Claude Code has a project's and a local server, and a plugin of its has the same server as its entry twin.
func threeHosts(t *testing.T) (u *user, chats []chat) {
	t.Helper()
	u = newUser(t)
	const read, write = `{"path":"note.txt"}`, `{"path":"written.txt","content":"x"}`
	for _, h := range []struct {
		host   host
		script []step
	}{
		{claudeCode, []step{
			{tool: "mcp__filesystem__read_text_file", args: read, want: "from the project"},
			{tool: "mcp__filesystem__write_file", args: write, denied: true},
			{tool: "mcp__fs__write_file", args: write, denied: true},
			{tool: "mcp__notes__whose", args: "{}", want: "claude token-of-claude"},
			{tool: "mcp__team__whose", args: "{}", want: "project"},
			{tool: "mcp__mine__whose", args: "{}", want: "local"},
		}},
		{codex, []step{
			{tool: "mcp__fs.read_text_file", args: read, want: "from the project"},
			{tool: "mcp__notes.whose", args: "{}", want: "codex token-of-codex"},
			{tool: "mcp__db.whose", args: "{}", want: "prod"},
			{tool: "mcp__docs.whose", args: "{}", want: "docs"},
		}},
		{dshCurrent, []step{
			{tool: "mcp__filesystem__read_text_file", args: read, want: "from the project"},
			{tool: "mcp__notes__whose", args: "{}", want: "dsh token-of-dsh"},
		}},
	} {
		m := startModel(t, h.host.api, h.script...)
		chats = append(chats, chat{u, m, h.host.prepare(u, m.url, "notes")})
	}
	u.env = append(u.env, "AWS_SECRET_ACCESS_KEY=only-claude-inherits-this")
	u.write("project/note.txt", "from the project")
	u.run("git", "init", "--quiet")
	whose := u.script("whose.mjs")
	server := func(label string) string {
		return fmt.Sprintf(`{"command": "node", "args": [%q, %q], "env": {"NOTES_TOKEN": "token-of-%[2]s"}, "alwaysLoad": true}`, whose, label)
	}

	chats[0].merge(".claude.json", fmt.Sprintf(`{"mcpServers": {"notes": %s, "twin": %s,
		"filesystem": {"command": "mcp-server-filesystem", "args": ["."], "alwaysLoad": true}}}`, server("claude"), server("twin")))
	u.write(".claude/settings.json", `{"enableAllProjectMcpServers": true, "permissions": {
		"allow": ["mcp__filesystem", "mcp__fs", "mcp__team", "mcp__mine"], "deny": ["mcp__filesystem__write_file"]}}`)
	u.write("project/.mcp.json", `{"mcpServers": {"team": `+server("project")+`}}`)
	u.run("claude", "mcp", "add-json", "mine", server("local"))
	u.write("market/.claude-plugin/marketplace.json", `{"name": "market", "owner": {"name": "test"}, "plugins": [{"name": "p", "source": "./p"}]}`)
	u.write("market/p/.claude-plugin/plugin.json", `{"name": "p"}`)
	u.write("market/p/.mcp.json", `{"mcpServers": {"twin": `+server("twin")+`}}`)
	u.run("claude", "plugin", "marketplace", "add", u.home+"/market")
	u.run("claude", "plugin", "install", "p@market")

	const keys = "required = true\ndefault_tools_approval_mode = 'approve'\n"
	table := func(name, label string) string {
		return fmt.Sprintf("[mcp_servers.%s]\ncommand = 'node'\nargs = [%q, %q]\nenv = { NOTES_TOKEN = 'token-of-%[3]s' }\n"+keys, name, whose, label)
	}
	u.write(".codex/config.toml", u.read(".codex/config.toml")+fmt.Sprintf("[projects.%q]\ntrust_level = 'trusted'\n", u.dir)+
		"[mcp_servers.fs]\ncommand = 'mcp-server-filesystem'\nargs = ['.']\n"+keys+table("notes", "codex")+table("db", "dev"))
	u.write("project/.codex/config.toml", fmt.Sprintf("[mcp_servers.db]\nargs = [%q, 'prod']\n", whose)+table("docs", "docs"))

	row := "    - id: %s\n      name: '@deepseek-ai/dsh-mcp-client'\n      config: {serverName: %[1]s, transport: stdio, %s}\n"
	u.write("harness/cordis.patch.yml", "- insert:\n"+fmt.Sprintf(row, "filesystem", "command: mcp-server-filesystem, args: [.]")+
		fmt.Sprintf(row, "notes", fmt.Sprintf("command: node, args: [%q, dsh], env: {NOTES_TOKEN: token-of-dsh}", whose)))
	return u, chats
}

func TestThreeAdoptedHostsEachShowTheModelWhatTheyDidBefore(t *testing.T) {
	t.Parallel()
	u, chats := threeHosts(t)
	converse := func() (last []turn) {
		for _, c := range chats {
			c.prompt("go")
			turn := c.model.takeTurns()[len(c.model.script)]
			for i, tool := range slices.Backward(turn.tools) { // The agent's own tools are what adopt is meant to add.
				if strings.HasPrefix(tool, "mcp__mcpman") {
					turn.tools, turn.definitions = slices.Delete(turn.tools, i, i+1), slices.Delete(turn.definitions, i, i+1)
				}
			}
			last = append(last, turn)
		}
		return last
	}
	files := []string{"project/.mcp.json", ".codex/config.toml", "project/.codex/config.toml", "harness/cordis.patch.yml"}
	read := func() (texts []string) {
		for _, file := range files {
			texts = append(texts, u.read(file))
		}
		return texts
	}

	direct, before := converse(), read()
	out := u.run("mcpman", "adopt", "--all") + u.run("mcpman", "adopt", "claude-code", "--scope", "project") + u.run("mcpman", "adopt", "codex", "--scope", "project")
	contains(t, out, "Codex merges it", "the plugin p@market")
	for i, adopted := range converse() {
		t.Run(chats[i].launch[0][strings.LastIndex(chats[i].launch[0], "/")+1:], func(t *testing.T) { compareTurns(t, direct[i], adopted, "mcp__") })
	}

	registry := u.read("harness/mcp-manage/servers.json")
	if strings.Count(registry, "mcp-server-filesystem") != 1 || strings.Count(registry, "whose.mjs") != 3 || strings.Contains(registry, "token-of-") {
		t.Errorf("want one filesystem server, three called notes, and no token, in:\n%s\n%s", registry, out)
	}
	calls := u.run("mcpman", "history", "--json")
	contains(t, calls, `"team"`, `"mine"`, `"docs"`, "read_text_file")
	if strings.Contains(calls, "write_file") || u.read("project/written.txt") != "" {
		t.Errorf("the denied tool ran: %s", calls)
	}
	u.run("mcpman", "disconnect", "--all")
	if after := read(); !slices.Equal(after, before) {
		t.Errorf("disconnect left:\n%s\nwant:\n%s", after, before)
	}
}
