package main

import (
	"encoding/binary"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const dshRow = "- insert:\n  - id: unity-mcp\n    config: {serverName: unity, url: 'http://localhost:%s/mcp'}\n"

func configOf(project string) string {
	return filepath.Join(project, "UserSettings/AI-Game-Developer-Config.json")
}

func (d developer) portOf(project string) string {
	return strings.TrimPrefix(d.json(configOf(project), "host").Str, "http://localhost:")
}

// openIn starts an Editor with the project open, and points the project's config at it.
func (d developer) openIn(project string) fakeUnity {
	unity := d.startUnity("--project", project)
	d.Write(configOf(project), fmt.Sprintf(`{"host":%q,"connectionMode":"Custom"}`, unity.url))
	return unity
}

// needDefaultPorts skips a test that would find, and then talk to, a real Editor on this machine.
func needDefaultPorts(t *testing.T) {
	for _, port := range []int{20000, 20001, 20002, 20003, 20004, 24998} {
		listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
		if err != nil {
			t.Skipf("needs port %d, which is in use", port)
		}
		listener.Close()
	}
}

func TestEachProjectGetsAPortAndKeepsIt(t *testing.T) { //nolint:paralleltest // It needs the default ports to itself.
	needDefaultPorts(t)
	d := newDeveloper(t, "0.89.0")
	second, third := d.addProject("Second"), d.addProject("Third")
	patch := d.Write(".dsh/cordis.patch.yml", fmt.Sprintf(dshRow, freePort(t)))
	d.run("check", "--fix", "--dry-run", second).Want(1, "localhost:20000")
	equal(t, d.Read(".mcpkit/unity-ports.json"), "")

	d.run("check", "--fix").Want(1)
	d.Write(configOf(second), `{"host":"http://localhost:24998","connectionMode":"Custom"}`) // The plugin's own choice.
	d.run("check", "--fix", second).Want(1, "row in "+patch+" was left alone", d.Dir)
	equal(t, d.portOf(d.Dir)+" "+d.portOf(second), "20000 20001")
	equal(t, d.Read(patch), fmt.Sprintf(dshRow, "20000"))
	report := d.check(1, second)
	wantLink(t, report, "port", "ok", "20001")
	wantLink(t, report, "dsh-row", "warn", "another project", "connect dsh")

	d.Write(configOf(third), d.Read(configFile)) // A copy of a project brings its port along.
	wantLink(t, d.check(1, third), "port", "warn", d.Dir+" has port 20000 too")
	d.run("check", "--fix", third).Want(1)
	equal(t, d.portOf(third), "20002")

	equal(t, os.RemoveAll(d.Dir), nil)
	d.Dir = second
	equal(t, os.Remove(configOf(second)), nil) // As the plugin does when it cannot read the file.
	d.run("check", "--fix").Want(1)
	equal(t, d.portOf(second), "20001")

	var fixes sync.WaitGroup
	others := []string{d.addProject("A"), d.addProject("B"), d.addProject("C")}
	ports := map[string]bool{}
	for _, project := range others {
		d.Write(project+"/Packages/manifest.json", d.Read(second+"/Packages/manifest.json"))
		fixes.Go(func() { d.run("check", "--fix", project) })
	}
	fixes.Wait()
	for _, project := range others {
		ports[d.portOf(project)] = true
	}
	equal(t, fmt.Sprint(ports), "map[20000:true 20003:true 20004:true]")
}

func TestAChosenPortStays(t *testing.T) {
	t.Parallel()
	d, port := newDeveloper(t, "0.89.0"), freePort(t)
	d.run("check", "--fix", "--port", port).Want(1)
	for _, forgotten := range []bool{false, true} { // Earlier releases kept no record.
		if forgotten {
			equal(t, os.Remove(d.Path(".mcpkit/unity-ports.json")), nil)
		}
		report := d.check(1)
		wantLink(t, report, "port", "ok", port)
		clitest.Lacks(t, report.Raw, "20000")
		equal(t, d.check(1, "--fix").Get("files").Raw, "[]")
	}
	d.run("check", "--fix", "--port", port, d.addProject("Second")).Want(1, "has port "+port+" too")

	d.Write(".mcpkit/unity-ports.json", `{"projects":`)
	wantLink(t, d.check(1), "port", "warn", "unity-ports.json is damaged", "delete it")
	d.Write(".mcpkit/unity-ports.json", `{"projects":{"/Game":70000}}`)
	d.run("check", "--fix").Want(1, "unity-ports.json", "is not a port")
}

func TestNothingReachesAnotherProjectsEditor(t *testing.T) {
	t.Parallel()
	for name, args := range map[string][]string{"by its word": nil, "by the locks": {"--nameless"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, port := newDeveloper(t, "0.89.0"), freePort(t)
			other := d.addProject("Other")
			d.run("check", "--fix", "--port", port).Want(1)
			d.run("check", "--fix", "--port", port, other).Want(1)
			unity := d.startUnity(append(args, "--project", other, "--addr", "127.0.0.1:"+port)...)

			wantLink(t, d.check(0, other), "right-project", "ok")
			wantLink(t, d.check(1), "right-project", "fail", other, "check --fix")
			h := d.serve("--names", "raw")
			wantCall(t, h, activate, `{"tools":["gameobject-create"]}`, true, "another project", other)
			equal(t, listing(h), hookTools)
			early := d.serve("--names", "raw", "--auto-start")
			early.AwaitTool(switchTool, true)
			wantCall(t, early, switchTool, `{"tools":[{"Name":"scene-get-data","Enabled":true}]}`, true, "another project", "did not run")
			for _, command := range [][]string{{"call", "gameobject-create", "name=a"}, {"selftest"}, {"wait"}, {"catalog"}} {
				d.run(command...).Want(1, "another project")
			}
			d.run("check", "--fix", "--port", port).Want(1, "is taken")
			equal(t, unity.state("calls"), "[]")
		})
	}
}

