package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func jsonConfig(key, server string) string {
	return "// mine\n{\n    \"theme\": 1.0,\n    \"" + key + "\": {\n        \"own\": " + server + ", // kept\n    },\n}\n"
}

// configs holds a file for each host, as its user might have it, with one server.
// Where the host has variables, that needs MY_TOKEN.
var configs = map[string]string{
	"claude-code":    jsonConfig("mcpServers", `{"type": "stdio", "command": "prog", "args": ["a"], "env": {"T": "${MY_TOKEN}"}}`),
	"claude-desktop": jsonConfig("mcpServers", `{"command": "prog", "args": ["a"]}`),
	"cursor":         jsonConfig("mcpServers", `{"command": "prog", "args": ["a"], "env": {"T": "${env:MY_TOKEN}"}}`),
	"windsurf":       jsonConfig("mcpServers", `{"command": "prog", "args": ["a"], "env": {"T": "${env:MY_TOKEN}"}}`),
	"gemini":         jsonConfig("mcpServers", `{"command": "prog", "args": ["a"], "env": {"T": "$MY_TOKEN"}}`),
	"vscode":         jsonConfig("servers", `{"type": "stdio", "command": "prog", "args": ["a"], "env": {"T": "${env:MY_TOKEN}"}}`),
	"zed":            jsonConfig("context_servers", `{"command": {"path": "prog", "args": ["a"]}}`),
	"opencode":       jsonConfig("mcp", `{"type": "local", "command": ["prog", "a"], "environment": {"T": "{env:MY_TOKEN}"}}`),
	"copilot":        jsonConfig("mcpServers", `{"type": "local", "command": "prog", "args": ["a"], "env": {"T": "${MY_TOKEN}"}, "tools": ["*"]}`),
	"qwen":           jsonConfig("mcpServers", `{"command": "prog", "args": ["a"], "env": {"T": "$MY_TOKEN"}}`),
	"cline":          jsonConfig("mcpServers", `{"transport": {"type": "stdio", "command": "prog", "args": ["a"]}}`),
	"codex":          "# mine\nmodel = 'm'\n\n[mcp_servers.own]\ncommand = \"prog\"\nargs = [\n  \"a\",\n]\nenv_vars = [\"MY_TOKEN\"]\n\n[other] # kept\nx = 1\n",
	"dsh": "# mine\n- insert:\n    - id: own\n      name: '@deepseek-ai/dsh-mcp-client'\n      config:\n        serverName: own\n        transport: stdio\n" +
		"        command: prog\n        args: [a]\n        env:\n          T: !!js process.env.MY_TOKEN\n- id: other # kept\n  disabled: !!js 1 > 2\n",
}

// configPath asks connect where a host's file is.
func (u user) configPath(host string) string {
	return u.mcpman("connect", host, "--dry-run", "--json").Want(0).JSON().Get("files.@reverse.0.path").Str
}

func TestConnectThenDisconnectGivesBackTheBytes(t *testing.T) {
	t.Parallel()
	for host, config := range configs {
		t.Run(host, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, nil)
			path := u.configPath(host)
			for _, original := range []string{"", config, "\ufeff" + strings.ReplaceAll(strings.TrimSpace(config), "\n", "\r\n")} {
				if original != "" {
					u.Write(path, original)
				}
				u.mcpman("connect", host, "--", "--manage", "existing").Want(0)
				connected := u.Read(path)
				clitest.Contains(t, connected, "mcpkit-bin", "short", "servers.json", "existing")
				equal(t, "files changed the second time", u.mcpman("connect", host, "--json", "--", "--manage", "existing").JSON().Get("files").Raw, "[]")
				u.mcpman("disconnect", host).Want(0)
				equal(t, "file", u.Read(path), original)
			}
		})
	}
}

func TestImportMovesAServerFromEveryHost(t *testing.T) {
	t.Parallel()
	for host, config := range configs {
		t.Run(host, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, nil)
			path := u.Write(u.configPath(host), config)
			u.mcpman("import", host, "--move").Want(1, "connect", "permission rules")
			equal(t, "file before connect", u.Read(path), config)
			own := gjson.Get(u.Read(registryFile), "mcpServers.own|@ugly")
			clitest.Contains(t, own.Raw, `"command":"prog","args":["a"]`)
			equal(t, "has the variable", strings.Contains(own.Raw, `:"${MY_TOKEN}"`), strings.Contains(config, "MY_TOKEN"))

			u.mcpman("connect", host).Want(0)
			u.mcpman("import", host, "--move").Want(0, "moved", "backup")
			clitest.Contains(t, u.Read(path), "mine", "kept", "mcpman")
			clitest.Lacks(t, u.Read(path), `"prog"`, "command: prog")
			u.mcpman("disconnect", host).Want(0, "no longer has own", "mcpman export own --format "+host)
		})
	}
}

