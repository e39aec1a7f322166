//go:build unix

package main

import (
	"syscall"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// endKeepersAfter stops the keepers that a test has started, which would linger for minutes.
// They are the parents of the fake's bridges.
func (m *mac) endKeepersAfter() {
	m.t.Cleanup(func() {
		for _, bridge := range m.bridges() {
			if alive(bridge) {
				_ = syscall.Kill(int(bridge.Get("parent").Int()), syscall.SIGTERM) // It may have ended by itself.
				clitest.Eventually(m.t, "the shared bridge ends", func() bool { return !alive(bridge) })
			}
		}
	})
}

func TestConversationsAndCommandsShareOneBridge(t *testing.T) {
	t.Parallel()
	m, app, other := inApp(t)
	m.endKeepersAfter()
	m.set(state{"xcode": "26.5", "workspaces": state{"windowtab1": app, "windowtab2": other}})
	m.run("check").Want(0, "connect HOST -- --shared") // This fills the cache, with a bridge of its own.

	m.Env = append(m.Env, "MCP_XCODE_SESSION_ID=ours", "OF_ONE_CONVERSATION=yes")
	inApp := m.serveWithoutRoots("--shared")
	m.Dir = m.Path("App2")
	inOther := m.serveWithoutRoots("--shared", "--read-only")
	m.run("call", "XcodeLS").Want(0, "windowtab2") // The conversations have not started the bridge yet.
	clitest.Contains(t, clitest.Text(inApp.Call("XcodeMV", "{}")), "XcodeMV ran", "windowtab1")
	clitest.Contains(t, clitest.Text(inOther.Call("XcodeLS", "{}")), "windowtab2")
	clitest.Contains(t, inOther.Request("tools/call", `{"name":"XcodeMV"}`).Raw, "unknown tool")
	m.set(state{"hold": []string{"BuildProject"}})
	m.run("call", "BuildProject", "tabIdentifier=windowtab1", "--timeout-ms", "300").Want(1, "timed out") // This must not cost the others their bridge.
	clitest.Lacks(t, m.run("check").Want(0).Stdout, "--shared")
	want(t, "bridges", len(m.bridges()), 2)
	clitest.Contains(t, m.bridges()[1].Get("env").Raw, "MCP_XCODE_SESSION_ID=ours")
	clitest.Lacks(t, m.bridges()[1].Get("env").Raw, "OF_ONE_CONVERSATION")
	for _, event := range m.events("message.method") {
		clitest.Contains(t, "initialize notifications/initialized tools/list tools/call notifications/cancelled", event.Get("message.method").Str)
	}

	want(t, "connected again", inApp.Call(statusTool, `{"reconnect":true}`).Get("structuredContent.connected").Bool(), true)
	want(t, "the first shared bridge lives", alive(m.bridges()[1]), false)
	clitest.Eventually(t, "the other conversation has the new bridge", func() bool { return !inOther.Call("XcodeLS", "{}").Get("isError").Bool() })
	inApp.Close()
	inOther.Close()
	m.run("call", "XcodeLS").Want(0)
	want(t, "bridges", len(m.bridges()), 3)
}

func TestASharedBridgeThatFailsGetsItsHint(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"xcode": "26.5", "closed": true})
	m.endKeepersAfter()
	m.run("tools", "--shared").Want(1, "open -a Xcode")
	m.set(state{"closed": false, "declined": true})
	m.run("tools", "--shared").Want(1, "choose Allow")
}
