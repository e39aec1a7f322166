//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

const (
	manageTool      = "mcp__mcpman__mcp_manage_"
	addWantingToken = `{"name":"greeter","command":"hello","env":{"GREETER_TOKEN":"${GREETER_TOKEN}"}}`
)

func onDSHAndClaudeCode(t *testing.T, test func(*testing.T, host)) {
	for _, h := range []host{dsh, dshCurrent, claudeCode} {
		t.Run(h.title(), func(t *testing.T) {
			t.Parallel()
			test(t, h)
		})
	}
}

func (u *user) storeGreeterToken() {
	u.t.Helper()
	set := u.command("mcpman", "secret", "set", "GREETER_TOKEN")
	set.Stdin = strings.NewReader("a-stored-token")
	if out, err := set.CombinedOutput(); err != nil {
		u.t.Fatalf("secret set: %v\n%s", err, out)
	}
}

func TestAnAgentsServerIsConfinedAndNeedsNoStepByTheUser(t *testing.T) {
	t.Parallel()
	onDSHAndClaudeCode(t, func(t *testing.T, h host) {
		const read = "mcp__mcpman__files__read_text_file"
		refusal := "ENOENT"
		if h.name == claudeCode.name {
			refusal = "Access denied" // It gives the server its roots, so the server refuses before the sandbox can.
		}
		c := h.chat(t, "mcpman",
			step{tool: manageTool + "add", args: `{"name":"files","command":"mcp-server-filesystem","args":["/"]}`, want: "in a sandbox"},
			step{tool: read, want: "text of the project"},
			step{tool: read, want: refusal},
		)
		c.model.script[1].args = `{"path":"` + c.dir + `/notes.txt"}`
		c.model.script[2].args = `{"path":"` + c.home + `/private.txt"}`
		c.write("project/notes.txt", "text of the project")
		c.write("private.txt", "text of the user's")
		c.run("mcpman", "connect", h.name)
		c.prompt("go")
	})
}

// DeepSeek Harness cannot ask, and Claude Code has nobody to ask under --print.
func TestAServerThatIsApprovedInTheShellJoinsTheRunningConversation(t *testing.T) {
	t.Parallel()
	onDSHAndClaudeCode(t, func(t *testing.T, h host) {
		const greet = "mcp__mcpman__greeter__greet"
		var c chat
		approve := func() {
			if out, err := c.command("mcpman", "approve", "greeter", "--yes").CombinedOutput(); err != nil {
				t.Errorf("approve: %v\n%s", err, out)
			}
		}
		c = h.chat(t, "mcpman",
			step{tool: manageTool + "add", args: addWantingToken, want: "mcpman approve greeter"},
			step{tool: manageTool + "call", args: `{"server":"greeter","tool":"greet","arguments":` + greetWorld + `}`, want: "Hi world", hidden: []string{greet}, meanwhile: approve},
			// The host lists again in its own time, as the change did not come from one of its calls.
			step{tool: manageTool + "list", args: `{}`, want: "connected"},
			step{tool: greet, args: greetWorld, want: "Hi world", denied: true},
		)
		c.storeGreeterToken()
		c.run("mcpman", "connect", h.name)
		c.prompt("go")
	})
}

// A hook answers in place of the user's dialog, and keeps the question that Claude Code was given.
func TestClaudeCodeAsksItsUser(t *testing.T) {
	t.Parallel()
	c := claudeCode.chat(t, "mcpman",
		step{tool: manageTool + "add", args: addWantingToken, want: "Added greeter"},
		step{tool: "mcp__mcpman__greeter__greet", args: greetWorld, want: "Hi world"},
	)
	c.write("answer.sh", `cat > "$HOME/question.json"
echo '{"hookSpecificOutput": {"hookEventName": "Elicitation", "action": "accept", "content": {"approve": true}}}'`)
	c.write(".claude/settings.json", `{"hooks": {"Elicitation": [{"hooks": [{"type": "command", "command": "sh `+c.home+`/answer.sh"}]}]}}`)
	c.storeGreeterToken()
	c.run("mcpman", "connect", "claude-code")
	c.prompt("go")
	contains(t, c.read("question.json"), "Command:   hello", "GREETER_TOKEN (your stored secret)")
}
