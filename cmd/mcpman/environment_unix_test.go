//go:build !windows

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// program writes a script that runs a line, and then the fake server.
func (u user) program(name, line string) string {
	u.t.Helper()
	path := u.Write(name, "#!/bin/sh\n"+line+"\nexec "+clitest.Binary("fakeserver")+"\n")
	equal(u.t, "error", os.Chmod(path, 0o700), nil)
	return path
}

func TestAServerNeverGetsMoreThanItsHostWouldGive(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Env = append(u.Env, "AWS_SECRET_ACCESS_KEY=credential", "MY_AUTH=credential", "LISTED_TOKEN=listed")
	u.Write(".codex/config.toml", "[mcp_servers.s]\ncommand = '"+u.program("server", "env >>$HOME/seen")+"'\nenv_vars = ['LISTED_TOKEN']\n")
	for _, args := range [][]string{{"adopt", "codex"}, {"doctor"}, {"call", "s", "pid"}} {
		u.Write("seen", "")
		u.mcpman(args...).Want(0)
		clitest.Contains(t, u.Read("seen"), "LISTED_TOKEN=listed")
		clitest.Lacks(t, u.Read("seen"), "credential")
	}

	u.Write(".claude.json", toJSON(entry{"mcpServers": entry{"c": fake()}}))
	u.mcpman("adopt", "claude-code").Want(0)
	clitest.Contains(t, u.variablesOf("c"), "AWS_SECRET_ACCESS_KEY=credential") // Claude Code passes on everything.
}

func TestAnAdoptedServerThatNamesNoHostGetsNoMoreThanItsOwnGave(t *testing.T) {
	t.Parallel()
	for _, commands := range [][]string{{"import codex", "adopt codex"}, {"adopt codex", "disable s --host codex"}, {"adopt codex", "edit s --unset hosts"}} {
		u := newUser(t, nil)
		u.Env = append(u.Env, "AWS_SECRET_ACCESS_KEY=credential")
		u.Write(codexFile, "[mcp_servers.s]\ncommand = '"+u.program("server", "env >>$HOME/seen")+"'\n")
		for _, command := range append(commands, "doctor", "call s pid") {
			u.mcpman(strings.Fields(command)...).Want(0)
		}
		clitest.Contains(t, u.Read("seen"), "HOME=")
		clitest.Lacks(t, u.Read("seen"), "credential")
	}
}

func TestAdoptingAnImportedServerGivesItNoCredentialsInAnotherHost(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Env = append(u.Env, "AWS_SECRET_ACCESS_KEY=credential")
	u.writeServers(claudeFile, entry{"s": fake()})
	for _, command := range []string{"import claude-code", "connect qwen --each", "adopt claude-code"} {
		u.mcpman(strings.Fields(command)...).Want(0)
	}
	clitest.Contains(t, callText(u.startEntry(claudeFile, "s"), "env", "{}"), "credential")
	clitest.Lacks(t, callText(u.startEntry(".qwen/settings.json", "s"), "env", "{}"), "credential")
}

func TestAForwardedVariableFillsItsReferenceAndNoMore(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Env = append(u.Env, "MY_TOKEN=hunter2")
	u.Write(geminiFile, toJSON(entry{"mcpServers": entry{"s": fake().with("env", entry{"T": "$MY_TOKEN"})}}))
	u.mcpman("adopt", "gemini").Want(0)
	got := callText(u.startEntry(geminiFile, "s"), "env", "{}")
	clitest.Contains(t, got, "T=hunter2")
	clitest.Lacks(t, got, "MY_TOKEN")
}

func TestADesktopHostRunsTheProgramThatAddTried(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	for _, dir := range []string{"system", "shell", "venv"} {
		u.program(dir+"/python3", "export WHICH="+dir)
	}
	system := u.Path("system")
	u.Env = append(u.Env, "PATH="+u.Path("shell")+":"+system)
	u.mcpman("add", "s", "--", "python3").Want(0)
	for path, want := range map[string]string{system: "shell", u.Path("venv") + ":" + system: "venv"} {
		u.Env = append(u.Env, "PATH="+path)
		clitest.Contains(t, callText(u.serve(), "s__env", "{}"), "WHICH="+want)
	}

	// An adopted server goes on running what its host ran.
	u.Write(".cursor/mcp.json", `{"mcpServers": {"own": {"command": "python3", "args": ["own"]}}}`)
	u.mcpman("adopt", "cursor", "--no-verify").Want(0)
	u.Env = append(u.Env, "PATH="+system)
	clitest.Contains(t, callText(u.startEntry(".cursor/mcp.json", "own"), "env", "{}")+"\n", "WHICH=system", "PATH="+system+"\n")
}

func TestAConfigThatIsLinkedIntoAnotherWorkTreeWorksThere(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.linkWorkTree()
	u.Write(".claude/settings.json", `{"enableAllProjectMcpServers": true}`)
	for _, tree := range []string{"project", "linked"} {
		u.program(tree+"/server", "export TREE="+tree)
	}
	config := u.Write("project/.mcp.json", toJSON(entry{"mcpServers": entry{"s": entry{"command": "./server", "env": entry{"DATA": u.Path("project/data")}}}}))
	equal(t, "error", os.Symlink(config, u.Path("linked/.mcp.json")), nil)
	u.Dir = u.Path("project")
	u.mcpman("adopt", "claude-code", "--scope", "project").Want(0, "s: adopted")
	for _, tree := range []string{"project", "linked"} {
		u.Dir = u.Path(tree)
		clitest.Contains(t, callText(u.startEntry(tree+"/.mcp.json", "s"), "env", "{}"), "TREE="+tree, "DATA="+u.Path("project/data"))
	}
}

func TestAPinHoldsUnderAnotherSpellingOfItsProject(t *testing.T) {
	u := newProjectUser(t)
	u.mcpman("pin", "s", "--project").Want(0)
	equal(t, "error", os.Symlink(u.Dir, u.Path("link")), nil)
	equal(t, "pinned", u.isPinned("--registry", filepath.Join(u.Path("link"), ".mcpman.json")), true)
}

func TestAProjectsServersAreMentioned(t *testing.T) {
	u := newProjectUser(t)
	u.mcpman("list").Want(0, "add --project")
	u.mcpman("call", "s", "pid").Want(1, "add --project")
	u.mcpman("tools", "s").Want(1, "add --project")
	clitest.Lacks(t, u.mcpman("list", "--project").Want(0).Stdout, "add --project")
}
