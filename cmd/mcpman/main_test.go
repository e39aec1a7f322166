package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestMain(m *testing.M) {
	clitest.Main(m, "./cmd/mcpman", "./cmd/xcodemcp", "./scripts/fakeserver", "./scripts/fakeoauth")
}

const (
	registryFile = ".dsh/mcp-manage/servers.json"
	fakeTools    = 11 // that scripts/fakeserver always lists
	listChanged  = `{"before":[{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}]}`
)

// An entry is a server in the registry.
type entry map[string]any

func fake(flags ...string) entry {
	return entry{"command": clitest.Binary("fakeserver"), "args": append([]string{}, flags...)}
}

func (e entry) with(key string, value any) entry {
	e[key] = value
	return e
}

// retrying returns the entry with a fixed delay between attempts.
func (e entry) retrying(delayMs, attempts int) entry {
	return e.with("reconnect", entry{"initialDelayMs": delayMs, "maxDelayMs": delayMs, "maxAttempts": attempts})
}

func toJSON(v any) string {
	text, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(text)
}

type user struct {
	*clitest.User
	t testing.TB
}

func newUser(t testing.TB, servers entry) user {
	t.Helper()
	u := user{clitest.NewUser(t), t}
	if servers != nil {
		u.register(servers)
	}
	return u
}

func (u user) register(servers entry) { u.Write(registryFile, toJSON(entry{"mcpServers": servers})) }

func (u user) mcpman(args ...string) clitest.Result {
	u.t.Helper()
	return u.Run("mcpman", args...)
}

// serve starts a bridge for a legacy host. Its tools are named SERVER__TOOL.
func (u user) serve(flags ...string) *clitest.Host {
	u.t.Helper()
	return u.Serve("mcpman", append([]string{"serve", "--names", "short"}, flags...)...)
}

func (u user) serveEra(modern bool) *clitest.Host {
	u.t.Helper()
	if !modern {
		return u.serve()
	}
	h := u.Spawn("mcpman", "serve", "--names", "short")
	h.Meta = clitest.ModernMeta
	clitest.Contains(u.t, h.Request("server/discover", "{}").Get("result.supportedVersions").Raw, "2026-07-28")
	return h
}

// status returns a server's state in the one running bridge.
func (u user) status(name string) gjson.Result {
	u.t.Helper()
	return u.mcpman("list", "--json").JSON().Get(`servers.#(name=="` + name + `").bridges.0`)
}

func (u user) awaitState(name, state string) (status gjson.Result) {
	u.t.Helper()
	clitest.Eventually(u.t, name+" is "+state, func() bool {
		status = u.status(name)
		return status.Get("state").Str == state
	})
	return status
}

// journalled counts how often a fake's journal holds the text.
func (u user) journalled(text string) int { return strings.Count(u.Read("journal"), text) }

func (u user) awaitJournalled(text string, times int) {
	u.t.Helper()
	clitest.Eventually(u.t, "the server has got "+text, func() bool { return u.journalled(text) >= times })
}

func callText(h *clitest.Host, tool, arguments string) string {
	return clitest.Text(h.Call(tool, arguments))
}

func beginCall(h *clitest.Host, tool, arguments string) int {
	return h.Begin("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, tool, arguments))
}

func definition(name string) string {
	return `{"name":` + toJSON(name) + `,"inputSchema":{"type":"object"}}` + "\n"
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %.2000s\nwant %.2000s", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func awaitExit(t testing.TB, pids ...string) {
	t.Helper()
	for _, text := range pids {
		pid, err := strconv.Atoi(text)
		if err != nil {
			t.Fatal(err)
		}
		clitest.Eventually(t, "process "+text+" is gone", func() bool {
			process, err := os.FindProcess(pid)
			if err != nil {
				return true
			}
			defer func() { _ = process.Release() }()
			stat, _ := os.ReadFile("/proc/" + text + "/stat") // A container may have nobody to reap an orphan.
			return runtime.GOOS != "windows" && process.Signal(syscall.Signal(0)) != nil || strings.Contains(string(stat), ") Z ")
		})
	}
}

func skipOnWindows(t testing.TB, why string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no " + why)
	}
}

// send makes a request with headers given as name and value in turn. The body is closed when the test ends.
func send(t testing.TB, method, address, body string, headers ...string) (int, http.Header, io.Reader) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { response.Body.Close() })
	return response.StatusCode, response.Header, response.Body
}

// fetch is [send] that returns the whole body.
func fetch(t testing.TB, method, address, body string, headers ...string) (status int, text string) {
	t.Helper()
	status, _, reader := send(t, method, address, body, headers...)
	answer, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return status, string(answer)
}
