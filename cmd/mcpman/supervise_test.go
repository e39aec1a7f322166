package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const never = 3_600_000 // ms

func TestACrashFailsCallsInFlightAndTheNextCallHeals(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal").retrying(never, 10)})
	h := u.serve()
	hanging := beginCall(h, "s__hang", "{}")
	u.awaitJournalled(`"hang"`, 1)
	for _, id := range []int{beginCall(h, "s__crash", "{}"), hanging} {
		result := h.Answer(id).Get("result")
		if text := clitest.Text(result); !strings.HasPrefix(text, "fatal: out of cheese") || !result.Get("isError").Bool() {
			t.Errorf("the error does not lead with its cause: %s", result)
		}
	}
	clitest.Contains(t, u.awaitState("s", "retrying").Raw, "nextRetry", "out of cheese", `"failures": 2`)
	clitest.Contains(t, strings.Join(h.Tools(), " "), "s__echo")
	clitest.Contains(t, callText(h, "s__echo", `{"back":1}`), `"back":1`)
	equal(t, "starts, crashes and hangs", [3]int{u.journalled("start "), u.journalled(`"crash"`), u.journalled(`"hang"`)}, [3]int{2, 1, 1})
}

func TestASpentBudgetWithdrawsTheTools(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal", "-fail-if", "broken").retrying(1, 3), "other": fake()})
	h := u.serve()
	h.Call("s__echo", "{}")
	u.Write("broken", "no licence")
	h.Call("s__crash", "{}")
	clitest.Contains(t, u.awaitState("s", "failed").Get("error").Str, "no licence")
	equal(t, "starts", u.journalled("start "), 4)
	clitest.Lacks(t, strings.Join(h.Tools(), " "), "s__")
	clitest.Contains(t, h.Answer(beginCall(h, "s__echo", "{}")).Raw, "no licence")
	h.Call("other__echo", "{}")

	u.mcpman("reload", "s").Want(1, "no licence")
	os.Remove(u.Path("broken"))
	u.mcpman("reload", "s").Want(0, "connected")
	h.Call("s__echo", "{}")
}

func TestOnlyAStableConnectionResetsTheBudget(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"flapping": fake().retrying(never, 2), "stable": fake().retrying(1, 2)})
	h := u.serve()
	for range 3 {
		for _, name := range []string{"flapping", "stable"} {
			h.Call(name+"__echo", "{}")
			u.awaitState(name, "connected")
			clitest.Contains(t, callText(h, name+"__crash", "{}"), "out of cheese")
		}
	}
	u.awaitState("flapping", "failed")
	u.awaitState("stable", "connected")
}

func TestATimeoutIsRenewedByProgress(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"quick": fake("-journal", "journal").with("toolCallTimeoutMs", 50), "slow": fake().with("toolCallTimeoutMs", 1500)})
	h := u.serve()
	u.awaitState("quick", "connected")
	clitest.Contains(t, callText(h, "quick__hang", "{}"), "timed out after 50ms")
	u.awaitJournalled("notifications/cancelled", 1)
	progress := strings.Repeat(`,{"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":"$token","progress":1}}`, 20)
	answer := h.Request("tools/call", `{"name":"slow__reply","_meta":{"progressToken":1},"arguments":{"gapMs":100,"before":[`+progress[1:]+`]}}`)
	clitest.Contains(t, answer.Raw, "replied")
}

func TestALostSessionIsRenewedUnnoticed(t *testing.T) {
	t.Parallel()
	for _, transport := range []string{"streamable", "sse"} {
		u := newUser(t, nil)
		url := u.Start("fakeserver", "-http", transport, "-journal", "journal").FirstLine()
		u.register(entry{"s": entry{"url": url}})
		h := u.serve()
		h.Call("s__pid", "{}")
		fetch(t, "POST", strings.TrimSuffix(url, "mcp")+"forget", "")
		ids := []int{beginCall(h, "s__echo", `{"n":1}`)}
		if transport == "streamable" { // With SSE the stream is lost too, and every other call in flight with it.
			ids = append(ids, beginCall(h, "s__echo", `{"n":1}`))
		}
		for _, id := range ids {
			clitest.Contains(t, clitest.Text(h.Answer(id).Get("result")), `"n":1`)
		}
		equal(t, "handshakes and calls", [2]int{u.journalled(`"initialize"`), u.journalled(`"echo"`)}, [2]int{2, len(ids)})
	}
}