func TestImportReadsRealFilesWhole(t *testing.T) {
	t.Parallel()
	expected, err := os.ReadFile(clitest.Shared(t, "hosts/expected.json"))
	if err != nil {
		t.Fatal(err)
	}
	for file, names := range gjson.ParseBytes(expected).ForEach {
		u := newUser(t, nil)
		original := u.Read(clitest.Shared(t, "hosts/"+file.Str))
		result := u.mcpman("import", u.Write("any name", original)).Want(0)
		list := u.mcpman("list", "--json").Want(0)
		equal(t, file.Str, list.JSON().Get("servers.#.name").Raw, names.Get("@ugly").Raw)
		equal(t, "invalid entries", list.JSON().Get("servers.#.error").Raw, "[]")
		clitest.Lacks(t, result.Stdout+result.Stderr+list.Stdout, "FAKE")
	}
}

func TestImportSaysWhatItCouldNotCarryOver(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"taken": entry{"command": "mine"}})
	path := u.Write(u.configPath("vscode"), `{"servers": {
		"my server/1": {"command": "prog"},
		"asks": {"url": "http://127.0.0.1:1/mcp", "headers": {"Authorization": "Bearer ${input:api-key}"}},
		"dotenv": {"command": "prog", "envFile": ".env"},
		"taken": {"command": "theirs"}}}`)
	u.mcpman("connect", "vscode").Want(0)
	before := u.Read(path) + u.Read(registryFile)
	u.mcpman("import", "vscode", "--move", "--dry-run").Want(0, "Nothing was changed")
	equal(t, "files", u.Read(path)+u.Read(registryFile), before)

	u.mcpman("import", "vscode", "--move").Want(0, "my server/1", "mcpman secret set", "envFile", "conflict", "one of our bridges")
	equal(t, "left in the host", gjson.Get(u.Read(path), "servers.@keys").Raw, `["asks","dotenv","taken","mcpman"]`)
	equal(t, "command", gjson.Get(u.Read(registryFile), "mcpServers.taken.command").Str, "mine")
}

func TestImportConvertsAnotherManagersList(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	path := u.Write(registryFile, `{"servers": [{"name": "a", "transport": "stdio", "command": "prog", "enabled": false}]}`)
	u.mcpman("import", path).Want(1, "--move")
	u.mcpman("import", path, "--move").Want(0, "no longer")
	equal(t, "servers", u.mcpman("list", "--json").JSON().Get("servers.#.[name,enabled]").Raw, `[["a",false]]`)
}

func TestConnectForwardsVariablesAndHidesTokens(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake().with("env", entry{"A": "${MY_TOKEN}"})})
	u.Env = append(u.Env, "MY_TOKEN=hunter2")
	for host, want := range map[string]string{"dsh": "process.env.MY_TOKEN", "codex": `"MY_TOKEN"`, "gemini": "${MY_TOKEN}", "cursor": "${env:MY_TOKEN}"} {
		clitest.Lacks(t, u.mcpman("connect", host, "--dry-run").Want(0, want).Stdout, "hunter2")
	}
	u.mcpman("connect", "codex", "--dry-run").Want(0, "HTTPS_PROXY", "NODE_EXTRA_CA_CERTS", "DBUS_SESSION_BUS_ADDRESS")
	u.Env = append(u.Env, "HTTPS_PROXY=http://127.0.0.1:1")
	clitest.Lacks(t, u.mcpman("connect", "cursor", "--dry-run").Want(0, "${env:HTTPS_PROXY}").Stdout, "SSL_CERT_FILE")

	u.Write("token", "\ufeffopen-sesame\r\n")
	connect := []string{"connect", "cursor", "--http", "http://127.0.0.1:1/mcp", "--token-file", "token"}
	clitest.Lacks(t, u.mcpman(append(connect, "--dry-run")...).Want(0).Stdout+u.mcpman(connect...).Want(0).Stdout, "open-sesame")
	equal(t, "header", gjson.Get(u.Read(".cursor/mcp.json"), "mcpServers.mcpman.headers.Authorization").Str, "Bearer open-sesame")
}

