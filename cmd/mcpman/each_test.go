package main

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestEntriesFollowTheRegistryAndKeepTheHostsKeys(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": entry{"command": "prog"}, "off": entry{"command": "prog2", "enabled": false}})
	u.Write(cursorFile, `{"mcpServers": {"b": {"command": "theirs"}}}`)
	u.mcpman("connect", "codex", "--each").Want(0, "gains: a.")
	u.mcpman("connect", "cursor", "--each").Want(0)
	u.Write(codexFile, strings.Replace(u.Read(codexFile), "[mcp_servers.a]\n", "[mcp_servers.a] # mine\ndisabled_tools = ['x']\n", 1))
	u.Write(cursorFile, strings.Replace(u.Read(cursorFile), `"a": {`, `"a": {"autoApprove": ["x"], `, 1))
	before := u.Read(codexFile)

	u.mcpman("disable", "a").Want(0)
	clitest.Contains(t, u.Read(codexFile), "enabled = false", "disabled_tools")
	equal(t, "entry where there is no switch", u.hostEntry(cursorFile, "a").Raw, "")
	u.mcpman("enable", "a").Want(0)
	equal(t, "file", u.Read(codexFile), before)

	u.mcpman("rename", "a", "c").Want(0)
	clitest.Contains(t, u.Read(codexFile), "[mcp_servers.c] # mine\ndisabled_tools", `"--server", "c"`)
	u.mcpman("remove", "c").Want(0)
	clitest.Lacks(t, u.Read(codexFile)+u.Read(cursorFile), "--server")
	u.mcpman("undo").Want(0)
	clitest.Contains(t, u.Read(codexFile), "disabled_tools")
	clitest.Contains(t, u.hostEntry(cursorFile, "c").Raw, "autoApprove")

	u.mcpman("add", "b", "--no-verify", "--env", "T=${MY_TOKEN}", "--", "mine").Want(0, "b is not offered in Cursor")
	clitest.Contains(t, u.Read(codexFile), "[mcp_servers.b]", `"MY_TOKEN"`)
	u.mcpman("remove", "b").Want(0)
	equal(t, "their entry", u.hostEntry(cursorFile, "b").Raw, `{"command":"theirs"}`)

	u.Write(cursorFile, "{broken")
	u.mcpman("enable", "off").Want(0, "Cursor was not brought in step", "connect cursor --each")
	clitest.Contains(t, u.Read(codexFile), "[mcp_servers.off]")
}

func TestTheHostsOwnSwitchIsNeverLifted(t *testing.T) {
	t.Parallel()
	const file = ".codex/config.toml"
	u := newUser(t, entry{"a": entry{"command": "prog"}})
	u.mcpman("connect", "codex", "--each").Want(0)
	u.Write(file, strings.Replace(u.Read(file), "[mcp_servers.a]\n", "[mcp_servers.a]\nenabled = false\n", 1))
	u.mcpman("disable", "a").Want(0)
	u.mcpman("enable", "a").Want(0, "stays off in Codex")
	u.mcpman("connect", "codex", "--each").Want(0)
	clitest.Contains(t, u.Read(file), "enabled = false")
}

func TestTheManagersEntryIsNoWayRoundAHostsRule(t *testing.T) {
	t.Parallel()
	const file = ".claude.json"
	u := newUser(t, entry{"named": fake(), "parked": fake("-label", "p"), "direct": fake("-label", "d")})
	u.Write(file, toJSON(entry{"mcpServers": entry{"under another name": fake("-label", "d")}}))
	u.mcpman("connect", "claude-code", "--each", "--", "--manage", "all").Want(0, "gains: named, parked.", "start any program")
	u.mcpman("disable", "parked").Want(0)

	h := u.startEntry(file, "mcpman")
	h.Call("mcp_manage_set_enabled", `{"name":"parked","enabled":true}`)
	for _, server := range []string{"named", "parked", "direct"} {
		equal(t, server+" is refused", h.Call("mcp_manage_call", `{"server":"`+server+`","tool":"pid"}`).Get("isError").Bool(), true)
	}
	clitest.Lacks(t, strings.Join(h.Tools(), " "), "__pid")

	h.Call("mcp_manage_add", toJSON(fake("-label", "n").with("name", "new")))
	equal(t, "the new server is refused", h.Call("new__pid", "{}").Get("isError").Bool(), false)
	equal(t, "entries", gjson.Get(u.Read(file), "mcpServers.@keys").Raw, `["under another name","mcpman","named","parked","new"]`)

	next := u.hostEntry(file, "mcpman").Raw
	u.Write("entry.json", `{"mcpServers": {"mcpman": `+next+`}}`)
	u.Write(file, "{broken")
	clitest.Lacks(t, strings.Join(u.startEntry("entry.json", "mcpman").Tools(), " "), "__pid")
}

