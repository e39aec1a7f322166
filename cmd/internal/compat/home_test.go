//go:build e2e

package compat

import (
	"net/http"
	"slices"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const storedSecret = "s3cret-of-the-release"

// configs are hosts' files from before the release connected to them. Cursor's has an entry to set aside.
var configs = []struct{ host, file, text string }{
	{"claude-code", ".claude.json", "{\n  \"theme\": \"dark\"\n}\n"},
	{"codex", ".codex/config.toml", "# mine\nmodel = \"m\"\n"},
	{"cursor", ".cursor/mcp.json", `{"mcpServers": {"mcpman": {"command": "another-program"}}}`},
}

// releasedHome returns a user for whom the release has stored one of everything.
func releasedHome(t *testing.T) (u *clitest.User, old string) {
	t.Helper()
	t.Parallel()
	u, old = clitest.NewUser(t), released(t, "mcpman")
	u.Stdin = storedSecret
	u.Run(old, "secret", "set", "FAKE_TOKEN").Want(0)
	u.Stdin = ""
	remote := u.Start("fakeserver", "-http", "streamable", "-token", storedSecret).FirstLine()
	u.Run(old, "add", "remote", remote, "--header", "Authorization: Bearer ${FAKE_TOKEN}").Want(0)
	u.Run(old, "add", "local", "--exclude-tools", "crash", "--", clitest.Binary("fakeserver"), "-journal", u.Path("journal")).Want(0)
	u.Run(old, "add", "off", "--disabled", "--", "no-such-program").Want(0)

	u.Run(old, "add", "docs", u.Start("fakeoauth", "-any-scope").FirstLine()).Want(0)
	login := u.Start(old, "login", "docs", "--no-open")
	approval, err := http.Get(login.FirstLine())
	if err != nil {
		t.Fatal(err)
	}
	approval.Body.Close()
	if login.Wait() != 0 {
		t.Fatalf("login: %s", login.Stderr())
	}

	for _, config := range configs {
		u.Write(config.file, config.text)
		u.Run(old, "connect", config.host).Want(0)
	}
	return u, old
}

func TestTheReleasesServersSecretsAndLoginsWork(t *testing.T) {
	u, _ := releasedHome(t)
	u.Run("mcpman", "call", "docs", "whoami").Want(0, "a logged-in user")
	u.Run("mcpman", "call", "remote", "echo").Want(0)
	u.Run("mcpman", "call", "local", "crash").Want(1, "hidden")
	u.Run("mcpman", "call", "off", "echo").Want(1, "disabled")
}

func TestTheReleasesCacheIsUsed(t *testing.T) {
	u, _ := releasedHome(t)
	started := u.Read("journal")
	u.Run("mcpman", "tools", "local", "--query", "echo").Want(0, "echo(")
	if u.Read("journal") != started {
		t.Error("the server was started to list its tools")
	}
}

func TestTheReleasesEntriesServeTheSameTools(t *testing.T) {
	u, old := releasedHome(t)
	var args []string
	for _, arg := range gjson.Get(u.Read(".claude.json"), "mcpServers.mcpman.args").Array() {
		args = append(args, arg.Str)
	}
	u.Run(old, "tools").Want(0) // With every list cached, neither bridge depends on a server's speed.
	before, now := u.Serve(old, args...).Tools(), u.Serve("mcpman", args...).Tools()
	if !slices.Equal(before, now) || !slices.Contains(now, "docs__whoami") {
		t.Errorf("the release lists %v\nand this one %v", before, now)
	}
}

func TestTheReleasesConnectionsAreUndoneExactly(t *testing.T) {
	u, _ := releasedHome(t)
	for _, config := range configs {
		u.Run("mcpman", "disconnect", config.host).Want(0)
		if got := u.Read(config.file); got != config.text {
			t.Errorf("%s is now:\n%s", config.file, got)
		}
	}
}

func TestTheReleaseStillOpensAHomeThatThisOneHasChanged(t *testing.T) {
	u, old := releasedHome(t)
	u.Stdin = "another-secret"
	u.Run("mcpman", "secret", "set", "OTHER").Want(0)
	u.Run("mcpman", "add", "new", "--", clitest.Binary("fakeserver")).Want(0)
	u.Run("mcpman", "tools").Want(0)
	u.Run(old, "call", "docs", "whoami").Want(0, "a logged-in user")
	u.Run(old, "call", "new", "echo").Want(0)
	u.Run(old, "secret", "list").Want(0, "FAKE_TOKEN", "OTHER")
}

func TestJSONOutputHasKeptItsFields(t *testing.T) {
	u, old := releasedHome(t)
	for _, args := range [][]string{{"list"}, {"tools", "local"}, {"doctor"}, {"secret", "list"}, {"disconnect", "codex", "--dry-run"}} {
		args = append(args, "--json")
		wantFields(t, args[0], u.Run(old, args...).JSON(), u.Run("mcpman", args...).JSON())
	}
}

// wantFields fails the test unless now has each field of before, with the same type. Of a list, it compares the first item.
func wantFields(t *testing.T, path string, before, now gjson.Result) {
	t.Helper()
	switch {
	case before.Type != gjson.Null && before.Type != now.Type:
		t.Errorf("%s was %s, and is %q", path, before.Raw, now.Raw)
	case before.IsArray():
		wantFields(t, path+".0", before.Get("0"), now.Get("0"))
	case before.IsObject():
		for key, value := range before.ForEach {
			wantFields(t, path+"."+key.Str, value, now.Get(gjson.Escape(key.Str)))
		}
	}
}
