package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestTheWholeMachineIsAdoptedAndGivenBack(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.mcpman("adopt", "--all").Want(0, "No host was found")
	project := filepath.Dir(u.Write("project/marker", ""))
	originals := map[string]string{
		claudeFile: toJSON(entry{"mcpServers": entry{"files": fake()}, "projects": entry{
			filepath.ToSlash(project):        entry{"mcpServers": entry{"local": fake("-journal", "journal")}},
			filepath.ToSlash(u.Path("gone")): entry{"mcpServers": entry{"stale": fake()}},
		}}),
		cursorFile:                 toJSON(entry{"mcpServers": entry{"fs": fake(), "failing": entry{"command": "no-such-program"}}}),
		geminiFile:                 `{"theme": "dark"}`,
		".qwen/settings.json":      "{broken",
		"project/.cursor/mcp.json": configs["cursor"],
	}
	wantOriginals := func() {
		t.Helper()
		for file, text := range originals {
			equal(t, file, u.Read(file), text)
		}
	}
	for file, text := range originals {
		u.Write(file, text)
	}
	u.mcpman("doctor").Want(0, "Claude Code (claude-code in ~/project) with 1 server, Cursor (cursor) with 2 servers, Gemini CLI", "mcpman adopt --all")
	u.mcpman("adopt", "--all", "cursor").Want(2)
	u.mcpman("adopt", "--all", "--dry-run").Want(1, "Nothing was changed", "--server")
	wantOriginals()

	u.mcpman("adopt", "--all").Want(1, "HOST", "LEFT ALONE", "cursor: failing: left alone", "Adopted 3 servers, saved as 2 new", "qwen: ")
	clitest.Contains(t, u.Read("project/journal"), "start") // The project's server was tried in its project.
	equal(t, "the user's registry", gjson.Get(u.Read(registryFile), "[mcpServers.@keys,mcpServers.files.hosts]|@ugly").Raw, `[["files"],["claude-code","cursor"]]`)
	equal(t, "a host with nothing to adopt", u.Read(geminiFile), originals[geminiFile])
	u.Write(".qwen/settings.json", "{}")
	equal(t, "changed the second time", u.mcpman("adopt", "--all", "--json").Want(0).JSON().Get("hosts.#(changed==true)#").Raw, "[]")

	u.Write(".qwen/settings.json", "{broken")
	u.mcpman("connect", "zed").Want(0)
	u.Write(cursorFile, strings.Replace(u.Read(cursorFile), "{", `{"later":1,`, 1))
	u.mcpman("disconnect", "--all").Want(0, "from Claude Code", "from Cursor", "from Zed")
	equal(t, "the edited file", u.hostEntry(cursorFile, "fs").Get("command").Str+gjson.Get(u.Read(cursorFile), "later").Raw, clitest.Binary("fakeserver")+"1")
	delete(originals, cursorFile)
	wantOriginals()
	u.mcpman("disconnect", "--all").Want(0, "not connected to any host")
}

func TestOneUndoTakesBackAdoptAll(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.writeServers(claudeFile, entry{"a": entry{"command": "a"}})
	u.writeServers(cursorFile, entry{"same": entry{"command": "a"}, "a": entry{"command": "b"}})
	u.mcpman("adopt", "--all", "--no-verify").Want(0)
	for _, command := range []string{"remove a", "add a --no-verify -- another", "remove a", "undo", "undo", "undo", "undo"} {
		u.mcpman(strings.Fields(command)...).Want(0)
	}
	equal(t, "entries", u.hostEntry(claudeFile, "a").Raw+u.hostEntry(cursorFile, "same").Raw+u.hostEntry(cursorFile, "a").Raw,
		`{"command":"a"}{"command":"a"}{"command":"b"}`)
}

func TestOneUndoAlsoTakesBackTheLocalServersThatAdoptAllSaved(t *testing.T) {
	t.Parallel()
	for _, own := range []entry{{}, {"a": entry{"command": "a"}}} {
		u := newUser(t, nil)
		u.mcpman("add", "earlier", "--no-verify", "--hosts", "codex", "--", "prog").Want(0)
		project := filepath.ToSlash(filepath.Dir(u.Write("project/marker", "")))
		u.Write(claudeFile, toJSON(entry{"mcpServers": own, "projects": entry{project: entry{"mcpServers": entry{"local": entry{"command": "l"}}}}}))
		u.mcpman("adopt", "--all", "--no-verify").Want(0)
		u.mcpman("undo").Want(0, "which added local")
		equal(t, "the local entry", gjson.Get(u.Read(claudeFile), "projects.*.mcpServers.local").Raw, `{"command":"l"}`)
		clitest.Lacks(t, u.Read(claudeFile), "--server")
		clitest.Lacks(t, u.mcpman("list").Want(0, "earlier").Stderr, "to adopt")
		u.mcpman("undo").Want(0, "added earlier")
	}
}