func TestAnEditorThatTakesTheServerOverGetsNoCall(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.openIn(d.Dir)
	h := d.serve("--names", "raw")
	wantCall(t, h, activate, `{"tools":["screenshot-game-view"]}`, false, "Project: "+d.Dir)
	unity.set("join", d.addProject("Other"))
	wantCall(t, h, "gameobject-create", `{"name":"a"}`, true, "another project", "did not run")
	equal(t, h.Close(), 0)
	equal(t, unity.runs("gameobject-create"), 0)
	equal(t, unity.runs(switchTool), 1)
}

func TestAnEditorThatFollowsANamelessOneIsAskedForItsProject(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.startUnity("--project", d.Dir, "--nameless")
	d.pointAt(unity.url, "")
	h := d.serve("--names", "raw")
	wantCall(t, h, activate, `{}`, false)
	wantCall(t, h, "scene-get-data", `{}`, false)
	unity.set("join", d.addProject("Other"))
	clitest.Eventually(t, "a call is refused", func() bool {
		unity.steer("editor/on") // The server announces the new Editor's tools.
		return strings.Contains(clitest.Text(h.Call("scene-get-data", `{}`)), "another project")
	})
}

func TestAnEditorOfUnknownProjectIsAWarning(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.startUnity()
	d.pointAt(unity.url, "")
	wantLink(t, d.check(0), "right-project", "warn", "Docker or WSL")
	d.Write("Game/Temp/UnityLockfile", string(binary.LittleEndian.AppendUint32(nil, uint32(os.Getpid()))))
	wantLink(t, d.check(0), "right-project", "ok")

	unity.set("join", "Q:/Users/me/Game")
	wantLink(t, d.check(0), "right-project", "warn", "Q:/Users/me/Game")
	wantCall(t, d.serve(), activate, `{}`, false, "Warning: cannot tell", "Q:/Users/me/Game")
	d.run("wait").Want(0, "cannot tell")
}

func TestTheConversationChoosesTheProject(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	game, other, both := d.addProject("Work/Game"), d.addProject("Work/My Other"), d.Path("Work")
	gameUnity, otherUnity := d.openIn(game), d.openIn(other)
	d.Dir = both

	h := d.serve("--names", "raw")
	wantCall(t, h, activate, `{}`, true, "with project", game, other)
	wantCall(t, h, activate, `{"project":"Nowhere"}`, true, "does not exist", other)
	wantCall(t, h, activate, `{"project":7}`, true, "must be the path")
	wantCall(t, h, activate, `{"project":"game","tools":["screenshot-game-view"]}`, false, "Project: "+game)
	wantCall(t, h, activate, `{}`, false, "Project: "+game)
	wantCall(t, h, activate, `{"project":`+strconv.Quote(other)+`}`, false, "Project: "+other)
	equal(t, gameUnity.state("enabled"), defaultTools)
	wantCall(t, h, "scene-get-data", `{}`, false)
	equal(t, gameUnity.runs("scene-get-data"), 0)
	equal(t, otherUnity.runs("scene-get-data"), 1)

	for _, c := range []struct{ dir, root, want string }{{both, other, other}, {game, other, other}, {game, both, game}} {
		d.Dir = c.dir
		h = d.Serve("unitymcp", "serve")
		call := h.Begin("tools/call", `{"name":"`+activate+`"}`)
		root := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(c.root), "/")}
		h.Send(fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":{"roots":[{"uri":%q}]}}`, h.Await("roots/list").Get("id").Raw, &root))
		clitest.Contains(t, clitest.Text(h.Answer(call).Get("result")), "Project: "+c.want)
	}

	wantCall(t, d.serve("--project", game), activate, `{"project":`+strconv.Quote(other)+`}`, true, "was started for "+game)
	wantCall(t, d.serve("--url", gameUnity.url), activate, `{"project":"Game"}`, true, "leave out project")
}

