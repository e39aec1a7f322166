package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// These tests are about what adopt takes, and how a server starts afterwards. scripts/e2e compares that with the real hosts.

// variablesOf calls a fake server, and returns its environment and its folder, with each line between newlines.
func (u user) variablesOf(server string, flags ...string) string {
	u.t.Helper()
	return "\n" + u.mcpman(append([]string{"call", server, "env"}, flags...)...).Want(0).Stdout + "\n"
}

func TestAnAdoptedServerGetsWhatItsHostMadeOfEachVariable(t *testing.T) {
	t.Parallel()
	written := []string{"${SET}", "${UNSET}", "A*,$UNSET", "${EMPTY:-d}", "Bearer ${OWN}"}
	for host, want := range map[string][]string{
		"claude-code":    {"set", "${UNSET}", "A*,$UNSET", "", "Bearer ${OWN}"},
		"gemini":         {"set", "", "A*,", "d", "Bearer "},
		"qwen":           {"set", "${UNSET}", "A*,$UNSET", "${EMPTY:-d}", "Bearer ${OWN}"},
		"claude-desktop": written,
	} {
		t.Run(host, func(t *testing.T) {
			t.Parallel()
			u, env := newUser(t, nil), entry{"OWN": "own"}
			u.Env = append(u.Env, "SET=set", "EMPTY=")
			for i, text := range written {
				env[fmt.Sprint("V", i)] = text
			}
			u.Write(u.configPath(host), toJSON(entry{"mcpServers": entry{"s": fake().with("env", env)}}))
			u.mcpman("adopt", host).Want(0, "s: adopted")
			got := u.variablesOf("s")
			for i, text := range want {
				clitest.Contains(t, got, fmt.Sprintf("\nV%d=%s\n", i, text))
			}
		})
	}
}

func TestAServerMayFillInItsOwnVariable(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.mcpman("add", "s", "--env", "AUTH=own", "--", clitest.Binary("fakeserver"), "-label", "Authorization:${AUTH}").Want(0)
	h := u.Spawn("mcpman", "serve", "--server", "s")
	clitest.Contains(t, h.Request("initialize", `{"protocolVersion":"2025-11-25","capabilities":{}}`).Raw, "Authorization:${AUTH}")
}

func TestAdoptLeavesAloneAKeyThatItDoesNotUnderstand(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write("odd.env", "A=b#c\n")
	confined := fake("-journal", u.Path("journal")).with("sandboxEnabled", true)
	u.Write(u.configPath("vscode"), toJSON(entry{"servers": entry{
		"confined": confined,
		"novel":    fake().with("allowNetwork", false),
		"foreign":  fake().with("env_vars", []string{"A"}),
		"file":     fake("${file}"),
		"odd":      fake().with("envFile", u.Path("odd.env")),
		"plain":    fake().with("sandboxEnabled", false).with("gallery", true),
	}}))
	report := u.mcpman("adopt", "vscode", "--json").Want(0, "unconfined", "allowNetwork", "env_vars", "${file}", "line 1 of").JSON()
	equal(t, "adopted", report.Get("servers.#(adopted==true)#.name").Raw, `["plain"]`)
	equal(t, "starts of the confined server", u.journalled("start"), 0)

	u.mcpman("import", "vscode")
	equal(t, "the imported server is on", u.registered("confined").Get("enabled").Raw, "false")
}

func TestVSCodesProjectServerKeepsItsPathsAndEnvironment(t *testing.T) {
	skipOnWindows(t, "one spelling of PATH")
	t.Parallel()
	u := newUser(t, nil)
	u.Env = append(u.Env, "INHERITED=secret", "PATH=/first")
	server := fake("-journal", "~/journal").with("envFile", "${workspaceFolder}/.env").with("env", entry{
		"MEMORY": "${workspaceFolder}/.vscode/memory.json", "MOUNT": "${workspaceFolder}:/app", "INHERITED": nil, "PATH": "/last", "BOTH": "env",
	})
	u.newProject(map[string]string{".vscode/mcp.json": toJSON(entry{"servers": entry{"s": server}}), ".env": "BOTH=file\nFROM_FILE=pa$word\n"})
	u.mcpman("adopt", "vscode", "--scope", "project").Want(0, "s: adopted")
	clitest.Lacks(t, u.Read("project/.mcpman.json"), u.Home, "pa$word")

	u.Dir = u.Path("project")
	u.moveProject("moved")
	u.Dir = u.Path("moved/sub")
	got := u.variablesOf("s", "--project")
	clitest.Contains(t, got, "\nMEMORY="+u.Path("moved/.vscode/memory.json\n"), "\nMOUNT="+u.Path("moved:/app\n"),
		"\nPATH=/first:/last\n", "\nBOTH=env\n", "\nFROM_FILE=pa$word\n")
	clitest.Lacks(t, got, "INHERITED")
	clitest.Contains(t, u.Read("journal"), "start")
}

