package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const finderTools = "mcp_manage_tools mcp_manage_call"

func TestManageLevels(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	all := u.serve().Request("tools/list", "{}").Get("result.tools")
	equal(t, "tools", len(all.Array()), 7)
	equal(t, "read-only tools", all.Get("#(annotations.readOnlyHint==true)#.name").Raw, `["mcp_manage_list","mcp_manage_tools"]`)
	if len(all.Raw) > 3000 {
		t.Errorf("the definitions take %d bytes", len(all.Raw))
	}
	for level, want := range map[string]string{"existing": "mcp_manage_list mcp_manage_set_enabled mcp_manage_reload " + finderTools, "off": finderTools} {
		h := u.serve("--manage", level)
		equal(t, level, strings.Join(h.Tools(), " "), want)
		clitest.Contains(t, h.Answer(beginCall(h, "mcp_manage_add", toJSON(fake().with("name", "s")))).Raw, "unknown tool")
	}
	equal(t, "registry", u.Read(registryFile), "")
}

func TestAnAgentManagesServers(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	h := u.serve("--manage", "all")
	h.Tools()
	add := toJSON(fake().with("name", "s").with("env", entry{"API_KEY": "hunter2"}))
	clitest.Contains(t, callText(h, "mcp_manage_add", add), "11 tools", "s__echo", "big()")
	clitest.Contains(t, h.Received()[2].Raw, "notifications/tools/list_changed")
	clitest.Contains(t, strings.Join(h.Tools(), " "), "s__echo")
	pid := callText(h, "s__pid", "{}")
	clitest.Contains(t, callText(h, "mcp_manage_add", add), "replace")

	list := callText(h, "mcp_manage_list", "{}")
	equal(t, "state", gjson.Get(list, "servers.0.[name,state,tools]").Raw, `["s","connected",11]`)
	clitest.Lacks(t, list, "hunter2")

	h.Call("mcp_manage_reload", `{"name":"s"}`)
	awaitExit(t, pid)
	h.Call("mcp_manage_set_enabled", `{"name":"s","enabled":false}`)
	clitest.Contains(t, h.Call("mcp_manage_call", `{"server":"s","tool":"echo"}`).Raw, `"isError":true`)
	clitest.Contains(t, callText(h, "mcp_manage_set_enabled", `{"name":"s","enabled":true}`), "11 tools")
	equal(t, "arguments", gjson.Get(callText(h, "mcp_manage_call", `{"server":"s","tool":"echo","arguments":`+oddValue+`}`), "arguments").Raw, oddValue)
	h.Call("mcp_manage_remove", `{"name":"s"}`)
	equal(t, "tools", len(h.Tools()), 7)
	clitest.Lacks(t, u.Read(registryFile), "hunter2")
}

func TestOnlyKeepsTheAgentFromOtherServers(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake(), "b": fake("-journal", "journal")})
	h := u.serve("--only", "a")
	h.Call("a__echo", "{}")
	for tool, arguments := range map[string]string{"call": `{"server":"b","tool":"echo"}`, "remove": `{"name":"b"}`, "tools": `{"server":"b"}`} {
		clitest.Contains(t, h.Call("mcp_manage_"+tool, arguments).Raw, `"isError":true`)
	}
	clitest.Lacks(t, strings.Join(h.Tools(), " ")+u.Read("journal"), "b__", "start")
}

func manyTools(count int) string {
	var tools strings.Builder
	for i := range count {
		tools.WriteString(definition(fmt.Sprint("tool_", i)))
	}
	return tools.String()
}

func TestALazyBridgeStartsOnlyWhatIsCalled(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal", "-tools", "tools")})
	u.Write("tools", `{"name":"getBlob","description":"Fetch a stored object.","inputSchema":{"type":"object","required":["id"]}}`+"\n"+manyTools(10_000-fakeTools-1))
	first := u.Serve("mcpman", "serve", "--lazy", "--manage", "off")
	clitest.Contains(t, callText(first, "mcp_manage_tools", `{"server":"s","query":"blobs"}`), "getBlob")
	first.Close()
	h := u.Serve("mcpman", "serve", "--lazy", "--manage", "off")
	if list := h.Request("tools/list", "{}").Raw; len(list) > 895 {
		t.Errorf("the list takes %d bytes", len(list))
	}
	found := gjson.Get(callText(h, "mcp_manage_tools", `{"query":"blobs"}`), "tools.0")
	equal(t, "best match", found.Get("[server,name,inputSchema.required]").Raw, `["s","getBlob",["id"]]`)
	equal(t, "matches", gjson.Get(callText(h, "mcp_manage_tools", `{"query":"tool"}`), "tools.#").Int(), 5)
	clitest.Contains(t, callText(h, "mcp_manage_tools", "{}"), "s (idle, 10000 tools)")
	equal(t, "starts", u.journalled("start "), 1)
	clitest.Contains(t, callText(h, "mcp_manage_call", `{"server":"s","tool":"get_blob"}`), "the nearest are getBlob")

	const call = `{"server":"s","tool":"pid"}`
	equal(t, "pid", callText(h, "mcp_manage_call", call), callText(h, "mcp_manage_call", call))
	equal(t, "tools", strings.Join(h.Tools(), " "), finderTools)
}

func TestAServerWithTooManyToolsIsRefused(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-tools", "tools"), "other": fake()})
	u.Write("tools", manyTools(10_000))
	u.mcpman("tools").Want(0, "s: it has more than the limit of 10000 tools", "other: 11 tools")
}

func TestAnOnDemandServerIsStoppedWhenIdle(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal").with("onDemand", true).with("idleTimeoutMs", 50)})
	h := u.serve("--manage", "off")
	equal(t, "tools and journal", strings.Join(h.Tools(), " ")+u.Read("journal"), finderTools)
	const call = `{"server":"s","tool":"pid"}`
	awaitExit(t, callText(h, "mcp_manage_call", call))
	u.awaitState("s", "idle")
	h.AwaitTool("s__pid", false)
	slow := `{"server":"s","tool":"reply","arguments":{"gapMs":300,"before":[{"jsonrpc":"2.0","method":"notifications/x"}]}}`
	clitest.Contains(t, callText(h, "mcp_manage_call", slow), "replied", "has restarted")
}

func TestACachedListBelongsToItsEntry(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-tools", "old")})
	u.Write("old", definition("former"))
	u.Write("new", definition("latter"))
	u.mcpman("tools", "--query", "former").Want(0, "former")
	u.register(entry{"s": fake("-tools", "new")})
	u.mcpman("tools", "--query", "former").Want(0, "No tool matches")

	cached, _ := filepath.Glob(u.Path(".mcpkit/cache/*/[0-9a-f]*.json"))
	equal(t, "cached lists", len(cached), 2)
	for _, file := range cached {
		equal(t, "error", os.Truncate(file, 100), nil)
	}
	equal(t, "count without a cache", u.mcpman("list", "--json").JSON().Get("servers.0.tools").Raw, "null")
	u.mcpman("tools", "--query", "latter").Want(0, "latter")
}

func TestASearchSaysWhichServerItCouldNotRead(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"good": fake(), "broken": fake("-fail-if", "broken").retrying(never, 10)})
	u.Write("broken", "no licence")
	h := u.serve("--lazy")
	clitest.Eventually(t, "the search finds one server and names the other", func() bool {
		found := gjson.Parse(callText(h, "mcp_manage_tools", `{"query":"echo"}`))
		return found.Get("tools.#.server").Raw == `["good"]` && strings.Contains(found.Get("warnings").Raw, "no licence")
	})
}
