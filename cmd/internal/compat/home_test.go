//go:build e2e

package compat

import (
	"net/http"
	"slices"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// The tests in this file cover what every release could store.

const storedSecret = "s3cret-of-the-release"

// A hostConfig is a host's file from before a release changed it.
type hostConfig struct{ host, file, text string }

// connectedConfigs get one entry for all servers. Cursor's has an entry of that name to set aside.
var connectedConfigs = []hostConfig{
	{"claude-code", ".claude.json", "{\n  \"theme\": \"dark\"\n}\n"},
	{"codex", ".codex/config.toml", "# mine\nmodel = \"m\"\n"},
	{"cursor", ".cursor/mcp.json", `{"mcpServers": {"mcpman": {"command": "another-program"}}}`},
	{"dsh", ".dsh/cordis.patch.yml", "# mine\n[]\n"},
}

// A home belongs to a user who has worked with a release.
type home struct {
	*clitest.User
	t   *testing.T
	old string // the release's mcpman
}

func emptyHome(t *testing.T, r release) home {
	t.Helper()
	return home{clitest.NewUser(t), t, r.binary(t, "mcpman")}
}

// newHome returns a home in which the release has stored servers, a secret, a login, tool lists and connections.
func newHome(t *testing.T, r release) home {
	t.Helper()
	h := emptyHome(t, r)
	h.Stdin = storedSecret
	h.Run(h.old, "secret", "set", "FAKE_TOKEN").Want(0)
	h.Stdin = ""
	remote := h.Start("fakeserver", "-http", "streamable", "-token", storedSecret).FirstLine()
	h.Run(h.old, "add", "remote", remote, "--header", "Authorization: Bearer ${FAKE_TOKEN}").Want(0)
	h.Run(h.old, "add", "local", "--exclude-tools", "crash", "--", clitest.Binary("fakeserver"), "-journal", h.Path("journal")).Want(0)
	h.Run(h.old, "add", "off", "--disabled", "--", "no-such-program").Want(0)
	h.Run(h.old, "add", "docs", h.Start("fakeoauth", "-any-scope").FirstLine()).Want(0)
	h.login(h.old, "docs")
	for _, config := range connectedConfigs {
		h.Write(config.file, config.text)
		h.Run(h.old, "connect", config.host).Want(0)
	}
	return h
}

// login approves a login as the browser would, and returns the address that the user was sent to.
func (h home) login(binary string, args ...string) string {
	h.t.Helper()
	login := h.Start(binary, append([]string{"login", "--no-open"}, args...)...)
	approval, err := http.Get(login.FirstLine())
	if err != nil {
		h.t.Fatal(err)
	}
	approval.Body.Close()
	if login.Wait() != 0 {
		h.t.Fatalf("login: %s", login.Stderr())
	}
	return login.FirstLine()
}

// startEntry runs binary with the arguments of an entry in a host's JSON file, which path selects.
func (h home) startEntry(binary, file, path string) *clitest.Host {
	h.t.Helper()
	var args []string
	for _, arg := range gjson.Get(h.Read(file), path+".args").Array() {
		args = append(args, arg.Str)
	}
	if len(args) == 0 {
		h.t.Fatalf("%s has no entry at %s:\n%s", file, path, h.Read(file))
	}
	return h.Serve(binary, args...)
}

// wantSameTools fails the test unless an entry lists the same tools with the release's binary and with today's.
func (h home) wantSameTools(file, path, example string) {
	h.t.Helper()
	before, now := h.startEntry(h.old, file, path).Tools(), h.startEntry("mcpman", file, path).Tools()
	if !slices.Equal(before, now) || !slices.Contains(now, example) {
		h.t.Errorf("at %s in %s, the release lists %v\nand this one %v", path, file, before, now)
	}
}

func (h home) wantRestored(config hostConfig, flags ...string) {
	h.t.Helper()
	h.Run("mcpman", append([]string{"disconnect", config.host}, flags...)...).Want(0)
	if got := h.Read(config.file); got != config.text {
		h.t.Errorf("%s is now:\n%s\nwant:\n%s", config.file, got, config.text)
	}
}

func TestServersSecretsAndLoginsWork(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		h := newHome(t, r)
		const registry = ".dsh/mcp-manage/servers.json"
		before := h.Read(registry)
		h.Run("mcpman", "call", "docs", "whoami").Want(0, "a logged-in user")
		h.Run("mcpman", "call", "remote", "echo").Want(0)
		h.Run("mcpman", "call", "local", "crash").Want(1, "hidden")
		h.Run("mcpman", "call", "off", "echo").Want(1, "disabled")
		if h.Read(registry) != before {
			t.Errorf("opening the registry rewrote it:\n%s", h.Read(registry))
		}
	})
}

// A release's cache does not say which folder, host and program a list came from, so it cannot be served.
func TestAReleasesToolListsAreFetchedAgainOnce(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		h := newHome(t, r)
		for _, wantStart := range []bool{true, false} {
			before := h.Read("journal")
			h.Run("mcpman", "tools", "local", "--query", "echo").Want(0, "echo(")
			if started := h.Read("journal") != before; started != wantStart {
				t.Errorf("the server was started to list its tools: %v, want %v", started, wantStart)
			}
		}
	})
}

func TestAnEntryForAllServersListsTheSameTools(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		h := newHome(t, r)
		h.Run(h.old, "tools").Want(0) // With every list cached, neither bridge depends on a server's speed.
		h.wantSameTools(".claude.json", "mcpServers.mcpman", "docs__whoami")
	})
}

func TestConnectionsAreUndoneExactly(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		h := newHome(t, r)
		for _, config := range connectedConfigs {
			h.wantRestored(config)
		}
	})
}
