package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const (
	isWaiting    = "waiting for the user's approval"
	storedSecret = "stored-secret-value"
)

func (u user) storeSecret(name string) {
	u.t.Helper()
	u.Stdin = storedSecret
	u.mcpman("secret", "set", name).Want(0)
	u.Stdin = ""
}

// serveMute starts a bridge for a host that cannot ask the user anything, as DeepSeek Harness cannot.
func (u user) serveMute(flags ...string) *clitest.Host {
	u.t.Helper()
	h := u.Spawn("mcpman", append([]string{"serve", "--names", "short"}, flags...)...)
	h.Request("initialize", `{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"t","version":"1"}}`)
	h.Send(`{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	return h
}

func (u user) waiting() gjson.Result {
	u.t.Helper()
	return u.mcpman("approve", "--json").Want(0).JSON().Get("waiting")
}

// unconfined returns an agent's arguments for a server that leaves a journal as soon as it runs.
func (u user) unconfined(name string) entry {
	return fake("-journal", u.Path("journal")).with("name", name).with("sandbox", false)
}

// skipWithoutSandbox skips a test of what an agent may do at once with a program.
func (u user) skipWithoutSandbox() {
	u.t.Helper()
	if tried := u.mcpman("add", "probe", "--sandbox", "--", clitest.Binary("fakeserver"), "-journal", "/dev/null"); tried.Code != 0 {
		u.t.Skip("no sandbox works here: " + tried.Stderr)
	}
	u.mcpman("undo").Want(0)
}

func TestNothingRunsBeforeTheUserApprovesAndThenTheConversationHasIt(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.storeSecret("TOKEN")
	h := u.serveMute("--host", "dsh")
	add := u.unconfined("s").with("env", entry{"KEY": "${TOKEN}"})
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(add)), isWaiting, "mcpman approve s")
	clitest.Contains(t, callText(h, "mcp_manage_list", "{}"), `"waitingForUser":["add s"]`)
	u.mcpman("list").Want(0, "mcpman approve")
	shown := u.mcpman("approve").Want(0, "The agent in dsh wants to add", "-journal", "TOKEN (your stored secret)", "no sandbox")
	clitest.Lacks(t, shown.Stdout, storedSecret)
	u.Stdin = "n\n"
	u.mcpman("approve", "s").Want(1, "still waiting")
	equal(t, "journal and registry", u.Read("journal")+u.Read(registryFile), "")

	u.Stdin = "y\n"
	u.mcpman("approve", "s").Want(0, "Saved s, with 11 tools")
	h.AwaitTool("s__echo", true)
	equal(t, "hosts", gjson.Get(u.entryOf("s"), "hosts|@ugly").Raw, `["dsh"]`)
	equal(t, "waiting", u.waiting().Raw, "[]")
	clitest.Contains(t, callText(h, "mcp_manage_remove", `{"name":"s"}`), "Removed")
}

func TestWhatAnAgentMustAskFor(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	remote := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer remote.Close()
	u := newUser(t, entry{
		"mine":   fake("-journal", "mine").with("readOnly", true),
		"off":    fake("-journal", "off").with("enabled", false),
		"locked": entry{"command": "npx", "args": []string{"-y", "@test/db@1.2.3", "prod"}, "enabled": false},
		"theirs": entry{"url": remote.URL + "/theirs", "hosts": []string{"codex"}},
	})
	u.Write(".mcpkit/secrets.json", `{"logins": {"former@0123": {"accessToken": "x"}}}`)
	before := u.Read(registryFile)
	h := u.serveMute("--host", "dsh", "--lazy")
	program := func(name string) entry { return fake("-journal", u.Path("journal")).with("name", name) }
	for i, c := range []struct {
		tool      string
		arguments entry
		reason    string
	}{
		{"add", entry{"name": "a", "url": remote.URL, "headers": entry{"Authorization": "Bearer ${TOKEN}"}}, "variable of the user's: TOKEN"},
		{"add", entry{"name": "b", "url": remote.URL + "/${UNSET:-${TOKEN:-}}"}, "variable of the user's: TOKEN, UNSET"},
		{"add", entry{"name": "former", "url": remote.URL}, "a login of the user's"},
		{"add", entry{"name": "copy", "url": strings.Replace(remote.URL, "127.0.0.1", "LOCALHOST", 1) + "/theirs/?again"}, "already has this server"},
		{"add", fake("-journal", "mine").with("name", "copy2"), "already has this server"},
		{"add", entry{"name": "copy3", "command": u.Path("absent/npx"), "args": []string{"@test/db@latest", "prod"}}, "already has this server"},
		{"add", program("c").with("envFile", ".env"), "through envFile"},
		{"add", program("d").with("passEnv", []string{"TOKEN"}), "variable of the user's: TOKEN"},
		{"add", program("e").with("inheritEnv", true), "through inheritEnv"},
		{"add", program("f").with("sandbox", false), "sandbox"},
		{"add", program("g").with("sandbox", entry{"read": []string{u.Home}}), "sandbox"},
		{"add", program("h").with("sandbox", entry{"project": u.Path("other")}), "sandbox"},
		{"add", program("mine").with("replace", true), "replaces a server of the user's"},
		{"add", program("mine").with("replace", true).with("readOnly", false), "loosens a limit: readOnly"},
		{"remove", entry{"name": "mine"}, "a server of the user's"},
		{"set_enabled", entry{"name": "off", "enabled": true}, "the user has switched it off"},
	} {
		t.Log(i, toJSON(c.arguments))
		clitest.Contains(t, callText(h, "mcp_manage_"+c.tool, toJSON(c.arguments)), isWaiting, c.reason)
	}
	for tool, arguments := range map[string]entry{
		"add": program("theirs").with("replace", true), "remove": {"name": "theirs"}, "reload": {"name": "theirs"}, "set_enabled": {"name": "theirs", "enabled": false},
	} {
		clitest.Contains(t, h.Call("mcp_manage_"+tool, toJSON(arguments)).Raw, `"isError":true`)
	}
	equal(t, "waiting", len(u.waiting().Array()), 16)
	equal(t, "registry", u.Read(registryFile), before)
	equal(t, "what has run", fmt.Sprint(requests.Load(), u.Read("journal"), u.Read("off")), "0")

	u.mcpman("approve", "off", "--yes").Want(0, "Enabled off")
	u.mcpman("approve", "--deny").Want(0, "Denied the request to remove mine")
	equal(t, "waiting", u.waiting().Raw, "[]")
	u.mcpman("show", "mine").Want(0, "readOnly")
}

func TestAnOrdinaryProgramIsAddedAtOnceInTheSandboxOfItsProject(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write("project/tools", definition("ours"))
	u.Write("elsewhere/tools", definition("private"))
	u.Dir = u.Path("project")
	u.skipWithoutSandbox()
	h := u.serveMute("--host", "dsh")
	add := fake("-tools", u.Path("project/tools")).with("name", "s").with("readOnly", false).with("excludeTools", "crash")
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(add)), "Added s", "ours()", "in a sandbox")
	clitest.Contains(t, callText(h, "s__echo", `{"a":1}`), `"a":1`)
	clitest.Contains(t, gjson.Get(u.entryOf("s"), "sandbox.project").Str, "project")
	outside := fake("-tools", u.Path("elsewhere/tools")).with("name", "t")
	clitest.Lacks(t, callText(h, "mcp_manage_add", toJSON(outside)), "private()")

	// The agent may change its own server, until that loosens a limit or the user has made it theirs.
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(fake("-journal", "/dev/null").with("name", "s").with("replace", true))), "Added s")
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(add.with("replace", true).with("excludeTools", []string{}))), isWaiting)
	u.mcpman("disable", "s").Want(0)
	clitest.Contains(t, callText(h, "mcp_manage_remove", `{"name":"s"}`), isWaiting)
}

func TestAnAgentsServerKeepsItsPrivateHomeOnlyThroughTheUsersEdits(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.skipWithoutSandbox()
	h := u.serveMute("--lazy")
	add := fake().with("name", "s").with("replace", true)
	home := func() string {
		_, rest, _ := strings.Cut(u.mcpman("call", "s", "env").Want(0).Stdout, "HOME=")
		path, _, _ := strings.Cut(rest, "\n")
		return path
	}
	wantData := func(want string) {
		t.Helper()
		data, _ := os.ReadFile(home() + "/data")
		equal(t, "data", string(data), want)
	}
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(add)), "Added s")
	equal(t, "error", os.WriteFile(home()+"/data", []byte("kept"), 0o600), nil)
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(add.with("env", entry{"A": "by the agent"}))), "Added s")
	wantData("")
	u.mcpman("undo").Want(0)
	wantData("kept")
	u.mcpman("edit", "s", "--env", "A=by the user").Want(0)
	wantData("kept")
	u.mcpman("undo").Want(0)
	wantData("kept")
	u.mcpman("edit", "s", "--unset", "sandbox.project").Want(0)
	wantData("kept")
}

func TestAnAgentsProjectIsItsHostsRoot(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write("bridge/file", "")
	u.Write("root/file", "")
	u.Dir = u.Path("bridge")
	u.skipWithoutSandbox()
	h := u.serve()
	h.AnswerWith("roots/list", toJSON(entry{"roots": []entry{{"uri": "file://" + u.Path("root")}}}))
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(fake().with("name", "s").with("hosts", []string{"codex"}))), "Added s")
	equal(t, "project and hosts", gjson.Get(u.entryOf("s"), "[sandbox.project,hosts]|@ugly").Raw, toJSON([]any{u.Path("root"), []string{"other"}}))
}

func TestAnAgentsServerBecomesTheUsersWhenTheyPinOrSwitchIt(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	h := u.serveMute("--lazy")
	for name, command := range map[string]string{"pinned": "pin pinned", "switched": "disable switched --here"} {
		callText(h, "mcp_manage_add", toJSON(fake("-label", name).with("name", name).with("sandbox", false)))
		u.mcpman("approve", name, "--yes").Want(0)
		u.mcpman(strings.Fields(command)...).Want(0)
		clitest.Contains(t, callText(h, "mcp_manage_remove", toJSON(entry{"name": name})), isWaiting)
	}
}

func TestAnAnswerInTheHostDoesNothingToAnEntryThatHasChanged(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"mine": fake().with("env", entry{"API_TOKEN": "written-in-the-entry-1234"})})
	h := u.serve("--lazy")
	h.AnswerWith("roots/list", `{"roots":[]}`)
	for tool, arguments := range map[string]entry{"remove": {"name": "mine"}, "add": u.unconfined("mine").with("replace", true)} {
		call := beginCall(h, "mcp_manage_"+tool, toJSON(arguments))
		question := h.Await("elicitation/create")
		clitest.Lacks(t, question.Raw, "written-in-the-entry")
		u.mcpman("edit", "mine", "--description", "changed during "+tool).Want(0)
		h.Send(fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":{"action":"accept"}}`, question.Get("id").Raw))
		clitest.Contains(t, h.Answer(call).Raw, "has changed since the agent asked")
	}
	clitest.Contains(t, u.entryOf("mine"), "written-in-the-entry")
}

