//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// recorder is a server that writes down how it was started.
const recorder = `#!/bin/sh
{ pwd -P; printf 'argument %s\n' "$@"; env | sort; } >"$HOME/start"
exec fakeserver
`

// probes are texts whose meaning differs from host to host. SET and SET_TOKEN have values, EMPTY is empty, and OWN is in the entry's env.
var probes = []string{
	"${SET}", "$SET", "${SET_TOKEN}", "${EMPTY}", "${UNSET}", "A*,$UNSET", "${UNSET:-default}", "${EMPTY:-default}", "${SET:-default}",
	"Authorization:${OWN}", "{env:SET}", "{env:UNSET}", "${workspaceFolder}", "${CLAUDE_PROJECT_DIR}", "${CLAUDE_PROJECT_DIR:-none}", "~/notes",
}

// probeEntry returns the keys of an entry that has each probe as an argument and as a variable, as JSON and as TOML.
func probeEntry(home string) (args, env, tomlEnv string) {
	texts := append(slices.Clone(probes), home+"/project/data", home+"/notes")
	quoted, variables := []string{}, []string{`"OWN": "own"`, `"API_TOKEN": "literal-token-1"`}
	for i, text := range texts {
		quoted, variables = append(quoted, fmt.Sprintf("%q", text)), append(variables, fmt.Sprintf(`"V%02d": %q`, i, text))
	}
	env = "{" + strings.Join(variables, ", ") + "}"
	return "[" + strings.Join(quoted, ", ") + "]", env, strings.ReplaceAll(env, `": `, `" = `)
}

func TestAnAdoptedServerStartsExactlyAsItDid(t *testing.T) {
	t.Parallel()
	plain := func(file string) func(c *chat, command, args, env, _ string) {
		return func(c *chat, command, args, env, _ string) {
			c.merge(file, fmt.Sprintf(`{"mcpServers": {"s": {"command": %q, "args": %s, "env": %s}}}`, command, args, env))
		}
	}
	table := func(file string) func(c *chat, command, args, _, env string) {
		return func(c *chat, command, args, _, env string) {
			c.write(".codex/config.toml", c.read(".codex/config.toml")+fmt.Sprintf("[projects.%q]\ntrust_level = \"trusted\"\n", c.home+"/project"))
			c.write(file, c.read(file)+fmt.Sprintf("[mcp_servers.s]\ncommand = %q\nargs = %s\nenv = %s\nenv_vars = [\"PASSED_TOKEN\", \"UNSET\"]\nrequired = true\n", command, args, env))
		}
	}
	row := func(c *chat, command, args, env, _ string) {
		c.write("harness/cordis.patch.yml", fmt.Sprintf("- insert:\n    - id: s\n      name: '@deepseek-ai/dsh-mcp-client'\n      config:\n"+
			"        serverName: s\n        transport: stdio\n        command: %s\n        args: %s\n        env: %s, W: !!js process.env.SET_TOKEN }\n", command, args, env[:len(env)-1]))
	}
	for _, test := range []struct {
		host        host
		scope, tool string
		mount       func(c *chat, command, args, env, tomlEnv string)
	}{
		{claudeCode, "user", "mcp__s__pid", plain(".claude.json")},
		{claudeCode, "project", "mcp__s__pid", plain("project/.mcp.json")},
		{codex, "user", "mcp__s.pid", table(".codex/config.toml")},
		{codex, "project", "mcp__s.pid", table("project/.codex/config.toml")},
		{gemini, "user", "mcp_s_pid", plain(".gemini/settings.json")},
		{qwen, "user", "mcp__s__pid", plain(".qwen/settings.json")},
		{copilot, "user", "s-pid", plain(".copilot/mcp-config.json")},
		{opencode, "user", "s_pid", func(c *chat, command, args, env, _ string) {
			c.merge(".config/opencode/opencode.json", fmt.Sprintf(`{"mcp": {"s": {"type": "local", "command": [%q, %s, "environment": %s}}}`, command, args[1:], env))
		}},
		{dsh, "user", "mcp__s__pid", row},
		{dshCurrent, "user", "mcp__s__pid", row},
	} {
		t.Run(test.host.title()+"-"+test.scope, func(t *testing.T) {
			t.Parallel()
			c := test.host.chat(t, "s", step{tool: test.tool, args: "{}", denied: true})
			c.env = append(c.env, "SET=set", "SET_TOKEN=set-token", "EMPTY=", "PASSED_TOKEN=passed", "OTHER_SECRET=other")
			c.write("recorder", recorder)
			if err := os.Chmod(c.home+"/recorder", 0o700); err != nil {
				t.Fatal(err)
			}
			c.write(".claude/settings.json", `{"enableAllProjectMcpServers": true}`)
			c.write("project/sub/file", "")
			c.run("git", "init", "--quiet")
			args, env, tomlEnv := probeEntry(c.home)
			test.mount(&c, c.home+"/recorder", args, env, tomlEnv)
			start := func() []string {
				c.write("start", "")
				c.dir = c.home + "/project/sub"
				c.prompt("go")
				c.model.takeTurns()
				c.dir = c.home + "/project"
				return slices.DeleteFunc(strings.Split(c.read("start"), "\n"), differsEachTime)
			}

			direct := start()
			contains(t, c.run("mcpman", "adopt", test.host.name, "--scope", test.scope), "s: adopted")
			adopted := start()
			if !slices.Contains(direct, "OWN=own") || !slices.Equal(direct, adopted) {
				t.Errorf("only directly: %q\nonly when adopted: %q", missingFrom(adopted, direct), missingFrom(direct, adopted))
			}
		})
	}
}

// differsEachTime reports whether a line is a variable that a host sets anew for each conversation.
func differsEachTime(line string) bool {
	name, _, _ := strings.Cut(line, "=")
	return slices.ContainsFunc([]string{"SESSION_ID", "PID", "MESSAGING", "NOTES_DIR"}, func(word string) bool { return strings.Contains(name, word) })
}

func missingFrom(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(others), func(line string) bool { return slices.Contains(lines, line) })
}