func TestEntriesThatCodexMergesAreLeftAlone(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.newProject(map[string]string{".codex/config.toml": "[mcp_servers.docs]\nurl = 'http://127.0.0.1:1/project'\n" +
		"[mcp_servers.db]\nargs = ['prod']\n[mcp_servers.timed]\ntool_timeout_sec = 5\n[mcp_servers.own]\ncommand = 'own'\n"})
	u.Write(".codex/config.toml", "[projects.'"+u.Path("project")+"']\ntrust_level = 'trusted'\n"+
		"[mcp_servers.docs]\nurl = 'http://127.0.0.1:1/user'\n[mcp_servers.db]\ncommand = 'db'\n[mcp_servers.timed]\ncommand = 'timed'\n")
	adopted := func(flags ...string) string {
		report := u.mcpman(append([]string{"adopt", "codex", "--no-verify", "--json"}, flags...)...).Want(0, "Codex merges it")
		return report.JSON().Get("servers.#(adopted==true)#.name").Raw
	}
	equal(t, "of the project's", adopted("--scope", "project"), `["own"]`)
	u.Dir = u.Home // The project is known from Codex's own list.
	equal(t, "of the user's", adopted(), `["timed"]`)
}

func TestAServerThatHidesAPluginsIsLeftAlone(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	plugins := entry{}
	for _, name := range []string{"on", "off"} {
		file := u.Write(".claude/plugins/cache/market/"+name+"/1/.mcp.json", toJSON(entry{"theirs": entry{"command": "prog", "args": []string{name}}}))
		plugins[name+"@market"] = []entry{{"scope": "user", "installPath": filepath.Dir(file)}}
	}
	u.Write(".claude/plugins/installed_plugins.json", toJSON(entry{"version": 2, "plugins": plugins}))
	u.Write(".claude/settings.json", `{"enabledPlugins": {"on@market": true, "off@market": false}}`)
	u.Write(".claude.json", `{"mcpServers": {"a": {"command": "prog", "args": ["on"]}, "b": {"command": "prog", "args": ["off"]}}}`)
	u.mcpman("adopt", "claude-code", "--no-verify").Want(0, "a: left alone: the plugin on@market", "b: adopted")
}

// linkWorkTree makes the files by which git ties the work tree "linked" to the repository in "project".
func (u user) linkWorkTree() {
	u.Write("project/.git/worktrees/linked/commondir", "../..\n")
	u.Write("project/.git/worktrees/linked/gitdir", u.Path("linked/.git")+"\n")
	u.Write("linked/.git", "gitdir: "+u.Path("project/.git/worktrees/linked")+"\n")
}

func TestLocalServersAreFoundFromALinkedWorkTree(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.linkWorkTree()
	u.Dir = u.Path("linked")
	u.Write(".claude.json", toJSON(entry{"projects": entry{filepath.ToSlash(u.Path("project")): entry{"mcpServers": entry{"a": entry{"command": "prog"}}}}}))
	u.mcpman("adopt", "claude-code", "--scope", "local", "--no-verify").Want(0, "a: adopted")
	equal(t, "projects", len(gjson.Get(u.Read(".claude.json"), "projects").Map()), 1)
}

