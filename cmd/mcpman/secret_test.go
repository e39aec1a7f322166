package main

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const (
	secretStore   = ".mcpkit/secrets.json"
	secretSources = ".mcpkit/secret-sources.json"
)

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

func TestTheStoreKeepsWhatALaterReleaseAdded(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	u.Write(secretStore, `{"later":{"n":9007199254740993},"secrets":{"A":"a"}}`)
	u.Stdin = "b"
	u.Run("mcpman", "secret", "set", "B").Want(0)
	if got := gjson.Get(u.Read(secretStore), "@ugly").Raw; got != `{"later":{"n":9007199254740993},"secrets":{"A":"a","B":"b"},"logins":{}}` {
		t.Errorf("the store is %s", got)
	}
	if u.Read(secretSources) != "" {
		t.Error("a store with no sources has a file of them")
	}
}

func TestASecretComesFromItsCommandAtEachConnection(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("it uses sh")
	}
	u := newUser(t, entry{"a": fake().with("env", entry{"GIVEN": "${TOKEN:-fallback}"}), "b": fake()})
	u.Write("vault", "first-value\n")
	u.Run("mcpman", "secret", "set", "TOKEN", "--command", "--", "sh", "-c", "echo >>runs; cat vault").Want(0)
	u.Dir = t.TempDir() // The command keeps the folder that it was set in.
	u.Run("mcpman", "call", "a", "env").Want(0, "GIVEN=first-value\n")
	u.Write("vault", "second-value")
	u.Run("mcpman", "call", "a", "env").Want(0, "GIVEN=second-value\n")
	u.Run("mcpman", "secret", "list").Want(0, "command")
	u.Run("mcpman", "list").Want(0)
	u.Run("mcpman", "call", "b", "echo").Want(0)
	if runs := len(u.Read("runs")); runs != 3 {
		t.Errorf("the command ran %d times, want once to try it and once a connection", runs)
	}
	clitest.Lacks(t, u.Read(secretStore)+u.Read(secretSources), "-value")

	os.Remove(u.Path("vault"))
	u.Run("mcpman", "call", "a", "env").Want(1, "the secret TOKEN", "exit status 1", "vault")
	u.Run("mcpman", "tools").Want(0, "b: 11 tools", "the secret TOKEN")

	u.Stdin = "plain-value"
	u.Run("mcpman", "secret", "set", "TOKEN").Want(0)
	failed := u.Run("mcpman", "secret", "set", "TOKEN", "--command", "--", "sh", "-c", "echo leaked; echo it was leaked >&2; exit 3").Want(1, "stays as it was")
	clitest.Lacks(t, failed.Stderr, "leaked")
	u.Run("mcpman", "secret", "set", "OTHER", "--command", "--", "no-such-program").Want(1, "no-such-program")
	u.Run("mcpman", "secret", "set", "OTHER", "--command", "--", "yes").Want(0, "64 KiB")
	u.Run("mcpman", "secret", "remove", "OTHER").Want(0)
	u.Run("mcpman", "call", "a", "env").Want(0, "GIVEN=plain-value\n")
	clitest.Lacks(t, u.Read(secretSources), "TOKEN", "OTHER")
}

func TestAMissingKeychainFailsOnlyWhatNeedsIt(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux can a test be kept from the developer's own keychain")
	}
	u := newUser(t, entry{"a": fake().with("env", entry{"GIVEN": "${TOKEN}"}), "b": fake()})
	u.Stdin = "hunter22"
	u.Run("mcpman", "secret", "set", "TOKEN", "--keychain").Want(1, "TOKEN was not stored", "keychain")
	clitest.Lacks(t, u.Read(secretStore)+u.Read(secretSources), "TOKEN")
	u.Write(secretSources, `{"sources":{"TOKEN":{"keychain":true}}}`)
	u.Run("mcpman", "tools").Want(0, "b: 11 tools", "the secret TOKEN is in the keychain")
	u.Run("mcpman", "secret", "remove", "TOKEN").Want(0, "still in the keychain")
}
