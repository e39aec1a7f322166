//go:build e2e

package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// withUvx puts the real uvx on the user's PATH, and has it install from the wheels that install.sh has downloaded.
// The settings are in a file, because some hosts hide variables from their servers.
func (u *user) withUvx() {
	u.t.Helper()
	python, err := filepath.EvalSymlinks(toolsDir + "/python/bin/python3")
	if err != nil {
		u.t.Fatalf("%v\nRun scripts/e2e/install.sh first.", err)
	}
	u.write(".config/uv/uv.toml", fmt.Sprintf("no-index = true\nfind-links = [%q]\npython-downloads = \"never\"\n", toolsDir+"/wheels"))
	u.prependPath(toolsDir+"/bin", filepath.Dir(python))
}

// prependPath puts folders at the start of the user's PATH.
func (u *user) prependPath(dirs ...string) {
	var path string
	for _, variable := range u.env {
		if value, isPath := strings.CutPrefix(variable, "PATH="); isPath {
			path = value
		}
	}
	u.env = append(u.env, "PATH="+strings.Join(dirs, ":")+":"+path)
}

// servePython starts python/server.py, and returns its URL.
func (u *user) servePython() string {
	u.t.Helper()
	script, err := filepath.Abs("python/server.py")
	if err != nil {
		u.t.Fatal(err)
	}
	port := freePort(u.t)
	u.startUntil(func() bool { return listens(port) }, toolsDir+"/python/bin/python3", script, port)
	return "http://127.0.0.1:" + port + "/mcp"
}

const convertNoon = `{"source_timezone":"UTC","time":"12:00","target_timezone":"Asia/Tokyo"}`

func TestPythonServersFromTheShell(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withUvx()
	u.run("git", "init", "--quiet")
	u.write("project/untracked.txt", "")
	u.run("mcpman", "add", "git", "--", "uvx", "mcp-server-git")
	u.run("mcpman", "add", "time", "--", "uvx", "mcp-server-time")
	u.run("mcpman", "add", "counter", u.servePython())

	contains(t, u.run("mcpman", "call", "git", "git_status", "repo_path="+u.dir), "untracked.txt")
	contains(t, u.run("mcpman", "call", "time", "convert_time", "source_timezone=UTC", "time=12:00", "target_timezone=Asia/Tokyo"), "T21:00:00+09:00")
	contains(t, u.run("mcpman", "call", "counter", "count_words", "text=a héllo b"), `"words":3`, "héllo")
}

func TestAdoptedPythonServersAreWhatTheyWereDirectly(t *testing.T) {
	t.Parallel()
	onEachDSH(t, func(t *testing.T, dsh host) {
		script := []step{
			{tool: "mcp__git__git_status", args: `{"repo_path":"."}`, want: "untracked.txt"},
			{tool: "mcp__time__convert_time", args: convertNoon, want: "T21:00:00+09:00"},
			{tool: "mcp__time__get_current_time", args: `{"timezone":"Nowhere"}`, want: "Nowhere"},
			{tool: "mcp__counter__count_words", args: `{"text":"a héllo b"}`, want: "héllo"},
		}
		c := dsh.chat(t, "git", script...)
		c.withUvx()
		c.run("git", "init", "--quiet")
		c.write("project/untracked.txt", "")
		const row = "    - {id: %s, name: '@deepseek-ai/dsh-mcp-client', config: {serverName: %[1]s, %s}}\n"
		c.write("harness/cordis.patch.yml", "- insert:\n"+
			fmt.Sprintf(row, "git", "transport: stdio, command: uvx, args: [mcp-server-git]")+
			fmt.Sprintf(row, "time", "transport: stdio, command: uvx, args: [mcp-server-time]")+
			fmt.Sprintf(row, "counter", "transport: streamable-http, url: '"+c.servePython()+"'"))

		c.prompt("go")
		direct := c.model.takeTurns()
		contains(t, c.run("mcpman", "adopt", "dsh"), "git: adopted", "time: adopted", "counter: adopted")
		c.prompt("go")
		compareTurns(t, direct[len(script)], c.model.takeTurns()[len(script)], "__git__", "__time__", "__counter__")
		contains(t, c.run("mcpman", "history"), "git_status", "convert_time", "count_words")
	})
}

func TestAPythonServerIsInstalledAndCalled(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withUvx()
	u.serveMCPRegistry([]string{serverJSON("io.github.ada/time", "2026.10.19",
		`,"packages":[{"registryType":"pypi","identifier":"mcp-server-time","version":"2026.10.19","transport":{"type":"stdio"}}]`)})
	contains(t, u.run("mcpman", "install", "io.github.ada/time", "--yes"), "uvx", "Added time")
	contains(t, u.run("mcpman", "call", "time", "convert_time", "source_timezone=UTC", "time=12:00", "target_timezone=Asia/Tokyo"), "T21:00:00+09:00")
}
