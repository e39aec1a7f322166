package bridge_test

import (
	"bufio"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// TestMain gives the caches a home of their own.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "bridge-home")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(home)
	os.Setenv("HOME", home)
	os.Setenv("USERPROFILE", home)
	m.Run()
}

const (
	legacy = false
	modern = true

	allCapabilities = `{"tools":{},"prompts":{},"resources":{"subscribe":true},"logging":{},"completions":{}}`
	answersAll      = `{"elicitation":{"form":{},"url":{}},"sampling":{},"roots":{"listChanged":true}}`
	// patience is in a bubble's own time, so it is spent only by a test that is stuck.
	patience = time.Hour
)

// inBubble runs a test with a clock of its own.
func inBubble(t *testing.T, test func(*testing.T)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { time.Sleep(patience) }) // Timers that are still running end here.
		test(t)
	})
}

func inBothEras(t *testing.T, test func(t *testing.T, era bool)) {
	t.Parallel()
	for name, era := range map[string]bool{"legacy host": legacy, "modern host": modern} {
		t.Run(name, func(t *testing.T) { inBubble(t, func(t *testing.T) { test(t, era) }) })
	}
}

// settle lets everything happen that is due within a few seconds.
func settle() {
	time.Sleep(10 * time.Second)
	synctest.Wait()
}

// A pool is a bridge with one merged view, which has a finder.
type pool struct {
	*bridge.Bridge
	view *bridge.View
}

func newBridge(t testing.TB, opts bridge.ViewOptions) pool {
	if opts.Names == nil {
		opts.Names = bridge.ShortName
	}
	b := bridge.New(bridge.Options{})
	t.Cleanup(b.Close)
	view := b.NewView(opts)
	view.AddFinder(bridge.Finder{SearchName: "find", CallName: "call", Subject: "test"})
	return pool{b, view}
}

func configOf(name string, server *mcptest.Server) bridge.ServerConfig {
	return bridge.ServerConfig{Config: upstream.Config{Name: name, CacheKey: rand.Text(), Endpoint: func(context.Context) (upstream.Endpoint, error) {
		return upstream.Endpoint{Dial: server.Dial}, nil
	}}}
}

// startingOnCall returns the settings as an entry's startOnCall makes them, if on is set.
func startingOnCall(config bridge.ServerConfig, on bool) bridge.ServerConfig {
	if on {
		config.Policy.Start, config.Recovery = bridge.StartOnCall, upstream.WaitForUse
	}
	return config
}

// cached returns the settings of a server whose lists are in the cache, for a merged view's host with no capabilities.
// That takes one dial.
func cached(t *testing.T, name string, server *mcptest.Server) bridge.ServerConfig {
	config := configOf(name, server)
	b := newBridge(t, bridge.ViewOptions{})
	defer b.Close()
	mounted := b.Mount(config)
	join(t, b.view, legacy, `{}`)
	if err := mounted.FillCache(t.Context()); err != nil {
		t.Fatal(err)
	}
	return config
}

// answering returns a server that gives fixed results to some methods or tools.
func answering(results map[string]string, tools ...string) *mcptest.Server {
	return &mcptest.Server{Capabilities: allCapabilities, Tools: tools, Handle: func(r *mcptest.Request) bool {
		for _, key := range []string{r.Tool, r.Method} {
			if result, ok := results[key]; ok {
				r.Result(result)
				return true
			}
		}
		return false
	}}
}

func helloWith(instructions string) string {
	return `{"protocolVersion":"2025-11-25","serverInfo":{"name":"own","version":"7"},"capabilities":` + allCapabilities + `,"instructions":"` + instructions + `"}`
}

// A host speaks raw JSON-RPC to a view.
type host struct {
	t      testing.TB
	in     io.WriteCloser
	meta   string // members for the _meta of each request, if it is modern
	hello  gjson.Result
	served chan error

	mu       sync.Mutex
	answer   func(method string, params gjson.Result) string // to questions; "" leaves one open
	lastID   int
	received []gjson.Result
	arrival  chan struct{} // closed and replaced when a message arrives
}

// open serves a view to a host that has said nothing yet.
func open(t testing.TB, view *bridge.View) *host {
	fromHost, in := io.Pipe()
	out, toHost := io.Pipe()
	h := &host{t: t, in: in, served: make(chan error, 1), arrival: make(chan struct{})}
	go func() {
		h.served <- view.ServeStdio(context.Background(), fromHost, toHost)
		toHost.Close()
		fromHost.Close()
	}()
	go h.read(out)
	t.Cleanup(func() { in.Close() })
	return h
}

// join shakes hands in one era.
func join(t testing.TB, view *bridge.View, era bool, capabilities string) *host {
	h := open(t, view)
	if era == modern {
		h.meta = `"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientInfo":{"name":"tester"},` +
			`"io.modelcontextprotocol/clientCapabilities":` + capabilities
		h.hello = h.request("server/discover", `{}`)
		return h
	}
	h.hello = h.request("initialize", `{"protocolVersion":"2025-11-25","clientInfo":{"name":"tester"},"capabilities":`+capabilities+`}`)
	h.notify("notifications/initialized", `{}`)
	return h
}