func TestDoctorMendsAMovedBinaryInEveryHost(t *testing.T) {
	t.Parallel()
	skipOnWindows(t, "binary without an extension")
	u := newUser(t, entry{"off": fake("-label", "o")})
	old := u.Write("old/mcpman", u.Read(clitest.Binary("mcpman")))
	equal(t, "error", os.Chmod(old, 0o755), nil)
	u.writeServers(claudeFile, entry{"a": fake()})
	original := u.Read(claudeFile)
	for _, command := range []string{"adopt claude-code", "connect codex --each", "connect dsh", "connect cursor -- --manage off"} {
		clitest.Eventually(t, "the copy runs", func() bool { // Another test's fork may still hold it open for writing.
			run := u.Command("mcpman", strings.Fields(command)...)
			run.Path, run.Args[0] = old, old
			return run.Run() == nil
		})
	}
	u.mcpman("disable", "off").Want(0)
	equal(t, "error", os.Remove(old), nil)

	files := func() string { return u.Read(claudeFile) + u.Read(codexFile) + u.Read(dshFile) + u.Read(cursorFile) }
	before := files()
	u.mcpman("doctor").Want(1, "missing or cannot be run", "mcpman doctor --fix")
	u.mcpman("doctor", "--fix", "--dry-run").Want(1, "+")
	equal(t, "files before the repair", files(), before)
	u.mcpman("doctor", "--fix").Want(0, "Codex now starts")
	equal(t, "files", files(), strings.ReplaceAll(before, old, clitest.Binary("mcpman")))
	u.mcpman("enable", "off").Want(0)
	clitest.Lacks(t, files(), old)
	u.mcpman("disconnect", "--all").Want(0)
	equal(t, "file", u.Read(claudeFile)+u.Read(cursorFile), original)
}

func TestAHomeUnderAnotherPathKeepsWorking(t *testing.T) {
	t.Parallel()
	skipOnWindows(t, "cp")
	first, u := newUser(t, nil), newUser(t, nil)
	first.writeServers(cursorFile, entry{"a": fake()})
	original := first.Read(cursorFile)
	first.mcpman("adopt", "cursor").Want(0)
	equal(t, "error", exec.Command("cp", "-R", first.Home+"/.", u.Home).Run(), nil)
	first.Write(registryFile, "{}")

	equal(t, "tools", len(u.startEntry(cursorFile, "a").Tools()), fakeTools)
	u.mcpman("add", "b", "--no-verify", "--", "prog").Want(0)
	equal(t, "entries", u.entryNames(cursorFile)+"; "+first.entryNames(cursorFile), "a b mcpman; a mcpman")
	u.mcpman("disconnect", "cursor").Want(0)
	equal(t, "file", u.Read(cursorFile), original)
}

func TestLocalServersAreGivenBackInAHomeUnderAnotherPath(t *testing.T) {
	t.Parallel()
	skipOnWindows(t, "cp")
	first, u := newUser(t, nil), newUser(t, nil)
	project := filepath.Dir(first.Write("project/marker", ""))
	original := toJSON(entry{"projects": entry{project: entry{"mcpServers": entry{"local": entry{"command": "l"}}}}})
	first.Write(claudeFile, original)
	first.mcpman("adopt", "--all", "--no-verify").Want(0)
	equal(t, "error", exec.Command("cp", "-R", first.Home+"/.", u.Home).Run(), nil)
	u.mcpman("disconnect", "--all").Want(0)
	equal(t, "file", u.Read(claudeFile), original)
}

