package main

import (
	"fmt"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestConnectDSH(t *testing.T) {
	t.Parallel()
	d, port := newDeveloper(t, "0.89.0"), freePort(t)
	d.fetchPlugin()
	before := fmt.Sprintf("- insert:\n    - id: unity-mcp\n      name: dsh-unity-mcp-bridge\n      config:\n"+
		"        serverName: unity\n        transport: streamable-http\n        url: http://localhost:%s/mcp\n", freePort(t))
	patch := d.Write(".dsh/cordis.patch.yml", before)

	d.run("connect", "dsh").Want(0)
	connected := d.Read(patch)
	clitest.Contains(t, connected, "id: unity-mcp", "serverName: unity", "short")
	clitest.Lacks(t, connected, "--lazy")
	clitest.Contains(t, d.Read(".dsh/skills/unity-mcp-tools/reference/gameobject.md"), "gameobject-find")
	d.run("connect", "dsh").Want(0, "already connected")
	wantLink(t, d.check(1, "--fix", "--port", port), "dsh-row", "ok", "starts a bridge")
	equal(t, d.Read(patch), connected)

	edited := d.Read(".dsh/skills/unity-mcp-check/SKILL.md") + "My own step.\n"
	d.Write(".dsh/skills/unity-mcp-check/SKILL.md", edited)
	d.Write(".dsh/skills/mine/SKILL.md", "mine")
	d.run("disconnect", "dsh").Want(0, "was edited")
	equal(t, d.Read(patch), before)
	equal(t, d.Read(".dsh/skills/unity-mcp-check/SKILL.md"), edited)
	equal(t, d.Read(".dsh/skills/mine/SKILL.md"), "mine")
	equal(t, d.Read(".dsh/skills/unity-mcp-tools/SKILL.md")+d.Read(".dsh/skills/unity-mcp-install/SKILL.md"), "")
}

func TestConnectAHostThatNeverListsAgain(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	u.Run("unitymcp", "connect", "codex").Want(0)
	clitest.Contains(t, u.Read(".codex/config.toml"), "[mcp_servers.unity]", "--lazy")
	clitest.Contains(t, u.Read(".agents/skills/unity-mcp-tools/agents/openai.yaml"), "allow_implicit_invocation: false")
}
