package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const statusTool = "xcode_mcp_status"

// serve returns once Xcode's tools are listed.
func (m *mac) serve(args ...string) *clitest.Host {
	m.t.Helper()
	host := m.Serve("xcodemcp", withFake("serve", args)...)
	clitest.Eventually(m.t, "Xcode is connected", func() bool { return status(host).Get("connected").Bool() })
	return host
}

func status(host *clitest.Host) gjson.Result {
	return host.Call(statusTool, "{}").Get("structuredContent")
}

func (m *mac) calls() []gjson.Result { return m.events(`message.method=="tools/call"`) }

// beginHeldCall starts a build that Xcode does not answer until the hold is lifted.
func (m *mac) beginHeldCall(host *clitest.Host) int {
	m.t.Helper()
	m.set(state{"hold": []string{"BuildProject"}})
	id := host.Begin("tools/call", `{"name":"xcode_BuildProject","arguments":{},"_meta":{"progressToken":"mine"}}`)
	if token := host.Await("notifications/progress").Get("params.progressToken").Raw; token != `"mine"` {
		m.t.Errorf("progress came with the token %s", token)
	}
	return id
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func alive(bridge gjson.Result) bool {
	process, err := os.FindProcess(int(bridge.Get("pid").Int()))
	return err == nil && process.Signal(syscall.Signal(0)) == nil
}

func TestNames(t *testing.T) {
	t.Parallel()
	for style, name := range map[string]string{"full": "xcode_BuildProject", "short": "BuildProject", "raw": "BuildProject"} {
		host := newMac(t, nil).serve("--names", style)
		want(t, "listed", slices.Contains(host.Tools(), name), true)
		clitest.Contains(t, clitest.Text(host.Call(name, "{}")), "built successfully")
	}
}

func TestXcodeIsSentOnlyWhatItUnderstands(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	m.Env = append(m.Env, "DEVELOPER_DIR=/Beta.app", "MCP_XCODE_SESSION_ID=abc", "MCP_XCODE_TOKEN=xyz", "MCP_XCODE_PID=")
	legacy := m.serve("--client-name", "My Host")
	legacy.Send(`{"jsonrpc":"2.0","id":"text","method":"tools/call","params":{"name":"xcode_XcodeLS","arguments":{}}}`)
	legacy.Send(`{"jsonrpc":"2.0","method":"notifications/roots/list_changed"}`)
	for method, params := range map[string]string{
		"ping": "{}", "resources/list": "{}", "prompts/list": "{}", "logging/setLevel": `{"level":"debug"}`, "resources/read": `{"uri":"a:b"}`,
		"resources/subscribe": `{"uri":"a:b"}`, "prompts/get": `{"name":"xcode_p"}`, "tasks/list": "{}",
	} {
		legacy.Request(method, params)
	}
	clitest.Eventually(t, "the string id is answered", func() bool {
		return slices.ContainsFunc(legacy.Received(), func(m gjson.Result) bool { return m.Get("id").Str == "text" && m.Get("result").Exists() })
	})
	modern := m.Spawn("xcodemcp", withFake("serve", nil)...)
	modern.Meta = clitest.ModernMeta
	modern.Request("server/discover", "{}")
	want(t, "resultType", modern.Call("xcode_XcodeLS", "{}").Get("resultType").Str, "complete")

	for _, event := range m.events("message") {
		message := event.Get("message")
		understood := []string{"initialize", "notifications/initialized", "tools/list", "tools/call"}
		if !slices.Contains(understood, message.Get("method").Str) || message.Get("id").Type == gjson.String {
			t.Errorf("Xcode was sent %s", message)
		}
		clitest.Lacks(t, message.Raw, "2026-07-28", "2025-11-25", "elicitation")
	}
	want(t, "client name", m.events("message")[0].Get("message.params.clientInfo.name").Str, "My Host")
	env := m.bridges()[0].Get("env").Raw
	clitest.Contains(t, env, "DEVELOPER_DIR=/Beta.app", "MCP_XCODE_SESSION_ID=abc", "MCP_XCODE_TOKEN=xyz")
	clitest.Lacks(t, env, "MCP_XCODE_PID")
}

func TestOneBridgeWaitsForASilentXcode(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"hold": []string{"tools/list"}})
	host := m.Serve("xcodemcp", withFake("serve", nil)...)
	result := host.Call(statusTool, "{}")
	clitest.Contains(t, clitest.Text(result), "Xcode MCP bridge: NOT connected", "still waiting", "Allow dialog")
	want(t, "tools", strings.Join(host.Tools(), " "), statusTool)
	m.set(state{"hold": nil})
	host.Await("notifications/tools/list_changed")
	want(t, "tools", len(host.Tools()), 10)
	want(t, "bridges", len(m.bridges()), 1)
}

func TestToolsComeAfterAnEmptyList(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"noTools": true})
	host := m.serve()
	clitest.Contains(t, status(host).Get("hint").Str, "no tools yet")
	m.set(state{"noTools": false})
	host.AwaitTool("xcode_BuildProject", true)
	want(t, "bridges", len(m.bridges()), 1)
}