func TestARotatedTokenGoesBackToItsHost(t *testing.T) {
	t.Parallel()
	const old, rotated = "ghp_0123456789abcdefghijOLD", "ghp_0123456789abcdefghijNEW"
	u := newUser(t, nil)
	text := `{"mcpServers": {"a": {"command": "prog", "args": ["${env:DIR}", "x"], "env": {"API_TOKEN": "` + old + `", "B": "${env:B}"}},
		"b": {"url": "http://127.0.0.1:1/mcp", "headers": {"Authorization": "Bearer ` + old + `"}}}}`
	u.Write(cursorFile, text)
	u.Write(codexFile, "[mcp_servers.c] # mine\ncommand = 'other'\nenv = { API_TOKEN = '"+old+"' }\n")
	report := u.mcpman("adopt", "--all", "--no-verify", "--json").Want(0).JSON()
	u.mcpman("edit", "a", "--no-verify", "--env", "API_TOKEN="+rotated).Want(0)
	u.mcpman("edit", "c", "--no-verify", "--env", "API_TOKEN="+rotated).Want(0)
	u.Stdin = rotated
	u.mcpman("secret", "set", report.Get(`hosts.#(host=="cursor").servers.1.secrets.0`).Str).Want(0)

	clitest.Lacks(t, u.mcpman("disconnect", "--all", "--dry-run").Want(0).Stdout, rotated, old)
	equal(t, "warnings", u.mcpman("disconnect", "--all").Want(0, "goes back with the changes").Stderr, "")
	for _, name := range []string{"a", "b"} {
		equal(t, name, toJSON(u.hostEntry(cursorFile, name).Value()), toJSON(gjson.Get(strings.ReplaceAll(text, old, rotated), "mcpServers."+name).Value()))
	}
	clitest.Contains(t, u.Read(codexFile), "# mine", rotated)
	clitest.Lacks(t, u.Read(codexFile), old, "mcpman")
}

func TestADamagedRecordIsNamedAndNeverOverwritten(t *testing.T) {
	t.Parallel()
	for _, file := range []string{".mcpkit/entries.json", ".mcpkit/connections.json"} {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			u := newUser(t, nil)
			u.writeServers(cursorFile, entry{"a": fake()})
			original := u.Read(cursorFile)
			u.mcpman("adopt", "cursor").Want(0)
			good := u.Read(file)
			damaged := good[:len(good)/2]
			path := u.Write(file, damaged)
			u.mcpman("add", "b", "--", clitest.Binary("fakeserver"), "-label", "b").Want(0, path)
			for _, command := range []string{"doctor", "connect codex --each", "disconnect cursor", "disconnect --all", "doctor --fix"} {
				u.mcpman(strings.Fields(command)...).Want(1, path)
			}
			equal(t, "file", u.Read(file), damaged)

			u.Write(file, "\ufeff// mended\n"+strings.TrimSuffix(strings.TrimSpace(good), "}")+",}")
			u.mcpman("doctor", "--fix").Want(0)
			equal(t, "entries", u.entryNames(cursorFile), "a b mcpman")
			u.mcpman("disconnect", "cursor").Want(0)
			equal(t, "config", u.Read(cursorFile), original)
		})
	}
}

func TestConnectWritesOnlyAnEntryThatCanStart(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake(), "theirs": fake("-label", "t").with("hosts", []string{"codex"})})
	for _, flags := range []string{"-- --lazy --manage none", "-- --no-auth", "-- --server s --lazy", "--each -- --server s", "-- --host codex", "-- --only ,"} {
		u.mcpman(strings.Fields("connect cursor " + flags)...).Want(2)
	}
	u.mcpman("connect", "cursor", "--", "--server", "theirs").Want(1, "mcpman enable theirs --host cursor")
	equal(t, "file", u.Read(cursorFile), "")
	u.mcpman("connect", "cursor", "--", "--server", "s").Want(0)
	equal(t, "tools", len(u.startEntry(cursorFile, "mcpman").Tools()), fakeTools)

	for _, flags := range []string{"--names short --server s", "--lazy --manage none", "--no-auth"} {
		u.writeServers(cursorFile, entry{"mcpman": entry{"command": clitest.Binary("mcpman"), "args": strings.Fields("serve " + flags)}})
		u.mcpman("doctor").Want(1, "cannot start")
	}
}

func TestAMissingRegistryTakesNoServerFromAHost(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"gained": entry{"command": "other"}})
	u.writeServers(cursorFile, entry{"a": entry{"command": "prog"}})
	u.mcpman("adopt", "cursor", "--no-verify").Want(0)
	before := u.Read(cursorFile)
	equal(t, "error", os.Remove(u.Path(registryFile)), nil)
	u.mcpman("connect", "cursor", "--each").Want(1, "missing or empty")
	u.mcpman("doctor", "--fix").Want(1, "missing or empty")
	u.Write(registryFile, "")
	u.mcpman("adopt", "cursor").Want(1, "missing or empty")
	equal(t, "file", u.Read(cursorFile), before)
}

