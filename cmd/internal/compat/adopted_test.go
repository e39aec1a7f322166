//go:build e2e

package compat

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// The tests in this file cover what only the second release could store.

// adoptedHome returns a home in which the release has adopted one server from each of four hosts, and those hosts' original files.
func adoptedHome(t *testing.T) (home, []hostConfig) {
	t.Helper()
	t.Parallel()
	h, server := emptyHome(t, second), clitest.Binary("fakeserver")
	configs := []hostConfig{
		{"claude-code", ".claude.json", fmt.Sprintf(`{"mcpServers": {"files": {"command": %q, "env": {"API_TOKEN": "literal-token-1"}}}}`, server)},
		{"gemini", ".gemini/settings.json", fmt.Sprintf(`{"mcpServers": {"a/b": {"command": %q, "args": ["-label", "g"], "excludeTools": ["crash"]}}}`, server)},
		{"codex", ".codex/config.toml", fmt.Sprintf("# mine\n[mcp_servers.notes]\ncommand = %q\nargs = [\"-label\", \"c\"]\n", server)},
		{"dsh", ".dsh/cordis.patch.yml", fmt.Sprintf("- insert:\n    - id: mine\n      name: '@deepseek-ai/dsh-mcp-client'\n"+
			"      config:\n        serverName: rows\n        transport: stdio\n        command: %s\n        args: [-label, d]\n", server)},
	}
	for _, config := range configs {
		h.Write(config.file, config.text)
		h.Run(h.old, "adopt", config.host).Want(0, "adopted")
	}
	return h, configs
}

func TestAdoptedHostsKeepWhatTheyHave(t *testing.T) {
	h, configs := adoptedHome(t)
	h.wantSameTools(".claude.json", "mcpServers.files", "echo")
	h.wantSameTools(".claude.json", "mcpServers.notes", "echo") // That release gave each host the others' servers.
	h.wantSameTools(".claude.json", "mcpServers.mcpman", "mcp_manage_list")
	h.wantSameTools(".gemini/settings.json", "mcpServers.a/b", "echo")
	clitest.Contains(t, clitest.Text(h.startEntry("mcpman", ".claude.json", "mcpServers.files").Call("env", "{}")), "API_TOKEN=literal-token-1")

	var before []string
	for _, config := range configs {
		before = append(before, h.Read(config.file))
	}
	h.Run("mcpman", "list").Want(0)
	h.Run("mcpman", "doctor").Want(0)
	h.Run("mcpman", "disable", "notes").Want(0)
	clitest.Contains(t, h.Read(".codex/config.toml"), "enabled = false")
	h.Run("mcpman", "enable", "notes").Want(0)
	for i, config := range configs {
		now := h.Read(config.file)
		for _, name := range []string{"files", "a-b", "notes", "rows"} {
			clitest.Contains(t, before[i], name)
			clitest.Contains(t, now, name)
		}
	}
}

func TestWhatAHostGainedFromAnotherIsNamedAndSpreadsNoFurther(t *testing.T) {
	h, _ := adoptedHome(t)
	h.Run(h.old, "connect", "cursor").Want(0)
	registry := h.Read(".dsh/mcp-manage/servers.json")
	h.wantSameTools(".cursor/mcp.json", "mcpServers.mcpman", "files__echo")
	h.Run("mcpman", "doctor").Want(0, "mcpman disable files a-b rows --host codex", "mcpman disable files a-b notes rows --host cursor")
	h.Run("mcpman", "connect", "zed", "--each").Want(0)
	clitest.Lacks(t, h.Read(".config/zed/settings.json"), "--server")
	if h.Read(".dsh/mcp-manage/servers.json") != registry {
		t.Error("the registry has been rewritten")
	}

	h.Run("mcpman", "disable", "files", "a-b", "rows", "--host", "codex").Want(0)
	h.Run("mcpman", "disable", "files", "--host", "cursor").Want(0)
	clitest.Lacks(t, h.Read(".codex/config.toml"), "files", "a-b", "rows")
	tools := h.startEntry("mcpman", ".cursor/mcp.json", "mcpServers.mcpman").Tools()
	if slices.Contains(tools, "files__echo") || !slices.Contains(tools, "notes__echo") {
		t.Errorf("Cursor has %v", tools)
	}
	h.wantSameTools(".gemini/settings.json", "mcpServers.files", "echo")
}

func TestAdoptedHostsGetTheirOwnFilesBack(t *testing.T) {
	h, configs := adoptedHome(t)
	for _, config := range configs {
		h.wantRestored(config)
	}
}

func TestAnEntryThatWasTakenOutComesBackWithItsKeys(t *testing.T) {
	t.Parallel()
	h := emptyHome(t, second)
	h.Write(".cursor/mcp.json", `{"mcpServers": {"s": {"command": "prog", "autoApprove": ["echo"]}}}`)
	h.Run(h.old, "adopt", "cursor", "--no-verify").Want(0)
	h.Run(h.old, "disable", "s").Want(0)
	clitest.Lacks(t, h.Read(".cursor/mcp.json"), "autoApprove")
	h.Run("mcpman", "enable", "s").Want(0)
	clitest.Contains(t, h.Read(".cursor/mcp.json"), "autoApprove")
}

