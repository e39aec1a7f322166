package main

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const secretStore = ".mcpkit/secrets.json"

func TestSecretsAreStoredPrivatelyAndNeverShown(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	for stdin, want := range map[string]string{
		"hunter2":                        "hunter2",
		"\ufeffhunter2\r\n":              "hunter2",
		"\xff\xfeh\x00i\x00\r\x00\n\x00": "hi",
		"two \n lines":                   "two \n lines",
	} {
		u.Stdin = stdin
		u.Run("mcpman", "secret", "set", "TOKEN").Want(0, "${TOKEN}")
		if got := gjson.Get(u.Read(secretStore), "secrets.TOKEN").Str; got != want {
			t.Errorf("%q was stored as %q, want %q", stdin, got, want)
		}
	}
	if info, err := os.Stat(u.Path(secretStore)); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the store is %v, %v", info, err)
	}
	clitest.Lacks(t, u.Run("mcpman", "secret", "list").Want(0, "TOKEN").Stdout, "lines")
	u.Run("mcpman", "secret", "remove", "TOKEN", "TOKN").Want(1, "did you mean TOKEN?")
	u.Run("mcpman", "secret", "remove", "TOKEN").Want(0)
	if got := u.Run("mcpman", "secret", "list", "--json").JSON().Get("@ugly").Raw; got != `{"logins":[],"secrets":[]}` {
		t.Errorf("got %s", got)
	}
}

func TestBadSecretsAreRefused(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	for _, args := range [][]string{{"TOKEN", "hunter2"}, {"TOKEN=hunter2"}, {"sk-hunter2"}} {
		clitest.Lacks(t, u.Run("mcpman", append([]string{"secret", "set"}, args...)...).Want(2).Stderr, "hunter2")
	}
	for stdin, want := range map[string]string{"\n": "empty", "a\x00b": "not text", strings.Repeat("x", 1<<20): "64 KiB"} {
		u.Stdin = stdin
		u.Run("mcpman", "secret", "set", "TOKEN").Want(1, want)
	}
	const broken = `{"secrets": {"A": hunter2}}`
	u.Write(secretStore, broken)
	u.Stdin = "value"
	clitest.Lacks(t, u.Run("mcpman", "secret", "set", "TOKEN").Want(1, "line 1, column 19").Stderr, "hunter2")
	if u.Read(secretStore) != broken {
		t.Error("the broken store was overwritten")
	}
}

func TestARunningBridgePicksUpASecret(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	_, endpoint := startAuthority(u)
	u.Run("mcpman", "add", "docs", endpoint).Want(0)
	approveLogin(t, u, 0, "docs")
	u.Stdin = gjson.Get(u.Read(secretStore), "logins.*.accessToken").Str
	u.Run("mcpman", "logout", "docs").Want(0)

	u.Run("mcpman", "add", "docs", endpoint, "--replace", "--no-verify", "--header", "Authorization: Bearer ${DOCS_TOKEN}").Want(0)
	host := u.Serve("mcpman", "serve")
	clitest.Eventually(t, "the unset variable is named", func() bool {
		return strings.Contains(clitest.Text(host.Call("mcp_manage_list", "{}")), "secret set DOCS_TOKEN")
	})
	u.Run("mcpman", "secret", "set", "DOCS_TOKEN").Want(0)
	host.AwaitTool(whoami, true)
	clitest.Lacks(t, u.Run("mcpman", "list", "--json").Stdout+u.Read(".dsh/mcp-manage/servers.json")+host.Stderr(), u.Stdin)
}