func TestTheServersOfDSHsOwnManagerKeepTheirNames(t *testing.T) {
	t.Parallel()
	const profile, row = ".dsh/profiles/web/cordis.patch.yml", "- id: mcp-manager\n  config:\n    servers:\n" +
		"      docs: {transport: stdio, command: theirs, env: {A: '${env:A}', B: '${credential:B}'}}\n"
	u := newUser(t, entry{"docs": entry{"command": "ours"}, "other": entry{"command": "other"}})
	u.Write(profile, row)
	u.mcpman("connect", "dsh", "--each").Want(0)
	clitest.Contains(t, u.Read(".dsh/cordis.patch.yml"), "serverName: other")
	clitest.Lacks(t, u.Read(".dsh/cordis.patch.yml"), "serverName: docs")
	u.mcpman("adopt", "dsh", "--profile", "web", "--dry-run").Want(0, "docs: left alone: DSH's own manager")
	u.mcpman("import", "dsh", "--profile", "web", "--registry", "copy.json").Want(0, "mcpman secret set B")
	equal(t, "its variables", gjson.Get(u.Read("copy.json"), "mcpServers.docs.env|@ugly").Raw, `{"A":"${A}","B":"${B}"}`)
	equal(t, "the profile", u.Read(profile), row)
}

func TestAnAdoptedRegistryIsFitForDotfiles(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Env = append(u.Env, "GITHUB_TOKEN=from-the-shell")
	server := func(token string) entry {
		return fake("-label", token[:4]).with("env", entry{"GITHUB_TOKEN": token, "NOTES": u.Path("notes"), "NEIGHBOUR": u.Home + "2"})
	}
	u.Write(".claude.json", toJSON(entry{"mcpServers": entry{"github": server("work-token"), "personal": server("home-token")}}))
	u.mcpman("adopt", "claude-code").Want(0, "secret store")
	clitest.Lacks(t, u.Read(registryFile), "-token", strings.Trim(toJSON(u.Path("notes")), `"`))
	if name := u.registered("github").Get("env.GITHUB_TOKEN").Str; !regexp.MustCompile(`^\$\{GITHUB_TOKEN_[0-9A-F]{4}\}$`).MatchString(name) {
		t.Errorf("the token is called %s", name)
	}
	clitest.Contains(t, u.variablesOf("github"), "\nGITHUB_TOKEN=work-token\n", "\nNOTES="+u.Path("notes")+"\n", "\nNEIGHBOUR="+u.Home+"2\n")
	clitest.Contains(t, u.variablesOf("personal"), "\nGITHUB_TOKEN=home-token\n")
	clitest.Contains(t, u.mcpman("export", "github", "--format", "codex").Want(0).Stdout, toJSON(u.Path("notes")))
}

func TestClineIsGivenTheTokenAndTheTime(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake().with("env", entry{"T": "${MY_TOKEN}"})})
	u.Env = append(u.Env, "CLINE_DATA_DIR="+u.Path("data"))
	u.mcpman("connect", "cline", "--each").Want(0)
	equal(t, "entry", u.hostEntry("data/settings/cline_mcp_settings.json", "s").Get("[timeout,transport.env.MY_TOKEN]").Raw, `[3600,"${env:MY_TOKEN}"]`)

	u.Stdin, u.Env = "stored", append(u.Env, "MY_TOKEN=${env:MY_TOKEN}") // This is what Cline passes for an unset variable.
	u.mcpman("secret", "set", "MY_TOKEN").Want(0)
	clitest.Contains(t, u.variablesOf("s"), "\nT=stored\n")
}

func TestAnEnvFileIsReadAtEachStart(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Dir = filepath.Dir(u.Write("work/.env", "\ufeffAPI_TOKEN=first\r\n"))
	u.mcpman("add", "s", "--env-file", ".env", "--", clitest.Binary("fakeserver")).Want(0)
	u.Dir = u.Home
	u.Write("work/.env", "API_TOKEN=second\n")
	clitest.Contains(t, u.variablesOf("s"), "\nAPI_TOKEN=second\n")
	equal(t, "error", os.Remove(u.Path("work/.env")), nil)
	u.mcpman("call", "s", "env").Want(1, "envFile", u.Path("work/.env"))
}

func TestNoEntryOfOursIsMergedWithAProjectsOwn(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"docs": fake(), "later": fake("-label", "later")})
	u.newProject(map[string]string{".codex/config.toml": "[mcp_servers.docs]\nurl = 'http://127.0.0.1:1/'\n"})
	u.mcpman("connect", "codex", "--each").Want(0, "docs is not offered")
	clitest.Lacks(t, u.Read(".codex/config.toml"), "mcp_servers.docs")
	u.mcpman("doctor").Want(0)
	u.Write("project/.codex/config.toml", "[mcp_servers.later]\nargs = ['prod']\n")
	u.mcpman("doctor").Want(1, `Codex merges our entry "later"`)
}

