//go:build e2e

package e2e

import "testing"

const (
	built = "The project built successfully."
	// RunAllTests breaks its own output schema, which strict hosts hold against it.
	tested = "1 test passed"
)

func TestXcodeCalls(t *testing.T) {
	t.Parallel()
	direct := func(prefix string) []step {
		return []step{{tool: prefix + "BuildProject", args: `{}`, want: built}, {tool: prefix + "RunAllTests", args: `{}`, want: tested}}
	}
	for _, run := range []struct {
		host   host
		script []step
	}{
		{dsh, direct("mcp__xcode__")},
		{claudeCode, direct("mcp__xcode__")},
		{gemini, direct("mcp_xcode_")},
		{codex, []step{
			{tool: "mcp__xcode.xcode_mcp_tools", args: `{"query":"build"}`, want: "BuildProject"},
			{tool: "mcp__xcode.xcode_mcp_call", args: `{"tool":"BuildProject","arguments":{}}`, want: built},
		}},
	} {
		t.Run(run.host.name, func(t *testing.T) {
			t.Parallel()
			c := run.host.chat(t, "xcode", run.script...)
			c.write("fakexcrun.json", `{"Xcode":"26.3"}`) // It leaves out structuredContent.
			c.run("xcodemcp", "connect", run.host.name, "--", "--bridge-path", binDir+"/fakexcrun")
			c.prompt("go")
		})
	}
}
