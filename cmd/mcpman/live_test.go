package main

import (
	"os"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestCommandsSeeAndReloadEveryRunningBridge(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	u.mcpman("reload").Want(0, "Nothing to reload")
	first, second := u.serve(), u.serve()
	pids := []string{callText(first, "s__pid", "{}"), callText(second, "s__pid", "{}")}
	bridges := u.mcpman("list", "--json").JSON().Get("servers.0.bridges")
	equal(t, "bridges", bridges.Get("#.[state,tools,calls,failures]").Raw, `[["connected",11,1,0],["connected",11,1,0]]`)
	clitest.Contains(t, bridges.Get("#.serverPid").Raw, pids...)
	equal(t, "bridges of another registry", u.mcpman("list", "--json", "--registry", u.Write("other.json", u.Read(registryFile))).JSON().Get("servers.0.bridges.#").Int(), 0)

	u.mcpman("reload").Want(0, "connected")
	awaitExit(t, pids...)

	equal(t, "error", second.Cmd.Process.Kill(), nil)
	second.Wait()
	equal(t, "pid", u.mcpman("list", "--json").JSON().Get("servers.0.bridges.#.pid").Raw, toJSON([]int{first.Cmd.Process.Pid}))
	sockets, _ := os.ReadDir(u.Path(".mcpkit/run"))
	equal(t, "sockets", len(sockets), 1)
}

func TestLogsAreBoundedAndMasked(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake().with("env", entry{"PLAIN": "${MY_TOKEN}", "API_KEY": "written-secret"})})
	u.Env = append(u.Env, "MY_TOKEN=expanded-secret")
	h := u.serve()
	h.Call("s__log", toJSON(entry{"text": "dropped" + strings.Repeat("\nline", 600) + "\n" + strings.Repeat("w", 100_000)}))
	follow := u.Start("mcpman", "logs", "s", "--follow")
	h.Call("s__log", `{"text":"using $PLAIN and \u001b[2K$API_KEY\r\u001b]0;title\u0007\u0008"}`)
	clitest.Eventually(t, "the new line is followed", func() bool { return strings.Contains(follow.Stdout(), `using **** and **** \u0008`) })
	log := u.mcpman("logs", "s").Want(0).Stdout
	clitest.Lacks(t, log+callText(h, "s__crash", "{}")+h.Stderr(), "dropped", "-secret", strings.Repeat("w", 2001))
	equal(t, "lines", strings.Count(log, "\n"), 500)
}

func TestDoctorTriesEveryServerAndHost(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"good": fake(), "off": entry{"command": "x", "enabled": false}})
	u.Write(".cursor/mcp.json", toJSON(entry{"mcpServers": entry{"good": fake()}}))
	u.mcpman("connect", "cursor").Want(0)
	u.mcpman("connect", "codex").Want(0)
	u.mcpman("doctor").Want(0, "11 tools", "twice")

	u.Env = append(u.Env, "MY_TOKEN=hunter2")
	u.register(entry{"missing": entry{"command": "no-such-program"}, "needy": fake().with("env", entry{"A": "${MY_TOKEN}"})})
	u.Write(".cursor/mcp.json", strings.ReplaceAll(u.Read(".cursor/mcp.json"), "mcpkit-bin", "moved"))
	report := u.mcpman("doctor", "--json").Want(1).JSON()
	clitest.Contains(t, report.Get(`checks.#(status=="fail")#.[id,detail,fix]`).Raw, "server:missing", "install it", "MY_TOKEN", "moved")
	equal(t, "failures without a fix", report.Get(`checks.#(status=="fail")#|#(fix=="")#`).Raw, "[]")
	clitest.Lacks(t, report.Raw, "hunter2")
}
