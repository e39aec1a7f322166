package main

import (
	"runtime"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestThePageAnswersWhatWaitsForApproval(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	h := u.serveMute("--host", "dsh")
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(u.unconfined("unwanted"))), isWaiting)
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(u.unconfined("wanted").with("env", entry{"A": "b"}))), isWaiting)
	page := u.openPage()
	waiting := page.await("waiting", nil, "1")
	clitest.Contains(t, waiting.Raw, "-journal", "no sandbox")
	idOf := func(name string) string { return waiting.Get(`#(name=="` + name + `").id`).Str }

	page.do("answer", entry{"question": idOf("unwanted"), "approved": false})
	page.refused("answer", entry{"question": idOf("unwanted"), "approved": true})
	page.refused("answer", entry{"approved": true})
	equal(t, "journal and registry", u.Read("journal")+u.Read(registryFile), "")
	page.do("answer", entry{"question": idOf("wanted"), "approved": true})
	h.AwaitTool("wanted__echo", true)
	equal(t, "waiting", u.waiting().Raw, "[]")
}

func TestThePageAllowsWhatASandboxRefused(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.skipWithoutSandbox()
	notes := u.Write("private/notes", "")
	u.register(entry{"s": entry{"command": "cat", "args": []string{notes}, "sandbox": true}})
	page := u.openPage()
	page.refused("connect", entry{"name": "s"})
	refused := page.awaitServer("s", `refused.0.kind=="read"`).Get("refused")
	page.do("allow", entry{"name": "s", "refusals": refused.Value()}, "Widened")
	equal(t, "the sandbox", gjson.Get(u.entryOf("s"), "sandbox|@ugly").Raw, toJSON(entry{"read": []string{notes}}))
}

func TestThePageSwitchesOnNoSandboxThatCannotWork(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "darwin" {
		t.Skip("macOS always has its sandbox program")
	}
	u := newUser(t, entry{"s": fake()})
	u.Env = append(u.Env, "PATH="+u.Dir)
	u.openPage().refused("set-option", entry{"name": "s", "option": "sandbox", "enabled": true})
	clitest.Lacks(t, u.entryOf("s"), "sandbox")
}

func TestThePageShowsMemoryAndStopsAServerInAHost(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake(), "other": fake()})
	h := u.serve()
	pid, other := callText(h, "s__pid", "{}"), callText(h, "other__pid", "{}")
	page := u.openPage()
	equal(t, "it has memory", page.awaitServer("s", "processes>0").Get("memoryMiB").Int() > 0, true)
	page.refused("stop", nil, "names no server")
	page.do("stop", entry{"name": "s"}, "Stopped s")
	awaitExit(t, pid)
	page.awaitServer("s", "processes==0")
	page.do("stop", entry{"name": "s"}, "was not running")
	equal(t, "the other server", callText(h, "other__pid", "{}"), other)
}

func TestALoginOnThePageFollowsARename(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	_, endpoint := startAuthority(u.User)
	u.mcpman("add", "docs", endpoint).Want(0, "mcpman login docs")
	page := u.openPage()
	login := page.start("login", entry{"name": "docs"})
	address := page.next(login, func(gjson.Result) bool { return true }).Get("event").Str
	u.mcpman("rename", "docs", "manual").Want(0)
	fetch(t, "GET", address, "")
	clitest.Contains(t, page.finish(login).Raw, "Logged in")
	page.awaitServer("manual", "loggedIn==true")
	page.do("call", entry{"name": "manual", "tool": "whoami"}, "a logged-in user")

	page.do("logout", entry{"name": "manual"}, "Logged out")
	equal(t, "logged in", page.awaitServer("manual", `state=="needs-login"`).Get("loggedIn").Bool(), false)
}
