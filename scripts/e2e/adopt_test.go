//go:build e2e

package e2e

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
)

// everythingInstructions is a line of the instructions of server-everything.
const everythingInstructions = "These instructions are written for an LLM"

// A setup is a host with two servers of its own: everything, with a rule that denies get-env, and files.
type setup struct {
	host   host
	config string // under the home
	// name returns a tool's name for the model.
	name func(server, tool string) string
	// mount writes the config, and may add flags to the host's command.
	mount func(c *chat, config string)
	// noRule says that the host has no rule for one tool.
	noRule bool
}

func named(format string) func(server, tool string) string {
	return func(server, tool string) string { return fmt.Sprintf(format, server, tool) }
}

// merge sets the keys of an object in a JSON file under the home.
func (c *chat) merge(file, object string) {
	text := cmp.Or(c.read(file), "{}")
	for key, value := range gjson.Parse(object).ForEach {
		text, _ = sjson.SetRaw(text, key.Str, value.Raw)
	}
	c.write(file, text)
}

func (c *chat) addFlags(flags ...string) { c.launch = slices.Insert(c.launch, 1, flags...) }

func dshSetup(dsh host) setup {
	return setup{host: dsh, config: "harness/cordis.patch.yml", name: named("mcp__%s__%s"), noRule: true, mount: func(c *chat, config string) {
		c.write(config, `- insert:
    - id: everything
      name: '@deepseek-ai/dsh-mcp-client'
      config: {serverName: everything, transport: stdio, command: mcp-server-everything}
    - id: files
      name: '@deepseek-ai/dsh-mcp-client'
      config:
        serverName: files
        transport: stdio
        command: mcp-server-filesystem
        args: [.]
        cwd: !!js process.cwd()
`)
	}}
}

// The filesystem server has no argument, and so takes its folder from the roots, under every host that gives any.
var setups = []setup{
	dshSetup(dsh),
	dshSetup(dshCurrent),
	{host: claudeCode, config: ".claude.json", name: named("mcp__%s__%s"), mount: func(c *chat, config string) {
		c.merge(config, `{"mcpServers": {
			"everything": {"command": "mcp-server-everything", "alwaysLoad": true},
			"files": {"command": "mcp-server-filesystem", "alwaysLoad": true}}}`)
		c.merge(".claude/settings.json", `{"permissions": {"allow": ["mcp__files"], "deny": ["mcp__everything__get-env"]}}`)
	}},
	{
		host: codex, config: ".codex/config.toml",
		name: func(server, tool string) string { return "mcp__" + server + "." + strings.ReplaceAll(tool, "-", "_") },
		mount: func(c *chat, config string) {
			c.write(config, c.read(config)+`
[mcp_servers.everything]
command = "mcp-server-everything"
required = true
disabled_tools = ["get-env"]

[mcp_servers.files]
command = "mcp-server-filesystem"
args = ["."]
required = true
default_tools_approval_mode = "approve"
`)
		},
	},
	{host: gemini, config: ".gemini/settings.json", name: named("mcp_%s_%s"), mount: func(c *chat, config string) {
		c.merge(config, `{"mcpServers": {
			"everything": {"command": "mcp-server-everything", "excludeTools": ["get-env"]},
			"files": {"command": "mcp-server-filesystem", "trust": true}}}`)
		c.addFlags("--allowed-tools", "mcp_files_*")
	}},
	{host: opencode, config: ".config/opencode/opencode.json", name: named("%s_%s"), mount: func(c *chat, config string) {
		c.merge(config, `{"permission": {"everything_get-env": "deny"}, "mcp": {
			"everything": {"type": "local", "command": ["mcp-server-everything"]},
			"files": {"type": "local", "command": ["mcp-server-filesystem"]}}}`)
	}},
	{host: copilot, config: ".copilot/mcp-config.json", name: named("%s-%s"), mount: func(c *chat, config string) {
		c.merge(config, `{"mcpServers": {
			"everything": {"type": "local", "command": "mcp-server-everything", "args": [], "tools": ["*"]},
			"files": {"type": "local", "command": "mcp-server-filesystem", "args": ["."], "tools": ["*"]}}}`)
		c.addFlags("--deny-tool=everything(get-env)")
	}},
}

