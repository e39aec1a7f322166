//go:build e2e

package e2e

import (
	"net"
	"testing"
	"time"
)

func TestReferenceServersThroughTypeScriptClient(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.env = append(u.env, "MY_TOKEN=for-the-bridge-only")
	u.run("mcpman", "add", "everything", "--env", "GREETING=hello", "--", "mcp-server-everything")
	u.run("mcpman", "add", "files", "--", "mcp-server-filesystem", "${HOME}/project")
	u.run("mcpman", "add", "memory", "--env", "MEMORY_FILE_PATH=${HOME}/memory.jsonl", "--", "mcp-server-memory")
	t.Log(u.run("node", u.script("client.mjs")))
}

func TestAppsAndTasksThroughTypeScriptClient(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.run("mcpman", "add", "everything", "--", "mcp-server-everything")
	u.run("mcpman", "add", "react", "--", "mcp-server-basic-react", "--stdio")
	u.run("mcpman", "add", "vanilla", "--", "mcp-server-basic-vanillajs", "--stdio")
	u.run("mcpman", "add", "monitor", "--", "mcp-system-monitor-server", "--stdio")
	u.run("node", u.script("extensions.mjs"))
}

// The ports are free, because the tests have a network of their own.
func TestRealServersOverHTTP(t *testing.T) {
	t.Parallel()
	for _, server := range []struct {
		name, port, path, tool, arguments, want string
		command                                 []string
	}{
		{"streamable", "3101", "/mcp", "echo", `{"message":"hi"}`, "Echo: hi", []string{"PORT=3101", "mcp-server-everything", "streamableHttp"}},
		{"sse", "3102", "/sse", "echo", `{"message":"hi"}`, "Echo: hi", []string{"PORT=3102", "mcp-server-everything", "sse"}},
		{"stateless", "3103", "/mcp", "test_simple_text", `{}`, "simple text", []string{"everything-server", "-http", "127.0.0.1:3103"}},
	} {
		t.Run(server.name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			u.run("mcpman", "add", "s", "http://127.0.0.1:"+server.port+server.path, "--no-verify")
			bridge := u.serve("mcpman", "serve", "--http", "0", "--no-auth", "--names", "raw")
			u.run("mcpman", "--registry", "outer.json", "add", "bridge", bridge)
			for range 2 { // The bridge outlives the server.
				process := u.command(server.command...)
				if err := process.Start(); err != nil {
					t.Fatal(err)
				}
				awaitPort(t, server.port)
				contains(t, u.run("mcpman", "--registry", "outer.json", "call", "bridge", "mcp_manage_call",
					"server=s", "tool="+server.tool, `arguments=`+server.arguments), server.want)
				_ = process.Process.Kill() // Wait tells no more than that.
				_ = process.Wait()
			}
		})
	}
}

func awaitPort(t *testing.T, port string) {
	t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if listens(port) {
			return
		}
	}
	t.Fatal("nothing listens on port", port)
}

func listens(port string) bool {
	conn, err := net.Dial("tcp", "127.0.0.1:"+port)
	return err == nil && conn.Close() == nil
}
