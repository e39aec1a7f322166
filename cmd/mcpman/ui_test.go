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

	upgrade := []string{"Connection", "Upgrade", "Upgrade", "websocket", "Sec-WebSocket-Version", "13", "Sec-WebSocket-Key", "dGhlIHNhbXBsZSBub25jZQ=="}
	for _, c := range []struct {
		token, origin string
		want          int
	}{{token, origin, 101}, {"wrong", origin, 401}, {token, "http://other.example", 403}} {
		status, _, _ := send(t, "GET", origin+"/api/socket?token="+c.token, "", append(upgrade, "Origin", c.origin)...)
		equal(t, "the socket from "+c.origin, status, c.want)
	}
	clitest.Lacks(t, u.Start("mcpman", "ui", "--no-open").FirstLine(), token)
	u.mcpman("ui", "--addr", "0.0.0.0:0").Want(2, "only on loopback")
}

func TestThePageNeitherSeesNorOverwritesSecrets(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-token", "in-args").with("env", entry{"A": "in-env", "B": "${STORED_TOKEN}"})})
	u.Stdin = "in-store"
	u.mcpman("secret", "set", "STORED_TOKEN").Want(0)
	post := postTo(t, u.Start("mcpman", "ui", "--no-open").FirstLine())
	state := post("state", nil)
	clitest.Contains(t, state, `"A":"****"`)
	environment := post("call", entry{"name": "s", "tool": "env"})
	clitest.Contains(t, environment, "B=****")
	clitest.Lacks(t, environment, "in-store")
	clitest.Lacks(t, state, "in-args", "in-env", "in-store")

	edited := toJSON(fake("-token", "****").with("env", entry{"A": "****", "B": "${STORED_TOKEN}"}).with("description", "edited"))
	clitest.Contains(t, post("update", entry{"name": "s", "json": edited, "verify": true}), `"names":["s"]`)
	clitest.Contains(t, post("update", entry{"name": "s", "json": strings.Replace(edited, `"A"`, `"C"`, 1)}), "type the whole value")
	clitest.Contains(t, u.Read(registryFile), "in-args", "in-env", "edited")
}

func TestThePlainRoutesManageAndCallServers(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	post := postTo(t, u.Start("mcpman", "ui", "--no-open").FirstLine())
	readme := toJSON(entry{"mcpServers": entry{"a": fake(), "b": entry{"command": "no-such-program"}, "c": fake()}})
	clitest.Contains(t, post("add", entry{"json": readme, "verify": true}), "no-such-program")
	clitest.Contains(t, post("add", entry{"name": "d", "json": toJSON(fake())}), `{"names":["d"],"notes":[]}`)
	clitest.Contains(t, post("tools", entry{"name": "c", "query": "echo"}), `{"tools":[{"server":"c","name":"echo","tokens":`)
	clitest.Contains(t, post("call", entry{"name": "c", "tool": "log", "arguments": entry{"text": "a line"}}), `"text":"logged"`)
	clitest.Contains(t, post("state", nil), `"state":"connected"`, `"calls":1`)
	clitest.Contains(t, post("reload", entry{"name": "c"}), "Connected to c")
	clitest.Contains(t, post("logs", entry{"name": "c"}), "a line")
	equal(t, "set-enabled", post("set-enabled", entry{"name": "c", "enabled": false}), "{}\n")
	clitest.Contains(t, post("call", entry{"name": "c", "tool": "echo"}), "disabled")
	post("remove", entry{"name": "a"})
	clitest.Contains(t, u.Read(registryFile), `"enabled": false`)
	clitest.Lacks(t, u.Read(registryFile), `"a"`, `"b"`)
}

// postTo returns a function that posts to one of the page's plain routes, and returns the answer's first line.
func postTo(t *testing.T, url string) func(route string, request entry) string {
	t.Helper()
	origin, token, _ := strings.Cut(url, "/?token=")
	return func(route string, request entry) string {
		_, _, body := send(t, "POST", origin+"/api/"+route, toJSON(request), "Authorization", "Bearer "+token)
		line, _ := bufio.NewReader(body).ReadString('\n') // What is missing fails the checks.
		return line
	}
}
