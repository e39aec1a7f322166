package main

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// inApp returns a user who works in ~/App, and the paths of that project and another.
func inApp(t *testing.T) (m *mac, app, other string) {
	m = newMac(t, nil)
	app, other = filepath.Dir(m.Write("App/My, App.xcodeproj/file", "")), filepath.Dir(m.Write("App2/Other.xcworkspace/file", ""))
	m.Dir = m.Path("App")
	m.set(state{"workspaces": state{"workspace-a": app, "workspace-o": other}})
	return m, app, other
}

// serveWithoutRoots starts a bridge for a host that has only its working directory.
func (m *mac) serveWithoutRoots(args ...string) *clitest.Host { //nolint:unparam,nolintlint // Only the tests for Unix pass arguments.
	host := m.Spawn("xcodemcp", withFake("serve", append(args, "--names", "raw"))...)
	host.Request("initialize", `{"protocolVersion":"2025-11-25","clientInfo":{"name":"test","version":"1"},"capabilities":{}}`)
	return host
}

// listedIn returns the workspace in which a call with these arguments ran, or else the whole error.
func listedIn(host *clitest.Host, arguments state) string {
	result := host.Call("XcodeLS", toJSON(arguments))
	if result.Get("isError").Bool() {
		return clitest.Text(result)
	}
	return result.Get("structuredContent.arguments.workspaceIdentifier").Str
}

func TestWorkspaceIDsAreFilledIn(t *testing.T) {
	t.Parallel()
	m, app, other := inApp(t)
	host := m.serveWithoutRoots()
	for given, id := range map[string]string{
		"": "workspace-a", "workspace-o": "workspace-o",
		other + "/": "workspace-o", filepath.Dir(other): "workspace-o", "../App2/Other.xcworkspace": "workspace-o",
	} {
		want(t, "the id for "+given, listedIn(host, state{"workspaceIdentifier": given}), id)
	}
	filled := host.Request("tools/call", `{"name":"BuildProject"}`).Get("result")
	for _, shown := range []string{clitest.Text(filled), filled.Get("structuredContent.@values").Raw} {
		clitest.Contains(t, shown, "built successfully", "workspace-a")
	}
	m.run("call", "BuildProject").Want(0, "built successfully")

	m.set(state{"workspaces": state{"workspace-a2": app, "windowtab-a": app, "workspace-o2": other}}) // Both have reloaded.
	want(t, "the id after a reload", listedIn(host, state{"workspaceIdentifier": "workspace-o"}), "workspace-o2")
	want(t, "the id of a project that is open twice", listedIn(host, nil), "windowtab-a")
}

func TestAWorkspaceIsNeverGuessed(t *testing.T) {
	t.Parallel()
	m, app, other := inApp(t)
	host := m.serveWithoutRoots()
	host.Call("XcodeListWorkspaces", "{}")
	m.set(state{"workspaces": state{"workspace-a": app}})
	for _, given := range []string{other, "workspace-o", "Other.xcodeproj", "workspace-of-an-earlier-conversation"} {
		clitest.Contains(t, listedIn(host, state{"workspaceIdentifier": given}), "Unknown workspace", "XcodeListWorkspaces", "workspace-a: "+app)
	}
	m.set(state{"workspaces": state{"workspace-o": other}})
	clitest.Contains(t, listedIn(host, state{}), "is required", "XcodeListWorkspaces", "workspace-o: "+other)
	m.set(state{"workspaces": state{"workspace-a": app, "workspace-b": m.Path("App/B.xcodeproj")}})
	clitest.Contains(t, listedIn(host, state{}), "workspace-a: ", "workspace-b: ")
	m.set(state{"workspaces": state{}})
	clitest.Contains(t, listedIn(host, state{}), "no open workspace", "XcodeOpenWorkspace")

	m.set(state{"workspaces": state{"workspace-a": app}})
	m.Dir = filepath.VolumeName(m.Home) + string(filepath.Separator)
	clitest.Contains(t, listedIn(m.serveWithoutRoots(), state{}), "is required")

	before := len(m.calls())
	m.set(state{"results": state{"XcodeLS": state{"isError": true, "content": []state{{"type": "text", "text": "grep found: workspaceIdentifier is required"}}}}})
	want(t, "a tool's own error", listedIn(host, state{}), "grep found: workspaceIdentifier is required")
	want(t, "calls", len(m.calls()), before+1)
}

