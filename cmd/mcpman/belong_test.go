package main

import (
	"fmt"
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const (
	claudeFile = ".claude.json"
	cursorFile = ".cursor/mcp.json"
	codexFile  = ".codex/config.toml"
	dshFile    = ".dsh/cordis.patch.yml"
)

func (u user) writeServers(file string, servers entry) {
	u.Write(file, toJSON(entry{"mcpServers": servers}))
}

// entryNames returns the names in a plain JSON config, sorted.
func (u user) entryNames(file string) string {
	return strings.Join(slices.Sorted(maps.Keys(gjson.Get(u.Read(file), "mcpServers").Map())), " ")
}

// editInHost sets an entry as the host's own command would or, with nil, removes it.
func (u user) editInHost(file, name string, value any) {
	u.t.Helper()
	text, err := sjson.Delete(u.Read(file), "mcpServers."+name)
	if value != nil {
		text, err = sjson.Set(text, "mcpServers."+name, value)
	}
	equal(u.t, "error", err, nil)
	u.Write(file, text)
}

// serversIn returns the servers whose tools are in a list, sorted.
func serversIn(tools []string) string {
	var names []string
	for _, tool := range tools {
		if server, found := strings.CutSuffix(tool, "__pid"); found {
			names = append(names, server)
		}
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// hostsOf returns the hosts that list shows for a server.
func (u user) hostsOf(server string) string {
	return u.mcpman("list", "--json").Want(0).JSON().Get(`servers.#(name=="` + server + `").hosts|@ugly`).Raw
}

func TestAdoptingOneHostChangesNoOther(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.writeServers(claudeFile, entry{"filesystem": fake("-label", "files"), "github": fake().with("env", entry{"GITHUB_TOKEN": "ghp_0123456789abcdefghij"})})
	u.Write(".claude/settings.json", `{"permissions": {"deny": ["mcp__filesystem__crash"]}}`)
	u.Write(codexFile, fmt.Sprintf("[mcp_servers.fs]\ncommand = %q\nargs = ['-label', 'files']\n[mcp_servers.github]\ncommand = %[1]q\n", clitest.Binary("fakeserver")))
	u.Write(dshFile, configs["dsh"])
	u.mcpman("connect", "cursor").Want(0)
	u.mcpman("adopt", "dsh", "--no-verify").Want(0)
	u.mcpman("adopt", "claude-code").Want(0)
	before := u.Read(claudeFile) + u.Read(dshFile) + u.Read(cursorFile)

	u.mcpman("adopt", "codex").Want(0, "fs: adopted; the registry has it already, as filesystem", "github: adopted; its name in the registry is github-codex")
	equal(t, "the other hosts' files", u.Read(claudeFile)+u.Read(dshFile)+u.Read(cursorFile), before)
	equal(t, "the registry", gjson.Get(u.Read(registryFile), "[mcpServers.@keys,mcpServers.@values.#.hosts]|@ugly").Raw,
		`[["own","filesystem","github","github-codex"],[["dsh"],["claude-code","codex"],["claude-code"],["codex"]]]`)
	clitest.Contains(t, u.Read(codexFile), "[mcp_servers.fs]", "[mcp_servers.github]")
	clitest.Lacks(t, u.Read(codexFile)+u.Read(dshFile), "[mcp_servers.filesystem]", "mcp_servers.github-codex", "serverName: github", "GITHUB")
	equal(t, "hosts", u.hostsOf("filesystem"), `["claude-code","codex"]`)
	u.mcpman("list").Want(0, "HOSTS", "claude-code,codex")

	for _, file := range []string{claudeFile, cursorFile} {
		h := u.startEntry(file, "mcpman")
		equal(t, "servers behind mcpman's entry in "+file, serversIn(h.Tools()), "")
		clitest.Lacks(t, callText(h, "mcp_manage_list", "{}")+callText(h, "mcp_manage_tools", `{"query":"pid"}`), "github-codex", `"own"`)
		for _, tool := range []string{"mcp_manage_reload", "mcp_manage_set_enabled"} {
			equal(t, tool+" is refused", h.Call(tool, `{"name":"github-codex","enabled":false}`).Get("isError").Bool(), true)
		}
		equal(t, "the call is refused", h.Call("mcp_manage_call", `{"server":"github-codex","tool":"pid"}`).Get("isError").Bool(), true)
	}

	u.mcpman("rename", "filesystem", "files").Want(0)
	equal(t, "names after a rename", u.entryNames(claudeFile), "filesystem github mcpman")
	equal(t, "tools after a rename", len(u.startEntry(claudeFile, "filesystem").Tools()), fakeTools)
}

func TestAHostGetsAnothersServerOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.writeServers(geminiFile, entry{"a": fake().with("excludeTools", []string{"crash"}), "b": fake("-label", "b")})
	u.Write(".gemini/policies/mine.toml", "[[rule]]\nmcpName = 'b'\ndecision = 'ask_user'\n")
	u.mcpman("adopt", "gemini").Want(0)
	u.mcpman("connect", "claude-code", "--each").Want(0)
	u.mcpman("connect", "cursor").Want(0)
	merged := u.startEntry(cursorFile, "mcpman")
	equal(t, "entries", u.entryNames(claudeFile), "mcpman")

	u.mcpman("enable", "a", "--host", "claude").Want(2, "unknown host")
	u.mcpman("enable", "a", "--host", "Claude-Code").Want(0, "do not come along", "excludeTools", "crash")
	equal(t, "entries", u.entryNames(claudeFile), "a mcpman")
	given := u.hostEntry(claudeFile, "a").Raw

	u.mcpman("connect", "cursor", "--all", "--dry-run").Want(0, "gets: a, b", "mine.toml")
	equal(t, "servers after a dry run", serversIn(merged.Tools()), "")
	u.mcpman("connect", "cursor", "--all").Want(0, "excludeTools", "mine.toml")
	merged.AwaitTool("b__pid", true)

	u.mcpman("disable", "a", "--host", "claude-code").Want(0)
	u.mcpman("disable", "b", "--host", "cursor").Want(0)
	merged.AwaitTool("b__pid", false)
	equal(t, "hosts", u.entryNames(claudeFile)+u.hostsOf("a")+u.hostsOf("b"), `mcpman["cursor","gemini"]["gemini"]`)
	u.Write("stale.json", `{"mcpServers": {"a": `+given+`}}`)
	var args []string
	for _, arg := range u.hostEntry("stale.json", "a").Get("args").Array() {
		args = append(args, arg.Str)
	}
	clitest.Contains(t, u.Spawn("mcpman", args...).Request("initialize", `{"protocolVersion":"2025-11-25"}`).Raw, "belongs to other hosts")

	u.mcpman("disable", "a", "--host", "gemini").Want(0)
	equal(t, "entries", u.entryNames(geminiFile), "b mcpman")
	u.mcpman("undo").Want(0)
	clitest.Contains(t, u.hostEntry(geminiFile, "a").Raw, "excludeTools", "--server")
}

func TestANewServerIsForEveryHostUnlessHostsAreNamed(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.writeServers("kiro.json", entry{})
	u.mcpman("connect", "claude-code", "--each").Want(0)
	u.mcpman("connect", "--file", "kiro.json", "--each").Want(0)
	u.mcpman("connect", "--file", "junie.json", "--each").Want(0)
	u.mcpman("add", "all", "--no-verify", "--", "a").Want(0, "Every connected host gets all: claude-code, ~/kiro.json, ~/junie.json")
	u.mcpman("add", "typo", "--no-verify", "--hosts", "claud-code", "--", "t").Want(1, "did you mean claude-code?")
	u.mcpman("add", "one", "--no-verify", "--hosts", "kiro.json", "--", "b").Want(0)
	u.Stdin = `{"mcpServers": {"pasted": {"command": "c", "args": ["a-bare-key-0123456789"]}}}`
	clitest.Lacks(t, u.mcpman("import", "-", "--hosts", "claude-code").Want(0).Stdout, "bare-key")
	equal(t, "entries", u.entryNames(claudeFile)+"; "+u.entryNames("kiro.json")+"; "+u.entryNames("junie.json"), "all mcpman pasted; all mcpman one; all mcpman")

	u.mcpman("edit", "one", "--no-verify", "--hosts", "junie.json").Want(0)
	u.mcpman("disable", "all", "--host", "junie.json").Want(0, "Until now every host got all")
	equal(t, "entries", u.entryNames(claudeFile)+"; "+u.entryNames("kiro.json")+"; "+u.entryNames("junie.json"), "all mcpman pasted; all mcpman; mcpman one")

	u.startEntry(claudeFile, "mcpman").Call("mcp_manage_add", `{"name":"agents","url":"`+u.Start("fakeserver", "-http", "streamable").FirstLine()+`"}`)
	equal(t, "hosts of the agent's server", u.hostsOf("agents"), `["claude-code"]`)
}

func TestEveryViewShowsWhatItsHostGets(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{
		"all": fake(), "cursors": fake("-journal", "journal").with("hosts", []string{"cursor"}),
		"others": fake("-label", "o").with("hosts", []string{"other"}), "nobodys": fake("-label", "n").with("hosts", []string{}),
	})
	equal(t, "a bridge that is not told", serversIn(u.serve().Tools()), "all others")
	equal(t, "one that is told", serversIn(u.serve("--host", "codex", "--only", "all,cursors").Tools()), "all")

	url := u.serveHTTP("--no-auth")
	list := func(address string) (names []string) {
		for _, name := range joinHTTP(t, address).post(`{"jsonrpc":"2.0","id":2,"method":"tools/list"}`)().Get("result.tools.#.name").Array() {
			names = append(names, name.Str)
		}
		return names
	}
	equal(t, "over HTTP", serversIn(list(url))+"; "+serversIn(list(url+"?host=codex")), "all others; all")
	equal(t, "starts of a server that no host has asked for", u.journalled("start"), 0)
	u.mcpman("connect", "cursor", "--http", url).Want(0)
	equal(t, "by the URL that connect wrote", serversIn(list(u.hostEntry(cursorFile, "mcpman").Get("url").Str)), "all cursors")
	equal(t, "the first hosts afterwards", serversIn(list(url))+"; "+serversIn(list(url+"?host=codex")), "all others; all")
	codex := joinHTTP(t, url+"?host=codex")
	clitest.Lacks(t, codex.call("mcp_manage_list", "{}")().Raw, "cursors")
	equal(t, "a call is refused", codex.call("mcp_manage_call", `{"server":"cursors","tool":"pid"}`)().Get("result.isError").Bool(), true)

	equal(t, "tools by name", len(list(url+"/cursors")), fakeTools)
	for _, path := range []string{"/cursors?host=codex", "?host=nonsense"} {
		status, _ := fetch(t, "POST", url+path, initialize, "Content-Type", "application/json")
		equal(t, "status of "+path, status, http.StatusNotFound)
	}
	equal(t, "a bridge that names a server", serversIn(u.serve("--only", "cursors").Tools()), "cursors")
	u.mcpman("call", "nobodys", "pid").Want(0)
}

func TestWhatTheUserRemovesInAHostStaysRemoved(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"gained": fake("-label", "g")})
	u.writeServers(claudeFile, entry{"files": fake(), "kept": fake("-label", "k"), "failing": entry{"command": "no-such-program"}})
	u.mcpman("adopt", "claude-code").Want(0)
	equal(t, "warnings", u.mcpman("list").Want(0).Stderr, "")
	u.editInHost(claudeFile, "files", nil)
	u.editInHost(claudeFile, "gained", nil)

	equal(t, "servers behind mcpman's entry", serversIn(u.startEntry(claudeFile, "mcpman").Tools()), "")
	clitest.Lacks(t, u.mcpman("doctor").Want(0).Stdout, "warn")
	equal(t, "hosts", u.hostsOf("files"), "[]")
	for _, command := range []string{
		"disable files gained", "enable files gained", "remove files gained", "undo", "rename files renamed", "doctor --fix",
		"connect claude-code --each", "disconnect claude-code", "adopt claude-code kept",
	} {
		u.mcpman(strings.Fields(command)...).Want(0)
		equal(t, "entries after "+command, strings.TrimSuffix(u.entryNames(claudeFile), " mcpman"), "failing kept")
	}
	u.mcpman("enable", "renamed", "--host", "claude-code").Want(0)
	equal(t, "entries", u.entryNames(claudeFile), "failing kept mcpman renamed")

	u.editInHost(claudeFile, "later", fake("-label", "l"))
	for _, command := range []string{"list", "doctor"} {
		u.mcpman(command).Want(0, "Claude Code runs later itself", "mcpman adopt claude-code")
	}
	u.newProject(nil)
	local := entry{filepath.ToSlash(u.Path("project")): entry{"mcpServers": entry{"local": fake()}}}
	u.Write(claudeFile, strings.Replace(u.Read(claudeFile), "{", `{"projects":`+toJSON(local)+",", 1))
	u.mcpman("list").Want(0, "Claude Code runs local itself", "in "+u.Path("project")+", run: mcpman adopt claude-code --scope local")
	u.mcpman("disconnect", "claude-code").Want(0)
	u.editInHost(claudeFile, "kept", nil)
	u.mcpman("adopt", "claude-code").Want(0)
	equal(t, "entries after another adopt", u.entryNames(claudeFile), "failing later mcpman renamed")
	equal(t, "warnings of what adopt has seen", u.mcpman("list").Want(0).Stderr, "")
}

