package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const historyFile = ".mcpkit/history/000001.jsonl"

// history returns what a gjson path finds in the recorded calls.
func (u user) history(path string, flags ...string) string {
	u.t.Helper()
	return u.Run("mcpman", append([]string{"history", "--json"}, flags...)...).Want(0).JSON().Get("calls." + path).Raw
}

func TestHistoryHasEveryCallAndNoPayload(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake("-journal", "received").with("env", entry{"MY_TOKEN": "hunter22"}), "b": fake()})
	host := u.Serve("mcpman", "serve", "--names", "short")
	host.AwaitTool("a__echo", true)
	if _, err := os.Stat(u.Path(".mcpkit/history")); err == nil {
		t.Error("there is a history before any call")
	}
	host.Call("a__echo", `{"text":"private"}`)
	host.Call("a__reply", `{"result":{"isError":true,"content":[{"type":"text","text":"\nbad hunter22 api_key=abcdef\nprivate"}]}}`)
	id := host.Begin("tools/call", `{"name":"a__hang"}`)
	clitest.Eventually(t, "the call arrives", func() bool { return strings.Contains(u.Read("received"), `"hang"`) })
	host.Send(fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%d}}`, id))
	host.Close()
	u.Run("mcpman", "call", "b", "hang", "--timeout-ms", "20").Want(1)

	for path, want := range map[string]string{
		"#.tool":          `["echo","reply","hang","hang"]`,
		"#.server":        `["a","a","a","b"]`,
		"#.outcome":       `["ok","error","cancelled","timeout"]`,
		"1.error":         `"bad **** api_key=****"`,
		"3.host":          `"shell"`,
		"0.argumentBytes": "18",
	} {
		if got := u.history(path + "|@ugly"); got != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
	clitest.Lacks(t, u.Read(historyFile), "private", "hunter22", "unknown")
	if info, err := os.Stat(u.Path(historyFile)); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the history is %v, %v", info, err)
	}
	for flags, want := range map[string]string{"a --failed": "2", "b": "1", "--since 1d": "4", "--since 1ns": "0", "-n 3": "3"} {
		if got := u.history("#", strings.Fields(flags)...); got != want {
			t.Errorf("history %s has %s calls, want %s", flags, got, want)
		}
	}
	u.Run("mcpman", "history").Want(0, "error: bad ****", "timeout")
	u.Run("mcpman", "history", "--since", "yesterday").Want(2, "such as")
	u.Run("mcpman", "history", "nosuch").Want(1, "nosuch")
	u.Run("mcpman", "history", "a", "--clear").Want(2)
}

func TestPayloadsAreRecordedOnRequestMaskedAndCut(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake().with("recordPayloads", true).with("env", entry{"MY_TOKEN": "hunter22"})})
	u.Run("mcpman", "call", "a", "echo", "--args", "{\"id\":9007199254740993,\n\"note\":\"is hunter22\",\"password\":\"swordfish\"}").Want(0)
	u.Run("mcpman", "call", "a", "big", "bytes=100000").Want(0)
	if got := u.history("0.arguments|@ugly"); got != `{"id":9007199254740993,"note":"is ****","password":"****"}` {
		t.Errorf("the arguments are %s", got)
	}
	if got := u.history("1.result"); len(got) > 33<<10 || !strings.HasSuffix(got, `xxx…"`) {
		t.Errorf("a large result is kept as %d bytes", len(got))
	}
	clitest.Lacks(t, u.Read(historyFile), "hunter22", "swordfish")
}

func TestHistoryCanBeFollowedSwitchedOffAndCleared(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake()})
	u.Write(historyFile, `{"time":"2020-01-01T00:00:00Z","server":"a","tool":"old","outcome":"ok"}`+"\n"+`{"time":"2020-01-01T00:00:00Z","ser`)
	follower := u.Start("mcpman", "history", "--follow", "--json")
	clitest.Contains(t, follower.FirstLine(), `"tool":"old"`)
	u.Run("mcpman", "history", "--record", "off").Want(0)
	u.Run("mcpman", "call", "a", "pid").Want(0)
	u.Run("mcpman", "history").Want(0, "recording is off")
	u.Run("mcpman", "history", "--record", "on").Want(0)
	u.Run("mcpman", "call", "a", "echo").Want(0)
	clitest.Eventually(t, "the call is shown", func() bool { return strings.Contains(follower.Stdout(), `"tool":"echo"`) })
	clitest.Lacks(t, follower.Stdout(), `"pid"`)
	u.Run("mcpman", "history", "--clear").Want(0)
	u.Run("mcpman", "history").Want(0, "No calls")
}

