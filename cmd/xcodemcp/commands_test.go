package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestLazyListsLittleAndStartsXcodeOnlyForACall(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	m.run("tools").Want(0, "BuildProject(", "9 tools") // This fills the cache.
	host := m.Serve("xcodemcp", withFake("serve", []string{"--lazy"})...)
	want(t, "tools", fmt.Sprint(host.Tools()), "[xcode_mcp_status xcode_mcp_tools xcode_mcp_call]")
	if size := len(host.Request("tools/list", "{}").Raw); size > 1500 {
		t.Errorf("the list takes %d bytes", size)
	}
	found := clitest.Text(host.Call("xcode_mcp_tools", `{"query":"draw my SwiftUI view"}`))
	want(t, "best match", gjson.Get(found, "tools.0.name").Str, "RenderPreview")
	want(t, "bridges", len(m.bridges()), 1)
	want(t, "attached", attached(host.Call("xcode_mcp_call", `{"tool":"RenderPreview","arguments":{}}`)) != "", true)
	clitest.Contains(t, clitest.Text(host.Call("xcode_mcp_call", `{"tool":"BuildProjcet"}`)), "nearest are BuildProject")
}

func TestHostsOfBothErasShareOneBridgeOverHTTP(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	url := m.Start("xcodemcp", withFake("serve", []string{"--http", "127.0.0.1:0", "--no-auth"})...).FirstLine()
	for _, version := range []string{"2025-11-25", "2026-07-28"} {
		client := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, nil)
		session, err := client.Connect(t.Context(), &mcp.StreamableClientTransport{Endpoint: url}, &mcp.ClientSessionOptions{ProtocolVersion: version})
		if err != nil {
			t.Fatal(err)
		}
		defer session.Close()
		want(t, "era", session.InitializeResult().ProtocolVersion, version)
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "xcode_BuildProject"})
		clitest.Contains(t, fmt.Sprint(toJSON(result), err), "built successfully")
	}
	want(t, "bridges", len(m.bridges()), 1)
}

func TestToolsAndCall(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	want(t, "best match", m.run("tools", "--query", "compile", "--json").Want(0).JSON().Get("tools.0.name").Str, "BuildProject")
	m.run("call", "xcode_RenderPreview", "timeout=30", "sourceFilePath=1", "--json").Want(0).JSON()
	want(t, "arguments", m.calls()[0].Get("message.params.arguments").Raw, `{"timeout":30,"sourceFilePath":"1"}`)
	m.run("call", "buildproject").Want(1, "BuildProject")
	m.run("call").Want(2, "TOOL")
	m.run("tools", "build").Want(2, "--query")
	m.run("tools", "--tool-call-timeout-ms", "-1").Want(2, "from 0")
	m.set(state{"unapproved": true})
	m.run("call", "BuildProject").Want(1, "Next step")
	m.set(state{"closed": true})
	m.run("tools").Want(1, "No running Xcode", "fix: open Xcode")
}

func TestConnectWritesAnEntryThatWorks(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	const original = "{\n  \"theme\": \"dark\"\n}\n"
	m.Write(".claude.json", original)
	m.Run("xcodemcp", "connect", "claude-code", "--", "--bridge-path", clitest.Binary("fakexcrun")).Want(0, "a day at a time")
	var args []string
	for _, arg := range gjson.Get(m.Read(".claude.json"), "mcpServers.xcode.args").Array() {
		args = append(args, arg.Str)
	}
	clitest.Contains(t, clitest.Text(m.Serve("xcodemcp", args...).Call("BuildProject", "{}")), "built successfully")
	m.Run("xcodemcp", "disconnect", "claude-code").Want(0)
	want(t, "config", m.Read(".claude.json"), original)
	m.Run("xcodemcp", "connect", "claude-code", "--", "--bridge-path", "./xcrun").Want(2, "absolute")
}

func TestConnectFitsAHostThatStripsVariablesAndNeverListsAgain(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	m.Env = append(m.Env, "MCP_XCODE_OTHER=1")
	m.Run("xcodemcp", "connect", "codex", "--no-skills").Want(0)
	clitest.Contains(t, m.Read(".codex/config.toml"), "--lazy", "DEVELOPER_DIR", "MCP_XCODE_PID", "MCP_XCODE_OTHER", "tool_timeout_sec")
}

func TestConnectDirect(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	command := func() string {
		return gjson.Get(m.Read(".cursor/mcp.json"), "mcpServers.xcode.[command,args]|@ugly").Raw
	}
	m.Run("xcodemcp", "connect", "cursor", "--no-skills", "--direct").Want(0)
	want(t, "command", command(), `["/usr/bin/xcrun",["mcpbridge"]]`)
	clitest.Lacks(t, m.Read(".cursor/mcp.json"), "MCP_XCODE_PID")
	m.Run("xcodemcp", "connect", "cursor", "--no-skills", "--direct").Want(0, "already")
	m.Run("xcodemcp", "connect", "cursor", "--no-skills", "--direct", "--", "--bridge-path", "mcpbridge2", "--bridge-arg", "a", "--bridge-arg", "b").Want(0)
	want(t, "command", command(), `["mcpbridge2",["a","b"]]`)
	m.Run("xcodemcp", "connect", "cursor", "--no-skills", "--direct", "--", "--lazy").Want(2, "cannot go with --direct")
	m.Run("xcodemcp", "disconnect", "cursor").Want(0)
	want(t, "config", strings.TrimSpace(m.Read(".cursor/mcp.json")), "")
}

func TestThePluginsRowIsSetAsideAndItsOptionsBecomeFlags(t *testing.T) {
	t.Parallel()
	for _, id := range []string{"mcp-xcode", "renamed"} {
		m := newMac(t, nil)
		original := "- insert:\n    - id: " + id + "\n      name: 'dsh-mcp-xcode'\n      config: {excludeTools: [XcodeRM], bridgeArgs: [mcpbridge]}\n"
		plugin := m.Write(".dsh/profiles/web/cordis.patch.yml", original)
		isLoaded := func() bool { return regexp.MustCompile(`(?m)^[^#\n]*dsh-mcp-xcode`).MatchString(m.Read(plugin)) }
		for range 2 {
			m.Run("xcodemcp", "connect", "dsh", "--no-skills").Want(0)
			clitest.Contains(t, m.Read(".dsh/cordis.patch.yml"), "--exclude-tools", "XcodeRM", "--bridge-arg")
			want(t, "the plugin is loaded", isLoaded(), false)
		}
		m.Run("mcpman", "connect", "dsh").Want(0)
		m.Run("mcpman", "disconnect", "dsh").Want(0)
		want(t, "the plugin is loaded after another program has left", isLoaded(), false)
		m.Run("xcodemcp", "disconnect", "dsh").Want(0)
		want(t, "the plugin's file", m.Read(plugin), original)
		m.Run("xcodemcp", "connect", "dsh", "--no-skills", "--direct").Want(0, "no longer hold", "XcodeRM")
	}
}

func TestAPluginThatSuppliesItsOwnRowKeepsItsFilter(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	const override = "- id: mcp-xcode\n  config: {excludeTools: XcodeRM}\n"
	plugin := m.Write(".dsh/profiles/web/cordis.patch.yml", override)
	m.Run("xcodemcp", "connect", "dsh", "--no-skills").Want(0, "remove that plugin")
	clitest.Contains(t, m.Read(".dsh/cordis.patch.yml"), "--exclude-tools", "XcodeRM")
	want(t, "the override", m.Read(plugin), override)
}