func TestTheUserIsToldToQuitClaudeDesktop(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	for _, args := range [][]string{{"connect", "claude-desktop", "--each", "--dry-run"}, {"connect", "claude-desktop", "--each"}, {"disable", "s"}, {"disconnect", "claude-desktop"}} {
		u.mcpman(args...).Want(0, "quit Claude Desktop")
	}
}

func TestARowStaysUnderADSHProfileThatReadsItsPatchesOnce(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write(".dsh/profiles/batch/package.json", `{"dsh": {"profile": {"patchReload": "startup"}}}`)
	u.mcpman("connect", "dsh", "--each").Want(0)
	h := u.Serve("mcpman", "serve", "--names", "short", "--host", "dsh", "--manage", "all")
	clitest.Lacks(t, callText(h, "mcp_manage_add", toJSON(fake().with("name", "s"))), "taken back", "plugin")
	clitest.Contains(t, u.Read(".dsh/cordis.patch.yml"), "serverName: s")
	h.Call("s__pid", "{}")
}

func TestAdoptStartsNothingThatTheHostWouldNot(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.writeServers(claudeFile, entry{
		"plain":   entry{"command": "a", "args": []string{}, "env": entry{}},
		"remote":  entry{"type": "http", "url": "https://example.test/mcp", "headers": entry{"A": "b"}},
		"untyped": entry{"url": "https://example.test/untyped"},
		"number":  entry{"command": "b", "env": entry{"PORT": 3000}},
		"list":    entry{"command": []string{"c", "d"}},
		"case":    entry{"command": "e", "Args": []string{"--write"}},
		"foreign": entry{"type": "http", "serverUrl": "https://example.test/foreign"},
		"tilde":   entry{"command": "~/bin/f"},
	})
	report := u.mcpman("adopt", "claude-code", "--no-verify", "--json").Want(0, "Claude Code skips it").JSON()
	equal(t, "adopted", report.Get("servers.#(adopted==true)#.name").Raw, `["plain","remote"]`)
}

func TestAnEntryThatACodexProfileOverridesIsLeftAlone(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write(codexFile, "[mcp_servers.db]\ncommand = 'db'\nargs = ['dev']\n[mcp_servers.docs]\ncommand = 'docs'\n")
	u.Write(".codex/work.config.toml", "[mcp_servers.db]\nargs = ['prod']\n[mcp_servers.docs]\nenabled = false\n")
	report := u.mcpman("adopt", "codex", "--no-verify", "--json").Want(0, "work.config.toml").JSON()
	equal(t, "adopted", report.Get("servers.#(adopted==true)#.name").Raw, `["docs"]`)
}

func TestAPasswordThatLooksLikeAVariableIsHiddenAndStored(t *testing.T) {
	t.Parallel()
	for host, passwords := range map[string][]string{
		"claude-code":    {"Xq7${Zk9", "${Xq7!Zk9", "Xq7${1 2}Zk9", "Xq7${word}Zk9"},
		"gemini":         {"Xq7${Zk9"},
		"claude-desktop": {"Xq7${Zk9", "Xq7${word}Zk9", "Xq7-${word}-Zk9"},
	} {
		for i, password := range passwords {
			t.Run(fmt.Sprint(host, " ", i), func(t *testing.T) { // The name becomes part of paths that are printed.
				t.Parallel()
				u := newUser(t, nil)
				server := fake().with("env", entry{"DB_PASSWORD": password})
				original := toJSON(entry{"mcpServers": entry{"s": server}})
				u.Write(u.configPath(host), original)
				for _, command := range []string{"adopt HOST --dry-run", "adopt HOST", "show s", "export", "disconnect HOST --dry-run"} {
					said := u.mcpman(strings.Fields(strings.Replace(command, "HOST", host, 1))...).Want(0)
					clitest.Lacks(t, said.Stdout+said.Stderr, "Xq7", "Zk9")
				}
				clitest.Lacks(t, u.Read(registryFile), "Xq7", "Zk9")
				want := "\nDB_PASSWORD=" + password + "\n"
				h := u.Serve("mcpman", "serve", "--server", "s")
				clitest.Contains(t, "\n"+callText(h, "env", `{}`)+"\n", want)
				u.mcpman("disconnect", host).Want(0)
				equal(t, "config", u.Read(u.configPath(host)), original)
			})
		}
	}
}
