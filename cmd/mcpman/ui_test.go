package main

import (
	"net/http"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// These tests drive the operations of the page over its socket. The page itself is tested in a browser, by scripts/e2e.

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

	status, _ = fetch(t, "GET", url, "", "Host", "other.example")
	equal(t, "the page under another host name", status, 403)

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

func TestTheBrowserIsOpenedWithAnAddressThatWorksOnce(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows opens a browser without starting a program")
	}
	u := newUser(t, nil)
	for _, opener := range []string{"xdg-open", "open"} {
		if err := os.Chmod(u.Write("bin/"+opener, "#!/bin/sh\necho \"$1\" > \"$HOME/opened\"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	u.Env = append(u.Env, "PATH="+u.Path("bin"))
	url := u.Start("mcpman", "ui").FirstLine()
	_, token, _ := strings.Cut(url, "?token=")
	clitest.Eventually(t, "a browser is opened", func() bool { return strings.HasSuffix(u.Read("opened"), "\n") })
	opened := strings.TrimSpace(u.Read("opened"))
	clitest.Lacks(t, opened, token)

	status, _ := fetch(t, "GET", opened+"x", "")
	equal(t, "a wrong ticket", status, 401)
	response, err := http.Get(opened)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	equal(t, "where the first visit leads", response.Request.URL.String(), url)
	status, _ = fetch(t, "GET", opened, "")
	equal(t, "the second visit", status, 401)
}

func TestThePageNeitherSeesNorOverwritesSecrets(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-token", "in-args").with("env", entry{"A": "in-env", "B": "${STORED_TOKEN}"})})
	page := u.openPage()
	page.do("set-secret", entry{"name": "STORED_TOKEN", "value": "in-store"})
	state := page.awaitServer("s", "listed==true")
	form := page.do("form", entry{"name": "s"}, "A=****")
	environment := page.do("call", entry{"name": "s", "tool": "env"}, "B=****", `"masked":true`)
	clitest.Lacks(t, environment.Raw, "in-store")
	clitest.Lacks(t, state.Raw+form.Raw, "in-args", "in-env", "in-store")

	edit := func(fields entry) entry {
		draft := entry{"text": form.Get("text").Str, "type": "stdio", "fields": fields}
		return entry{"name": "s", "revision": form.Get("revision").Str, "draft": draft, "verify": true}
	}
	page.do("edit", edit(entry{"description": "edited"}), `"saved":["s"]`)
	page.refused("edit", edit(entry{"env": "C=****"}), "type the whole value")
	clitest.Contains(t, u.Read(registryFile), "in-args", "in-env", "edited")
}

func TestThePageManagesAndCallsServers(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	page := u.openPage()
	readme := toJSON(entry{"mcpServers": entry{"a": fake("-label", "a"), "b": entry{"command": "no-such-program"}, "c": fake()}})
	page.do("add", entry{"draft": entry{"text": readme}, "verify": true}, `"saved":["a","c"]`, "no-such-program")
	page.await("tools", entry{"name": "c", "query": "echo"}, `tools.#(name=="echo")`)
	page.await("tool", entry{"name": "c", "tool": "echo"}, "parameters")
	page.do("call", entry{"name": "c", "tool": "log", "others": `{"text": "a line"}`}, `"text":"logged"`)
	page.awaitServer("c", `state=="connected"`)
	page.await("logs", entry{"name": "c"}, `lines.#(%"*a line*")`)
	page.await("history", entry{"name": "c"}, `calls.#(tool=="log")`)
	page.await("use", entry{"name": "c"}, `#(calls==1)`)
	page.do("reconnect", entry{"name": "c"}, "Connected to c")
	page.do("connect", entry{"name": "a"}, "Connected to a")
	page.do("doctor", nil, `"server:a"`)

	page.do("set-tool", entry{"name": "c", "tool": "crash", "enabled": false})
	page.refused("call", entry{"name": "c", "tool": "crash"}, "crash")
	page.do("set-option", entry{"name": "c", "option": "onDemand", "enabled": true})
	page.refused("set-option", entry{"name": "c", "option": "command"}, "not a switch")
	page.do("set-enabled", entry{"name": "c", "enabled": false})
	page.refused("call", entry{"name": "c", "tool": "echo"}, "disabled")
	page.do("rename", entry{"name": "c", "newName": "d"})
	page.do("remove", entry{"name": "a"})
	clitest.Contains(t, u.Read(registryFile), `"d"`, `"enabled": false`, `"onDemand": true`, `"crash"`)
	clitest.Lacks(t, u.Read(registryFile), `"a"`, `"b"`, `"c"`)
}

func TestACallFromThePageCanBeCancelled(t *testing.T) {
	t.Parallel()
	page := newUser(t, entry{"s": fake()}).openPage()
	page.awaitServer("s", "listed==true")
	call := page.start("call", entry{"name": "s", "tool": "hang"})
	page.send(call, "cancel", nil)
	equal(t, "how it ended", page.finish(call).Get("kind").Str, "cancelled")
}

func TestThePageShowsARunningXcodeBridge(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{})
	xcode := u.Serve("xcodemcp", "serve", "--bridge-path", u.Path("no-xcrun"))
	shown := u.openPage().await("state", nil, `editors.#(cause%"*no-xcrun*")`).Get("editors.0")
	equal(t, "the bridge", shown.Get("[name,program,pid]").Raw, toJSON([]any{"xcode", "xcodemcp", xcode.Cmd.Process.Pid}))
}