// The test stands in for DSH, by starting the commands of its rows.
func TestTheShellWaitsForARunningDSHWhichThenListsAServerOnce(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.mcpman("connect", "dsh", "--each").Want(0)
	own := u.serve("--host", "dsh", "--start-on-call")
	add := u.Start("mcpman", "add", "new", "--", clitest.Binary("fakeserver"))
	clitest.Eventually(t, "the row is written", func() bool { return strings.Contains(u.Read(".dsh/cordis.patch.yml"), "serverName: new") })
	equal(t, "tools of the row", len(u.Serve("mcpman", "serve", "--server", "new", "--start-on-call").Tools()), fakeTools)
	equal(t, "exit code", add.Wait(), 0)
	clitest.Lacks(t, add.Stderr()+strings.Join(own.Tools(), " "), "taken back", "new__pid")
}

func TestGoingFromOneEntryToEachLosesNothingInSilence(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": entry{"command": "prog", "env": entry{"T": "${MY_TOKEN}"}}})
	u.mcpman("connect", "gemini").Want(0)
	text := strings.Replace(u.Read(geminiFile), "${MY_TOKEN}", "by hand", 1)
	u.Write(geminiFile, strings.Replace(text, `"command"`, `"excludeTools": ["a__write"], "command"`, 1))
	u.mcpman("connect", "gemini", "--each").Want(0, `"a__write" under "excludeTools"`, "no longer matches")
	equal(t, "variable", u.hostEntry(geminiFile, "a").Get("env.MY_TOKEN").Str, "by hand")
}

func TestRenameIsRefusedWhileARuleNamesTheServer(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ connect, file, rule string }{
		"permission":  {"claude-code --each", ".claude/settings.json", `{"permissions": {"deny": ["mcp__files__write"]}}`},
		"hook":        {"claude-code --each", ".claude/settings.json", `{"hooks": {"PreToolUse": [{"matcher": "mcp__files__.*"}]}}`},
		"merged form": {"claude-code", ".claude/settings.json", `{"permissions": {"ask": ["mcp__mcpman__files__write"]}}`},
		"policy":      {"gemini --each", ".gemini/policies/mine.toml", "[[rule]]\nmcpName = 'files'\ndecision = 'deny'\n"},
		"pattern":     {"opencode --each", "opencode.json", `{"permission": {"files_write": "deny"}}`},
		"switch":      {"copilot --each", ".copilot/settings.json", `{"disabledMcpServers": ["files"]}`},
		"only":        {"cursor -- --only files", ".cursor/mcp.json", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, entry{"files": entry{"command": "a"}, "file": entry{"command": "b"}})
			path := u.Write(c.file, c.rule)
			u.mcpman(strings.Fields("connect " + c.connect)...).Want(0)
			u.mcpman("rename", "files", "new").Want(1, "would stop matching", path)
			u.mcpman("rename", "file", "new").Want(0)
		})
	}
}

func TestDoctorFindsEntriesThatAreOutOfStep(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake()})
	u.mcpman("connect", "cursor", "--each").Want(0)
	clitest.Lacks(t, u.mcpman("doctor").Want(0).Stdout, "twice", "no entry")
	u.register(entry{"b": fake()})
	u.mcpman("doctor").Want(1, "an entry for a, which is missing", "no entry for b", "mcpman doctor --fix")
	u.mcpman("doctor", "--fix").Want(0, "now has its entry for b")
	u.mcpman("doctor").Want(0)
}