func TestRefusedCredentialsStopTheRetries(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	url := u.Start("fakeserver", "-http", "streamable", "-token", "right-token", "-journal", "journal").FirstLine()
	u.register(entry{"s": entry{"url": url, "headers": entry{"Authorization": "Bearer ${MY_TOKEN}"}}.retrying(1, 10)})
	h := u.serve()
	clitest.Contains(t, u.awaitState("s", "failed").Raw, "MY_TOKEN is not set")

	u.Stdin = "wrong-token"
	u.mcpman("secret", "set", "MY_TOKEN").Want(0)
	clitest.Eventually(t, "the credentials are refused", func() bool { return strings.Contains(u.awaitState("s", "failed").Raw, "refused the credentials") })
	equal(t, "attempts", u.journalled("refused"), 1)

	u.Stdin = "right-token"
	u.mcpman("secret", "set", "MY_TOKEN").Want(0)
	h.AwaitTool("s__echo", true)
	clitest.Lacks(t, h.Stderr()+u.status("s").Raw+u.Read(registryFile), "wrong-token", "right-token")
}

func TestANameConflictFailsAtOnce(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake()})
	h := u.Serve("mcpman", "serve", "--names", "raw", "--manage", "all")
	pid := callText(h, "pid", "{}")
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(fake().with("name", "b"))), "name conflict", "not saved")
	u.register(entry{"a": fake(), "b": fake("-journal", "journal").retrying(1, 10)})
	clitest.Contains(t, u.awaitState("b", "failed").Get("error").Str, "name conflict: the server a already has")
	equal(t, "starts", u.journalled("start "), 1)
	equal(t, "owner", callText(h, "pid", "{}"), pid)
}

func TestABadListKeepsTheOldGeneration(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-tools", "tools", "-page", "2")})
	u.Write("tools", definition("old"))
	h := u.Serve("mcpman", "serve", "--names", "raw")
	h.AwaitTool("old", true)
	before := strings.Join(h.Tools(), " ")
	for list, warning := range map[string]string{
		"fail": "the list is broken",
		definition("new") + definition("mcp_manage_list"): "name conflict",
		definition("new") + definition("new"):             "lists new twice",
	} {
		u.Write("tools", list)
		h.Call("reply", listChanged)
		equal(t, "tools", strings.Join(h.Tools(), " "), before)
		clitest.Contains(t, u.awaitState("s", "connected").Get("warnings").Raw, warning)
	}
}

func TestAServerThatDoesNotAnnounceIsListedAgain(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"after": fake("-tools", "tools").with("resyncAfterTools", []string{"echo"}), "timer": fake("-tools", "tools").with("resyncIntervalMs", 50)})
	h := u.serve()
	h.Call("after__pid", "{}")
	h.Call("timer__pid", "{}")
	u.Write("tools", definition("new"))
	h.AwaitTool("timer__new", true)
	clitest.Lacks(t, strings.Join(h.Tools(), " "), "after__new")
	h.Call("after__echo", "{}")
	clitest.Contains(t, strings.Join(h.Tools(), " "), "after__new")
}

func TestMisbehavingServersHarmNobody(t *testing.T) {
	t.Parallel()
	working := entry{"noisy": fake("-noisy"), "paged": fake("-page", "1"), "ignores": fake("-unknown", "ignore"), "exits": fake("-unknown", "exit")}
	for _, modern := range []bool{false, true} {
		t.Run(fmt.Sprint("modern host ", modern), func(t *testing.T) {
			t.Parallel()
			servers := entry{"mute": fake("-mute"), "stalled": fake("-journal", "journal"), "missing": entry{"command": "no-such-program"}, "invalid": 7}
			maps.Copy(servers, working)
			u := newUser(t, servers)
			h := u.serveEra(modern)
			beginCall(h, "stalled__stall", "{}")
			u.awaitJournalled(`"stall"`, 1)
			beginCall(h, "stalled__echo", `{"text":"`+strings.Repeat("y", 1<<20)+`"}`)
			for _, method := range []string{"prompts/list", "resources/list", "resources/templates/list", "logging/setLevel"} {
				h.Begin(method, `{"level":"debug"}`)
			}
			for name := range working {
				h.AwaitTool(name+"__crash", true)
				clitest.Contains(t, callText(h, name+"__echo", `{"n":1}`), `"n":1`)
				equal(t, name+"'s last error", u.status(name).Get("lastError").Str, "")
			}
		})
	}
}