func TestOnlyANamedWorkspaceIsClosed(t *testing.T) {
	t.Parallel()
	m, app, _ := inApp(t)
	m.set(state{"toolsFile": m.Write("tools.json", `{"tools":[{"name":"XcodeCloseWorkspace"},{"name":"XcodeListWorkspaces"}]}`)})
	m.run("call", "XcodeCloseWorkspace", "workspaceIdentifier=workspace-gone").Want(1, "Unknown workspace")
	m.run("call", "XcodeCloseWorkspace", "workspaceIdentifier="+app).Want(0, "workspace-a")
}

func TestRootsSayWhereTheConversationIs(t *testing.T) {
	t.Parallel()
	m, _, other := inApp(t)
	host := m.serve("--include-tools", "XcodeLS")
	call := host.Begin("tools/call", `{"name":"xcode_XcodeLS","arguments":{}}`)
	root := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Dir(other)), "/")}
	host.Send(fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":{"roots":[{"uri":%q}]}}`, host.Await("roots/list").Get("id").Raw, &root))
	want(t, "id", host.Answer(call).Get("result.structuredContent.arguments.workspaceIdentifier").Str, "workspace-o")

	filtered := host.Call("xcode_XcodeLS", toJSON(state{"workspaceIdentifier": other}))
	want(t, "the id for a path, though a filter hides the list", filtered.Get("structuredContent.arguments.workspaceIdentifier").Str, "workspace-o")
}

func TestAWorkspaceInAnotherWorkTreeIsNeverChosen(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	project := func(name string) string { return filepath.Dir(m.Write(name+"/project.pbxproj", "")) }
	m.Write(".git/HEAD", "a repository of dotfiles")
	m.Write("App/.git/HEAD", "")
	m.Write("App/review/.git", "gitdir: ../.git/worktrees/review")
	m.Write("App/Sources/main.swift", "")
	app, review, tool := project("App/App.xcodeproj"), project("App/review/App.xcodeproj"), project("App/tool/Tool.xcodeproj")
	feature, loose := project("App/.claude/worktrees/feature/App.xcodeproj"), project("Loose/Loose.xcodeproj")
	for _, c := range []struct {
		dir, given string
		open       []string
		chosen     string
	}{
		{"App", "", []string{feature}, ""},
		{"App", "", []string{review}, ""},
		{"App", m.Path("App"), []string{feature}, ""},
		{"App", feature, []string{app, feature}, feature},
		{"App", "", []string{app, feature, review}, app},
		{"App/Sources", "", []string{app, feature}, app},
		{"App/Sources", "", []string{tool}, ""},
		{"App/review", "", []string{app}, ""},
		{"App/.claude/worktrees/feature", "", []string{app, feature}, feature},
		{"Loose", "", []string{app, loose}, loose},
		{".", "", []string{loose}, ""},
	} {
		open := state{}
		for i, path := range c.open {
			open[fmt.Sprint("workspace-", i)] = path
		}
		m.set(state{"workspaces": open})
		m.Dir = m.Path(c.dir)
		result := m.run("call", "XcodeMV", "--args", toJSON(state{"workspaceIdentifier": c.given}))
		if c.chosen == "" {
			result.Want(1, append([]string{"did not run"}, c.open...)...)
		} else {
			result.Want(0, "This ran in "+c.chosen+",")
		}
	}
}

func TestATabIsFilledInByTheSameRule(t *testing.T) {
	t.Parallel()
	for name, tools := range map[string]string{
		"optional": `{"tools":[{"name":"XcodeLS"}]}`,
		"required": `{"tools":[{"name":"XcodeLS","inputSchema":{"type":"object","required":["tabIdentifier"]}}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m, app, other := inApp(t)
			m.set(state{"xcode": "26.3", "toolsFile": m.Write("tools.json", tools), "workspaces": state{"windowtab1": other, "windowtab2": app}})
			host := m.serveWithoutRoots()
			tabOf := func(arguments state) string {
				return host.Call("XcodeLS", toJSON(arguments)).Get("structuredContent.arguments.tabIdentifier").Str
			}
			want(t, "the tab with no id", tabOf(state{}), "windowtab2")
			want(t, "the tab for a path", tabOf(state{"tabIdentifier": other}), "windowtab1")
			want(t, "the tab for an unknown id", tabOf(state{"tabIdentifier": "windowtab7"}), "")
			want(t, "the tab for an unknown id of Xcode 27", tabOf(state{"workspaceIdentifier": "workspace-7"}), "")
			m.set(state{"workspaces": state{"windowtab1": other}})
			clitest.Contains(t, listedIn(host, state{}), "did not run", "windowtab1: "+other)
		})
	}
}
