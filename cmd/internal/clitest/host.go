package clitest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// A Process is a built program that runs until the test ends.
type Process struct {
	Cmd            *exec.Cmd
	stdin          io.WriteCloser
	stdout, stderr syncBuffer
	exited         chan struct{}
	t              testing.TB
}

// Start starts a built program and collects its output.
func (u *User) Start(binary string, args ...string) *Process {
	u.t.Helper()
	p := &Process{Cmd: u.Command(binary, args...), t: u.t}
	p.Cmd.Stdout = &p.stdout
	p.start()
	return p
}

func (p *Process) start() {
	p.t.Helper()
	p.stdin, _ = p.Cmd.StdinPipe()
	p.Cmd.Stderr = &p.stderr
	p.Cmd.WaitDelay = time.Second
	if err := p.Cmd.Start(); err != nil {
		p.t.Fatal(err)
	}
	p.exited = make(chan struct{})
	go func() {
		_ = p.Cmd.Wait() // Wait reports the exit code.
		close(p.exited)
	}()
	p.t.Cleanup(func() {
		p.stdin.Close()
		if p.Cmd.Process.Signal(os.Interrupt) != nil { // Windows has no such signal.
			defer time.AfterFunc(3*time.Second, func() { _ = p.Cmd.Process.Kill() }).Stop()
		}
		p.Wait()
		Lacks(p.t, p.Stderr(), "DATA RACE", "panic:")
		if p.t.Failed() {
			p.t.Logf("stderr of %s:\n%.4000s", p.Cmd.Path, p.Stderr())
		}
	})
}

// Stdout returns what the program has printed so far.
func (p *Process) Stdout() string { return p.stdout.String() }

// Stderr returns what the program has logged so far.
func (p *Process) Stderr() string { return p.stderr.String() }

// FirstLine waits for the first line on stdout, where servers print their address.
func (p *Process) FirstLine() string {
	p.t.Helper()
	Eventually(p.t, "a line is printed", func() bool { return strings.Contains(p.Stdout(), "\n") })
	line, _, _ := strings.Cut(p.Stdout(), "\n")
	return line
}

// Wait waits for the program to end, and returns its exit code.
func (p *Process) Wait() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		_ = p.Cmd.Process.Kill()
		<-p.exited
		p.t.Errorf("%s did not exit", p.Cmd.Path)
	}
	return p.Cmd.ProcessState.ExitCode()
}

// Close ends the program's stdin, as a host that quits does, and returns its exit code.
func (p *Process) Close() int {
	p.t.Helper()
	p.stdin.Close()
	return p.Wait()
}

// A Host speaks raw JSON-RPC to a bridge on stdio, so that tests can compare bytes.
type Host struct {
	*Process
	// Meta, if set, holds members for the _meta of every request, as a modern host sends.
	Meta string

	mu       sync.Mutex
	lastID   int
	received []gjson.Result
	taken    map[int]bool
	answers  map[string]string // results for the bridge's requests, by method
	arrival  chan struct{}     // closed and replaced when a message arrives
}

// ModernMeta is the [Host.Meta] of a 2026-07-28 host that can answer every kind of question.
const ModernMeta = `"io.modelcontextprotocol/protocolVersion":"2026-07-28",` +
	`"io.modelcontextprotocol/clientInfo":{"name":"test","version":"1"},` +
	`"io.modelcontextprotocol/clientCapabilities":{"elicitation":{},"sampling":{},"roots":{}}`

// Spawn starts a bridge and sends it nothing.
func (u *User) Spawn(binary string, args ...string) *Host {
	u.t.Helper()
	h := &Host{Process: &Process{Cmd: u.Command(binary, args...), t: u.t}, taken: map[int]bool{}, arrival: make(chan struct{})}
	r, w := io.Pipe()
	h.Cmd.Stdout = w
	h.start()
	go func() {
		<-h.exited
		w.Close()
	}()
	go h.read(r)
	return h
}