func TestTheCopyFromBeforeAdoptOutlastsLaterBackups(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.writeServers(cursorFile, entry{"a": entry{"command": "prog"}})
	original := u.Read(cursorFile)
	backup := u.mcpman("adopt", "cursor", "--no-verify", "--json").Want(0).JSON().Get("files.0.backup").Str
	for range 6 {
		u.mcpman("disable", "a").Want(0)
		u.mcpman("enable", "a").Want(0)
	}
	u.editInHost(cursorFile, "b", entry{"command": "other"})
	u.mcpman("adopt", "cursor", "--no-verify").Want(0, "copy "+backup)
	equal(t, "backup", u.Read(backup), original)
	u.mcpman("disconnect", "cursor").Want(0)
	equal(t, "the kept copy, once it is released", u.Read(backup), "")
}

func TestServersThatWereRemovedCanAllBeHadBack(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.writeServers(cursorFile, entry{"a": entry{"command": "a", "env": entry{"API_TOKEN": "ghp_0123456789abcdefghij"}}, "b": entry{"command": "b"}})
	original := u.Read(cursorFile)
	u.mcpman("adopt", "cursor", "--no-verify", "--manage", "all").Want(0)
	u.mcpman("remove", "a").Want(0)
	u.mcpman("remove", "b").Want(0)
	u.mcpman("disconnect", "cursor", "--dry-run").Want(0, "does not get back a, b", "mcpman undo")
	u.mcpman("undo").Want(0)
	u.mcpman("undo").Want(0)
	u.mcpman("disconnect", "cursor").Want(0)
	equal(t, "file", toJSON(gjson.Parse(u.Read(cursorFile)).Value()), original)
}

func TestAChangeThatMissedAHostIsFinishedByTheNextCommand(t *testing.T) {
	t.Parallel()
	for _, next := range []string{"connect cursor --each", "doctor --fix", "enable kept", "disconnect cursor"} {
		t.Run(next, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, entry{"gained": fake("-label", "g")})
			u.writeServers(cursorFile, entry{"gone": fake(), "kept": fake("-label", "k"), "moved": fake("-label", "m")})
			u.mcpman("adopt", "cursor", "--no-verify").Want(0)
			good := u.Read(cursorFile)
			u.Write(cursorFile, "{half saved")
			for _, command := range []string{"remove gone", "rename moved gone", "rename gained renamed"} {
				u.mcpman(strings.Fields(command)...).Want(0, "Cursor was not brought in step")
			}
			u.Write(cursorFile, good)
			u.mcpman("list").Want(0, "has not reached", "mcpman doctor --fix")
			equal(t, "file after list", u.Read(cursorFile), good)

			u.mcpman(strings.Fields(next)...).Want(0)
			if strings.HasPrefix(next, "disconnect") {
				equal(t, "entries", u.entryNames(cursorFile), "kept moved")
				return
			}
			equal(t, "entries", u.entryNames(cursorFile), "kept mcpman moved renamed")
			clitest.Contains(t, u.hostEntry(cursorFile, "moved").Raw, `"--server","gone"`)
			equal(t, "warnings", u.mcpman("list").Want(0).Stderr, "")
		})
	}
}

func TestARemovalThatCouldNotBeRecordedIsFinishedLater(t *testing.T) {
	t.Parallel()
	const records = ".mcpkit/entries.json"
	for _, next := range []string{"connect cursor --each", "disconnect cursor"} {
		u := newUser(t, nil)
		u.writeServers(cursorFile, entry{"gone": entry{"command": "a"}, "kept": entry{"command": "b"}})
		u.mcpman("adopt", "cursor", "--no-verify").Want(0)
		good := u.Read(records)
		u.Write(records, "{")
		u.mcpman("remove", "gone").Want(0, "not brought in step")
		u.Write(records, good)
		u.mcpman(strings.Fields(next)...).Want(0)
		equal(t, "entries after "+next, strings.TrimSuffix(u.entryNames(cursorFile), " mcpman"), "kept")
	}
}

func TestARemovedServerStaysGoneWhenTheHostSavesAnOlderCopy(t *testing.T) {
	t.Parallel()
	for _, next := range []string{"connect cursor --each", "disconnect cursor"} {
		u := newUser(t, nil)
		u.writeServers(cursorFile, entry{"gone": entry{"command": "a"}, "kept": entry{"command": "b"}})
		u.mcpman("adopt", "cursor", "--no-verify").Want(0)
		older := u.Read(cursorFile)
		u.mcpman("remove", "gone").Want(0)
		u.Write(cursorFile, older)
		u.mcpman(strings.Fields(next)...).Want(0)
		equal(t, "entries after "+next, strings.TrimSuffix(u.entryNames(cursorFile), " mcpman"), "kept")
	}
}

