package main

import (
	"fmt"
	"net/http"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const (
	activate     = "unity_mcp_activate"
	restore      = "unity_tools_restore"
	hookTools    = activate + " " + restore
	defaultTools = `["assets-refresh","console-get-logs","gameobject-create","gameobject-find","scene-get-data","unity-tool-list"]`
)

func listing(h *clitest.Host) string { return strings.Join(h.Tools(), " ") }

// wantCall fails the test unless the call fails or not as said, with each of the texts.
func wantCall(t *testing.T, h *clitest.Host, tool, arguments string, fails bool, texts ...string) {
	t.Helper()
	result := h.Call(tool, arguments)
	if result.Get("isError").Bool() != fails {
		t.Fatalf("%s %s: isError should be %t: %s", tool, arguments, fails, result.Raw)
	}
	clitest.Contains(t, clitest.Text(result), texts...)
}

func TestFromInstallToRestore(t *testing.T) {
	t.Parallel()
	d, port := newDeveloper(t, ""), freePort(t)
	d.run("install", "--registry-url", startRegistry(t, `{"dist-tags":{"latest":"0.89.0"}}`)).Want(0)
	d.run("check", "--fix", "--port", port).Want(1, "nothing is listening")
	d.fetchPlugin()
	unity := d.startUnity("--addr", "127.0.0.1:"+port, "--project", d.Dir, "--silent")
	d.run("catalog").Want(0, "lists 3 tools")

	h := d.serve("--editor-wait-ms", "0")
	equal(t, listing(h), hookTools)
	if size := len(h.Request("tools/list", "{}").Get("result").Raw); size > 895 {
		t.Errorf("the dormant list takes %d bytes", size)
	}
	equal(t, unity.state("requests"), "0")
	equal(t, d.check(0, "--port", port).Get(`checks.#(status!="ok")#`).Raw, "[]")

	wantCall(t, h, activate, `{"tools":["gameobject-create","Assets-Refresh","gameobject-fnd"]}`, false, "gameobject-fnd (did you mean gameobject-find?)")
	h.Await("notifications/tools/list_changed")
	active := hookTools + " mcp__unity__assets-refresh mcp__unity__gameobject-create mcp__unity__tool-set-enabled-state"
	equal(t, listing(h), active)
	wantCall(t, h, "mcp__unity__gameobject-create", `{"name":"Cube"}`, false, `"name":"Cube"`)

	wantCall(t, h, "mcp__unity__assets-refresh", `{}`, true, "may have run")
	wantCall(t, h, activate, `{}`, true, "no Editor")
	equal(t, listing(h), active)
	unity.steer("editor/on")
	unity.steer("expire")
	wantCall(t, h, "mcp__unity__gameobject-create", `{"name":"Sphere"}`, false, "Sphere")
	equal(t, strings.Count(unity.state("calls"), "assets-refresh"), 1)
	equal(t, strings.Count(unity.state("calls"), "gameobject-create"), 2)

	wantCall(t, h, "mcp__unity__"+switchTool, `{"tools":[{"Name":"scene-get-data","Enabled":true}]}`, false)
	equal(t, h.Request("tools/call", `{"name":"mcp__unity__scene-get-data"}`).Get("result.structuredContent.result.arguments").Raw, "{}")

	wantCall(t, h, restore, `{"keep":["scene-get-data","console-get-logs","nonsense"]}`, false,
		"Disabled: assets-refresh, gameobject-create.", "left so: console-get-logs.", "Unknown: nonsense.", "dormant")
	equal(t, listing(h), hookTools)
	equal(t, unity.state("sessions"), "0")
	equal(t, h.Close(), 0)
	equal(t, d.enabledTools(), `["scene-get-data","tool-set-enabled-state"]`)
}

func TestExitSwitchesOffOnlyWhatTheBridgeSwitchedOn(t *testing.T) {
	t.Parallel()
	for _, interrupt := range []bool{false, runtime.GOOS != "windows"} {
		d := newDeveloper(t, "")
		unity := d.startUnity()
		d.Env = append(d.Env, "UNITY_MCP_URL="+unity.url+"/mcp")
		h := d.serve("--names", "short")
		wantCall(t, h, activate, `{"tools":"mcp__unity__tool-set-enabled-state, gameobject-find"}`, false)
		wantCall(t, h, switchTool, `{"tools":[{"name":"SCREENSHOT-game-view","enabled":true},{"name":"scene-get-data","enabled":true}]}`, false)
		unity.request(http.MethodPost, "/api/tools/"+switchTool, `{"tools":[{"Name":"editor-application-get-state","Enabled":true}]}`)
		h.AwaitTool("editor-application-get-state", true)
		if interrupt {
			equal(t, h.Cmd.Process.Signal(os.Interrupt), nil)
			h.Wait()
		}
		equal(t, h.Close(), 0)
		equal(t, unity.state("enabled"), strings.Replace(defaultTools, `"gameobject-create"`, `"editor-application-get-state","gameobject-create"`, 1))
	}
}

func TestActivationFollowsTheProject(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	first, second := d.startUnity("--token", "sesame-1234"), d.startUnity()
	d.Dir = d.Home
	h := d.serve("--project", "Game", "--names", "raw")
	wantCall(t, h, activate, `{}`, true, "Cloud mode", "check --fix")
	d.pointAt("http://127.0.0.1:"+freePort(t), "")
	wantCall(t, h, activate, `{}`, true, "cannot reach Unity", "unitymcp check")
	d.pointAt(first.url, "")
	wantCall(t, h, activate, `{}`, true, "401")
	wantCall(t, h, restore, `{}`, false, "nothing to restore")

	d.pointAt(first.url, `"authOption":"token","token":"sesame-1234",`)
	wantCall(t, h, activate, `{}`, false, "Enabled: assets-refresh", "with tools from: editor-application-get-state")
	d.pointAt(second.url, "")
	wantCall(t, h, activate, `{"tools":[7]}`, true, "list of tool ids")
	wantCall(t, h, activate, `{}`, false)
	wantCall(t, h, "scene-get-data", `{}`, false)
	clitest.Contains(t, second.state("calls"), "scene-get-data")
	clitest.Lacks(t, first.state("calls"), "scene-get-data")
	clitest.Lacks(t, h.Stderr(), "sesame-1234")
}

func TestEditorComesAndGoes(t *testing.T) {
	t.Parallel()
	d, addr := newDeveloper(t, ""), "127.0.0.1:"+freePort(t)
	unity := d.startUnity("--addr", addr)
	unity.steer("editor/off")
	h := d.serve("--url", unity.url, "--names", "raw", "--reconnect-max-attempts", "0", "--editor-wait-ms", "0")
	wantCall(t, h, activate, `{}`, true, "no Editor")
	unity.steer("editor/on")
	h.AwaitTool("scene-get-data", true)

	equal(t, unity.Cmd.Process.Kill(), nil)
	unity.Wait()
	wantCall(t, h, "scene-get-data", `{}`, true)
	equal(t, slices.Contains(h.Tools(), "scene-get-data"), true)
	unity = d.startUnity("--addr", addr)
	wantCall(t, h, "scene-get-data", `{}`, false)

	unity.steer("editor/off")
	wantCall(t, h, restore, `{}`, true, "again later", "dormant")
	equal(t, listing(h), hookTools)
	unity.steer("editor/on")
	wantCall(t, h, restore, `{}`, false)
	equal(t, unity.state("enabled"), `["tool-set-enabled-state"]`)
}

func TestSchemasSuitStrictHosts(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	h := d.serve("--names", "raw", "--", clitest.Binary("fakeunity"), "--stdio")
	wantCall(t, h, activate, `{"tools":["editor-application-get-state","screenshot-game-view"]}`, false)
	tools := h.Request("tools/list", "{}").Get("result.tools")
	equal(t, tools.Get(`#(inputSchema.type=="object")#|#`).Int(), 10)
	clitest.Lacks(t, tools.Raw, "outputSchema")
	find := tools.Get(`#(name=="gameobject-find").inputSchema`)
	equal(t, find.Get("properties.paths.$ref").Str, "#/$defs/System.Collections.Generic.List_System.String_")
	equal(t, find.Get("$defs."+gjson.Escape("System.Collections.Generic.List_System.String_")+".type").Str, "array")
}

func TestLazyBridge(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	h := d.serve("--lazy", "--url", d.startUnity().url)
	const call = `{"tool":"screenshot-game-view"}`
	wantCall(t, h, "unity_mcp_tools", `{"query":"capture"}`, true, "dormant", activate)
	wantCall(t, h, "unity_mcp_call", call, true, "dormant")
	wantCall(t, h, activate, `{"tools":["screenshot-game-view"]}`, false, "unity_mcp_call")
	equal(t, listing(h), hookTools+" unity_mcp_tools unity_mcp_call")
	wantCall(t, h, "unity_mcp_tools", `{"query":"capture"}`, false, "screenshot-game-view")
	wantCall(t, h, "unity_mcp_call", call, false, "Done.")
	wantCall(t, h, restore, `{}`, false)
	wantCall(t, h, "unity_mcp_call", call, true, "dormant")
}

func TestServeFlags(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	unity := d.startUnity("--token", "sesame-1234", "--silent")
	h := d.serve("--url", unity.url, "--header", "Authorization: Bearer sesame-1234", "--server-name", "game", "--auto-start",
		"--activate-tool-name", "wake", "--restore-tool-name", "rest", "--restore-deactivates=false",
		"--keep-enabled-tools", "console-get-logs,scene-get-data", "--resync-after-tools", "scene-get-data")
	h.AwaitTool("mcp__game__gameobject-find", true)
	wantCall(t, h, "rest", `{}`, false)
	equal(t, listing(h), "wake rest mcp__game__console-get-logs mcp__game__scene-get-data mcp__game__tool-set-enabled-state")
	d.run("call", switchTool, `tools=[{"Name":"console-get-logs"}]`, "--url", unity.url, "--header", "Authorization: Bearer sesame-1234").Want(0)
	wantCall(t, h, "mcp__game__scene-get-data", `{}`, false)
	equal(t, listing(h), "wake rest mcp__game__scene-get-data mcp__game__tool-set-enabled-state")

	closed := "http://127.0.0.1:" + freePort(t)
	for _, lazy := range []bool{false, true} {
		d.run("serve", "--url", closed, "--auto-start", "--fail-on-startup-error", fmt.Sprint("--lazy=", lazy)).Want(1, "refused")
	}
	d.run("serve", "--url", "localhost:20000").Want(2, "http://")
	d.run("serve", "--url", closed, "--project", ".").Want(2, "only one")
	d.run("serve", "MyGame").Want(2, "--project")
	d.run("serve", "--url", closed, "--env", "A=1").Want(2, "command")
	d.run("serve", "--restore-tool-name", activate).Want(2, "no other tool")
}

func TestToolsAndCall(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.startUnity()
	d.pointAt(unity.url, "")
	equal(t, d.run("tools", "--json").Want(0).JSON().Get("tools.#.name|@ugly").Raw, defaultTools)
	equal(t, d.run("tools", "--all", "--query", "capture", "--json").Want(0).JSON().Get("tools.0.name").Str, "screenshot-game-view")
	d.run("call", "console-get-logs", "maxEntries=5").Want(0, `"maxEntries":5`)
	d.run("call", "screenshot-game-view").Want(0, "Done.")
	d.run("call", "gameobject-find", "name=7", "--", clitest.Binary("fakeunity"), "--stdio").Want(0, `"name":"7"`)
	d.run("call", "gameobject-fnd").Want(1, "gameobject-find")
	equal(t, unity.state("enabled"), defaultTools)
	d.run("call", "assets-refresh").Want(1, "may have run")
	d.run("tools", "--editor-wait-ms", "0").Want(1, "no Editor")
}

func TestSelftestLeavesTheToolSetAsItWas(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.startUnity()
	d.pointAt(unity.url, "")
	all := unity.request(http.MethodGet, "/api/tools", "").Get("#.name").Array()
	for _, test := range []struct {
		ids     []gjson.Result
		enabled bool
	}{{nil, false}, {all, true}, {all, false}} {
		for _, id := range test.ids {
			unity.request(http.MethodPost, "/api/tools/"+switchTool, fmt.Sprintf(`{"tools":[{"Name":%s,"Enabled":%t}]}`, id.Raw, test.enabled))
		}
		before := unity.state("enabled")
		equal(t, d.run("selftest", "--json").Want(0).JSON().Get("checks.#.id|@ugly").Raw, `["connect","activate","disable","enable","restore","put-back"]`)
		equal(t, unity.state("enabled"), before)
	}
	unity.steer("editor/off")
	d.run("selftest").Want(1, "no Editor")
}
