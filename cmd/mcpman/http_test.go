package main

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const initialize = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{"elicitation":{}}}}`

func (u user) serveHTTP(flags ...string) (url string) {
	return u.Start("mcpman", append([]string{"serve", "--http", "0", "--names", "short"}, flags...)...).FirstLine()
}

// An httpHost is a legacy session.
type httpHost struct {
	t            testing.TB
	url, session string
}

func joinHTTP(t testing.TB, url string) httpHost {
	_, header, body := send(t, "POST", url, initialize, "Content-Type", "application/json")
	_, _ = io.Copy(io.Discard, body) // So that the connection is used again.
	return httpHost{t, url, header.Get("Mcp-Session-Id")}
}

// post returns what reads the next message of the response.
func (h httpHost) post(message string) (next func() gjson.Result) {
	_, _, body := send(h.t, "POST", h.url, message, "Content-Type", "application/json", "Mcp-Session-Id", h.session)
	lines := bufio.NewScanner(body)
	return func() gjson.Result {
		for lines.Scan() {
			if text := strings.TrimPrefix(lines.Text(), "data: "); strings.HasPrefix(text, "{") && !strings.Contains(text, "list_changed") {
				return gjson.Parse(text)
			}
		}
		return gjson.Result{}
	}
}

func (h httpHost) call(tool, arguments string) (next func() gjson.Result) {
	return h.post(fmt.Sprintf(`{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":%q,"arguments":%s,"_meta":{"progressToken":7}}}`, tool, arguments))
}

func TestHTTPWantsItsTokenHostAndOrigin(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	url := u.serveHTTP()
	clitest.Contains(t, url, "http://127.0.0.1:")
	if info, _ := os.Stat(u.Path(".mcpkit/token")); runtime.GOOS != "windows" {
		equal(t, "mode", info.Mode(), 0o600)
	}
	bearer := "Bearer " + strings.TrimSpace(u.Read(".mcpkit/token"))
	for _, c := range []struct {
		header, value string
		want          int
	}{
		{"Origin", strings.TrimSuffix(url, "/mcp"), 200},
		{"Authorization", "", 401},
		{"Authorization", bearer + "x", 401},
		{"Host", "other.example", 403},
		{"Origin", "http://other.example", 403},
		{"Origin", "null", 403},
		{"Content-Type", "text/plain", 415},
	} {
		status, _ := fetch(t, "POST", url, initialize, "Content-Type", "application/json", "Authorization", bearer, c.header, c.value)
		equal(t, c.header+": "+c.value, status, c.want)
	}
	u.mcpman("serve", "--http", "0.0.0.0:0", "--no-auth").Want(2, "only on loopback")
	u.mcpman("serve", "--http", "0", "--token-file", u.Write("empty", "\n")).Want(1, "must hold one token")
}

func TestHostsShareAServerButNoTraffic(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal")})
	url := u.serveHTTP("--no-auth")
	a, b := joinHTTP(t, url), joinHTTP(t, url)

	asking := a.call("s__ask", `{"method":"elicitation/create","params":{"message":"for a"}}`)
	question := asking()
	equal(t, "question", question.Get("params.message").Str, "for a")
	b.post(`{"jsonrpc":"2.0","id":` + question.Get("id").Raw + `,"result":{"from":"b"}}`)
	b.post(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":7}}`)
	replying := b.call("s__reply", `{"before":[{"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":"$token","message":"for b"}}]}`)
	equal(t, "progress", replying().Get("params").Raw, `{"progressToken":7,"message":"for b"}`)
	equal(t, "b's result", clitest.Text(replying().Get("result")), "replied")
	a.post(`{"jsonrpc":"2.0","id":` + question.Get("id").Raw + `,"result":{"from":"a"}}`)
	equal(t, "a's result", clitest.Text(asking().Get("result")), `{"from":"a"}`)

	_, modern := fetch(t, "POST", url, `{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":"s__pid","_meta":{`+clitest.ModernMeta+`}}}`,
		"Content-Type", "application/json", "Mcp-Protocol-Version", "2026-07-28", "Mcp-Method", "tools/call", "Mcp-Name", "s__pid")
	equal(t, "pid", clitest.Text(gjson.Get(modern, "result")), clitest.Text(a.call("s__pid", "{}")().Get("result")))
	equal(t, "starts", u.journalled("start "), 1)
}

func TestEachServerHasItsOwnPath(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	url := u.serveHTTP("--no-auth")
	status, body := fetch(t, "POST", url+"/later", initialize, "Content-Type", "application/json")
	equal(t, "status", status, http.StatusNotFound)
	clitest.Contains(t, body, "no enabled server")

	u.register(entry{"s": fake(), "later": fake()})
	u.awaitState("later", "connected")
	h := joinHTTP(t, url+"/later")
	tools := h.post(`{"jsonrpc":"2.0","id":2,"method":"tools/list"}`)().Raw
	clitest.Contains(t, tools, `"name":"pid"`)
	clitest.Lacks(t, tools, "mcp_manage", "__")
	equal(t, "pid", clitest.Text(h.call("pid", "{}")().Get("result")), clitest.Text(joinHTTP(t, url).call("later__pid", "{}")().Get("result")))
}

func TestAbandonedSessionsLeaveNothingBehind(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	url := u.serveHTTP("--no-auth", "--session-timeout-ms", "20")
	before := u.awaitState("s", "connected").Get("goroutines").Int()
	hosts := make([]httpHost, 1000)
	for i := range hosts {
		hosts[i] = joinHTTP(t, url)
	}
	for _, h := range []httpHost{hosts[0], hosts[999]} {
		clitest.Eventually(t, "the session has expired", func() bool {
			status, _ := fetch(t, "POST", url, `{"jsonrpc":"2.0","method":"notifications/x"}`, "Content-Type", "application/json", "Mcp-Session-Id", h.session)
			return status == http.StatusNotFound
		})
	}
	if after := u.status("s").Get("goroutines").Int(); after > before+20 {
		t.Errorf("goroutines grew from %d to %d", before, after)
	}
}