func TestAnAdoptedHostSeesWhatItSawDirectly(t *testing.T) {
	t.Parallel()
	for _, s := range setups {
		t.Run(s.host.title(), func(t *testing.T) {
			t.Parallel()
			script := []step{
				{tool: s.name("everything", "echo"), args: `{"message":"héllo"}`, want: "Echo: héllo"},
				{tool: s.name("everything", "get-structured-content"), args: `{"location":"Chicago"}`, want: "humidity"},
				{tool: s.name("files", "read_text_file"), args: `{"path":"note.txt"}`, want: "from the project"},
				{tool: s.name("files", "read_text_file"), args: `{"path":"../outside.txt"}`, want: "Access denied"},
			}
			if !s.noRule {
				script = append(script, step{tool: s.name("everything", "get-env"), args: `{}`, denied: true})
			}
			c := s.host.chat(t, "everything", script...)
			c.write("project/note.txt", "from the project")
			c.write("outside.txt", "not the project's")
			s.mount(&c, s.config)

			c.prompt("go")
			direct, before := c.model.takeTurns(), c.read(s.config)
			contains(t, c.run("mcpman", "adopt", s.host.name), "everything: adopted", "files: adopted")
			contains(t, c.run("mcpman", "disconnect", s.host.name), "itself again")
			if after := c.read(s.config); after != before {
				t.Errorf("disconnect left:\n%s\nwant:\n%s", after, before)
			}
			c.run("mcpman", "adopt", s.host.name)
			c.prompt("go")
			adopted := c.model.takeTurns()

			compareTurns(t, direct[len(script)], adopted[len(script)], "everything", "files")
			calls := c.run("mcpman", "history", "--json")
			contains(t, calls, "get-structured-content", "read_text_file")
			if strings.Contains(calls, "get-env") {
				t.Errorf("the denied tool ran: %s", calls)
			}
		})
	}
}

// compareTurns fails the test unless the model was shown the same in both: the same results, and the same
// definitions of the tools whose names contain one of the servers' names.
func compareTurns(t *testing.T, direct, adopted turn, servers ...string) {
	t.Helper()
	definitions := func(turn turn) map[string]string {
		byName := map[string]string{}
		for i, name := range turn.tools {
			if slices.ContainsFunc(servers, func(server string) bool { return strings.Contains(name, server) }) {
				// A host marks whichever tool is last, and Claude Code orders a schema's keys by the version of the protocol.
				byName[name] = turn.definitions[i]
				if gjson.Valid(byName[name]) {
					unmarked, _ := sjson.Delete(byName[name], "cache_control")
					byName[name] = gjson.Get(unmarked, `@pretty:{"sortKeys":true}|@ugly`).Raw
				}
			}
		}
		return byName
	}
	want, got := definitions(direct), definitions(adopted)
	if names, wanted := slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)); !slices.Equal(names, wanted) {
		t.Errorf("the tools are\n%s\nand directly\n%s", names, wanted)
	}
	for name, definition := range want {
		if other, listed := got[name]; listed && other != definition {
			t.Errorf("%s is\n%s\nand directly\n%s", name, other, definition)
		}
	}
	if got, want := strings.Count(adopted.body, everythingInstructions), strings.Count(direct.body, everythingInstructions); got != want {
		t.Errorf("the server's instructions reached the model %d times, and directly %d", got, want)
	}
	for i, result := range direct.results {
		if got, want := steady(adopted.results[i]), steady(result); got != want {
			t.Errorf("step %d returned\n%s\nand directly\n%s", i+1, got, want)
		}
	}
}

// steady returns a result without what a host adds of the time that it took, or of the other tools on offer.
func steady(result string) string {
	if _, rest, timed := strings.Cut(result, "Wall time:"); timed {
		_, result, _ = strings.Cut(rest, "seconds")
	}
	for _, listing := range []string{"Available tools:", "Did you mean"} {
		result, _, _ = strings.Cut(result, listing)
	}
	return result
}

// watchPatchFile has DSH follow changes to its patch file, as its web profile does. Since 0.1.5, the headless one does not.
func (c *chat) watchPatchFile(h host) {
	if h.release == dshCurrent.release {
		c.write("watch.yml", "- {id: hmr, disabled: false}\n")
		c.addFlags("--patch", c.home+"/watch.yml")
	}
}

