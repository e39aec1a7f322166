//go:build e2e

package e2e

import "testing"

func TestReferenceServersThroughTypeScriptClient(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.env = append(u.env, "MY_TOKEN=for-the-bridge-only")
	u.run("mcpman", "add", "everything", "--env", "GREETING=hello", "--", "mcp-server-everything")
	u.run("mcpman", "add", "files", "--", "mcp-server-filesystem", "${HOME}/project")
	u.run("mcpman", "add", "memory", "--env", "MEMORY_FILE_PATH=${HOME}/memory.jsonl", "--", "mcp-server-memory")
	t.Log(u.run("node", u.script("client.mjs")))
}