func TestAServerIsSwitchedInOneProject(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake("-journal", "journal"), "off": fake("-label", "o").with("enabled", false)})
	u.mcpman("connect", "claude-code", "--each").Want(0)
	u.mcpman("connect", "cursor").Want(0)
	u.newProject(nil)
	u.mcpman("disable", "a", "--here").Want(0, "Disabled a in "+u.Path("project"))
	u.mcpman("enable", "off", "--here").Want(0)
	u.mcpman("rename", "a", "b").Want(0)
	u.mcpman("list").Want(0, "disabled here", "enabled here")
	files, _ := filepath.Glob(u.Path("project/*"))
	equal(t, "files in the project", len(files), len([]string{".git", "sub"}))

	here := u.startEntry(claudeFile, "b")
	equal(t, "tools of the entry", len(here.Tools()), 0)
	equal(t, "a call fails", here.Request("tools/call", `{"name":"pid"}`).Get("result.content.0.text").Int(), 0)
	equal(t, "starts", u.Read("project/sub/journal"), "")
	equal(t, "tools of the other", len(u.startEntry(claudeFile, "off").Tools()), fakeTools)
	equal(t, "servers here", serversIn(u.startEntry(cursorFile, "mcpman").Tools()), "off")

	inProject := u.Dir
	u.Dir = u.Home
	equal(t, "servers elsewhere", serversIn(u.startEntry(cursorFile, "mcpman").Tools()), "b")
	equal(t, "tools elsewhere", [2]int{len(u.startEntry(claudeFile, "b").Tools()), len(u.startEntry(claudeFile, "off").Tools())}, [2]int{fakeTools, 0})

	u.Dir = inProject
	u.mcpman("enable", "b", "--here").Want(0)
	here.AwaitTool("pid", true)
	running := u.startEntry(claudeFile, "b")
	u.Dir = u.Home
	u.mcpman("disable", "b", "--here").Want(0)
	equal(t, "tools after a switch in the home folder", len(running.Tools()), fakeTools)
	u.Dir = inProject
	u.mcpman("disable", "b", "--here").Want(0)
	running.AwaitTool("pid", false)
	u.mcpman("disable", "off", "--here").Want(0)
	equal(t, "entries", u.entryNames(claudeFile), "b mcpman")
}

