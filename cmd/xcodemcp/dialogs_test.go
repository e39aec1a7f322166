package main

import (
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestNoBridgeStartsBeforeTheFirstCall(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"xcode": "26.5"})
	m.run("check").Want(0) // This fills the cache.
	m.set(state{"closed": true})
	var hosts []*clitest.Host
	for range 3 {
		host := m.Serve("xcodemcp", withFake("serve", nil)...)
		want(t, "tools", len(host.Tools()), 7)
		hosts = append(hosts, host)
	}
	clitest.Contains(t, clitest.Text(hosts[0].Call("xcode_BuildProject", "{}")), "no running Xcode")
	m.set(state{"closed": false})
	clitest.Contains(t, clitest.Text(hosts[0].Call("xcode_BuildProject", "{}")), "built successfully")
	want(t, "bridges", len(m.bridges()), 3)

	for i, args := range [][]string{{"--auto-start"}, {"--auto-start", "--lazy"}} {
		m.Serve("xcodemcp", withFake("serve", args)...).Tools()
		clitest.Eventually(t, "a bridge starts early", func() bool { return len(m.bridges()) >= 4+i })
	}
	for _, bridge := range m.bridges() {
		if parent := int(bridge.Get("parent").Int()); parent == hosts[1].Cmd.Process.Pid || parent == hosts[2].Cmd.Process.Pid {
			t.Error("a conversation that made no call started a bridge")
		}
	}
}

func TestTheStatusTellsAHungBridgeFromABusyOne(t *testing.T) {
	t.Parallel()
	for _, held := range []string{"BuildProject", "tools/list", "tools/call"} {
		t.Run(held, func(t *testing.T) {
			t.Parallel()
			m := newMac(t, nil)
			host := m.serve()
			m.beginHeldCall(host)
			m.set(state{"hold": []string{"BuildProject", held}})
			result, hung := host.Call(statusTool, "{}"), held != "BuildProject"
			s := result.Get("structuredContent")
			want(t, "status", s.Get("[connected,hung,callsInFlight.#.tool]").Raw, toJSON([]any{!hung, hung, []string{"BuildProject"}}))
			clitest.Contains(t, clitest.Text(result), "In flight: BuildProject, for ", "Automation")
			if hung {
				clitest.Contains(t, clitest.Text(result), "not answering", "reconnect")
				want(t, "the call is as old as the wait", s.Get("callsInFlight.0.ageMs").Int() >= 5000, true)
			}
			want(t, "bridges", len(m.bridges()), 1)
		})
	}
}

func TestASilentBuildSendsProgress(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"silent": true})
	host := m.serve()
	id := m.beginHeldCall(host)
	m.set(state{"hold": nil})
	clitest.Contains(t, host.Answer(id).Raw, "built successfully")
	want(t, "calls in flight", status(host).Get("callsInFlight").Exists(), false)
}

func TestTheStatusSaysThatTheApprovalRanOut(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	host := m.serve()
	host.Call("xcode_XcodeLS", "{}")
	m.set(state{"unapproved": true})
	clitest.Contains(t, clitest.Text(host.Call("xcode_XcodeLS", "{}")), "isn't approved")
	result := host.Call(statusTool, "{}")
	clitest.Contains(t, clitest.Text(result), "NOT connected (not approved)", "call XcodeOpenWorkspace")
	want(t, "status", result.Get("structuredContent.[connected,notApproved]").Raw, "[false,true]")
	m.set(state{"unapproved": false}) // The user has approved from another conversation.
	want(t, "status", status(host).Get("[connected,notApproved]").Raw, "[true,false]")
}

func TestARefusedHandshakeGetsItsHint(t *testing.T) {
	t.Parallel()
	const hint = "run: sudo xcrun mcp-server enable"
	m := newMac(t, state{"disabled": true, "refusesHandshake": true})
	clitest.Contains(t, status(m.Serve("xcodemcp", withFake("serve", nil)...)).Get("hint").Str, hint)
	m.run("tools").Want(1, "fix: ", hint)
}