func TestAHistoryThatCannotBeWrittenFailsNoCall(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake()})
	u.Write(".mcpkit/history", "a file in the folder's place")
	u.Run("mcpman", "call", "a", "reply").Want(0, "replied")
}

func TestTheSummarysCommandHidesTheUnusedTools(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake().with("excludeTools", "cr*"), "b": fake()})
	u.Run("mcpman", "tools").Want(0)
	u.Run("mcpman", "call", "a", "echo").Want(0)
	u.Run("mcpman", "history", "--summary").Want(0, "TOKENS", "mcpman disable b")
	u.Run("mcpman", "history", "--summary", "--failed").Want(2)
	summary := u.Run("mcpman", "history", "a", "--summary", "--json").Want(0).JSON()
	if first := summary.Get("tools.0"); first.Get("tool").Str != "echo" || first.Get("calls").Int() != 1 || first.Get("tokens").Int() == 0 {
		t.Errorf("the most used tool is %s", first.Raw)
	}
	u.Run("mcpman", strings.Fields(strings.ReplaceAll(summary.Get("unused.0.command").Str, "'", ""))[1:]...).Want(0)
	if got := u.Run("mcpman", "tools", "a", "--json").JSON().Get("tools.#.name|@ugly").Raw; got != `["echo"]` {
		t.Errorf("the tools that are left are %s", got)
	}
}

func TestACallWhoseServerDoesNotStartIsRecordedOnce(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake("-fail-if", "complaint")})
	u.Write("complaint", "no licence")
	u.Run("mcpman", "call", "a", "echo").Want(1, "no licence")
	u.Run("mcpman", "call", "a", "echo", "text=hi").Want(1, "no licence")
	if got := u.history("#.outcome|@ugly"); got != `["error","error"]` {
		t.Errorf("the outcomes are %s", got)
	}
}

func TestAnInheritedTokenIsMaskedInTheHistory(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake().with("inheritEnv", true).with("recordPayloads", true)})
	u.Env = append(u.Env, "SERVICE_TOKEN=plainwords", "DATABASE=postgres://me:opensesame@db/x", "PWD=/Volumes")
	u.Run("mcpman", "call", "a", "reply", "--args",
		`{"result":{"isError":true,"content":[{"type":"text","text":"plainwords and opensesame were refused in /Volumes"}]}}`).Want(1)
	equal(t, "the error", u.history("0.error"), `"**** and **** were refused in /Volumes"`)
	clitest.Lacks(t, u.Read(historyFile), "plainwords", "opensesame")
}

func TestTheHistoryGivesTheReasonOfAnError(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake()})
	text := func(text string) string { return fmt.Sprintf(`"content":[{"type":"text","text":%q}]`, text) }
	const traceback = "Traceback (most recent call last):\n  File \"a.py\", line 1\n    f()\n"
	cases := [][2]string{
		{text("{\n  \"error\": {\n    \"code\": 404,\n    \"message\": \"No such page\"\n  }\n}"), "No such page"},
		{text("{\n  \"status\": 429,\n  \"password\": \"swordfish\"\n}"), `{"status":429,"password":"****"}`},
		{text("Invalid arguments: [\n  {\n    \"message\": \"Required\"\n  }\n]"), "Invalid arguments: Required"},
		{text("Error: {\n  code: 'ENOENT'\n}"), "Error: { code: 'ENOENT' }"},
		{text("### Error\nThe request failed:\nno route\nmore"), "The request failed: no route"},
		{text(traceback + "OSError: first\n\nDuring handling:\n\n" + traceback + "ValueError: no such day\r\nmore"), "ValueError: no such day"},
		{`"content":[],"structuredContent":{"errors":[{"detail":"Quota used up"}]}`, "Quota used up"},
		{`"structuredContent":{"ok":false}`, `{"ok":false}`},
	}
	host := u.Serve("mcpman", "serve", "--names", "short")
	for _, c := range cases {
		host.Call("a__reply", `{"result":{"isError":true,`+c[0]+`}}`)
	}
	host.Close()
	calls := u.Run("mcpman", "history", "--json").Want(0).JSON()
	for i, c := range cases {
		equal(t, "the reason in "+c[0], calls.Get(fmt.Sprintf("calls.%d.error", i)).Str, c[1])
	}
}
