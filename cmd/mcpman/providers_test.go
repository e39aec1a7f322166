package main

import (
	"net"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// addProvider adds the server docs behind an authority with these flags, and returns what posts to the authority.
func addProvider(t *testing.T, flags ...string) (u *clitest.User, post func(path string)) {
	u = clitest.NewUser(t)
	_, endpoint := startAuthority(u, flags...)
	u.Run("mcpman", "add", "docs", endpoint, "--no-verify").Want(0)
	return u, func(path string) { fetch(t, "POST", strings.TrimSuffix(endpoint, "mcp")+path, "") }
}

func TestLoginAcceptsAResourceThatCoversTheURL(t *testing.T) {
	t.Parallel()
	for _, flags := range [][]string{{"-resource", "/mcp/", "-path", "/mcp/"}, {"-resource", "/mcp?tenant=a"}, {"-resource", "/"}} {
		u, post := addProvider(t, flags...)
		approveLogin(t, u, 0, "docs")
		post("expire") // The refresh must name the same resource.
		u.Run("mcpman", "call", "docs", "whoami").Want(0, "a logged-in user")
	}
}

func TestLoginNamesAResourceThatDoesNotMatch(t *testing.T) {
	t.Parallel()
	u, _ := addProvider(t, "-resource", "/other")
	u.Run("mcpman", "login", "docs", "--no-open").Want(1, "/other, which does not match its URL")
}

func TestAProviderAgainstTheSpecsNeedsItsFlagOnce(t *testing.T) {
	t.Parallel()
	for flag, shape := range map[string][]string{"--allow-issuer-mismatch": {"-issuer", "https://issuer.example"}, "--allow-unlisted-pkce": {"-pkce", ""}} {
		u, _ := addProvider(t, shape...)
		u.Run("mcpman", "login", "docs", "--no-open").Want(1, flag, shape[1])
		clitest.Contains(t, approveLogin(t, u, 0, "docs", flag), "code_challenge_method=S256")
		approveLogin(t, u, 0, "docs")
		u.Run("mcpman", "login", "docs", "--no-open", "--reset").Want(1, flag)

		_, another := startAuthority(u, shape...)
		u.Run("mcpman", "add", "other", another, "--no-verify").Want(0)
		u.Run("mcpman", "login", "other", "--no-open").Want(1, flag)
	}
	u, _ := addProvider(t, "-pkce", "plain")
	u.Run("mcpman", "login", "docs", "--no-open", "--allow-unlisted-pkce").Want(1, "needs S256")
}

func TestLoginRemembersItsClient(t *testing.T) {
	t.Parallel()
	u, post := addProvider(t, "-client", "app:hunter2")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	_, port, _ := net.SplitHostPort(free.Addr().String())
	flags := []string{"docs", "--client-id", "app", "--client-secret-from", "APP", "--callback-host", "localhost", "--callback-port", port}
	u.Env = append(u.Env, "APP=hunter2")
	u.Run("mcpman", append([]string{"login"}, flags...)...).Want(1, "another --callback-port")
	free.Close()
	approveLogin(t, u, 0, flags...)

	u.Env = append(u.Env, "APP=")
	post("revoke")
	u.Run("mcpman", "call", "docs", "whoami").Want(1, "mcpman login docs")
	clitest.Contains(t, approveLogin(t, u, 0, "docs"), "client_id=app", "localhost%3A"+port)

	u.Run("mcpman", "logout", "docs").Want(0)
	clitest.Lacks(t, u.Read(".mcpkit/logins.json")+u.Read(secretStore), "hunter2")
	u.Run("mcpman", "login", "docs", "--no-open").Want(1, "secret set APP")
}

func TestOnlyAFinalRefusalEndsALogin(t *testing.T) {
	t.Parallel()
	u, post := addProvider(t)
	approveLogin(t, u, 0, "docs")
	post("expire")
	for _, failure := range []string{"400&error=invalid_request", "200&error=ratelimited", "403&error=blocked", "503&error=invalid_grant"} {
		post("fail?status=" + failure)
		u.Run("mcpman", "call", "docs", "whoami").Want(1, "could not be refreshed")
	}
	post("fail")
	u.Run("mcpman", "call", "docs", "whoami").Want(0, "a logged-in user")
	post("expire")
	post("fail?status=200&error=bad_refresh_token")
	u.Run("mcpman", "call", "docs", "whoami").Want(1, "mcpman login docs")
	clitest.Lacks(t, u.Read(secretStore), "refresh-")
}

func TestALoginAddsTheScopeThatACallLacked(t *testing.T) {
	t.Parallel()
	u, _ := addProvider(t)
	approveLogin(t, u, 0, "docs", "--scope", "mine")
	host := u.Serve("mcpman", "serve")
	host.AwaitTool(whoami, true)
	clitest.Contains(t, host.Request("tools/call", `{"name":"mcp__docs__save","arguments":{}}`).Raw, "write", "mcpman login docs")
	clitest.Contains(t, clitest.Text(host.Call(whoami, "{}")), "a logged-in user")

	clitest.Contains(t, approveLogin(t, u, 0, "docs"), "scope=mine+write&")
	clitest.Contains(t, clitest.Text(host.Call("mcp__docs__save", "{}")), "saved")
	clitest.Contains(t, approveLogin(t, u, 0, "docs", "--scope", "read"), "scope=read&")
}

func TestALoginFollowsARename(t *testing.T) {
	t.Parallel()
	u, _ := addProvider(t, "-client", "app:")
	approveLogin(t, u, 0, "docs", "--client-id", "app")
	u.Run("mcpman", "rename", "docs", "manual").Want(0)
	u.Run("mcpman", "call", "manual", "whoami").Want(0, "a logged-in user")
	clitest.Contains(t, approveLogin(t, u, 0, "manual"), "client_id=app")
}
