package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestAddListToolsAndCall(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.mcpman("list").Want(0, "No servers", "mcpman add")
	u.Write("tools", `{"name":"typed","description":"Takes one of each.","inputSchema":{"type":"object","required":["n"],"properties":{`+
		`"n":{"type":"integer"},"s":{"type":"string"},"b":{"type":"boolean"},"list":{"type":"array","items":{"type":"number"}}}}}`)
	u.mcpman("add", "s", "--description", "a fake", "--exclude-tools", "cr?sh", "--", clitest.Binary("fakeserver"), "-tools", "tools").Want(0, "11 tools")
	u.mcpman("list").Want(0, "a fake", "11", "~1")
	u.mcpman("tools").Want(0, "typed(n: integer, s?: string, b?: boolean, list?: number[]) Takes one of each.", "s: 11 tools, about")

	params := u.mcpman("call", "s", "typed", "n=9007199254740993", "s=12", "b=true", "list=1", "list=2.50", "--args", `{"own":null}`).Want(0).Stdout
	equal(t, "arguments", gjson.Get(params, "arguments").Raw, `{"own":null,"n":9007199254740993,"s":"12","b":true,"list":[1,2.50]}`)
	equal(t, "size of the output", len(u.mcpman("call", "s", "big", "bytes=3000000").Want(0).Stdout), 3000001)
	equal(t, "output", u.mcpman("call", "s", "reply", `result={"isError":true,"n":1.0}`, "--json").Want(1).Stdout, `{"isError":true,"n":1.0}`+"\n")
	u.mcpman("call", "s", "typed", "n=many").Want(2, "n takes integer")
	u.mcpman("call", "s", "typed", "lst=1").Want(0, "did you mean list?")
	u.mcpman("call", "s", "typd").Want(1, "the nearest are typed")
	u.mcpman("call", "s", "crash").Want(1, "hidden")

	u.mcpman("disable", "s").Want(0)
	u.mcpman("call", "s", "echo").Want(1, "mcpman enable s")
	u.mcpman("remove", "s", "z").Want(1, `"z"`)
	equal(t, "enabled", u.mcpman("list", "--json").JSON().Get("servers.#.enabled").Raw, "[false]")
}

func TestEachFlagOfAddSetsItsKey(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.mcpman(strings.Fields(`add s --no-verify --env A=b,c --env MY_TOKEN --on-demand --idle-timeout-ms 5 --include-tools a* --tool-call-timeout-ms 6
		--fail-on-startup-error --reconnect-max-attempts 7 --resync-after-tools x,y --resync-interval-ms 8 -- prog --json`)...).Want(0, "untried")
	u.mcpman("add", "web", "http://127.0.0.1:1/sse", "--disabled", "--header", "X-A: b: c").Want(0)
	equal(t, "registry", gjson.Get(u.Read(registryFile), "mcpServers|@ugly").Raw, `{"s":{"command":"prog","args":["--json"],"env":{"A":"b,c","MY_TOKEN":"${MY_TOKEN}"},`+
		`"onDemand":true,"idleTimeoutMs":5,"includeTools":["a*"],"toolCallTimeoutMs":6,"failOnStartupError":true,"reconnect":{"maxAttempts":7},`+
		`"resyncAfterTools":["x","y"],"resyncIntervalMs":8},"web":{"url":"http://127.0.0.1:1/sse","headers":{"X-A":"b: c"},"enabled":false}}`)
}

func TestAFailedAddLeadsWithItsCauseAndSavesNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"taken": fake()})
	before, server := u.Read(registryFile), clitest.Binary("fakeserver")
	u.Write("broken", "starting\n\x1b[31mno\x08 licence")
	u.Env = append(u.Env, "PATH="+u.Home)
	u.mcpman("add", "s", "--", "no-such-program").Want(1, "mcpman: command not found", "no-such-program", u.Home)
	u.mcpman("add", "s", "--", server, "-fail-if", "broken").Want(1, `mcpman: no\u0008 licence`, "not saved")
	u.mcpman("add", "s", "--env", "A=${UNSET}", "--", server).Want(1, "mcpman: the variable UNSET is not set")
	u.mcpman("add", "taken", "--", server).Want(1, "--replace")
	u.mcpman("add", "bad name", "--", server).Want(2, "1 to 32 letters")
	u.mcpman("add", "s", "-y", "npx", "thing").Want(2, "go after --")
	equal(t, "registry", u.Read(registryFile), before)
}

func TestEditsKeepTheRestOfTheFile(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	const original = "\ufeff// mine\r\n{\r\n\t\"mcpServers\": {\r\n\t\t\"a\": { \"command\": \"${HOME}/a\", \"x-mine\": 1.0 }, // first\r\n\t},\r\n}\r\n"
	target := u.Write("dotfiles/servers.json", original)
	if err := os.Symlink(target, u.Path("link.json")); err != nil {
		t.Skip("symbolic links are not allowed here:", err)
	}
	for _, command := range []string{"add b --no-verify -- b", "disable a b", "enable a", "remove b"} {
		u.mcpman(append([]string{"--registry", "link.json"}, strings.Fields(command)...)...).Want(0)
		clitest.Contains(t, u.Read(target), "// mine\r\n", `"${HOME}/a", "x-mine": 1.0`, "// first\r\n")
	}
	equal(t, "registry", u.Read(target), original)
	if info, _ := os.Lstat(u.Path("link.json")); info.Mode()&os.ModeSymlink == 0 {
		t.Error("the link was replaced")
	}
	if info, _ := os.Stat(target); runtime.GOOS != "windows" {
		equal(t, "mode", info.Mode(), 0o600)
	}
}

func TestAddsAtOnceAndKillsLoseNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"kept": entry{"command": "x", "description": strings.Repeat("d", 10_000)}})
	var adds sync.WaitGroup
	for i := range 50 {
		adds.Go(func() {
			if out, err := u.Command("mcpman", "add", fmt.Sprint("s", i), "--no-verify", "--", "x").CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, out)
			}
		})
	}
	for i := range 10 {
		before := len(u.Read(registryFile))
		killed := u.Start("mcpman", "add", fmt.Sprint("killed", i), "--no-verify", "--", "x")
		for range 200 {
			if text := u.Read(registryFile); !gjson.Valid(text) {
				t.Fatalf("a reader saw %d bytes that are not JSON", len(text))
			} else if len(text) != before {
				break
			}
		}
		_ = killed.Cmd.Process.Kill() // It may have finished.
	}
	adds.Wait()
	u.mcpman("add", "last", "--no-verify", "--", "x").Want(0)
	equal(t, "servers", u.mcpman("list", "--json").JSON().Get(`servers.#(name!%"killed*")#|#`).Int(), 52)
}

func TestAFileThatIsNotOursIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"{\n  \"mcpServers\": {oops}}":                "line 2, column 18",
		`{"version": 2, "mcpServers": {}}`:            "version",
		`{"servers": [{"name":"a", "command": "x"}]}`: "dsh-mcp-manage",
	} {
		u := newUser(t, nil)
		u.Write(registryFile, text)
		for _, command := range []string{"list", "add s --no-verify -- x", "remove a", "tools", "doctor"} {
			u.mcpman(strings.Fields(command)...).Want(1, u.Path(registryFile), want)
		}
		equal(t, "registry", u.Read(registryFile), text)
	}
}

func TestARunningBridgeFollowsTheFile(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"kept": fake(), "changed": fake(), "gone": fake()})
	h := u.serve()
	kept, changed := callText(h, "kept__pid", "{}"), callText(h, "changed__pid", "{}")

	u.Write(registryFile, `{"mcpServers": {`)
	clitest.Eventually(t, "the fault is logged", func() bool { return strings.Contains(h.Stderr(), "line 1, column") })
	h.Call("gone__echo", "{}")

	u.register(entry{"kept": fake().with("description", "new").with("excludeTools", "big"), "changed": fake("-label", "x"), "new": fake(), "bad": entry{"args": 1}})
	h.Await("notifications/tools/list_changed")
	h.AwaitTool("new__echo", true)
	clitest.Lacks(t, strings.Join(h.Tools(), " "), "gone__", "kept__big")
	clitest.Contains(t, h.Answer(beginCall(h, "kept__big", "{}")).Raw, "unknown tool")
	equal(t, "pid", callText(h, "kept__pid", "{}"), kept)
	awaitExit(t, changed)
	h.Call("changed__echo", "{}")
}

func TestMistakesGetAShortAnswer(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"files": fake()})
	u.mcpman().Want(2, "name a command")
	u.mcpman("lst").Want(2, "did you mean list?")
	u.mcpman("list", "--jsn").Want(2, "did you mean --json?")
	u.mcpman("tools", "fles").Want(1, "did you mean files?")
	u.mcpman("connect", "cursr").Want(2, "did you mean cursor?")
	u.mcpman("import", "missing.json").Want(1, "no file missing.json")
	u.mcpman("serve", "--names", "long").Want(2, "full, short, raw")
	u.mcpman("serve", "--http", "http://localhost/mcp").Want(2, "HOST:PORT")
	u.mcpman("add", "s", "npx -y thing").Want(2, "separate words")
	u.mcpman("add", "s", "localhost:8080/mcp").Want(2, "starts with http://")
	u.mcpman("completion", "tcsh").Want(2, "unknown command")
	u.mcpman("help", "nothing").Want(2, "--help")
	u.mcpman("call", "files").Want(2, "SERVER TOOL")
}

func TestCtrlCStopsATrial(t *testing.T) {
	t.Parallel()
	skipOnWindows(t, "way to send Ctrl-C to one process")
	u := newUser(t, nil)
	add := u.Start("mcpman", "add", "s", "--", clitest.Binary("fakeserver"), "-mute", "-journal", "journal")
	u.awaitJournalled("initialize", 1)
	equal(t, "error", add.Cmd.Process.Signal(os.Interrupt), nil)
	equal(t, "exit code", add.Wait(), 1)
	equal(t, "message and registry", add.Stderr()+u.Read(registryFile), "mcpman: interrupted\n")
	awaitExit(t, strings.Fields(u.Read("journal"))[1])
}
