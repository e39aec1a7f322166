package main

import (
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestWhoeverLooksSeesThatARemoteServerWasKilled(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	remote := u.Start("fakeserver", "-http", "streamable") // It has no GET stream, whose end would tell.
	u.register(entry{"s": entry{"url": remote.FirstLine(), "reconnect": false}})
	u.serve().Call("s__pid", "{}")
	equal(t, "state", u.status("s").Get("state").Str, "connected")
	equal(t, "error", remote.Cmd.Process.Kill(), nil)
	remote.Wait()
	clitest.Contains(t, u.awaitState("s", "failed").Get("error").Str, "refused")
	u.mcpman("reload", "s").Want(1, "refused")
}

func TestACallToAServerThatHasGoneSaysWhy(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake(), "other": fake()})
	h := u.Serve("mcpman", "serve", "--server", "s")
	for _, step := range []struct{ command, cause string }{{"disable", "s is disabled"}, {"remove", "no server named"}} {
		h.AwaitTool("pid", true)
		u.mcpman(step.command, "s").Want(0)
		h.AwaitTool("pid", false)
		answer := h.Answer(beginCall(h, "pid", "{}")).Raw
		clitest.Contains(t, answer, step.cause)
		clitest.Lacks(t, answer, "unknown tool")
		u.mcpman("undo").Want(0)
	}
}

func TestAServerHasTimeToSave(t *testing.T) {
	skipOnWindows(t, "sh")
	t.Parallel()
	// Each server takes longer to save than the first release allowed.
	saving := func(file string) entry {
		return entry{"command": "sh", "args": []string{"-c", `"$0"; sleep 2; echo saved >` + file, clitest.Binary("fakeserver")}}
	}
	u := newUser(t, entry{"disabled": saving("disabled"), "called": saving("called")})
	u.serve("--only", "disabled").Call("disabled__pid", "{}")
	u.mcpman("disable", "disabled").Want(0)
	u.mcpman("call", "called", "pid").Want(0)
	equal(t, "after call", u.Read("called"), "saved\n")
	clitest.Eventually(t, "the disabled server has saved", func() bool { return u.Read("disabled") != "" })
}

func TestDoctorNamesTextThatIsNotUnicode(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-tools", "tools")})
	u.Write("tools", `{"name":"menu","description":"caf`+"\xe9"+`","inputSchema":{"type":"object"}}`+"\n")
	u.mcpman("doctor").Want(0, "menu", "not valid Unicode")
}