func TestConnectsWhenXcodeAppears(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"xcode": "26.3", "closed": true})
	host := m.Serve("xcodemcp", withFake("serve", nil)...)
	s := status(host)
	want(t, "status", s.Get("[connected,serverInfo,protocolVersion,toolCount,tools,allFiltered]").Raw, "[false,null,null,0,[],false]")
	clitest.Contains(t, s.Get("error").Str, "no running Xcode")
	clitest.Contains(t, s.Get("stderrTail").Str, "Fatal error")
	clitest.Contains(t, s.Get("hint").Str, "open Xcode")
	m.set(state{"closed": false})
	host.AwaitTool("xcode_BuildProject", true)
}

func TestADeclinedBridgeIsNotStartedAgainAndAgain(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"xcode": "26.5", "declined": true})
	host := m.Serve("xcodemcp", withFake("serve", nil)...)
	clitest.Eventually(t, "it gives up", func() bool { return strings.Contains(host.Stderr(), "state=failed") })
	want(t, "bridges", len(m.bridges()), 2)
	clitest.Contains(t, status(host).Get("hint").Str, "choose Allow")
	m.set(state{"declined": false})
	want(t, "connected", status(host).Get("connected").Bool(), true)
}

func TestADeadBridgeKeepsItsToolsAndTheNextCallReconciles(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"crashOn": "BuildProject"})
	host := m.serve()
	clitest.Contains(t, clitest.Text(host.Call("xcode_BuildProject", "{}")), "connection to Xcode was lost", "not sent again")
	clitest.Eventually(t, "it waits for a call", func() bool { return strings.Contains(host.Stderr(), "state=failed") })
	want(t, "bridges", len(m.bridges()), 1)

	m.set(state{"closed": true})
	for range 12 {
		clitest.Contains(t, clitest.Text(host.Call("xcode_XcodeLS", "{}")), "No running Xcode")
	}
	want(t, "tools in the outage", len(host.Tools()), 10)

	m.set(state{"closed": false, "xcode": "26.5"})
	clitest.Contains(t, clitest.Text(host.Call("xcode_XcodeLS", "{}")), "XcodeLS ran")
	host.Await("notifications/tools/list_changed")
	clitest.Contains(t, fmt.Sprint(host.Tools()), "xcode_XcodeListWindows")
	clitest.Lacks(t, fmt.Sprint(host.Tools()), "xcode_XcodeOpenWorkspace")
	want(t, "calls that reached Xcode", len(m.calls()), 2)
}

func TestReconnectFailsCallsAndReplacesTheBridge(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	host := m.serve()
	id := m.beginHeldCall(host)
	result := host.Call(statusTool, `{"reconnect":true}`)
	clitest.Contains(t, clitest.Text(result), "Xcode MCP bridge: CONNECTED", "xcode-tools 25464", "Tools (9)", "BuildProject")
	want(t, "status", result.Get("structuredContent.[connected,serverInfo.name,protocolVersion,toolCount,tools.0,stderrTail]").Raw,
		`[true,"xcode-tools","2025-06-18",9,"XcodeOpenWorkspace",""]`)
	want(t, "the call failed", host.Answer(id).Get("result.isError").Bool(), true)
	want(t, "bridges", len(m.bridges()), 2)
	want(t, "the old one lives", alive(m.bridges()[0]), false)
	want(t, "calls", len(m.calls()), 1)
	clitest.Contains(t, clitest.Text(host.Call(statusTool, `{"reconnect":"yes"}`)), "true or false")
}

func TestLongCallsPassProgressAndCancellation(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	host := m.serve()
	first, second := m.beginHeldCall(host), m.beginHeldCall(host)
	host.Send(fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%d}}`, first))
	const cancellation = `message.method=="notifications/cancelled"`
	clitest.Eventually(t, "Xcode is told", func() bool { return len(m.events(cancellation)) == 1 })
	want(t, "cancelled id", m.events(cancellation)[0].Get("message.params.requestId").Raw, m.calls()[0].Get("message.id").Raw)
	m.set(state{"hold": nil})
	clitest.Contains(t, host.Answer(second).Raw, "built successfully")
}

func TestCallTimeoutKeepsTheBridge(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"hold": []string{"BuildProject"}})
	host := m.serve("--tool-call-timeout-ms", "50")
	clitest.Contains(t, clitest.Text(host.Call("xcode_BuildProject", "{}")), "timed out")
	want(t, "connected", status(host).Get("connected").Bool(), true)
	want(t, "bridges", len(m.bridges()), 1)
}

func TestTheBridgeIsAPlainChildThatEndsWithUs(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	host := m.serve()
	m.beginHeldCall(host)
	bridge := m.bridges()[0]
	want(t, "parent", int(bridge.Get("parent").Int()), host.Cmd.Process.Pid)
	if runtime.GOOS == "linux" {
		session := func(pid string) string { return strings.Fields(readFile(t, "/proc/"+pid+"/stat"))[5] }
		want(t, "session", session(bridge.Get("pid").Raw), session("self"))
	}
	want(t, "exit code", host.Close(), 0)
	want(t, "it lives", alive(bridge), false)
}

func TestServeOffMacOSStaysUpAndSaysWhy(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "darwin" {
		t.Skip("this is macOS")
	}
	clitest.Contains(t, status(clitest.NewUser(t).Serve("xcodemcp", "serve")).Get("error").Str, "only on macOS")
}