func TestAConfigThatGetsTheBearerTokenBecomesPrivate(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	u := newUser(t, nil)
	path := u.Write(cursorFile, "{}")
	u.mcpman("connect", "cursor", "--http", ":1").Want(0, "readable by you alone")
	info, err := os.Stat(path)
	equal(t, "error", err, nil)
	equal(t, "mode", info.Mode().Perm(), 0o600)
}

// The files are as the release before wrote them: Claude Code has adopted a, Gemini CLI has gained it
// by an entry of its own, and Cursor through its one entry, which does not tell its host.
func TestAHomeFromBeforeServersBelongedToHostsKeepsWhatEachHostHas(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake().with("inheritEnv", true).with("toolCallTimeoutMs", 0)})
	binary, registry := clitest.Binary("mcpman"), u.Path(registryFile)
	run := func(flags ...string) []string {
		return append([]string{binary, "serve", "--registry", registry}, flags...)
	}
	asEntry := func(command []string) entry { return entry{"command": command[0], "args": command[1:]} }
	var links, receipts []entry
	for host, file := range map[string]string{"claude-code": claudeFile, "gemini": geminiFile, "cursor": cursorFile} {
		command, servers := run("--names", "short"), entry{}
		if host != "cursor" {
			command, servers = run("--names", "short", "--host", host), entry{"a": asEntry(run("--server", "a"))}
			record := map[string]entry{"claude-code": {"original": toJSON(fake()), "adopted": toJSON(fake())}, "gemini": {"gained": true}}[host]
			links = append(links, entry{
				"host": host, "scope": "user", "path": u.Path(file), "paths": []string{u.Path(file)}, "registry": registry,
				"name": "mcpman", "command": command, "servers": entry{"a": record}, "undos": entry{},
			})
		}
		u.writeServers(file, servers.with("mcpman", asEntry(command)))
		receipts = append(receipts, entry{"path": u.Path(file), "host": host, "program": "mcpman", "name": "mcpman", "target": strings.Join(command, " ")})
	}
	u.Write(".mcpkit/entries.json", toJSON(entry{"configs": links}))
	u.Write(".mcpkit/connections.json", toJSON(entry{"connections": receipts}))
	stored := u.Read(registryFile)

	clitest.Contains(t, u.hostsOf("a"), "claude-code", "gemini", "cursor")
	equal(t, "Cursor's servers", serversIn(u.startEntry(cursorFile, "mcpman").Tools()), "a")
	equal(t, "a new host's servers", serversIn(u.serve("--host", "zed").Tools()), "")
	u.mcpman("doctor").Want(0, "Gemini CLI gained a from the adoption of claude-code", "mcpman disable a --host gemini", "mcpman disable a --host cursor")
	u.mcpman("connect", "codex", "--each").Want(0)
	u.mcpman("disconnect", "claude-code").Want(0)
	u.mcpman("connect", "codex", "--each").Want(0)
	clitest.Lacks(t, u.Read(codexFile), "mcp_servers.a")
	equal(t, "registry", u.Read(registryFile), stored)

	untold := u.Read(cursorFile)
	u.mcpman("add", "b", "--hosts", "codex", "--", clitest.Binary("fakeserver"), "-label", "b").Want(0)
	u.mcpman("enable", "b", "--host", "cursor").Want(0)
	equal(t, "Cursor's servers", serversIn(u.startEntry(cursorFile, "mcpman").Tools()), "a b")
	u.mcpman("remove", "b").Want(0)
	u.Write(cursorFile, untold)
	u.mcpman("disable", "a", "--host", "cursor").Want(0)
	equal(t, "Cursor's servers", serversIn(u.startEntry(cursorFile, "mcpman").Tools()), "")
	u.mcpman("disable", "a", "--host", "gemini").Want(0)
	equal(t, "Gemini's entries", u.entryNames(geminiFile), "mcpman")
	u.mcpman("undo").Want(0)
	equal(t, "Gemini's entries", u.entryNames(geminiFile), "a mcpman")
	u.mcpman("enable", "a", "--host", "gemini").Want(0)
	clitest.Lacks(t, u.mcpman("doctor").Want(0).Stdout, "gained")
}
