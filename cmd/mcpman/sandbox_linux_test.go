package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// newConfinedUser returns a user who works in a project, and skips the test where bubblewrap does not work.
func newConfinedUser(t *testing.T) *clitest.User {
	if output, err := exec.Command("bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true").CombinedOutput(); err != nil {
		t.Skipf("bubblewrap does not work here: %v: %s", err, output)
	}
	u := clitest.NewUser(t)
	u.Write("project/README", "")
	u.Dir, u.Env = u.Path("project"), append(u.Env, "OWN_SETTING=of the user")
	return u
}

func TestAServerIsConfinedWhereverItStarts(t *testing.T) {
	t.Parallel()
	u := newConfinedUser(t)
	// The server refuses to start if it can read this file.
	private := u.Write("private/file", "it is not confined")
	server := []string{"--", clitest.Binary("fakeserver"), "-fail-if", private}
	u.Run("mcpman", append([]string{"add", "open"}, server...)...).Want(1, "it is not confined")
	u.Run("mcpman", append([]string{"add", "s", "--sandbox", "--inherit-env"}, server...)...).Want(0)
	u.Run("mcpman", "doctor", "s").Want(0)
	clitest.Lacks(t, u.Run("mcpman", "call", "s", "env").Want(0, "cwd="+u.Dir, "HOME="+u.Path(".mcpkit/servers/s-")).Stdout, "OWN_SETTING")
	host := u.Serve("mcpman", "serve", "--server", "s")
	clitest.Contains(t, host.Call("env", "{}").Raw, ".mcpkit/servers/s-")
	u.Run("mcpman", "edit", "s", "--shared").Want(0)
	u.Run("mcpman", "call", "s", "env").Want(0, "HOME="+u.Path(".mcpkit/servers/s-"))
	u.Run("mcpman", "edit", "s", "--allow-read", "../private").Want(1, "it is not confined")
	u.Run("mcpman", "remove", "s").Want(0)
}

func TestTheSandboxFlagsAddUpAndNeverLapse(t *testing.T) {
	t.Parallel()
	u := newConfinedUser(t)
	edit := func(want string, flags ...string) clitest.Result {
		t.Helper()
		result := u.Run("mcpman", append([]string{"edit", "s", "--no-verify"}, flags...)...).Want(0)
		if got := strings.Join(strings.Fields(u.Read(registryFile)), ""); !strings.Contains(got, want) {
			t.Errorf("after %v, the registry is %s", flags, got)
		}
		return result
	}
	u.Run("mcpman", "add", "s", "--no-verify", "--allow-read", "/a,b", "--", "server").Want(0)
	edit(`"sandbox":{"read":["/a,b","`+u.Dir+`"]}`, "--allow-read", ".")
	edit(`"network":["a.test","*.b.test:443"]`, "--allow-net", "a.test", "--allow-net", "*.b.test:443")
	edit(`"network":false`, "--no-network", "--sandbox")
	edit(`"sandbox":{"read"`, "--no-network=false").Want(0, "lifted a limit")
	edit(`"sandbox":true`, "--unset", "sandbox.read")
	u.Run("mcpman", "export", "--format", "cursor").Want(0, "sandbox")
	u.Run("mcpman", "export").Want(0, "the sandbox is lost")
	edit(`"command":"server"}`, "--sandbox=false").Want(0, "lifted a limit of s: sandbox")
	u.Run("mcpman", "edit", "s", "--allow-net", "https://a.test").Want(2, "HOST:PORT")
	u.Run("mcpman", "edit", "s", "--allow-net", "a.test", "--no-network").Want(2)
	u.Run("mcpman", "add", "web", "--sandbox", "http://127.0.0.1:1/mcp").Want(2, "is for a command")
}