func TestAServerThatDiffersOnlyByItsFolderIsNotWithheldInSilence(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.writeServers(cursorFile, entry{"own": fake()})
	u.mcpman("connect", "cursor", "--each").Want(0)
	told := []string{"there is not offered in Cursor", "mcpman enable there --host cursor"}
	u.mcpman("add", "there", "--cwd", u.Home, "--", clitest.Binary("fakeserver")).Want(0, told...)
	u.mcpman("doctor").Want(0, told...)
	u.mcpman("enable", "there", "--host", "cursor").Want(0)
	equal(t, "entries", u.entryNames(cursorFile), "mcpman own there")
}

func TestWhatADSHProfileAdoptsReachesNoOtherProfile(t *testing.T) {
	t.Parallel()
	const web, headless = ".dsh/profiles/web/cordis.patch.yml", ".dsh/profiles/headless/cordis.patch.yml"
	u := newUser(t, nil)
	u.Write(web, configs["dsh"])
	u.Write(headless, "[]\n")
	u.mcpman("connect", "dsh", "--profile", "headless", "--each").Want(0)
	u.mcpman("adopt", "dsh", "--profile", "web", "--no-verify").Want(0)
	u.mcpman("connect", "dsh", "--profile", "headless", "--each").Want(0)
	u.mcpman("doctor", "--fix")
	clitest.Lacks(t, u.Read(headless), "serverName: own")
}