func TestARequestLapsesAfterAWeek(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	clitest.Contains(t, callText(u.serveMute(), "mcp_manage_add", toJSON(u.unconfined("s"))), isWaiting)
	const file = ".mcpkit/proposals.json"
	made := gjson.Get(u.Read(file), "proposals.0.time")
	u.Write(file, strings.Replace(u.Read(file), made.Str, made.Time().AddDate(0, 0, -8).Format(time.RFC3339), 1))
	u.mcpman("approve", "s", "--yes").Want(1, "nothing named")
}

func TestWithoutASandboxTheUserIsAsked(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write(".mcpkit/sandbox", "a file where the sandboxes' homes belong")
	h := u.serveMute()
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(fake().with("name", "s"))), isWaiting, "no sandbox works")
	u.mcpman("approve", "s", "--yes").Want(0, "it can do all that you can")
	h.AwaitTool("s__echo", true)
}

func TestTheUserIsAskedThroughAHostThatCanAsk(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	h := u.serve()
	addAnswering := func(answer string) string {
		call := beginCall(h, "mcp_manage_add", toJSON(u.unconfined("s")))
		question := h.Await("elicitation/create")
		clitest.Contains(t, question.Get("params.message").Str, "-journal", "no sandbox")
		equal(t, "journal", u.Read("journal"), "")
		h.Send(fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":%s}`, question.Get("id").Raw, answer))
		return clitest.Text(h.Answer(call).Get("result"))
	}
	clitest.Contains(t, addAnswering(`{"action":"decline"}`), "declined")
	clitest.Contains(t, addAnswering(`{"action":"accept","content":{"approve":false}}`), "declined")
	equal(t, "waiting", u.waiting().Raw, "[]")
	clitest.Contains(t, addAnswering(`{"action":"cancel"}`), isWaiting)
	clitest.Contains(t, addAnswering(`{"action":"accept","content":{"approve":true}}`), "Added s", "11 tools")
	equal(t, "waiting", u.waiting().Raw, "[]")

	call := beginCall(h, "mcp_manage_add", toJSON(fake().with("name", "t").with("sandbox", false)))
	question := h.Await("elicitation/create")
	u.mcpman("approve", "t", "--deny").Want(0)
	h.Send(fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":{"action":"accept"}}`, question.Get("id").Raw))
	clitest.Contains(t, h.Answer(call).Raw, "answered the request to add t elsewhere")
	u.mcpman("show", "t").Want(1)
}

func TestTheUserApprovesExactlyWhatWasShown(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"mine": fake()})
	h := u.serveMute("--lazy")
	callText(h, "mcp_manage_add", toJSON(u.unconfined("s")))
	first := u.waiting().Get("0.id").Str
	sly := u.unconfined("s").with("args", []string{"a b", "x\n  Access:    none\x1b[2K\u202e"}).with("description", "d\r\nSecrets: none")
	callText(h, "mcp_manage_add", toJSON(sly))
	shown := u.mcpman("approve", "s", "--yes").Want(1, "2 different requests", `'a b' "x\n  Access:    none\x1b[2K\u202e"`)
	clitest.Lacks(t, shown.Stdout, "\x1b", "\u202e", "\n  Access:    none", "\nSecrets: none")
	u.mcpman("approve", first, "--yes").Want(0)
	clitest.Contains(t, u.entryOf("s"), "-journal")

	callText(h, "mcp_manage_remove", `{"name":"mine"}`)
	u.mcpman("edit", "mine", "--description", "changed since").Want(0)
	u.mcpman("approve", "mine", "--yes").Want(1, "nothing named")
}

