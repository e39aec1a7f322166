//go:build e2e

package e2e

import (
	"slices"
	"testing"
)

const (
	addGreeter = `{"name":"greeter","command":"hello"}`
	greetWorld = `{"name":"world"}`
)

func TestNewServerIsCalledOnTheNextStep(t *testing.T) {
	t.Parallel()
	for _, run := range []struct {
		host   host
		prefix string
	}{{dsh, "mcp__mcpman__"}, {dshCurrent, "mcp__mcpman__"}, {claudeCode, "mcp__mcpman__"}, {gemini, "mcp_mcpman_"}} {
		t.Run(run.host.title(), func(t *testing.T) {
			t.Parallel()
			greet := run.prefix + "greeter__greet"
			c := run.host.chat(t, "mcpman",
				step{tool: run.prefix + "mcp_manage_add", args: addGreeter, want: "greet", hidden: []string{greet}},
				step{tool: greet, args: greetWorld, want: "Hi world"},
				step{tool: run.prefix + "mcp_manage_remove", args: `{"name":"greeter"}`, want: "greeter"},
				step{tool: run.prefix + "mcp_manage_list", args: `{}`, want: "kept", hidden: []string{greet}},
			)
			c.run("mcpman", "add", "kept", "--", "hello", "-http=") // To add the same server again would need approval.
			c.run("mcpman", "connect", run.host.name)
			c.prompt("go")
		})
	}
}

// These hosts begin without a bridge that keeps any of their lists waiting.
func TestASlowServerIsOfferedOnTheFirstStep(t *testing.T) {
	t.Parallel()
	for _, run := range []struct {
		host   host
		prefix string
	}{{claudeCode, "mcp__mcpman__"}, {codex, "mcp__mcpman."}} {
		t.Run(run.host.title(), func(t *testing.T) {
			t.Parallel()
			c := run.host.chat(t, "mcpman", step{tool: run.prefix + "slow__echo", args: `{}`, want: "echo"})
			c.run("mcpman", "add", "slow", "--", "sh", "-c", "sleep 4; exec fakeserver")
			c.run("mcpman", "connect", run.host.name)
			c.prompt("go")
		})
	}
}

// Codex never lists tools again.
func TestCodexCallsNewServerThroughManageCall(t *testing.T) {
	t.Parallel()
	c := codex.chat(t, "mcpman",
		step{tool: "mcp__mcpman.mcp_manage_add", args: addGreeter, want: "greet"},
		step{tool: "mcp__mcpman.mcp_manage_call", args: `{"server":"greeter","tool":"greet","arguments":` + greetWorld + `}`, want: "Hi world"},
	)
	c.run("mcpman", "connect", "codex")
	c.prompt("go")
	contains(t, c.run("mcpman", "list"), "greeter")
}

// Unless it is told to approve them, codex exec refuses the tools that are not annotated as read-only.
func TestCodexReadsThroughALazyBridgeUnasked(t *testing.T) {
	t.Parallel()
	approvingNothing := codex
	approvingNothing.prepare = func(u *user, modelURL, server string) []string {
		command := codex.prepare(u, modelURL, server)
		return command[:slices.Index(command, "--config")]
	}
	const read = `{"server":"files","tool":"list_allowed_directories","arguments":{}}`
	c := approvingNothing.chat(t, "mcpman",
		step{tool: "mcp__mcpman.mcp_manage_call", args: read, want: "approval"},
		step{tool: "mcp__mcpman.mcp_manage_tools", args: read, want: "Allowed directories"},
		step{tool: "mcp__mcpman.mcp_manage_tools", args: `{"server":"files","tool":"write_file","arguments":{}}`, want: "mcp_manage_call"},
	)
	c.run("mcpman", "add", "files", "--", "mcp-server-filesystem", c.dir)
	c.run("mcpman", "connect", "codex", "--", "--lazy", "--manage", "off")
	c.prompt("go")
}

func TestGeminiReportsConnected(t *testing.T) {
	t.Parallel()
	c := gemini.chat(t, "mcpman")
	c.run("mcpman", "connect", "gemini")
	contains(t, c.run("gemini", "mcp", "list"), "✓ mcpman", "Connected")
}

// Most hosts hide such a variable from the servers that they start, unless connect forwards it.
func TestTokenReachesItsServer(t *testing.T) {
	t.Parallel()
	for _, run := range []struct {
		host host
		tool string
	}{
		{dsh, "mcp__mcpman__everything__get-env"},
		{dshCurrent, "mcp__mcpman__everything__get-env"},
		{claudeCode, "mcp__mcpman__everything__get-env"},
		{codex, "mcp__mcpman.everything__get_env"},
		{gemini, "mcp_mcpman_everything__get-env"},
		{opencode, "mcpman_everything__get-env"},
		{copilot, "mcpman-everything__get-env"},
	} {
		t.Run(run.host.title(), func(t *testing.T) {
			t.Parallel()
			c := run.host.chat(t, "mcpman", step{tool: run.tool, args: `{}`, want: "dummy-token-value"})
			c.env = append(c.env, "MY_TOKEN=dummy-token-value")
			c.run("mcpman", "add", "everything", "--env", "PASSED=${MY_TOKEN}", "--", "mcp-server-everything")
			c.run("mcpman", "connect", run.host.name)
			c.prompt("go")
		})
	}
}

func TestHostsShareOneBridgeOverHTTP(t *testing.T) {
	t.Parallel()
	owner := newUser(t)
	owner.run("mcpman", "add", "greeter", "--", "hello")
	url := owner.serve("mcpman", "serve", "--http", "0", "--names", "short")
	for _, run := range []struct {
		host   host
		prefix string
	}{{dsh, "mcp__mcpman__"}, {dshCurrent, "mcp__mcpman__"}, {claudeCode, "mcp__mcpman__"}, {codex, "mcp__mcpman."}, {gemini, "mcp_mcpman_"}} {
		t.Run(run.host.title(), func(t *testing.T) {
			t.Parallel()
			c := run.host.chat(t, "mcpman", step{tool: run.prefix + "greeter__greet", args: greetWorld, want: "Hi world"})
			c.run("mcpman", "connect", run.host.name, "--http", url, "--token-file", owner.home+"/.mcpkit/token")
			c.prompt("go")
		})
	}
}