func TestABadToolIsRepairedOrWithheld(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-tools", "tools")})
	u.Write("tools", `{"name":"bare"}
{"name":"dangling","inputSchema":{"type":"object","properties":{"a":{"$ref":"#/$defs/gone","title":"A"}}}}
{"name":"scalar","inputSchema":{"type":"string"}}
{"name":"mistyped","description":null,"inputSchema":{"properties":{"a":true}},"outputSchema":{"type":"array"}}
{"description":"no name"}
7`)
	h := u.serve("--manage", "off")
	h.AwaitTool("s__bare", true)
	var got []string
	for _, tool := range h.Request("tools/list", "{}").Get("result.tools").Array()[2+fakeTools:] {
		got = append(got, tool.Raw)
	}
	equal(t, "tools", strings.Join(got, "\n"), `{"name":"s__bare","inputSchema":{"type":"object"}}
{"name":"s__dangling","inputSchema":{"type":"object","properties":{"a":{"title":"A"}}}}
{"name":"s__mistyped","inputSchema":{"properties":{"a":{}},"type":"object"}}`)
	u.mcpman("tools", "s").Want(0, "bare was repaired", "#/$defs/gone", "scalar is withheld", "it has no name")
}

func TestChildrenGetNoCredentials(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake().with("env", entry{"GIVEN_TOKEN": "${MY_TOKEN}", "PLAIN": "own", "FALLBACK": "${EMPTY:-default}"}).with("cwd", "${HOME}/.dsh")})
	u.Env = append(u.Env, "MY_TOKEN=t0ken", "api_key=x", "A_Secret_B=x", "PASSWORD=x", "dsh_thing=x", "PLAIN=inherited", "KEPT=1", "EMPTY=")
	env := u.mcpman("call", "s", "env").Want(0, "GIVEN_TOKEN=t0ken", "PLAIN=own", "KEPT=1", "FALLBACK=default", "cwd="+u.Path(".dsh")).Stdout
	clitest.Lacks(t, env, "MY_TOKEN", "=x\n", "inherited")
}

func TestNoDescendantOutlivesItsServer(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(user, *clitest.Host){
		"disable":      func(u user, _ *clitest.Host) { u.mcpman("disable", "s").Want(0) },
		"remove":       func(_ user, h *clitest.Host) { h.Call("mcp_manage_remove", `{"name":"s"}`) },
		"edit":         func(u user, _ *clitest.Host) { u.register(entry{"s": fake()}) },
		"crash":        func(_ user, h *clitest.Host) { h.Call("s__crash", "{}") },
		"end of stdin": func(u user, h *clitest.Host) { equal(u.t, "exit code", h.Close(), 0) },
		"SIGTERM": func(u user, h *clitest.Host) {
			skipOnWindows(u.t, "SIGTERM")
			equal(u.t, "error", h.Cmd.Process.Signal(syscall.SIGTERM), nil)
			equal(u.t, "exit code", h.Wait(), 0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, entry{"s": fake("-stubborn").retrying(never, 1)})
			h := u.serve("--manage", "all")
			child, grandchild := callText(h, "s__pid", "{}"), callText(h, "s__spawn", "{}")
			end(u, h)
			awaitExit(t, child, grandchild)
		})
	}
}

func TestFailOnStartupError(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-fail-if", "broken").with("failOnStartupError", true)})
	u.Write("broken", "no licence")
	h := u.Spawn("mcpman", "serve")
	equal(t, "exit code", h.Wait(), 1)
	clitest.Contains(t, h.Stderr(), "no licence", "failOnStartupError")
}

func TestCachedToolsAreListedWhileTheirServerIsMute(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-mute-if", "mute")})
	u.fillCache("serve")
	u.Write("mute", "")
	if tools := u.serve().Tools(); !slices.Contains(tools, "s__echo") {
		t.Errorf("listed %v", tools)
	}
	u.awaitState("s", "connecting")
}

func TestAServerThatStartsOnCallHasAProcessOnlyWhileItIsUsed(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal").with("startOnCall", true)})
	u.fillCache("serve")
	h := u.serve()
	for starts := 1; starts <= 2; starts++ {
		clitest.Contains(t, strings.Join(h.Tools(), " "), "s__echo")
		clitest.Contains(t, h.Request("prompts/list", "{}").Raw, "s__greet")
		clitest.Contains(t, h.Request("resources/templates/list", "{}").Raw, "{page}")
		u.awaitState("s", "idle")
		equal(t, "starts", u.journalled("start "), starts)
		clitest.Contains(t, callText(h, "s__crash", "{}"), "out of cheese")
	}
}
