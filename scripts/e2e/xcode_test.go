//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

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
		{dshCurrent, direct("mcp__xcode__")},
		{claudeCode, direct("mcp__xcode__")},
		{gemini, direct("mcp_xcode_")},
		{codex, []step{
			{tool: "mcp__xcode.xcode_mcp_tools", args: `{"query":"build"}`, want: "BuildProject"},
			{tool: "mcp__xcode.xcode_mcp_call", args: `{"tool":"BuildProject","arguments":{}}`, want: built},
		}},
	} {
		t.Run(run.host.title(), func(t *testing.T) {
			t.Parallel()
			c := run.host.chat(t, "xcode", run.script...)
			c.write("fakexcrun.json", `{"Xcode":"26.3"}`) // It leaves out structuredContent.
			c.run("xcodemcp", "connect", run.host.name, "--", "--bridge-path", binDir+"/fakexcrun")
			c.prompt("go")
		})
	}
}

// pngStart is how every PNG begins in base64.
const pngStart = "iVBORw0KGgo"

func TestXcodePicturesAndHintsReachTheModel(t *testing.T) {
	t.Parallel()
	const failedBuild = `{"buildResult":"The build failed.","errors":[{"message":"Operation not permitted"}]}`
	direct := func(prefix string) []step {
		return []step{{tool: prefix + "BuildProject", args: `{}`, want: "allow-folder"}, {tool: prefix + "RenderPreview", args: `{}`}}
	}
	for _, run := range []struct {
		host   host
		script []step
	}{
		{dsh, direct("mcp__xcode__")},
		{dshCurrent, direct("mcp__xcode__")},
		{claudeCode, direct("mcp__xcode__")},
		{gemini, direct("mcp_xcode_")},
		{codex, []step{
			{tool: "mcp__xcode.xcode_mcp_call", args: `{"tool":"BuildProject"}`, want: "allow-folder"},
			{tool: "mcp__xcode.xcode_mcp_call", args: `{"tool":"RenderPreview"}`},
		}},
	} {
		t.Run(run.host.title(), func(t *testing.T) {
			t.Parallel()
			c := run.host.chat(t, "xcode", run.script...)
			if run.host.name == dsh.name { // Its default model takes no pictures.
				c.write("harness/cordis.patch.yml", "- id: llm-deepseek\n  config:\n    models:\n"+
					"    - {id: deepseek-v4-flash, inputModalities: [text, image]}\n"+
					"    - {id: deepseek-flash, inputModalities: [text, image]}\n")
			}
			c.write("fakexcrun.json", fmt.Sprintf(`{"results":{"BuildProject":{"content":[{"type":"text","text":%q}],"structuredContent":%[1]s}}}`, failedBuild))
			c.run("xcodemcp", "connect", run.host.name, "--", "--bridge-path", binDir+"/fakexcrun")
			first := c.prompt("go")
			contains(t, first.body, "xcode-mcp", "device-interaction")
			last := c.model.turns[len(run.script)].body
			contains(t, last, "My View@3x.png")
			// DSH 0.2 encodes a picture anew.
			if !strings.Contains(last, pngStart) && (run.host.release != dshCurrent.release || !strings.Contains(last, `"type":"image"`)) {
				t.Errorf("the model got no picture, but: %.600s", c.model.turns[len(run.script)].results[1])
			}
		})
	}
}