func TestAFailureSaysWhatWasRefusedAndHowToAllowIt(t *testing.T) {
	t.Parallel()
	u := newConfinedUser(t)
	notes := u.Write("my notes/file", "")
	u.Run("mcpman", "add", "s", "--sandbox", "--", "cat", notes).Want(1, "mcpman edit s --allow-read '"+notes+"'", "repeat this command with --allow-read")
	u.Run("mcpman", "add", "s", "--sandbox", "--cwd", u.Path("my notes"), "--", "cat").Want(1, "outside its sandbox", "--allow-read")

	u.Run("mcpman", "add", "s", "--sandbox", "--", clitest.Binary("fakeserver")).Want(0)
	host := u.Serve("mcpman", "serve", "--server", "s")
	complaint := fmt.Sprintf(`"ENOENT: no such file, open '%s'"`, notes)
	failed := host.Call("reply", `{"result":{"content":[{"type":"text","text":`+complaint+`}],"isError":true}}`)
	clitest.Contains(t, failed.Raw, "mcpman edit s --allow-read", `"mcpkit/refused":[{"kind":"read","target":"`+notes+`"}]`)
	clitest.Contains(t, host.Answer(host.Begin("tools/call", `{"name":"reply","arguments":{"error":{"code":-32603,"message":`+complaint+`}}}`)).Raw, "mcpman edit s --allow-read")
	clitest.Lacks(t, host.Call("reply", `{"result":{"content":[{"type":"text","text":`+complaint+`}]}}`).Raw, "mcpman")
}

func TestAProjectsPathsAreWritableButForItsConfigs(t *testing.T) {
	t.Parallel()
	u := newConfinedUser(t)
	script := `for f in new .mcp.json .mcpman.json .claude/settings.json .codex/config.toml; do mkdir -p $(dirname $f); echo >$f; done; echo >` +
		u.Path("in-home") + `; grep -q 'CapPrm:.0*$' /proc/self/status && exec "$0"` // Only root could have capabilities, and lift the mounts with them.
	u.Run("mcpman", "add", "s", "--allow-write", "${workspaceFolder}", "--allow-read", clitest.Binary("fakeserver"), "--",
		"sh", "-c", script, clitest.Binary("fakeserver")).Want(0)
	if entries, _ := os.ReadDir(u.Dir); len(entries) != 2 || u.Read("project/new") == "" {
		t.Errorf("the project holds %v", entries)
	}
	u.Dir = u.Home
	if u.Run("mcpman", "doctor", "s").Want(0); u.Read("in-home") != "" {
		t.Error("started in the home, it could write there")
	}
}

func TestWithoutBubblewrapOnlyTheSandboxedServerFails(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	u.Env = append(u.Env, "PATH="+u.Path("bin"))
	journal := u.Path("journal")
	u.Run("mcpman", "add", "s", "--sandbox", "--", clitest.Binary("fakeserver"), "-journal", journal).Want(1, "apt install bubblewrap", "--sandbox=false")
	if u.Read(journal) != "" {
		t.Error("it was started")
	}
	u.Run("mcpman", "add", "s", "--", clitest.Binary("fakeserver")).Want(0)
}

func TestInstallOffersTheSandbox(t *testing.T) {
	t.Parallel()
	newConfinedUser(t)
	u := newInstaller(t)
	bwrap, _ := exec.LookPath("bwrap")
	if err := os.Symlink(bwrap, u.Path("bin/bwrap")); err != nil {
		t.Fatal(err)
	}
	for name, answers := range map[string]string{"agreed": "y\n\n", "declined": "y\nno\n", "scripted": "y\n"} {
		u.Stdin = answers
		u.Run("mcpman", "install", notesID, "--name", name, "--no-verify", "--env", "NOTES_TOKEN").Want(0, "Run it in a sandbox")
		if got := strings.Contains(u.Run("mcpman", "show", name).Stdout, `"sandbox": true`); got != (name == "agreed") {
			t.Errorf("%s has a sandbox: %v", name, got)
		}
	}
	u.Run("mcpman", "install", notesID, "--yes", "--no-verify", "--env", "NOTES_TOKEN", "--no-network").Want(0, "has no network")
}

func TestDisconnectSaysThatTheSandboxIsLost(t *testing.T) {
	t.Parallel()
	u := newConfinedUser(t)
	u.Write(".cursor/mcp.json", fmt.Sprintf(`{"mcpServers":{"s":{"command":%q}}}`, clitest.Binary("fakeserver")))
	u.Run("mcpman", "adopt", "cursor").Want(0)
	u.Run("mcpman", "edit", "s", "--sandbox").Want(0)
	u.Run("mcpman", "disconnect", "cursor").Want(0, "sandbox")
}
