//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var callLine = regexp.MustCompile(`(?m)^mcpman call .*$`)

// The model loads the skill, reads the page that the index links to, and runs the command on that page.
func TestAnAgentFollowsAGeneratedSkill(t *testing.T) {
	t.Parallel()
	dshTools := [4]string{"skill", "name", "read", "bash"}
	for _, run := range []struct {
		host  host
		root  string
		tools [4]string // the skill tool and its argument, the tool that reads a file, and the shell
	}{{dsh, "harness/skills", dshTools}, {dshCurrent, "harness/skills", dshTools}, {claudeCode, ".claude/skills", [4]string{"Skill", "skill", "Read", "Bash"}}} {
		t.Run(run.host.title(), func(t *testing.T) {
			t.Parallel()
			c := run.host.chat(t, "none", step{}, step{}, step{})
			// DSH's shell sees nothing of /tmp but the project, so the programs and the registry are put there.
			c.run("cp", binDir+"/mcpman", binDir+"/hello", c.dir)
			c.env = append(c.env, "PATH="+c.dir+":"+nodeModules+"/.bin:"+os.Getenv("PATH"), "MCPMAN_REGISTRY="+c.dir+"/servers.json")
			c.run("mcpman", "add", "greeter", "--", "hello")
			c.run("mcpman", "connect", run.host.name, "--skill", "greeter")

			skill := filepath.Join(run.root, "greeter")
			page := filepath.Join(skill, regexp.MustCompile(`\[greet\]\((.*?)\)|$`).FindStringSubmatch(c.read(skill + "/SKILL.md"))[1])
			command := callLine.FindString(c.read(page))
			copy(c.model.script, []step{
				{tool: run.tools[0], args: `{"` + run.tools[1] + `":"greeter"}`, want: "greeter"},
				{tool: run.tools[2], args: `{"file_path":` + strconv.Quote(filepath.Join(c.home, page)) + `}`, want: command},
				{tool: run.tools[3], args: `{"description":"Greet","command":` + strconv.Quote(command) + `}`, want: "Hi NAME"},
			})
			if run.host.name == claudeCode.name {
				c.launch = []string{"claude", "--allowedTools", "Skill,Read,Bash(mcpman call:*)", "--print"}
			}
			first := c.prompt("say hello")
			contains(t, first.body, "Use the greeter MCP server from a shell")
			contains(t, c.model.takeTurns()[1].body, "reference/greet.md")
			if strings.Contains(first.body, "reference/greet.md") {
				t.Error("the index is in the first request, before the skill was loaded")
			}
		})
	}
}

func TestTheSkillOfServerEverything(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.run("mcpman", "add", "everything", "--no-verify", "--", "mcp-server-everything")
	u.run("mcpman", "skill", "--out", "skills")
	contains(t, u.run("mcpman", "skill", "--out", "skills", "--check"), "Up to date")
	contains(t, u.read("project/skills/everything/reference/_instructions.md"), everythingInstructions)
	contains(t, u.run("sh", "-c", callLine.FindString(u.read("project/skills/everything/reference/get-sum.md"))), "The sum of 1 and 1 is 2")
}