func TestAHostInNoFolderGetsTheProjectThatIsOpen(t *testing.T) {
	t.Parallel()
	d, port := newDeveloper(t, "0.89.0"), freePort(t)
	game := d.Dir
	d.run("check", "--fix", "--port", freePort(t), d.addProject("Closed")).Want(1)
	d.run("check", "--fix", "--port", port).Want(1)
	d.startUnity("--project", game, "--addr", "127.0.0.1:"+port)
	d.Dir = filepath.Dir(d.Write("Desktop/note", ""))
	wantCall(t, d.serve(), activate, `{}`, false, "Project: "+game)
}

func TestTheHomeFolderIsNotSearched(t *testing.T) {
	t.Parallel()
	d := developer{clitest.NewUser(t), t}
	d.addProject("Documents/Hidden")
	d.addProject("Desktop/Hidden")
	result := d.run("wait").Want(1, "no Unity project", "not searched")
	clitest.Lacks(t, result.Stderr, "Hidden")
	d.run("check", "Documents").Want(1, "Hidden")
}

func TestAnEntryForAnotherMachineIsNotCalledAPort(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	d.pointAt("http://localhost:"+freePort(t), "")
	d.Write("Game/.roo/mcp.json", `{"mcpServers":{"ai-game-developer":{"url":"https://unity.studio.invalid/p/465fe842"}}}`)
	report := d.check(1)
	wantLink(t, report, "other-clients", "warn", "another machine, unity.studio.invalid")
	clitest.Lacks(t, report.Raw, "port 443")
}

func TestYourOwnServerIsFine(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.startUnity("--project", d.Dir)
	d.pointAt(unity.url, `"keepServerRunning":false,`)
	d.Write("Game/.cursor/mcp.json", `{"mcpServers":{"ai-game-developer":{"url":"https://ai-game.dev/mcp/p/465fe842"}}}`)
	report := d.check(0)
	wantLink(t, report, "config", "ok", "run yourself")
	wantLink(t, report, "port", "ok")
	wantLink(t, report, "other-clients", "warn", ".cursor/mcp.json", "cloud")
	clitest.Lacks(t, report.Get(`checks.#(id=="other-clients").detail`).Str, "port")
	d.run("check", "--fix").Want(0, "plugin-timeout=300000")
	equal(t, gjson.Get(d.Read(configFile), "[host,keepServerRunning]").Raw, `["`+unity.url+`",false]`)

	d.pointAt("http://localhost:"+freePort(t), `"keepServerRunning":false,`)
	wantLink(t, d.check(1), "config", "fail", "keepServerRunning is false")
}

func TestCheckNamesWhatThePluginAddsToEveryRequest(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	d.pointAt("http://localhost:"+freePort(t), `"skillsPath":"SKILLS","skillAutoGenerate":{"cursor":false,"claude-code":true},`)
	skill := "---\nname: x\ndescription: " + strings.Repeat("a", 978) + "\n---\n## How to Call\n"
	d.Write("Game/.claude/skills/scene-save/SKILL.md", skill)
	d.Write("Game/.claude/skills/terrain-create/SKILL.md", skill+"unity-mcp-cli run-tool terrain-create")
	d.Write("Game/.claude/skills/mine/SKILL.md", skill)
	d.Write("Game/SKILLS/my-tool/SKILL.md", skill+"curl -X POST http://localhost:1/api/tools/my-tool")
	d.Write("Game/.mcp.json", `{"mcpServers":{"unity":{"command":"unitymcp"},"ai-game-developer":{"url":"http://localhost:1"}}}`)
	d.Write("Game/.codex/config.toml", "[mcp_servers.ai-game-developer]\nenabled = false\n")
	d.run("skills").Want(0)

	report := d.check(1)
	wantLink(t, report, "plugin-skills", "warn", "2 in .claude/skills add 2.0 KB", "1 in SKILLS", "delete")
	wantLink(t, report, "auto-skills", "warn", "skillAutoGenerate is on for claude-code", "19 KB", "switch off")
	wantLink(t, report, "plugin-entry", "warn", ".mcp.json", "ai-game-developer", "second time", "remove")
	clitest.Lacks(t, report.Raw, "cursor", "config.toml", ".agents/skills")
}
