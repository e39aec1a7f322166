//go:build unix

package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// sharingUser has the shared server s, which is ended with the test.
func sharingUser(t *testing.T, server entry) user {
	t.Helper()
	t.Parallel()
	u := newUser(t, entry{"s": server.with("shared", true).with("startOnCall", true)})
	t.Cleanup(func() { u.mcpman("disable", "s") })
	return u
}

// sharedPID returns the process id of the server that a call from the shell reaches.
func (u user) sharedPID() int {
	u.t.Helper()
	pid, _ := strconv.Atoi(strings.TrimSpace(u.mcpman("call", "s", "pid").Want(0).Stdout))
	return pid
}

func isRunning(pid int) bool { return syscall.Kill(pid, 0) == nil }

func TestHostsThatStartAtOnceShareOneProcess(t *testing.T) {
	u := sharingUser(t, fake("-journal", "journal"))
	hosts := make([]*clitest.Host, 10)
	for i := range hosts {
		hosts[i] = u.Spawn("mcpman", "serve", "--server", "s")
		hosts[i].Meta = clitest.ModernMeta
	}
	var calls sync.WaitGroup
	for i, host := range hosts {
		calls.Go(func() {
			clitest.Contains(t, host.Request("tools/call", fmt.Sprintf(`{"name":"echo","arguments":{"from":"host %d."}}`, i)).Raw, fmt.Sprintf("host %d.", i))
		})
	}
	calls.Wait()
	pid := u.sharedPID()
	equal(t, "starts", u.journalled("start "), 1)
	process := u.mcpman("list", "--json").JSON().Get("servers.0.sharedProcesses.0")
	equal(t, "the server's id", process.Get("serverPid").Int(), int64(pid))
	clitest.Contains(t, process.Get("users.#.pid").Raw, fmt.Sprint(hosts[0].Cmd.Process.Pid), fmt.Sprint(hosts[9].Cmd.Process.Pid))
	u.mcpman("list").Want(0, "shared by process", fmt.Sprint("bridge ", hosts[9].Cmd.Process.Pid))
}

func TestASharedServerOutlivesItsHostAndKeepsHostsApart(t *testing.T) {
	u := sharingUser(t, fake())
	first, second := u.Serve("mcpman", "serve", "--server", "s"), u.serve()
	pid := clitest.Text(first.Call("pid", "{}"))
	equal(t, "the second host's server", clitest.Text(second.Call("s__pid", "{}")), pid)

	asking := first.Begin("tools/call", `{"name":"ask","arguments":{"method":"elicitation/create","params":{"message":"private"}}}`)
	first.Send(`{"jsonrpc":"2.0","id":` + first.Await("elicitation/create").Get("id").Raw + `,"result":{"action":"decline"}}`)
	clitest.Contains(t, first.Answer(asking).Raw, "decline")
	second.Call("s__echo", "{}")
	clitest.Lacks(t, fmt.Sprint(second.Received()), "private")

	_ = first.Cmd.Process.Kill()
	second.Close()
	equal(t, "the shell's server", fmt.Sprint(u.sharedPID()), pid)
	u.mcpman("call", "s", "log", "text=a line of its log").Want(0)
	clitest.Eventually(t, "its log is shown", func() bool { return strings.Contains(u.mcpman("logs", "s").Stdout, "a line of its log") })
}

func TestWhatReplacesASharedServer(t *testing.T) {
	u := sharingUser(t, fake().with("env", entry{"WORD": "${WORD:-none}"}))
	pid := u.sharedPID()
	u.mcpman("edit", "s", "--description", "the same server").Want(0)
	u.mcpman("doctor", "s").Want(0)
	equal(t, "the server after a new description", u.sharedPID(), pid)

	u.Stdin = "a new word"
	for _, args := range [][]string{{"call", "s", "crash"}, {"edit", "s", "--env", "A=b"}, {"secret", "set", "WORD"}, {"reload", "s"}} {
		u.mcpman(args...)
		next := u.sharedPID()
		if next == pid || isRunning(pid) {
			t.Errorf("after %v, the old server %d runs (%t) beside %d", args, pid, isRunning(pid), next)
		}
		pid = next
	}
	u.mcpman("disable", "s").Want(0)
	equal(t, "running after disable", isRunning(pid), false)
}

func TestAnUpgradeEndsASharedServer(t *testing.T) {
	u := sharingUser(t, fake())
	installed := clitest.Binary("mcpman-" + t.Name())
	equal(t, "error", os.Link(clitest.Binary("mcpman"), installed), nil)
	pid, _ := strconv.Atoi(strings.TrimSpace(u.Run("mcpman-"+t.Name(), "call", "s", "pid").Want(0).Stdout))
	equal(t, "error", os.Remove(installed), nil)
	clitest.Eventually(t, "the server has ended", func() bool { return !isRunning(pid) })
}

func TestWhoSharesAProcess(t *testing.T) {
	for name, c := range map[string]struct {
		server         entry
		folder, word   string
		wantSameServer bool
	}{
		"a subfolder of the project":  {fake(), "one/sub", "a", true},
		"another project":             {fake(), "two", "a", false},
		"another project, with a cwd": {fake().with("cwd", "/"), "two", "a", true},
		"another value of a variable": {fake(), "one", "b", false},
	} {
		t.Run(name, func(t *testing.T) {
			u := sharingUser(t, c.server.with("env", entry{"WORD": "${WORD}"}))
			for _, file := range []string{"one/.git/HEAD", "one/sub/file", "two/.git/HEAD"} {
				u.Write(file, "")
			}
			u.Dir, u.Env = u.Path("one"), append(u.Env, "WORD=a")
			first := u.sharedPID()
			u.Dir, u.Env = u.Path(c.folder), append(u.Env, "WORD="+c.word)
			equal(t, "the same server", u.sharedPID() == first, c.wantSameServer)
		})
	}
}

func TestASharedServerThatCannotStartSaysWhy(t *testing.T) {
	u := sharingUser(t, fake("-fail-if", "broken"))
	broken := u.Write("broken", "no licence was found")
	u.mcpman("call", "s", "pid").Want(1, "no licence was found")
	equal(t, "error", os.Remove(broken), nil)
	u.sharedPID()
}

func TestASecretThatIsNewEachTimeDoesNotPreventSharing(t *testing.T) {
	u := sharingUser(t, fake().with("env", entry{"TICKET": "${TICKET}"}))
	u.mcpman("secret", "set", "TICKET", "--command", "--", "sh", "-c", "echo ticket-$$").Want(0)
	first := u.sharedPID()
	equal(t, "the second call's server", u.sharedPID(), first)
}

func TestAFailedCallShowsWhatASharedServerPrinted(t *testing.T) {
	u := sharingUser(t, fake())
	u.mcpman("call", "s", "log", "text=earlier").Want(0)
	clitest.Eventually(t, "the line is in the log", func() bool { return strings.Contains(u.mcpman("logs", "s").Stdout, "earlier") })
	result := u.mcpman("call", "s", "reply", "stderr=meanwhile too", `result={"isError":true}`).Want(1, "meanwhile too")
	clitest.Lacks(t, result.Stderr, "earlier")
}