func (h *host) answerWith(answer func(method string, params gjson.Result) string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.answer = answer
}

func (h *host) answerTo(question gjson.Result) string {
	h.mu.Lock()
	answer := h.answer
	h.mu.Unlock()
	if answer == nil {
		return ""
	}
	return answer(question.Get("method").Str, question.Get("params"))
}

func (h *host) read(out io.Reader) {
	for lines := bufio.NewReader(out); ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		if !gjson.Valid(line) {
			h.t.Errorf("the bridge wrote a line that is not JSON: %.200s", line)
		}
		m := gjson.Parse(line)
		h.mu.Lock()
		h.received = append(h.received, m)
		close(h.arrival)
		h.arrival = make(chan struct{})
		h.mu.Unlock()
		if m.Get("id").Exists() && m.Get("method").Exists() {
			go func() {
				if answer := h.answerTo(m); answer != "" {
					h.send(`{"jsonrpc":"2.0","id":` + m.Get("id").Raw + `,"result":` + answer + `}`)
				}
			}()
		}
	}
}

func (h *host) send(line string) {
	_, _ = io.WriteString(h.in, line+"\n") // What a host that has left says is lost, as in life.
}

func (h *host) notify(method, params string) {
	h.send(`{"jsonrpc":"2.0","method":"` + method + `","params":` + params + `}`)
}

func (h *host) begin(method, params string) int {
	h.mu.Lock()
	h.lastID++
	id := h.lastID
	h.mu.Unlock()
	switch {
	case h.meta == "":
	case strings.Contains(params, `"_meta":{`):
		params = strings.Replace(params, `"_meta":{`, `"_meta":{`+h.meta+",", 1)
	default:
		params = withMembers(params, `"_meta":{`+h.meta+`}`)
	}
	h.send(fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, id, method, params))
	return id
}

func withMembers(object, members string) string {
	if object == "{}" {
		return "{" + members + "}"
	}
	return "{" + members + "," + object[1:]
}

// await returns the first message that matches, or none once the time is up.
func (h *host) await(limit time.Duration, match func(gjson.Result) bool) gjson.Result {
	deadline := time.After(limit)
	for {
		h.mu.Lock()
		received, arrival := h.received, h.arrival
		h.mu.Unlock()
		if i := slices.IndexFunc(received, match); i >= 0 {
			return received[i]
		}
		select {
		case <-arrival:
		case <-deadline:
			return gjson.Result{}
		}
	}
}

func answers(id int) func(gjson.Result) bool {
	return func(m gjson.Result) bool { return m.Get("id").Raw == strconv.Itoa(id) && !m.Get("method").Exists() }
}

func (h *host) response(id int) gjson.Result {
	h.t.Helper()
	response := h.await(patience, answers(id))
	if !response.Exists() {
		h.t.Errorf("request %d got no answer", id)
	}
	return response
}

// request returns the last response, after answering any input_required that it can.
func (h *host) request(method, params string) gjson.Result {
	h.t.Helper()
	for sent := params; ; {
		response := h.response(h.begin(method, sent))
		var given []string
		for key, question := range response.Get("result.inputRequests").ForEach {
			if answer := h.answerTo(question); answer != "" {
				given = append(given, key.Raw+":"+answer)
			}
		}
		if len(given) == 0 {
			return response
		}
		sent = withMembers(params, `"inputResponses":{`+strings.Join(given, ",")+`}`)
		if state := response.Get("result.requestState"); state.Exists() {
			sent = withMembers(sent, `"requestState":`+state.Raw)
		}
	}
}

func (h *host) call(tool, arguments string) gjson.Result {
	h.t.Helper()
	return h.request("tools/call", `{"name":"`+tool+`","arguments":`+arguments+`}`)
}

// text calls a tool, and returns the first text of its result.
func (h *host) text(tool, arguments string) string {
	h.t.Helper()
	return h.call(tool, arguments).Get("result.content.0.text").Str
}

// tools returns the listed names, but for the finder's.
func (h *host) tools() string {
	h.t.Helper()
	var names []string
	for _, name := range h.request("tools/list", `{}`).Get("result.tools.#.name").Array() {
		if name.Str != "find" && name.Str != "call" {
			names = append(names, name.Str)
		}
	}
	return strings.Join(names, " ")
}

// heard returns the messages so far that hold the text.
func (h *host) heard(text string) []gjson.Result {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(h.received), func(m gjson.Result) bool { return !strings.Contains(m.Raw, text) })
}

func (h *host) leave() error {
	h.in.Close()
	return <-h.served
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %.600v\nwant %.600v", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func contains(t testing.TB, got string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(got, text) {
			t.Errorf("missing %.100q in: %.600s", text, got)
		}
	}
}

func lacks(t testing.TB, got, text string) {
	t.Helper()
	if strings.Contains(got, text) {
		t.Errorf("found %.100q in: %.600s", text, got)
	}
}