func TestEntriesForEachServerStillFollowTheRegistry(t *testing.T) {
	t.Parallel()
	h := emptyHome(t, second)
	h.Run(h.old, "add", "one", "--", clitest.Binary("fakeserver")).Want(0)
	h.Run(h.old, "connect", "claude-code", "--each").Want(0)
	h.wantSameTools(".claude.json", "mcpServers.one", "echo")
	h.Run("mcpman", "add", "two", "--no-verify", "--", "prog").Want(0)
	h.Run("mcpman", "remove", "one").Want(0)
	servers := gjson.Get(h.Read(".claude.json"), "mcpServers")
	if servers.Get("one").Exists() || !servers.Get("two").Exists() {
		t.Errorf("the host has %s", servers.Raw)
	}
	h.wantRestored(hostConfig{"claude-code", ".claude.json", ""})
}

func TestAPinStillHolds(t *testing.T) {
	t.Parallel()
	h := emptyHome(t, second)
	h.Run(h.old, "add", "s", "--", clitest.Binary("fakeserver"), "-tools", h.Write("tools", "")).Want(0)
	h.Run(h.old, "pin", "s").Want(0)
	h.Write("tools", `{"name":"extra","inputSchema":{"type":"object"}}`+"\n")
	h.Run("mcpman", "call", "s", "extra").Want(1, "mcpman pin s")
	h.Run("mcpman", "call", "s", "echo").Want(0)
}

func TestTheLastChangeCanBeUndone(t *testing.T) {
	h, configs := adoptedHome(t)
	h.Run(h.old, "remove", "files").Want(0)
	h.Run("mcpman", "undo").Want(0)
	h.Run("mcpman", "call", "files", "env").Want(0, "API_TOKEN=literal-token-1")
	h.wantRestored(configs[0])
}

func TestTheReleasesCopiesOfATokenCanBeErased(t *testing.T) {
	h, configs := adoptedHome(t)
	h.Run(h.old, "edit", "files", "--env", "API_TOKEN=${NEW_TOKEN}", "--no-verify").Want(0)
	h.Run("mcpman", "secret", "erase-copies").Want(0, "earlier text", "backup", "original token")
	_ = filepath.WalkDir(h.Path(".mcpkit"), func(path string, file fs.DirEntry, _ error) error {
		if file.Type().IsRegular() && (strings.Contains(h.Read(path), "literal-token-1") || filepath.Base(filepath.Dir(path)) == "undo") {
			t.Errorf("%s may still have the token", path)
		}
		return nil
	})
	h.wantRestored(configs[2])
}

func TestProjectRegistriesOpen(t *testing.T) {
	t.Parallel()
	h := emptyHome(t, second)
	h.Dir = filepath.Dir(filepath.Dir(h.Write("project/.git/HEAD", "")))
	shared := hostConfig{"cursor", "project/.cursor/mcp.json", fmt.Sprintf(
		`{"mcpServers": {"s": {"command": %q, "args": ["-journal", "${workspaceFolder}/journal"], "env": {"API_TOKEN": "literal-token-2"}}}}`, clitest.Binary("fakeserver"))}
	h.Write(shared.file, shared.text)
	h.Run(h.old, "adopt", "cursor", "--scope", "project").Want(0, "adopted")
	h.Run(h.old, "pin", "s", "--project").Want(0)
	h.Run(h.old, "add", "mine", "--scope", "local", "--", clitest.Binary("fakeserver")).Want(0)

	h.Dir = filepath.Dir(h.Write("project/sub/file", ""))
	h.Write("project/journal", "")
	clitest.Contains(t, clitest.Text(h.startEntry("mcpman", shared.file, "mcpServers.s").Call("env", "{}")), "API_TOKEN=literal-token-2")
	clitest.Contains(t, h.Read("project/journal"), "start")
	if !h.Run("mcpman", "list", "--project", "--json").JSON().Get("servers.0.pinned").Bool() {
		t.Error("the project's server has lost its pin")
	}
	h.Run("mcpman", "add", "mine", "--scope", "local", "--no-verify", "--", "prog").Want(1, "--replace")
	h.Dir = h.Path("project")
	h.wantRestored(shared, "--scope", "project")
}

func TestSecretSourcesAndLoginSettingsAreKept(t *testing.T) {
	t.Parallel()
	h := emptyHome(t, second)
	h.Run(h.old, "secret", "set", "TOKEN", "--command", "--", "echo", "from-a-command").Want(0)
	h.Run(h.old, "add", "s", "--env", "GIVEN=${TOKEN}", "--", clitest.Binary("fakeserver")).Want(0)
	h.Run("mcpman", "call", "s", "env").Want(0, "GIVEN=from-a-command")

	h.Run(h.old, "add", "docs", h.Start("fakeoauth", "-any-scope").FirstLine()).Want(0)
	h.login(h.old, "docs", "--scope", "chosen-scope")
	clitest.Contains(t, h.login("mcpman", "docs"), "chosen-scope")
}

func TestTheHistoryAndTheLastGoodRegistryAreRead(t *testing.T) {
	t.Parallel()
	h := emptyHome(t, second)
	h.Run(h.old, "add", "s", "--", clitest.Binary("fakeserver")).Want(0)
	h.Run(h.old, "call", "s", "echo").Want(0)
	if got := h.Run("mcpman", "history", "--json").JSON().Get("calls.#.tool").Raw; got != `["echo"]` {
		t.Errorf("the history has calls of %s", got)
	}
	h.Write(".dsh/mcp-manage/servers.json", "{broken")
	if tools := h.Serve("mcpman", "serve", "--server", "s").Tools(); !slices.Contains(tools, "echo") {
		t.Errorf("with a broken registry, the entry lists %v", tools)
	}
}