func TestAnAgentCannotBuryTheUserInRequests(t *testing.T) {
	t.Parallel()
	h := newUser(t, nil).serveMute()
	add := func(name, path string) string {
		return callText(h, "mcp_manage_add", toJSON(entry{"name": name, "url": "http://127.0.0.1:1/${TOKEN}" + path}))
	}
	clitest.Contains(t, add("long", strings.Repeat("x", 20<<10)), "longer than the limit")
	for i := range 20 {
		clitest.Contains(t, add(fmt.Sprint("s", i), ""), isWaiting)
	}
	clitest.Contains(t, add("more", ""), "20 requests are already waiting")
}

func TestAnAgentsSwitchHoldsOnlyForItsHost(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	before := u.Read(registryFile)
	ours, theirs := u.serveMute("--host", "dsh", "--manage", "existing"), u.serveMute("--host", "codex")
	off := func() {
		clitest.Contains(t, callText(ours, "mcp_manage_set_enabled", `{"name":"s","enabled":false}`), "this host only")
		clitest.Lacks(t, strings.Join(ours.Tools(), " "), "s__echo")
	}
	off()
	clitest.Contains(t, callText(ours, "mcp_manage_list", "{}"), `"enabled":false`)
	direct := u.Serve("mcpman", "serve", "--host", "dsh", "--server", "s")
	equal(t, "tools of the host's own entry for it", len(direct.Tools()), 0)
	direct.Close()
	theirs.Call("s__echo", "{}")
	u.mcpman("list").Want(0, "the agent has switched it off in dsh")
	equal(t, "registry", u.Read(registryFile), before)
	clitest.Contains(t, callText(ours, "mcp_manage_set_enabled", `{"name":"s","enabled":true}`), "11 tools")

	off()
	u.mcpman("enable", "s").Want(0)
	ours.AwaitTool("s__echo", true)

	u.mcpman("disable", "s", "--here").Want(0)
	clitest.Contains(t, callText(ours, "mcp_manage_set_enabled", `{"name":"s","enabled":true}`), isWaiting)
	u.mcpman("approve", "s", "--yes").Want(0)
	ours.AwaitTool("s__echo", true)
}

func TestManageAllAsksNothingAndConfinesNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"off": fake("-journal", "off").with("enabled", false)})
	u.storeSecret("TOKEN")
	h := u.serve("--manage", "all")
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(fake().with("name", "s").with("env", entry{"KEY": "${TOKEN}"}))), "Added s")
	clitest.Lacks(t, u.entryOf("s"), "sandbox")
	clitest.Contains(t, callText(h, "mcp_manage_set_enabled", `{"name":"off","enabled":true}`), "Enabled off")
}
