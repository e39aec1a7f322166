package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// wantRefused fails the test unless a call ends in an error of either kind.
func wantRefused(t *testing.T, h *clitest.Host, tool, arguments string) {
	t.Helper()
	answer := h.Request("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, tool, arguments))
	if !answer.Get("error").Exists() && !answer.Get("result.isError").Bool() {
		t.Errorf("%s %s should be refused: %s", tool, arguments, answer.Raw)
	}
}

func TestFiltersHoldByEveryRoute(t *testing.T) {
	t.Parallel()
	for _, flags := range [][]string{
		{"--exclude-tools", "gameobject-create,screenshot-*"},
		{"--include-tools", "scene-*,tool-set-*,editor-*"},
		{"--exclude-tools", "gameobject-create,screenshot-*", "--lazy"},
	} {
		d := newDeveloper(t, "0.89.0")
		unity := d.openIn(d.Dir)
		h := d.serve(append(flags, "--names", "raw")...)
		clitest.Lacks(t, clitest.Text(h.Call(activate, `{}`)), create, "screenshot")
		wantCall(t, h, activate, `{"tools":["SCREENSHOT-game-view","gameobject-create","tool-set-enabled-state"]}`, false,
			"Withheld", "SCREENSHOT-game-view, gameobject-create")
		clitest.Lacks(t, listing(h), create)
		enable := `{"tools":[{"Name":"editor-application-get-state","Enabled":true},{"name":"Screenshot-Game-View","enabled":true}]}`
		if len(flags) == 3 {
			clitest.Lacks(t, clitest.Text(h.Call("unity_mcp_tools", `{"query":"create"}`)), create)
			wantRefused(t, h, "unity_mcp_call", `{"tool":"gameobject-create"}`)
			wantRefused(t, h, "unity_mcp_call", `{"tool":"tool-set-enabled-state","arguments":`+enable+`}`)
			wantRefused(t, h, "unity_mcp_tools", `{"tool":"screenshot-game-view"}`)
		}
		wantRefused(t, h, create, `{"name":"a"}`)
		wantCall(t, h, switchTool, enable, true, "Screenshot-Game-View is hidden")
		wantCall(t, h, "scene-get-data", `{}`, false)
		equal(t, unity.runs(create)+unity.runs("screenshot-game-view"), 0)
		clitest.Lacks(t, unity.state("enabled"), "screenshot", "editor-application")
	}
}

func TestReadOnlyLeavesActivationAndTheReadingTools(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.openIn(d.Dir)
	d.run("call", switchTool, `tools=[{"Name":"assets-refresh"}]`).Want(0)
	h := d.serve("--read-only", "--names", "raw")
	wantCall(t, h, activate, `{"tools":["screenshot-game-view","assets-refresh","gameobject-create"]}`, false, "can change: assets-refresh, gameobject-create.")
	equal(t, listing(h), hookTools+" console-get-logs gameobject-find scene-get-data screenshot-game-view unity-tool-list")
	clitest.Lacks(t, unity.state("enabled"), "assets-refresh")
	wantCall(t, h, "screenshot-game-view", `{}`, false)
	for _, tool := range []string{create, "assets-refresh", switchTool, "reflection-method-call"} {
		wantRefused(t, h, tool, `{"tools":[{"Name":"assets-refresh","Enabled":true}]}`)
	}
	equal(t, unity.runs(create)+unity.runs("assets-refresh"), 0)
	wantCall(t, h, restore, `{}`, false, "dormant")
}

func TestMcpmansLimitsReachThroughTheBridge(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ limit, serve, reader, arguments string }{
		{"--exclude-tools=" + create, "--lazy", "unity_mcp_call", `{"tool":"scene-get-data"}`},
		{"--exclude-tools=" + create, "--names=full", "mcp__unity__scene-get-data", `{}`},
		{"--read-only", "--lazy", "unity_mcp_tools", `{"tool":"scene-get-data"}`},
		{"--read-only", "--names=short", "scene-get-data", `{}`},
	} {
		t.Run(c.limit+c.serve, func(t *testing.T) {
			t.Parallel()
			d := newDeveloper(t, "0.89.0")
			unity := d.openIn(d.Dir)
			d.Run("mcpman", "add", "unity", "--no-verify", c.limit, "--", clitest.Binary("unitymcp"), "serve", "--project", d.Dir, c.serve).Want(0)
			h := d.Serve("mcpman", "serve", "--server", "unity")
			wantCall(t, h, activate, `{"tools":["gameobject-create","scene-get-data"]}`, false, "Unity is active")
			if c.serve != "--lazy" {
				h.AwaitTool(c.reader, true)
			}
			wantCall(t, h, c.reader, c.arguments, false, "scene-get-data")
			for _, tool := range []string{create, "mcp__unity__" + create} {
				wantRefused(t, h, tool, `{"name":"a"}`)
				wantRefused(t, h, "unity_mcp_call", `{"tool":"`+tool+`"}`)
				wantRefused(t, h, "unity_mcp_tools", `{"tool":"`+tool+`"}`)
			}
			equal(t, unity.runs(create), 0)
		})
	}
}

func TestALargeSceneIsSavedAndMcpmanSeesTheBridge(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	d.openIn(d.Dir)
	h := d.serve("--names", "raw", "--max-result-bytes", "20000")
	wantCall(t, h, activate, `{"tools":["screenshot-game-view"]}`, false)
	result := h.Call("scene-get-data", `{"objects":2000}`)
	if result.Get("isError").Bool() || len(result.Raw) > 20000 {
		t.Fatalf("want a good result of at most 20000 bytes: %.300s", result.Raw)
	}
	saved, err := os.ReadFile(regexp.MustCompile(regexp.QuoteMeta(d.Path(".mcpkit")) + `\S*\w`).FindString(clitest.Text(result)))
	equal(t, err, nil)
	equal(t, strings.Count(string(saved), `name`) >= 2000, true)

	equal(t, d.Run("mcpman", "list", "--json").Want(0).JSON().Get("editors.0.[name,program,state]").Raw, `["unity","unitymcp","connected"]`)
	d.Run("mcpman", "logs", "unity").Want(0)
	equal(t, h.Close(), 0)
	d.run("call", "console-get-logs").Want(0)
	clitest.Lacks(t, d.Run("mcpman", "history").Want(0, "unity", "scene-get-data", "console-get-logs").Stdout, switchTool)
}
