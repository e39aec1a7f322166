package main

import (
	"bufio"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// The page itself is tested in a browser, by scripts/e2e.

func TestThePageWantsItsTokenHostAndOrigin(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	url := u.Start("mcpman", "ui", "--no-open").FirstLine()
	origin, token, _ := strings.Cut(url, "/?token=")
	status, header, _ := send(t, "GET", url, "")
	equal(t, "the page", status, 200)
	clitest.Contains(t, header.Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'")
	status, _ = fetch(t, "GET", origin, "")
	equal(t, "the page without its token", status, 401)

	add := toJSON(entry{"name": "s", "json": `{"command":"x"}`})
	for header, want := range map[string]int{"Authorization": 401, "Host": 403, "Origin": 403} {
		status, _ := fetch(t, "POST", origin+"/api/add", add, "Authorization", "Bearer "+token, header, "other.example")
		equal(t, "a wrong "+header, status, want)
	}
	equal(t, "registry", u.Read(registryFile), "")
	clitest.Lacks(t, u.Start("mcpman", "ui", "--no-open").FirstLine(), token)
	u.mcpman("ui", "--addr", "0.0.0.0:0").Want(2, "only on loopback")
}

func TestThePageNeitherSeesNorOverwritesSecrets(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-token", "in-args").with("env", entry{"A": "in-env", "B": "${STORED}"})})
	u.Stdin = "in-store"
	u.mcpman("secret", "set", "STORED").Want(0)
	origin, token, _ := strings.Cut(u.Start("mcpman", "ui", "--no-open").FirstLine(), "/?token=")
	post := func(operation string, request entry) string {
		_, _, body := send(t, "POST", origin+"/api/"+operation, toJSON(request), "Authorization", "Bearer "+token)
		line, _ := bufio.NewReader(body).ReadString('\n') // What is missing fails the checks.
		return line
	}
	state := post("state", nil)
	clitest.Contains(t, state, `"A":"****"`)
	environment := post("call", entry{"name": "s", "tool": "env"})
	clitest.Contains(t, environment, "B=****")
	clitest.Lacks(t, environment, "in-store")
	clitest.Lacks(t, state, "in-args", "in-env", "in-store")

	edited := toJSON(fake("-token", "****").with("env", entry{"A": "****", "B": "${STORED}"}).with("description", "edited"))
	clitest.Contains(t, post("update", entry{"name": "s", "json": edited, "verify": true}), `"names":["s"]`)
	clitest.Contains(t, post("update", entry{"name": "s", "json": strings.Replace(edited, `"A"`, `"C"`, 1)}), "type the whole value")
	clitest.Contains(t, u.Read(registryFile), "in-args", "in-env", "edited")
}