func TestAMistypedHostInTheRegistryIsNamed(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	u.mcpman("connect", "cursor", "--each").Want(0)
	u.writeServers(registryFile, entry{"s": fake().with("hosts", []string{"cursr", "Codex", "other", "~/mcp.json"})})
	const warning = `s: unknown host "cursr" (did you mean cursor?)`
	equal(t, "warnings", strings.Count(u.mcpman("list").Want(0, warning).Stderr, "unknown host"), 1)
	u.mcpman("doctor", "--fix").Want(0, warning, "Cursor no longer has an entry for s")
}

func TestAChangeThatMissedABrokenConfigIsListed(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	u.mcpman("connect", "cursor", "--each").Want(0)
	u.Write(cursorFile, "{")
	u.mcpman("remove", "s").Want(0)
	u.mcpman("list").Want(0, "a change to s has not reached")
}

func TestAReplacedServerStaysWithItsHosts(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.writeServers(claudeFile, entry{"s": entry{"command": "old"}})
	u.mcpman("adopt", "claude-code", "--no-verify").Want(0)
	u.mcpman("connect", "cursor", "--each").Want(0)
	u.mcpman("add", "s", "--replace", "--no-verify", "--", "new").Want(0)
	equal(t, "hosts", u.hostsOf("s"), `["claude-code"]`)
	u.mcpman("add", "s", "--replace", "--no-verify", "--hosts", "cursor", "--", "new").Want(0)
	equal(t, "hosts", u.hostsOf("s"), `["cursor"]`)
}

