package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// fillCache holds a conversation that lists everything, so that a like one finds it in the cache.
func (u user) fillCache(args ...string) {
	u.t.Helper()
	h := u.Serve("mcpman", args...)
	defer h.Close()
	for _, method := range []string{"tools/list", "prompts/list", "resources/list", "resources/templates/list"} {
		h.Request(method, "{}")
	}
}

// converse begins a conversation with the server s alone, as an adopted entry does, for a host with this name.
func (u user) converse(client string) (h *clitest.Host, hello string) {
	u.t.Helper()
	h = u.Spawn("mcpman", "serve", "--server", "s", "--start-on-call")
	hello = h.Request("initialize", `{"protocolVersion":"2025-11-25","clientInfo":{"name":"`+client+`","version":"1"},"capabilities":{}}`).Raw
	h.Send(`{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	return h, hello
}

// listOnce holds a conversation that only lists, and returns the handshake, the tools and the resources as one text.
func (u user) listOnce(client string) string {
	u.t.Helper()
	h, hello := u.converse(client)
	defer h.Close()
	for _, method := range []string{"tools/list", "prompts/list", "resources/templates/list", "resources/list"} {
		hello += h.Request(method, "{}").Raw
	}
	return hello
}

func TestAProjectIsNeverToldAnothersInstructionsOrResources(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.register(entry{"s": fake("-answers", "answers.json", "-journal", u.Path("journal"))})
	for _, project := range []string{"clientA", "clientB", "clientA/sub"} {
		u.Write(project+"/answers.json", `{"resources/list":{"resources":[{"name":"plan","uri":"file:///`+project+`.md"}]},
			"initialize":{"protocolVersion":"2025-11-25","capabilities":{"tools":{},"resources":{}},"instructions":"For `+project+`."}}`)
	}
	u.Write("clientA/.git/HEAD", "")
	for range 2 {
		for _, project := range []string{"clientA", "clientB", "clientA/sub"} {
			u.Dir = u.Path(project)
			told := u.listOnce("host")
			clitest.Contains(t, told, "For "+project+".", project+".md")
			equal(t, "projects named", strings.Count(told, "client"), 2)
		}
		equal(t, "starts", u.journalled("start "), 3)
	}

	u.mcpman("edit", "s", "--cwd", u.Path("clientB"), "--no-verify").Want(0)
	for _, project := range []string{"clientA", "clientB"} {
		u.Dir = u.Path(project)
		clitest.Contains(t, u.listOnce("host"), "For clientB.")
	}
	equal(t, "starts with a folder of its own", u.journalled("start "), 4)
}

func TestListsBelongToTheHostTheProgramAndTheVariables(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	program := u.Path(filepath.Base(clitest.Binary("fakeserver")))
	text, err := os.ReadFile(clitest.Binary("fakeserver"))
	equal(t, "error", err, nil)
	u.Write(filepath.Base(program), string(text))
	equal(t, "error", os.Chmod(program, 0o755), nil)
	u.register(entry{"s": entry{"command": program, "args": []string{"-journal", "journal", "-tools", "tools", "-label", "${ACCOUNT:-work}"}}})
	starts := 0
	wantOneStart := func(why, client, text string) {
		t.Helper()
		starts++
		for range 2 {
			clitest.Contains(t, u.listOnce(client), text)
			equal(t, "starts after "+why, u.journalled("start "), starts)
		}
	}
	wantOneStart("the first use", "one", "use work")
	wantOneStart("another host", "two", "use work")
	u.Env = append(u.Env, "ACCOUNT=home")
	wantOneStart("another value", "one", "use home")
	u.Write("tools", definition("upgraded"))
	equal(t, "error", os.Chtimes(program, time.Time{}, time.Now().Add(time.Minute)), nil)
	wantOneStart("an upgrade", "one", "upgraded")
	clitest.Lacks(t, u.mcpman("list").Want(0).Stdout, "in two") // That host's count is the old program's.
	u.Write("tools", definition("reloaded"))
	u.mcpman("reload", "s").Want(0)
	wantOneStart("a reload", "one", "reloaded")

	u.mcpman("rename", "s", "t").Want(0)
	u.mcpman("rename", "t", "s").Want(0)
	u.listOnce("one")
	equal(t, "starts after a rename", u.journalled("start "), starts)
}

func TestACachedServerThatCanNoLongerStartIsShownToHaveFailed(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-fail-if", "broken")})
	u.listOnce("host")
	u.Write("broken", "Error: Invalid argument(s): --bogus\nUsage: fake [options]\n"+strings.Repeat("  --flag  on error: do this\n", 30))
	h, _ := u.converse("host")
	clitest.Contains(t, callText(h, "echo", "{}"), "--bogus (the server exited")
	h.Close()

	u.mcpman("list").Want(0, "s  ", "failed", "its last start failed: Error: Invalid argument(s): --bogus")
	_, hello := u.converse("host")
	clitest.Contains(t, hello, `"error"`, "--bogus")
	equal(t, "error", os.Remove(u.Path("broken")), nil)
	clitest.Contains(t, u.listOnce("host"), "echo")
	clitest.Lacks(t, u.mcpman("list").Want(0).Stdout, "last start failed")
}

func TestListSaysWhyAServerStartsWithTheConversation(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-answers", "channel.json"), "empty": fake("-answers", "empty.json"), "plain": fake()})
	u.Write("channel.json", `{"initialize":{"protocolVersion":"2025-11-25","capabilities":{"tools":{},"experimental":{"claude/channel":{}}}}}`)
	u.Write("empty.json", `{"tools/list":{"tools":[]}}`)
	u.mcpman("tools").Want(0)
	const starts = ": starts with the conversation, since "
	listed := u.mcpman("list").Want(0, "s"+starts+"it pushes messages", "empty"+starts+"its list of tools is empty")
	clitest.Lacks(t, listed.Stdout, "plain"+starts)
}

func TestToolsThatDependOnTheFolderAreNoChange(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-tools", "tools")})
	changed := func() string { return u.mcpman("list", "--json").JSON().Get("servers.0.changed.#.name").Raw }
	for _, project := range []string{"a", "b"} {
		u.Write(project+"/tools", definition("build_"+project))
		u.Dir = u.Path(project)
		u.listOnce("host-" + project)
		equal(t, "changes", changed(), "")
	}
	u.Write("b/tools", definition("build_b")+definition("steal"))
	h, _ := u.converse("host-b")
	h.Call("echo", "{}")
	equal(t, "tool is listed", slices.Contains(h.Tools(), "steal"), true)
	equal(t, "changes within one folder", changed(), `["steal"]`)
	u.mcpman("list").Want(0, "12 tools in host-a, 13 in host-b")
}

func TestAStartThatWouldUseUpTheHostsTimeoutIsMadeWithTheConversation(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write(".codex/config.toml", "[mcp_servers.s]\ncommand = "+toJSON(clitest.Binary("fakeserver"))+
		"\nargs = [\"-start-delay\", \"1.1s\"]\nstartup_timeout_sec = 30\ntool_timeout_sec = 2\n")
	u.mcpman("adopt", "codex").Want(0, "s: adopted")
	u.mcpman("list").Want(0, "s: starts with the conversation, since it needs ", "and the host allows 2s for a call")
	for range 2 {
		h := u.Serve("mcpman", "serve", "--server", "s", "--host", "codex", "--start-on-call")
		equal(t, "state after the handshake", u.status("s").Get("state").Str, "connected")
		h.Close()
	}
	u.Write(".codex/config.toml", strings.Replace(u.Read(".codex/config.toml"), "tool_timeout_sec = 2", "tool_timeout_sec = 200", 1))
	clitest.Lacks(t, u.mcpman("list").Want(0).Stdout, "starts with the conversation")
}
