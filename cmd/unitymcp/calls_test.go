package main

import (
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const create = "gameobject-create"

// beginWatched starts a call that asks for progress, and returns once some has come.
func beginWatched(t *testing.T, h *clitest.Host, tool, arguments string) int {
	t.Helper()
	h.Forget()
	id := h.Begin("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s,"_meta":{"progressToken":%[1]q}}`, tool, arguments))
	equal(t, h.Await("notifications/progress").Get("params.progressToken").Str, tool)
	return id
}

func TestASlowToolRunsOnceAfterTheFix(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.openIn(d.Dir)
	unity.steer("editor/slow")
	wantLink(t, d.check(0), "timeout", "warn", "timeoutMs is 10000", "ten times", "check --fix")
	failure := d.run("call", create, "name=a").Want(1, "more than once", "timeoutMs")
	clitest.Lacks(t, failure.Stdout+failure.Stderr, "not sent again")
	equal(t, unity.runs(create), 10)

	wantLink(t, d.check(0, "--fix"), "timeout", "ok", "300000")
	equal(t, unity.Cmd.Process.Kill(), nil)
	unity.Wait()
	unity = d.startUnity("--project", d.Dir, "--addr", "127.0.0.1:"+unity.port)
	unity.steer("editor/slow")
	d.run("call", create, "name=a").Want(0)
	equal(t, unity.runs(create), 1)
}

func TestActivationAndCallsRideOutAReload(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.openIn(d.Dir)
	h := d.serve("--names", "raw")
	for _, call := range [][3]string{{"off", activate, `{}`}, {"off", create, `{"name":"a"}`}, {"busy", create, `{"name":"b"}`}, {"held", create, `{"name":"c"}`}} {
		unity.steer("editor/" + call[0])
		id := beginWatched(t, h, call[1], call[2])
		unity.steer("editor/on")
		if result := h.Answer(id).Get("result"); result.Get("isError").Bool() || !result.Exists() {
			t.Errorf("%s while the Editor was %s: %s", call[1], call[0], result.Raw)
		}
	}
	equal(t, unity.runs(create), 3)

	unity.steer("editor/off")
	id := beginWatched(t, h, create, `{"name":"d"}`)
	h.Send(fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%d}}`, id))
	h.Request("ping", "{}")
	unity.steer("editor/on")
	wantCall(t, h, "scene-get-data", `{}`, false)
	equal(t, unity.runs(create), 3)
}

func TestACallThatWaitsInVainDidNotRun(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	unity := d.startUnity()
	for _, place := range [][]string{{"--url", unity.url}, {"--", clitest.Binary("fakeunity"), "--stdio"}} {
		h := d.serve(append([]string{"--names", "raw", "--editor-wait-ms", "1"}, place...)...)
		wantCall(t, h, activate, `{}`, false)
		wantCall(t, h, "assets-refresh", `{}`, true, "may have run")
		wantCall(t, h, create, `{"name":"a"}`, true, "no Editor", "did not run")
	}
	equal(t, unity.runs(create), 0)
}

func TestErrorsSayWhatHappened(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	unity := d.startUnity("--no-pins")
	d.run("tools", "--url", unity.url+"/p/465fe842").Want(1, "404", "use "+unity.url+"/mcp")

	h := d.serve("--names", "raw", "--url", unity.url)
	wantCall(t, h, activate, `{}`, false)
	for _, own := range []string{"Failed to invoke Login after 3 retries", "Tool execution failed for 'X': Failed to invoke 'Login' after 3 retries."} {
		unity.set("fail", own)
		equal(t, clitest.Text(h.Call(create, `{}`)), own)
	}
	unity.set("token", "new")
	refused := clitest.Text(h.Call("scene-get-data", `{}`))
	clitest.Contains(t, refused, "401")
	clitest.Lacks(t, refused, "may have run")
}

func TestTwoAgentsShareAnEditor(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.openIn(d.Dir)
	a, b := d.serve("--names", "raw"), d.serve("--names", "raw")
	wantCall(t, a, activate, `{"tools":["screenshot-game-view","editor-application-get-state"]}`, false)
	wantCall(t, b, activate, `{"tools":["screenshot-game-view"]}`, false)
	wantCall(t, b, "scene-get-data", `{}`, false)

	wantCall(t, a, restore, `{}`, false, "for another agent: scene-get-data, screenshot-game-view.")
	equal(t, unity.state("enabled"), `["scene-get-data","screenshot-game-view","tool-set-enabled-state"]`)
	wantCall(t, b, "screenshot-game-view", `{}`, false)

	wantCall(t, a, activate, `{"tools":["console-get-logs","gameobject-find"]}`, false)
	wantCall(t, b, activate, `{"tools":["gameobject-find"]}`, false)
	equal(t, a.Close(), 0)
	equal(t, unity.state("enabled"), `["gameobject-find","scene-get-data","screenshot-game-view","tool-set-enabled-state"]`)

	// An agent on another machine sees no claims.
	unity.request(http.MethodPost, "/api/tools/"+switchTool, `{"tools":[{"Name":"scene-get-data"}]}`)
	b.AwaitTool("scene-get-data", false)
	wantCall(t, b, "scene-get-data", `{}`, false)
	clitest.Contains(t, b.Request("tools/call", `{"name":"console-get-logs"}`).Raw, "unknown tool")
	equal(t, b.Close(), 0)
	equal(t, unity.state("enabled"), `["tool-set-enabled-state"]`)
}

func TestTheClaimsOfADeadBridgeLapse(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.openIn(d.Dir)
	a, b := d.serve(), d.serve()
	wantCall(t, a, activate, `{}`, false)
	wantCall(t, b, activate, `{}`, false)
	equal(t, b.Cmd.Process.Kill(), nil)
	b.Wait()
	wantCall(t, a, restore, `{}`, false)
	equal(t, unity.state("enabled"), `["tool-set-enabled-state"]`)
	left, _ := os.ReadDir(d.Path(".mcpkit/unity-agents"))
	equal(t, len(left), 0)
}

func TestTwoAgentsShareABridgeOverHTTP(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	other := d.addProject("Other")
	unity := d.openIn(d.Dir)
	url := d.Start("unitymcp", "serve", "--http", "127.0.0.1:0", "--no-auth", "--names", "raw").FirstLine()
	agent := func() func(tool string, arguments any) string {
		client := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, nil)
		session, err := client.Connect(t.Context(), &mcp.StreamableClientTransport{Endpoint: url}, &mcp.ClientSessionOptions{ProtocolVersion: "2025-11-25"})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { session.Close() })
		return func(tool string, arguments any) string {
			result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: arguments})
			if err != nil {
				t.Fatal(err)
			}
			return result.Content[0].(*mcp.TextContent).Text
		}
	}
	a, b := agent(), agent()
	a(activate, map[string]any{"tools": []string{"gameobject-find"}})
	b(activate, map[string]any{"tools": []string{"screenshot-game-view"}})
	clitest.Contains(t, a(activate, map[string]any{"project": other}), "another conversation")
	clitest.Lacks(t, a(restore, nil), "dormant")
	equal(t, b("screenshot-game-view", nil), "Done.")
	equal(t, slices.Contains(strings.Split(unity.state("enabled"), `"`), "gameobject-find"), false)
	clitest.Contains(t, b(restore, nil), "dormant")
}

func TestAnAgentInAnotherProjectKeepsNoToolOn(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	other := d.addProject("Other")
	unity := d.openIn(d.Dir)
	d.openIn(other)
	here := d.serve()
	wantCall(t, here, activate, `{}`, false)
	wantCall(t, d.serve("--project", other), activate, `{}`, false)
	wantCall(t, here, restore, `{}`, false)
	equal(t, unity.state("enabled"), `["tool-set-enabled-state"]`)
}