func TestAnAdoptedEntryReturnsBesideTheHostsOwnCopyOfItsServer(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.writeServers(claudeFile, entry{"a": entry{"command": "prog"}, "twin": entry{"command": "prog"}})
	u.mcpman("adopt", "claude-code", "a", "--no-verify").Want(0)
	for _, commands := range [][]string{{"disable a", "enable a"}, {"remove a", "undo"}} {
		for _, command := range commands {
			u.mcpman(strings.Fields(command)...).Want(0)
		}
		equal(t, "entries after "+commands[1], u.entryNames(claudeFile), "a mcpman twin")
	}
}

func TestUndoTakesBackASwitchForOneProject(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Dir = filepath.Dir(u.Write("project/marker", ""))
	u.mcpman("add", "s", "--", clitest.Binary("fakeserver")).Want(0)
	served := func() string { return serversIn(u.Serve("mcpman", "serve", "--names", "short").Tools()) }
	for _, command := range []string{"disable s --here", "disable s --here", "enable s --here"} {
		u.mcpman(strings.Fields(command)...).Want(0)
	}
	u.mcpman("undo").Want(0, "which enabled s in")
	equal(t, "servers", served(), "")
	u.mcpman("enable", "s").Want(0, "s stays off in this project")
	u.mcpman("undo").Want(0, "which disabled s in")
	equal(t, "servers", served(), "s")
	u.mcpman("undo").Want(0, "which added s")
}

