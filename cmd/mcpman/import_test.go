package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// registered returns a server's entry in the default registry.
func (u user) registered(name string) gjson.Result {
	return gjson.Get(u.Read(registryFile), "mcpServers."+name+"|@ugly")
}

func TestAServerThatTheHostHasOffArrivesOff(t *testing.T) {
	t.Parallel()
	const servers = `"mcpServers": {"on": {"command": "a"}, "off": {"command": "b"}}`
	const local = `"mcp": {"on": {"type": "local", "command": ["a"]}, "off": {"type": "local", "command": ["b"]}}`
	for name, c := range map[string]struct {
		host  string
		files map[string]string
	}{
		"in this project":     {"claude-code", map[string]string{".claude.json": `{` + servers + `, "projects": {"HERE": {"disabledMcpServers": ["off"]}}}`}},
		"in another project":  {"claude-code", map[string]string{".claude.json": `{` + servers + `, "projects": {"/other": {"disabledMcpServers": ["off"]}}}`}},
		"refused":             {"claude-code --scope project", map[string]string{"p/.mcp.json": `{` + servers + `}`, "p/.claude/settings.local.json": `{"disabledMcpjsonServers": ["off"]}`}},
		"denied by command":   {"claude-code", map[string]string{".claude.json": `{` + servers + `}`, ".claude/settings.json": `{"deniedMcpServers": [{"serverCommand": ["b"]}]}`}},
		"all tools denied":    {"claude-code", map[string]string{".claude.json": `{` + servers + `}`, ".claude/settings.json": `{"permissions": {"deny": ["mcp__off", "mcp__on__x"]}}`}},
		"by tools":            {"opencode", map[string]string{".config/opencode/opencode.json": `{` + local + `, "tools": {"off_*": false, "on_x": false}}`}},
		"by permission":       {"opencode", map[string]string{".config/opencode/opencode.json": `{` + local + `, "permission": {"*": "deny", "on_*": "allow"}}`}},
		"not allowed":         {"gemini", map[string]string{".gemini/settings.json": `{` + servers + `, "mcp": {"allowed": ["on"]}}`}},
		"by gemini's command": {"gemini", map[string]string{".gemini/settings.json": `{` + servers + `}`, ".gemini/mcp-server-enablement.json": `{"off": {"enabled": false}}`}},
		"in settings":         {"copilot", map[string]string{".copilot/mcp-config.json": `{` + servers + `}`, ".copilot/settings.json": `{"disabledMcpServers": ["off"]}`}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, nil)
			u.Dir = filepath.Dir(u.Write("p/README", ""))
			for file, text := range c.files {
				u.Write(file, strings.ReplaceAll(text, "HERE", filepath.ToSlash(u.Dir)))
			}
			u.mcpman(strings.Fields("import "+c.host)...).Want(0, "off: it arrives off, because of")
			equal(t, "switches", u.registered("on").Get("enabled").Raw+"/"+u.registered("off").Get("enabled").Raw, "/false")
		})
	}
}

func TestImportCarriesSettingsOverAndNamesWhatAServerLacks(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write(".codex/config.toml", "[mcp_servers.slow]\ncommand = 'a'\nstartup_timeout_sec = 180\n"+
		"[mcp_servers.forge]\ncommand = 'docker'\nargs = ['run', '-e', 'FORGE_TOKEN', 'image']\n")
	report := u.mcpman("import", "codex", "--json").Want(0, "will lack FORGE_TOKEN").JSON()
	equal(t, "whole", report.Get("servers.#.whole").Raw, "[true,false]")
	equal(t, "slow", u.registered("slow").Raw, `{"command":"a","startupTimeoutMs":180000}`)

	u.Write(".dsh/cordis.patch.yml", strings.Replace(configs["dsh"], "        args:", "        cwd: !!js process.cwd()\n        args:", 1))
	equal(t, "whole", u.mcpman("import", "dsh", "--json").Want(0).JSON().Get("servers.0.whole").Bool(), true)
	clitest.Lacks(t, u.registered("own").Raw, "cwd")
}

