package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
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

func TestTheUserLevelSkillHoldsNothingOfAProject(t *testing.T) {
	t.Parallel()
	const userSkill = ".claude/skills/unity-mcp-tools/"
	d := newDeveloper(t, "0.89.0")
	d.fetchPlugin()
	d.Write("Game/Assets/Mine.cs", toolClass("Mine", "secret-of-game", "Secret / Tool"))
	d.run("catalog", "--out", d.Path(".claude/skills")).Want(0) // This is what connect used to write there.
	d.run("connect", "claude-code").Want(0)
	shared := d.Read(userSkill + "SKILL.md")
	clitest.Contains(t, shared, ".agents/skills/unity-mcp-tools/SKILL.md", "unitymcp catalog")
	clitest.Lacks(t, shared, "secret-of-game", d.Home)
	equal(t, d.Read(userSkill+"reference/secret.md"), "")
	d.run("skills", "--out", d.Path(".claude/skills")).Want(0, "Nothing to write")

	// Each category of the index has a page, with every tool that the index names.
	categories := regexp.MustCompile(`(?m)^- \[.*\]\((.*)\): (.*)$`).FindAllStringSubmatch(shared, -1)
	equal(t, len(categories), 14)
	for _, category := range categories {
		for id := range strings.SplitSeq(category[2], ", ") {
			clitest.Contains(t, d.Read(userSkill+category[1]), "## "+id)
		}
	}

	d.openIn(d.Dir)
	clitest.Lacks(t, clitest.Text(d.serve().Call(activate, `{}`)), "Catalog")
	d.run("catalog").Want(0)
	wantCall(t, d.serve(), activate, `{}`, false, "Catalog of this project's tools: "+filepath.Clean(d.Path(toolsSkill+"SKILL.md")))
	clitest.Contains(t, d.Read(toolsSkill+"SKILL.md"), "secret-of-game")
	clitest.Lacks(t, d.Read(toolsSkill+"SKILL.md"), "Prefer the project's own catalog")
}

func TestAProjectsConfigGetsNoPathOfThisMachine(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	d.run("connect", "claude-code", "--scope", "project").Want(0, "unitymcp is not on your PATH")
	equal(t, d.json("Game/.mcp.json", "mcpServers.unity.command").Str, "unitymcp")
	clitest.Lacks(t, d.Read("Game/.mcp.json"), d.Home, filepath.Dir(clitest.Binary("unitymcp")))
	d.run("connect", "claude-code", "--scope", "project", "--", "--project="+d.Dir).Want(0, "holds a path of this machine")
}

func TestConnectAHostThatNeverListsAgain(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	u.Run("unitymcp", "connect", "codex").Want(0)
	clitest.Contains(t, u.Read(".codex/config.toml"), "[mcp_servers.unity]", "--lazy")
	clitest.Contains(t, u.Read(".agents/skills/unity-mcp-tools/agents/openai.yaml"), "allow_implicit_invocation: false")
}

// argsIn returns the words of a patch file's last list of arguments.
func argsIn(patch string) string {
	list := patch[strings.LastIndex(patch, "args:"):]
	return strings.Join(strings.Fields(strings.NewReplacer(`"`, "", "'", "", ",", " ", "[", " ", "]", " ").Replace(list)), " ")
}

func TestAnOldRowsOptionsBecomeFlags(t *testing.T) {
	t.Parallel()
	const row = "- insert:\n    - id: unity-mcp\n      name: dsh-unity-mcp-bridge\n      config: {%s}\n"
	d := newDeveloper(t, "0.89.0")
	before := fmt.Sprintf(row, "serverName: game, transport: streamable-http, url: 'http://localhost:1/mcp', headers: {Authorization: Bearer sesame-1234}, "+
		"autoStart: true, restoreDeactivates: false, keepEnabledTools: [console-get-logs, tests-run], reconnect: {maxAttempts: 3}, "+
		"activateToolName: wake, skillName: unity, registerHelperSkills: false, toolCallTimeoutMs: 5, resyncIntervalMs: soon, colour: red")
	patch := d.Write(".dsh/cordis.patch.yml", before)
	connect := []string{"connect", "dsh", "--", "--tool-call-timeout-ms", "7"}
	d.run(connect...).Want(0, "url and headers are not needed", "--resync-interval-ms", "--colour")
	args := argsIn(d.Read(patch))
	clitest.Contains(t, args, "--server-name game --auto-start --restore-deactivates=false --keep-enabled-tools console-get-logs --keep-enabled-tools tests-run",
		"--reconnect-max-attempts 3 --activate-tool-name wake", "--tool-call-timeout-ms 7")
	clitest.Lacks(t, args, "--url", "sesame-1234", "soon", "timeout-ms 5")
	clitest.Lacks(t, d.Read(patch), "serverName: unity")
	clitest.Contains(t, d.Read(".dsh/skills/unity/SKILL.md"), "`wake`")
	equal(t, d.Read(".dsh/skills/unity-mcp-check/SKILL.md"), "")
	d.run(connect...).Want(0, "already connected")
	d.run("disconnect", "dsh").Want(0)
	equal(t, d.Read(patch), before)

	for config, want := range map[string]string{
		"url: 'http://studio.invalid:8080/mcp', headers: {X-Team: a}":        "--url http://studio.invalid:8080/mcp --header X-Team: a",
		"transport: stdio, command: server, args: [port=1], env: {LEVEL: 2}": "--env LEVEL=2 … -- server port=1",
	} {
		d := newDeveloper(t, "")
		patch := d.Write(".dsh/cordis.patch.yml", fmt.Sprintf(row, config))
		d.run("connect", "dsh", "--no-catalog", "--no-helpers").Want(0)
		clitest.Contains(t, argsIn(d.Read(patch)), strings.Split(want, " … ")...)
	}
}

func TestASecondConnectSaysWhatItReplaces(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	other := d.addProject("Other")
	d.run("connect", "dsh", "--", "--project", d.Dir).Want(0)
	clitest.Contains(t, d.run("connect", "dsh", "--", "--project", other).Want(0).Stderr, d.Dir)
	wantLink(t, d.check(1), "dsh-row", "warn", "another project", other)
	wantLink(t, d.check(1, other), "dsh-row", "ok")
}