func TestDSHMountsARowThatIsAddedInMidCall(t *testing.T) {
	t.Parallel()
	onEachDSH(t, func(t *testing.T, dsh host) {
		const greet, manage = "mcp__greeter__greet", "mcp__mcpman__mcp_manage_"
		c := dsh.chat(t, "mcpman",
			step{tool: manage + "add", args: addGreeter, want: "mcp__greeter__", hidden: []string{greet}},
			step{tool: greet, args: greetWorld, want: "Hi world", hidden: []string{"mcp__mcpman__greeter__greet"}},
			step{tool: manage + "set_enabled", args: `{"name":"greeter","enabled":false}`, want: "Disabled"},
			step{tool: manage + "set_enabled", args: `{"name":"greeter","enabled":true}`, want: "mcp__greeter__", hidden: []string{greet}},
			step{tool: greet, args: greetWorld, want: "Hi world"},
			step{tool: manage + "remove", args: `{"name":"greeter"}`, want: "Removed"},
			step{tool: "mcp__kept__greet", args: greetWorld, want: "Hi world", hidden: []string{greet}},
		)
		c.watchPatchFile(dsh)
		c.run("mcpman", "add", "kept", "--", "hello", "-http=") // To add the same server again would need approval.
		c.run("mcpman", "connect", "dsh", "--each")
		c.prompt("go")
	})
}

// A row from --patch is as invisible to us as a plugin's.
func TestARowThatDSHRefusesIsTakenBack(t *testing.T) {
	t.Parallel()
	onEachDSH(t, func(t *testing.T, dsh host) {
		c := dsh.chat(t, "mcpman",
			step{tool: "mcp__mcpman__mcp_manage_add", args: addGreeter, want: "taken back"},
			step{tool: "mcp__mcpman__greeter__greet", args: greetWorld, want: "Hi world"},
		)
		c.write("plugin.yml", `- insert:
    - id: plugin
      name: '@deepseek-ai/dsh-mcp-client'
      config: {serverName: greeter, transport: stdio, command: fakeserver}
`)
		c.addFlags("--patch", c.home+"/plugin.yml")
		c.watchPatchFile(dsh)
		c.run("mcpman", "connect", "dsh", "--each")
		before := c.read("harness/cordis.patch.yml")
		c.prompt("go")
		if after := c.read("harness/cordis.patch.yml"); after != before {
			t.Errorf("the patch file is now:\n%s", after)
		}
	})
}

func TestAProjectsServersWorkInACloneAndFromASubfolder(t *testing.T) {
	t.Parallel()
	const approval = `{"enableAllProjectMcpServers": true, "permissions": {"allow": ["mcp__mine"]}}`
	c := claudeCode.chat(t, "greeter",
		step{tool: "mcp__greeter__greet", args: greetWorld, want: "Hi world"},
		step{tool: "mcp__mine__greet", args: greetWorld, want: "Hi world"},
	)
	author := newUser(t)
	author.write(".claude/settings.json", approval)
	author.write("project/.mcp.json", `{"mcpServers": {"greeter": {"command": "hello", "alwaysLoad": true}}}`)
	author.run("git", "init", "--quiet")
	author.run("mcpman", "adopt", "claude-code", "--scope", "project")

	c.write(".claude/settings.json", approval)
	c.write("project/sub/file", "")
	c.run("git", "init", "--quiet")
	for _, file := range []string{"project/.mcp.json", "project/.mcpman.json"} {
		c.write(file, author.read(file))
	}
	c.dir += "/sub"
	c.run("claude", "mcp", "add-json", "mine", `{"command": "hello", "args": ["-http="], "alwaysLoad": true}`)
	contains(t, c.run("mcpman", "adopt", "claude-code", "--scope", "local"), "mine: adopted")
	c.prompt("go")
	contains(t, c.run("mcpman", "--project", "history"), "greeter")
}

func TestQwenCallsAnAdoptedServer(t *testing.T) {
	t.Parallel()
	// Qwen Code does not list a server's tools until the model looks for them.
	c := qwen.chat(t, "greeter", step{tool: "mcp__greeter__greet", args: greetWorld, want: "Hi world", denied: true})
	c.merge(".qwen/settings.json", `{"mcpServers": {"greeter": {"command": "hello", "trust": true}}}`)
	c.run("mcpman", "adopt", "qwen")
	c.prompt("go")
	contains(t, c.run("mcpman", "history"), "greeter")
}
