package upstream

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// lastWordsVariable makes the test binary a server that prints its value and exits.
const lastWordsVariable = "UPSTREAM_TEST_LAST_WORDS"

func TestMain(m *testing.M) {
	if words := os.Getenv(lastWordsVariable); words != "" {
		fmt.Fprintln(os.Stderr, words)
		os.Exit(3)
	}
	home, err := os.MkdirTemp("", "upstream")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(home)
	os.Setenv("HOME", home)
	os.Setenv("USERPROFILE", home)
	os.Unsetenv("NODE_EXTRA_CA_CERTS")
	os.Setenv("HTTP_PROXY", "http://"+proxyAddress)
	os.Setenv("NO_PROXY", "127.0.0.1")
	http.DefaultTransport.(*http.Transport).DialContext = dialInMemory
	m.Run()
}

// bubble runs a test on a fake clock.
func bubble(t *testing.T, test func(*testing.T)) {
	t.Parallel()
	synctest.Test(t, test)
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func at(endpoint Endpoint) func(context.Context) (Endpoint, error) {
	return func(context.Context) (Endpoint, error) { return endpoint, nil }
}

// supervise returns an idle server for a fake, and what its owner is told.
func supervise(t *testing.T, fake *mcptest.Server, config Config) (*Server, *owner) {
	config.Endpoint = at(Endpoint{Dial: fake.Dial})
	return superviseWith(t, config, &owner{})
}

func superviseWith(t *testing.T, config Config, o *owner) (*Server, *owner) {
	config.Name = cmp.Or(config.CacheKey, "s")
	s := New(config, o)
	s.LoadCache()
	t.Cleanup(s.Close)
	return s, o
}

// A record keeps what a server sent to one party.
type record struct {
	mu    sync.Mutex
	lines []string
}

func (r *record) Notify(method string, params wire.Object) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lines = append(r.lines, method+" "+string(params.Bytes()))
}

func (r *record) heard() string {
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	return strings.Join(r.lines, "\n")
}

type owner struct {
	record
	capabilities string
	tools        string // as last published
}

func (o *owner) Capabilities() wire.Object { return wire.Split([]byte(o.capabilities)) }
func (o *owner) ClientInfo() wire.Object   { return wire.Object{} }
func (o *owner) Roots(_ context.Context, askCaller func() (wire.Object, error)) (wire.Object, error) {
	return askCaller()
}
func (o *owner) Changed() {}

func (o *owner) Publish(tools []Tool) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.tools = names(tools)
	return nil
}

func (o *owner) published() string {
	synctest.Wait()
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.tools
}

func (o *owner) Ask(_ context.Context, method string, params wire.Object) (wire.Object, error) {
	o.Notify(method, params)
	return wire.Object{}.WithText("from", "owner"), nil
}

func names(tools []Tool) string {
	var all []string
	for _, tool := range tools {
		all = append(all, tool.Name)
	}
	return strings.Join(all, " ")
}

// A host makes calls, and answers each question with its name after thinking for a while.
type host struct {
	record
	name   string
	modern bool
	thinks time.Duration
	left   atomic.Bool
}

func (h *host) HasLeft() bool { return h.left.Load() }

// A hostCall is one call of a host's.
type hostCall struct {
	*host
	cancel context.CancelFunc
	done   chan struct{}
	text   string
	err    error
}

// begin makes a call, and returns when all that it sets off at once has happened.
func (h *host) begin(s *Server, tool string, edits ...func(*Request)) *hostCall {
	c := h.send(s, tool, edits...)
	synctest.Wait()
	return c
}

func (h *host) send(s *Server, tool string, edits ...func(*Request)) *hostCall {
	ctx, cancel := context.WithCancel(context.Background())
	c := &hostCall{host: h, cancel: cancel, done: make(chan struct{})}
	request := Request{Method: "tools/call", Params: wire.Object{}.WithText("name", tool), Host: h, Modern: h.modern, Caller: c}
	for _, edit := range edits {
		edit(&request)
	}
	s.Send(ctx, request)
	return c
}

func (h *host) call(s *Server, tool string, edits ...func(*Request)) (string, error) {
	return h.send(s, tool, edits...).wait()
}

func (c *hostCall) Ask(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	c.Notify(method, params)
	if !sleep(ctx, c.thinks) {
		return wire.Object{}, context.Cause(ctx)
	}
	return wire.Object{}.WithText("from", c.name), nil
}

func (c *hostCall) Reply(result wire.Object, err error) {
	c.text, c.err = strings.Clone(gjson.GetBytes(result.Bytes(), "content.0.text").Str), err
	close(c.done)
}

func (c *hostCall) wait() (string, error) {
	<-c.done
	return c.text, c.err
}

// outcome returns the call's text, or its error.
func (c *hostCall) outcome() string {
	if _, err := c.wait(); err != nil {
		return err.Error()
	}
	return c.text
}

// tools returns a fake whose tools are these functions, and "echo".
func tools(handlers map[string]func(*mcptest.Request)) *mcptest.Server {
	return &mcptest.Server{Tools: []string{"echo"}, Handle: func(r *mcptest.Request) bool {
		handle := handlers[r.Tool]
		if r.Tool == "" {
			handle = handlers[r.Method]
		}
		if handle != nil {
			handle(r)
		}
		return handle != nil
	}}
}

func hang(r *mcptest.Request) { <-r.Done() }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func contains(t *testing.T, got any, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("%q is missing from: %v", want, got)
		}
	}
}

func lacks(t *testing.T, got any, unwanted string) {
	t.Helper()
	if strings.Contains(fmt.Sprint(got), unwanted) {
		t.Errorf("%q is in: %v", unwanted, got)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func works(t *testing.T, s *Server) {
	t.Helper()
	_, err := new(host).call(s, "echo")
	must(t, err)
}

func logOf(s *Server) (texts []string) {
	lines, _ := s.LogLines(0)
	for _, line := range lines {
		texts = append(texts, line.Text)
	}
	return texts
}

// ownCall makes an unfiltered call that is no host's, and returns the whole result.
func ownCall(t *testing.T, s *Server, tool string) ([]byte, error) {
	caller := ownCaller{answer: make(chan outcome, 1)}
	s.Send(t.Context(), Request{Method: "tools/call", Params: wire.Object{}.WithText("name", tool), Caller: caller, Unfiltered: true})
	answer := <-caller.answer
	return answer.result.Bytes(), answer.err
}

type ownCaller struct {
	nobody
	answer chan outcome
}

func (c ownCaller) Reply(result wire.Object, err error) { c.answer <- outcome{result.Clone(), err} }