const accessFile, accessCopy = ".mcpkit/access.json", ".mcpkit/access.last-good.json"

// withOneServerOffHere returns a user who has the servers a and b, and has switched a off in the working directory.
func withOneServerOffHere(t *testing.T) user {
	u := newUser(t, entry{"a": fake(), "b": fake()})
	u.Dir = filepath.Dir(u.Write("project/marker", ""))
	u.mcpman("disable", "a", "--here").Want(0)
	return u
}

func TestASwitchHoldsInANewBridgeWhileItsFileIsDamaged(t *testing.T) {
	t.Parallel()
	for _, damaged := range []string{`{"registries": {`, `{"registries": 1}`, ""} {
		u := withOneServerOffHere(t)
		u.Write(accessFile, damaged)
		h := u.Serve("mcpman", "serve", "--names", "short")
		equal(t, "servers", serversIn(h.Tools()), "b")
		clitest.Eventually(t, "the file is named", func() bool { return strings.Contains(h.Stderr(), "access.json is damaged") })
		equal(t, "tools of a", len(u.Serve("mcpman", "serve", "--server", "a").Tools()), 0)
		u.mcpman("enable", "a", "--here").Want(1, "access.json is damaged")
		equal(t, "the damaged file", u.Read(accessFile), damaged)
	}
}

func TestASwitchThatWasSetByHandHoldsWhileItsFileIsDamaged(t *testing.T) {
	t.Parallel()
	u := withOneServerOffHere(t)
	for _, text := range []string{strings.Replace(u.Read(accessFile), `"a"`, `"b"`, 1), "{"} {
		u.Write(accessFile, text)
		equal(t, "servers", serversIn(u.Serve("mcpman", "serve", "--names", "short").Tools()), "a")
	}
}

func TestWithNoGoodCopyOfTheSwitchesOnlyARunningBridgeServes(t *testing.T) {
	t.Parallel()
	u := withOneServerOffHere(t)
	running := u.Serve("mcpman", "serve", "--names", "short")
	equal(t, "servers", serversIn(running.Tools()), "b")
	good := u.Read(accessFile)
	u.Write(accessFile, "{")
	u.Write(accessCopy, "{")
	u.writeServers(registryFile, entry{"a": fake(), "b": fake(), "c": fake()})
	running.AwaitTool("c__echo", true)
	equal(t, "servers of the running bridge", serversIn(running.Tools()), "b c")

	started := u.Serve("mcpman", "serve", "--names", "short")
	equal(t, "servers of a new bridge", serversIn(started.Tools()), "")
	clitest.Contains(t, callText(started, "mcp_manage_list", `{}`), "access.json is damaged")
	direct := u.Spawn("mcpman", "serve", "--server", "b")
	clitest.Contains(t, direct.Request("initialize", `{"protocolVersion":"2025-11-25","capabilities":{}}`).Get("error").Raw, "access.json is damaged")

	u.Write(accessFile, good)
	started.AwaitTool("b__echo", true)
}