func TestAProjectsConfigGetsNoToken(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Dir = filepath.Dir(u.Write("project/token", "open-sesame"))
	for host, file := range map[string]string{"claude-code": ".mcp.json", "codex": ".codex/config.toml"} {
		u.mcpman("connect", host, "--scope", "project", "--http", ":1", "--token-file", "token").Want(0, "MCPKIT_TOKEN")
		clitest.Contains(t, u.Read("project/"+file), "MCPKIT_TOKEN")
		clitest.Lacks(t, u.Read("project/"+file), "open-sesame")
	}
	u.mcpman("connect", "zed", "--scope", "project", "--http", ":1", "--token-file", "token").Want(1, "no place for one")
}

func TestConnectReportsMistakesAndWhatItReplaces(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"files": fake()})
	u.mcpman("connect", "cursor", "--", "--lazzy").Want(2, "did you mean --lazy?")
	u.mcpman("connect", "cursor", "--", "--only", "files,flies").Want(0, `no server named "flies"`)
	u.mcpman("connect", "cursor", "--", "--only", "files").Want(0, "replaces", "files,flies")
	u.mcpman("connect", "cursor", "--registry", "typo.json").Want(0, "typo.json does not exist")
	u.mcpman("connect", "cursor", "--", "--project").Want(2, "--scope project")
	u.mcpman("connect", "cursor", "--each", "--scope", "project").Want(2, "serves every project")
	u.Dir = filepath.Dir(u.Write("project/.mcp.json", `{"mcpServers": {"mcpman": {"command": "theirs"}}}`))
	u.mcpman("connect", "claude-code").Want(0, "hides ours", ".mcp.json")
}

func TestAHostsFilesAreAllRead(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	full := u.Write(".config/opencode/opencode.json", configs["opencode"])
	empty := u.Write(".config/opencode/opencode.jsonc", `{"$schema": "x"}`)
	u.Write(".config/opencode/opencode.jsonc", `{"mcp": {"more": {"type": "local", "command": ["prog"]}}}`)
	u.mcpman("adopt", "opencode", "--no-verify").Want(0, "own: adopted", "more: adopted")
	clitest.Lacks(t, u.Read(full)+u.Read(empty), `"prog"`)

	old := u.Write(".codeium/windsurf/mcp_config.json", configs["windsurf"])
	devin := filepath.Dir(u.Write(".config/devin/other", ""))
	if runtime.GOOS == "windows" {
		devin = filepath.Dir(u.Write("AppData/Roaming/devin/other", ""))
	}
	u.mcpman("connect", "windsurf").Want(0)
	clitest.Contains(t, u.Read(filepath.Join(devin, "mcp_config.json")), "mcpman")
	equal(t, "the old file", u.Read(old), configs["windsurf"])
}

func TestALaterReleasesKeysInTheLedgerAreKept(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	const ledger = ".mcpkit/connections.json"
	u.mcpman("connect", "cursor").Want(0)
	u.Write(ledger, strings.Replace(strings.Replace(u.Read(ledger), "{", `{"later": [1],`, 1), `"host":`, `"extra": true, "host":`, 1))
	u.mcpman("connect", "cursor", "--", "--lazy").Want(0)
	u.mcpman("connect", "zed").Want(0)
	equal(t, "keys", gjson.Get(u.Read(ledger), "[later.0,connections.0.extra,connections.#]").Raw, "[1,true,2]")
}

func TestACommandIsFoundUnderABarePath(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Env = append(u.Env, "PATH="+filepath.Dir(clitest.Binary("fakeserver")))
	u.mcpman("add", "s", "--", "fakeserver").Want(0)
	u.Env = append(u.Env, "PATH="+u.Home)
	clitest.Contains(t, callText(u.serve(), "s__env", "{}"), "mcpkit-bin")
}

func TestConnectWritesHomebrewsStableLink(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no Homebrew")
	}
	u := newUser(t, nil)
	binary, link := u.Write("brew/Caskroom/mcpkit/1.0.0/mcpman", u.Read(clitest.Binary("mcpman"))), u.Path("brew/bin/mcpman")
	u.Write("brew/bin/other", "")
	equal(t, "errors", [2]error{os.Chmod(binary, 0o755), os.Symlink(binary, link)}, [2]error{})
	clitest.Eventually(t, "the copy runs", func() bool { // Another test's fork may still hold it open for writing.
		connect := u.Command("mcpman", "connect", "cursor")
		connect.Path, connect.Args[0] = binary, binary
		return connect.Run() == nil
	})
	equal(t, "command", gjson.Get(u.Read(".cursor/mcp.json"), "mcpServers.mcpman.command").Str, link)
}
