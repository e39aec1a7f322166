package main

import (
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const headlessTools = "xcode/tools-list-27.0b5-headless.json"

func TestFiltersOnTheRealList(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"toolsFile": clitest.Shared(t, headlessTools)})
	for filters, kept := range map[string]int64{
		"": 54, "+List": 0, "+xcodelist*": 0, "+[BR]*": 0, "+Build.roject": 0, "+xcode_BuildProject": 0, "+BuildProject,RunProject": 2, "+": 0,
		"+XcodeList*": 6, "+*List*": 7, "+BuildProject +XcodeList*": 7, "+XcodeList* -*Test*": 5, "-StringCatalog*": 51, "+* -*": 0, "+Xcode??": 3,
	} {
		args := []string{"--json"}
		for filter := range strings.FieldsSeq(filters) {
			args = append(args, map[byte]string{'+': "--include-tools", '-': "--exclude-tools"}[filter[0]], filter[1:])
		}
		want(t, filters, m.run("tools", args...).Want(0).JSON().Get("tools.#").Int(), kept)
	}
}

func TestFilterWarnings(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		xcode, flag, pattern, warning string
		tools                         int
	}{
		"everything": {"27.2", "--exclude-tools", "*", "hide all 9", 0},
		"prefix":     {"27.2", "--exclude-tools", "xcode_XcodeLS", "matches no tool (leave out xcode_)", 9},
		"comma":      {"27.2", "--exclude-tools", "XcodeLS,XcodeMV", "", 7},
		"typo":       {"27.2", "--exclude-tools", "BuildProjet", "did you mean BuildProject?", 9},
		"prompt":     {"27.2", "--include-tools", "Xcode??", "hide both XcodeOpenWorkspace and XcodeNewProject", 2},
		"one prompt": {"27.2", "--exclude-tools", "XcodeNew*", "", 8},
		"no prompt":  {"26.5", "--include-tools", "Xcode??", "", 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			host := newMac(t, state{"xcode": c.xcode}).serve(c.flag, c.pattern)
			want(t, "tools with the status", len(host.Tools()), c.tools+1)
			result := host.Call(statusTool, "{}")
			want(t, "allFiltered", result.Get("structuredContent.allFiltered").Bool(), c.tools == 0)
			clitest.Contains(t, result.Get("structuredContent.warnings").Raw, c.warning)
			host.Close()
			for _, text := range []string{clitest.Text(result), host.Stderr()} {
				want(t, "warned in "+text, strings.Contains(text, "WARNING: "), c.warning != "")
				clitest.Contains(t, text, c.warning)
			}
		})
	}
}

func TestAHiddenToolCannotBeCalled(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	m.run("call", "XcodeMV", "--exclude-tools", "XcodeMV").Want(1, "hidden")
	host := m.serve("--lazy", "--exclude-tools", "XcodeMV")
	clitest.Contains(t, clitest.Text(host.Call("xcode_mcp_call", `{"tool":"XcodeMV"}`)), "hidden")
	clitest.Contains(t, host.Request("tools/call", `{"name":"xcode_XcodeMV"}`).Get("error").Raw, "unknown tool")
	want(t, "calls", len(m.calls()), 0)
}

func TestReadOnlyLeavesTheReadingToolsByEveryRoute(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	m.set(state{"toolsFile": m.Write("tools.json", `{"tools":[{"name":"XcodeOpenWorkspace"},{"name":"XcodeLS"},{"name":"XcodeRM"},`+
		`{"name":"BuildProject"},{"name":"GetSomethingNew"},{"name":"Hinted","annotations":{"readOnlyHint":true}},`+
		`{"name":"XcodeRead","annotations":{"readOnlyHint":false}}]}`)})
	want(t, "tools", strings.Join(m.serve("--read-only", "--names", "raw").Tools(), " "), "xcode_mcp_status XcodeOpenWorkspace XcodeLS Hinted")
	host := m.serve("--read-only", "--lazy")
	for _, tool := range []string{"XcodeRM", "GetSomethingNew", "Unlisted"} {
		m.run("call", tool, "--read-only").Want(1)
		for _, finder := range []string{"xcode_mcp_call", "xcode_mcp_tools"} {
			clitest.Lacks(t, host.Request("tools/call", toJSON(state{"name": finder, "arguments": state{"tool": tool}})).Raw, tool+" ran")
		}
		clitest.Contains(t, host.Request("tools/call", toJSON(state{"name": "xcode_" + tool})).Get("error").Raw, "unknown tool")
	}
	want(t, "calls", len(m.calls()), 0)
	clitest.Contains(t, clitest.Text(host.Call("xcode_mcp_call", `{"tool":"XcodeLS"}`)), "XcodeLS ran")
}