func TestMovingAProjectsServersSaysThatEveryProjectGetsThem(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Dir = filepath.Dir(u.Write("project/.mcp.json", configs["claude-code"]))
	u.mcpman("connect", "claude-code").Want(0)
	u.mcpman("import", "claude-code", "--scope", "project", "--move").Want(0, "in every project", "mcpman adopt claude-code --scope project")
}

func TestAFileThatIsNotUTF8IsRefused(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	const latin = "{\"mcpServers\": {\n\"a\": {\"command\": \"/caf\xe9/run\"}}}"
	path := u.Write(".cursor/mcp.json", latin)
	u.mcpman("import", "cursor", "--move").Want(1, path, "line 2", "UTF-8")
	u.mcpman("adopt", "cursor", "--no-verify").Want(1, path, "UTF-8")
	equal(t, "files", u.Read(path)+u.Read(registryFile), latin)
}

func TestImportReadsAREADMEFromStdin(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	for name, text := range map[string]string{
		"fenced": "```json\n{\"mcpServers\": {\"fenced\": {\"command\": \"prog\", \"env\": {\"T\": \"${env:T}\"}}}}\n```\n",
		"vscode": `{"name": "vscode", "command": "prog", "env": {"T": "${env:T}"}}`,
		"listed": `"mcp": {"listed": {"type": "local", "command": ["prog"], "environment": {"T": "{env:T}"}}}`,
		"toml":   "```toml\n[mcp_servers.toml]\ncommand = \"prog\"\nenv_vars = [\"T\"]\n```",
	} {
		u.Stdin = text
		u.mcpman("import", "-").Want(0, "added")
		equal(t, name, u.registered(name).Raw, `{"command":"prog","env":{"T":"${T}"}}`)
	}
	u.Stdin = `{"command": "other"}`
	u.mcpman("import", "-").Want(1, "no name")
	u.mcpman("import", "-", "--name", "toml").Want(1, "conflict")
	u.mcpman("import", "-", "--name", "new").Want(0, "added")
}

func TestWhatIsExportedForAHostIsImportedAsItWas(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{
		"local":  entry{"command": "prog", "args": []string{"a b", "1", "x: #y"}, "env": entry{"T": "${T}", "LEVEL": "debug"}},
		"remote": entry{"type": "http", "url": "http://127.0.0.1:1/mcp", "headers": entry{"Authorization": "Bearer ${T}"}},
	})
	want := gjson.Get(u.mcpman("export").Want(0).Stdout, `@pretty:{"sortKeys":true}`).Raw
	for _, host := range []string{"dsh", "claude-code", "codex", "cursor", "vscode", "gemini", "windsurf", "opencode", "copilot", "qwen"} {
		exported := u.mcpman("export", "--format", host).Want(0)
		equal(t, host+"'s warnings", exported.Stderr, "")
		copied := u.Path(host + ".json")
		u.mcpman("import", u.Write("export", exported.Stdout), "--registry", copied).Want(0)
		got := gjson.Get(u.Read(copied), `{mcpServers}|@pretty:{"sortKeys":true}`).Raw
		equal(t, host, strings.ReplaceAll(got, "${T:-}", "${T}"), want) // In DSH a variable must have a default.
	}
}

func TestExportMasksTokensAndSaysWhatAHostCannotHold(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{
		"a":   entry{"command": "prog", "env": entry{"API_TOKEN": "hunter2-hunter2", "B": "${B}"}, "excludeTools": "write"},
		"off": entry{"command": "prog", "enabled": false},
	})
	clitest.Lacks(t, u.mcpman("export").Want(0, "****", "--reveal", "${B}").Stdout, "hunter2")
	u.mcpman("export", "a", "--reveal", "--format", "codex").Want(0, "hunter2", `disabled_tools = ["write"]`)
	u.mcpman("export", "--format", "claude-desktop").Want(0, "no key for excludeTools", "does not fill in ${B}", "off: left out")
	u.mcpman("export", "--format", "codx").Want(2, "did you mean codex?")
	u.mcpman("export", "typo").Want(1, "no server named")
}
