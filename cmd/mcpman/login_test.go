package main

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const whoami = "mcp__docs__whoami"

func startAuthority(u *clitest.User, flags ...string) (authority *clitest.Process, endpoint string) {
	authority = u.Start("fakeoauth", flags...)
	return authority, authority.FirstLine()
}

// approveLogin runs login, plays the browser, and returns all that the terminal and the browser showed.
func approveLogin(t *testing.T, u *clitest.User, wantCode int, args ...string) string {
	t.Helper()
	login := u.Start("mcpman", append([]string{"login", "--no-open"}, args...)...)
	address, err := url.Parse(login.FirstLine())
	if err != nil {
		t.Fatal(err)
	}
	if status, _ := fetch(t, "GET", address.Query().Get("redirect_uri")+"?code=stale&state=stale", ""); status != http.StatusBadRequest {
		t.Errorf("a callback from another login got %d", status)
	}
	_, page := fetch(t, "GET", address.String(), "")
	if code := login.Wait(); code != wantCode {
		t.Fatalf("login: exit %d, want %d", code, wantCode)
	}
	return login.Stdout() + login.Stderr() + page
}

func awaitLoginNeeded(t *testing.T, u *clitest.User) {
	t.Helper()
	clitest.Eventually(t, "the bridge needs a login", func() bool {
		return u.Run("mcpman", "list", "--json").JSON().Get("servers.0.bridges.0.state").Str == "needs-login"
	})
}

func TestARunningBridgeFollowsLoginAndLogout(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	_, endpoint := startAuthority(u)
	u.Run("mcpman", "add", "docs", endpoint).Want(0, "mcpman login docs")
	host := u.Serve("mcpman", "serve")
	awaitLoginNeeded(t, u)

	shown := approveLogin(t, u, 0, "docs")
	clitest.Contains(t, shown, "code_challenge_method=S256", "scope=read", "Logged in to docs", "You are logged in")
	host.AwaitTool(whoami, true)
	clitest.Contains(t, clitest.Text(host.Call(whoami, "{}")), "a logged-in user")
	shown += u.Run("mcpman", "call", "docs", "whoami").Want(0, "a logged-in user").Stderr + u.Run("mcpman", "secret", "list").Want(0, "docs").Stdout

	u.Run("mcpman", "logout", "docs").Want(0, "Logged out")
	clitest.Contains(t, host.Request("tools/call", `{"name":"`+whoami+`"}`).Raw, "mcpman login docs")
	clitest.Lacks(t, shown+host.Stderr()+u.Read(secretStore), "access-", "refresh-")
	u.Run("mcpman", "logout", "docs").Want(0, "Not logged in")
	u.Run("mcpman", "logout", "dcos").Want(1, "no server named")
}

func TestTwoBridgesNeverSpendOneRefreshToken(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	authority, endpoint := startAuthority(u, "-delay", "50ms")
	u.Run("mcpman", "add", "docs", endpoint).Want(0)
	approveLogin(t, u, 0, "docs")
	hosts := []*clitest.Host{u.Serve("mcpman", "serve"), u.Serve("mcpman", "serve")}
	for _, host := range hosts {
		host.AwaitTool(whoami, true)
		host.Call(whoami, "{}")
	}
	const rounds = 3
	for range rounds {
		fetch(t, "POST", strings.TrimSuffix(endpoint, "mcp")+"expire", "")
		var ids [6]int
		for i := range ids {
			ids[i] = hosts[i%2].Begin("tools/call", `{"name":"`+whoami+`","arguments":{}}`)
		}
		for i, id := range ids {
			clitest.Contains(t, hosts[i%2].Answer(id).Raw, "a logged-in user")
		}
	}
	want := endpoint + "\ngranted authorization_code\n" + strings.Repeat("granted refresh_token\n", rounds)
	clitest.Eventually(t, "the grants are printed", func() bool { return len(authority.Stdout()) >= len(want) })
	if authority.Stdout() != want {
		t.Errorf("got %s", authority.Stdout())
	}

	fetch(t, "POST", strings.TrimSuffix(endpoint, "mcp")+"revoke", "")
	refused := hosts[0].Request("tools/call", `{"name":"`+whoami+`","arguments":{}}`).Raw
	clitest.Contains(t, refused, "mcpman login docs")
	clitest.Lacks(t, refused+hosts[0].Stderr()+u.Read(secretStore), "access-", "refresh-")
}

func TestATokenIsRefreshedBeforeItExpires(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	authority, endpoint := startAuthority(u, "-lifetime", "1")
	u.Run("mcpman", "add", "docs", endpoint).Want(0)
	approveLogin(t, u, 0, "docs")
	host := u.Serve("mcpman", "serve")
	host.AwaitTool(whoami, true)
	clitest.Eventually(t, "a token that was never refused is refreshed", func() bool {
		clitest.Contains(t, clitest.Text(host.Call(whoami, "{}")), "a logged-in user")
		return strings.Contains(authority.Stdout(), "granted refresh_token")
	})
}

func TestALoginStaysWithItsURL(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	authority, endpoint := startAuthority(u)
	u.Run("mcpman", "add", "docs", endpoint+"?tenant=a").Want(0)
	approveLogin(t, u, 0, "docs")
	u.Run("mcpman", "call", "docs", "whoami").Want(0)
	u.Run("mcpman", "add", "docs", endpoint+"?tenant=b", "--replace").Want(0, "mcpman login docs")
	u.Run("mcpman", "call", "docs", "whoami").Want(1, "mcpman login docs")
	clitest.Lacks(t, authority.Stdout(), "refresh")
}

func TestLoginWithAGivenClient(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	_, endpoint := startAuthority(u, "-client", "app:hunter2")
	u.Run("mcpman", "claude", "mcp", "add", "--client-id", "app", "--client-secret", "docs", endpoint).
		Want(0, `secret set MCP_CLIENT_SECRET && mcpman login docs --client-id "app" --client-secret-from MCP_CLIENT_SECRET`)
	u.Run("mcpman", "login", "docs", "--no-open").Want(1, "--client-id")
	u.Run("mcpman", "login", "docs", "--client-id", "app", "--client-secret-from", "APP").Want(1, "secret set APP")
	clitest.Contains(t, approveLogin(t, u, 1, "docs", "--client-id", "app"), "invalid_client", "The login failed")

	u.Env = append(u.Env, "APP=hunter2")
	clitest.Contains(t, approveLogin(t, u, 0, "docs", "--client-id", "app", "--client-secret-from", "APP", "--scope", "write"), "scope=write&")
	fetch(t, "POST", strings.TrimSuffix(endpoint, "mcp")+"expire", "")
	u.Run("mcpman", "call", "docs", "whoami").Want(0, "a logged-in user")
}

func TestLoginsThatCannotSucceed(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	_, endpoint := startAuthority(u, "-deny")
	u.Run("mcpman", "add", "docs", endpoint).Want(0)
	clitest.Contains(t, approveLogin(t, u, 1, "docs"), "access_denied")
	u.Run("mcpman", "add", "local", "--no-verify", "--", "server").Want(0)
	u.Run("mcpman", "login", "local").Want(1, "only a server with a URL")
	u.Run("mcpman", "secret", "list").Want(0, "No secrets")
}