// Serve starts a bridge and shakes hands as a legacy host.
func (u *User) Serve(binary string, args ...string) *Host {
	u.t.Helper()
	h := u.Spawn(binary, args...)
	h.Request("initialize", `{"protocolVersion":"2025-11-25","clientInfo":{"name":"test","version":"1"},`+
		`"capabilities":{"elicitation":{},"sampling":{},"roots":{"listChanged":true}}}`)
	h.Send(`{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	return h
}

func (h *Host) read(r io.Reader) {
	for lines := bufio.NewReader(r); ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		if !gjson.Valid(line) {
			h.t.Errorf("the bridge wrote a line that is not JSON: %.200s", line)
		}
		h.mu.Lock()
		m := gjson.Parse(line)
		h.received = append(h.received, m)
		if result, ok := h.answers[m.Get("method").Str]; ok {
			go fmt.Fprintf(h.stdin, `{"jsonrpc":"2.0","id":%s,"result":%s}`+"\n", m.Get("id").Raw, result)
		}
		close(h.arrival)
		h.arrival = make(chan struct{})
		h.mu.Unlock()
	}
}

// AnswerWith has the host give this result to each later request of a method.
func (h *Host) AnswerWith(method, result string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.answers == nil {
		h.answers = map[string]string{}
	}
	h.answers[method] = result
}

// Send writes one line to the bridge.
func (h *Host) Send(line string) {
	h.t.Helper()
	if _, err := io.WriteString(h.stdin, line+"\n"); err != nil {
		h.t.Errorf("write to the bridge: %v", err)
	}
}

// Begin sends a request and returns its id, for [Host.Answer].
func (h *Host) Begin(method, params string) int {
	h.t.Helper()
	h.mu.Lock()
	h.lastID++
	id := h.lastID
	h.mu.Unlock()
	switch {
	case h.Meta == "":
	case strings.Contains(params, `"_meta":{`):
		params = strings.Replace(params, `"_meta":{`, `"_meta":{`+h.Meta+",", 1)
	case params == "{}":
		params = `{"_meta":{` + h.Meta + `}}`
	default:
		params = `{"_meta":{` + h.Meta + `},` + params[1:]
	}
	h.Send(fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, id, method, params))
	return id
}

// Answer waits for the whole response message to a request.
func (h *Host) Answer(id int) gjson.Result {
	h.t.Helper()
	return h.take(fmt.Sprint("the answer to request ", id), func(m gjson.Result) bool {
		return m.Get("id").Raw == strconv.Itoa(id) && !m.Get("method").Exists()
	})
}

// Await waits for a notification or request of this method that no earlier Await returned.
func (h *Host) Await(method string) gjson.Result {
	h.t.Helper()
	return h.take(method, func(m gjson.Result) bool { return m.Get("method").Str == method })
}

func (h *Host) take(what string, match func(gjson.Result) bool) gjson.Result {
	h.t.Helper()
	deadline := time.After(patience)
	for next := 0; ; {
		h.mu.Lock()
		for ; next < len(h.received); next++ {
			if m := h.received[next]; !h.taken[next] && match(m) {
				h.taken[next] = true
				h.mu.Unlock()
				return m
			}
		}
		arrival := h.arrival
		h.mu.Unlock()
		select {
		case <-arrival:
		case <-deadline:
			h.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Received returns every message so far, in order.
func (h *Host) Received() []gjson.Result {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.received)
}

// Forget drops the messages so far, so that a benchmark does not pile them up.
func (h *Host) Forget() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.received = nil
	clear(h.taken)
}

// Request sends a request and returns the whole response message.
func (h *Host) Request(method, params string) gjson.Result {
	h.t.Helper()
	return h.Answer(h.Begin(method, params))
}

// Call calls a tool and returns the result. A JSON-RPC error fails the test.
func (h *Host) Call(tool, arguments string) gjson.Result {
	h.t.Helper()
	response := h.Request("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, tool, arguments))
	if !response.Get("result").Exists() {
		h.t.Fatalf("call %s: %s", tool, response.Raw)
	}
	return response.Get("result")
}

// Tools returns the names in the tool list.
func (h *Host) Tools() []string {
	h.t.Helper()
	var names []string
	for _, name := range h.Request("tools/list", "{}").Get("result.tools.#.name").Array() {
		names = append(names, name.Str)
	}
	return names
}

// AwaitTool lists tools until the named one is there, or is gone.
func (h *Host) AwaitTool(name string, listed bool) {
	h.t.Helper()
	Eventually(h.t, fmt.Sprintf("listed(%s) is %t", name, listed), func() bool { return slices.Contains(h.Tools(), name) == listed })
}

// Text joins the text items of a tool result.
func Text(result gjson.Result) string {
	var texts []string
	for _, text := range result.Get("content.#.text").Array() {
		texts = append(texts, text.Str)
	}
	return strings.Join(texts, "\n")
}

type syncBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
