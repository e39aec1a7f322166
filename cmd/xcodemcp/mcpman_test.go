package main

import (
	"fmt"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestCallsAreInTheHistoryOnceEach(t *testing.T) {
	t.Parallel()
	m, _, _ := inApp(t)
	host := m.serveWithoutRoots()
	host.Call("XcodeLS", "{}")                                      // It is sent twice, the second time with an id.
	host.Call("XcodeLS", `{"workspaceIdentifier":"workspace-old"}`) // It makes xcodemcp list the workspaces for itself.
	host.Close()
	m.run("call", "BuildProject").Want(0)
	m.Run("mcpman", append([]string{"add", "behind", "--", clitest.Binary("xcodemcp")}, withFake("serve", nil)...)...).Want(0)
	m.Run("mcpman", "call", "behind", "xcode_XcodeMV").Want(0)
	direct := m.Spawn("mcpman", "serve", "--server", "behind") // This tells xcodemcp the host's own name.
	direct.Request("initialize", `{"protocolVersion":"2025-11-25","clientInfo":{"name":"direct","version":"1"},"capabilities":{}}`)
	direct.Call("xcode_XcodeLS", "{}")
	direct.Close()
	want(t, "history", m.Run("mcpman", "history", "--json").Want(0).JSON().Get("calls.#.[host,server,tool,outcome]|@ugly").Raw,
		`[["test","xcode","XcodeLS","ok"],["test","xcode","XcodeLS","error"],["shell","xcode","BuildProject","ok"],["shell","behind","xcode_XcodeMV","ok"],`+
			`["direct","behind","xcode_XcodeLS","ok"]]`)
}

func TestARunningBridgeIsInMcpmansListAndLogs(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"crashOn": "XcodeMV"})
	m.Run("mcpman", "logs", "xcode").Want(1, "no server is named")
	host := m.serve()
	host.Call("xcode_XcodeLS", "{}")
	pid := host.Cmd.Process.Pid
	m.Run("mcpman", "list").Want(0, "xcodemcp", fmt.Sprintf("1 call, 0 failed (bridge %d)", pid))
	want(t, "editors", m.Run("mcpman", "list", "--json").JSON().Get("editors.#.[name,program,pid,state]|@ugly").Raw,
		fmt.Sprintf(`[["xcode","xcodemcp",%d,"connected"]]`, pid))
	host.Call("xcode_XcodeMV", "{}")
	m.Run("mcpman", "logs", "xcode").Want(0, "the connection to Xcode was lost")
	host.Close()
	clitest.Lacks(t, m.Run("mcpman", "list").Want(0).Stdout, "xcodemcp")
}

func TestMcpmansFilterHoldsUnderEitherNameOfATool(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"XcodeMV", "xcode_XcodeMV"} {
		m, _, _ := inApp(t)
		m.Run("mcpman", append([]string{"add", "behind", "--exclude-tools", pattern, "--", clitest.Binary("xcodemcp")}, withFake("serve", []string{"--lazy"})...)...).Want(0)
		for _, tool := range []string{"XcodeMV", "xcode_XcodeMV"} {
			m.Run("mcpman", "call", "behind", "xcode_mcp_call", "tool="+tool).Want(1, "hidden by the tool filters")
		}
		m.Run("mcpman", "call", "behind", "xcode_mcp_call", "tool=XcodeLS").Want(0)
	}
}
