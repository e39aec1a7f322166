//go:build e2e

package e2e

import (
	"bufio"
	"errors"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

// serveBehindOIDC starts an MCP server that needs a login at oidc-provider, and returns its URL.
func (u *user) serveBehindOIDC() string { return u.serve("node", u.script("oidcserver.mjs")) }

func TestLoginAtOIDCProvider(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	endpoint := u.serveBehindOIDC()
	contains(t, u.run("mcpman", "add", "notes", endpoint), "mcpman login notes")
	u.logInAtOIDC("notes", "ada")
	for range 2 { // The second round needs the refresh token that the first was given.
		submit(t, http.DefaultClient, strings.TrimSuffix(endpoint, "mcp")+"expire", url.Values{})
		contains(t, u.run("mcpman", "call", "notes", "whoami"), "You are ada.")
	}

	refusal, _ := u.command("mcpman", "call", "notes", "save").CombinedOutput()
	contains(t, string(refusal), "notes:write", "mcpman login notes")
	u.logInAtOIDC("notes", "ada")
	contains(t, u.run("mcpman", "call", "notes", "save"), "Saved.")
	contains(t, u.run("mcpman", "call", "notes", "whoami"), "You are ada.")
}

// logInAtOIDC runs login, and fills in the provider's login and consent pages as a browser would.
func (u *user) logInAtOIDC(server, account string) {
	u.t.Helper()
	var stderr strings.Builder
	login := u.command("mcpman", "login", server, "--no-open")
	login.Stderr = &stderr
	stdout, err := login.StdoutPipe()
	if err := errors.Join(err, login.Start()); err != nil {
		u.t.Fatal(err)
	}
	var page string
	if address, err := bufio.NewReader(stdout).ReadString('\n'); err == nil {
		jar, _ := cookiejar.New(nil) // It fails only on options.
		browser := &http.Client{Jar: jar}
		page = submit(u.t, browser, strings.TrimSpace(address), nil)
		for _, prompt := range []string{"login", "consent"} {
			if form := regexp.MustCompile(`action="([^"]+)"`).FindStringSubmatch(page); form != nil {
				page = submit(u.t, browser, form[1], url.Values{"prompt": {prompt}, "login": {account}, "password": {"any"}})
			}
		}
	}
	if !strings.Contains(page, "You are logged in") {
		_ = login.Process.Kill()
	}
	if err := login.Wait(); err != nil {
		u.t.Fatalf("login: %v\n%s\n%s", err, &stderr, page)
	}
}

// submit posts a form or, given none, gets the address, and returns the page at which the redirects end.
func submit(t *testing.T, browser *http.Client, address string, form url.Values) string {
	t.Helper()
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(form.Encode()))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := browser.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}
