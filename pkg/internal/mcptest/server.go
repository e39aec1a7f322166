// Package mcptest is a scriptable MCP server of either era that lives in memory, so that tests
// can run it in a [testing/synctest] bubble.
package mcptest

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

// A Server answers any number of connections. Set its fields before the first.
type Server struct {
	// Modern makes it speak only 2026-07-28, in place of only 2025-11-25.
	Modern bool
	// Capabilities is JSON. The default declares tools alone.
	Capabilities string
	// Tools holds names, or whole definitions in JSON.
	Tools []string
	// Handle, if set, sees every request first, each on its own goroutine.
	// It returns false to leave the request to the default, which for a tool call returns its params as text.
	Handle func(*Request) bool

	mu       sync.Mutex
	received []string
	dials    int
	open     []*connection
}

type connection struct {
	net.Conn
	ctx       context.Context
	requests  sync.Map // the cancel function of each request, by id
	questions sync.Map // a channel for each awaited answer, by id
}

// Dial opens a connection, as starting a process would.
func (s *Server) Dial(context.Context) (io.ReadWriteCloser, error) {
	theirs, ours := net.Pipe()
	ctx, cancel := context.WithCancel(context.Background())
	c := &connection{Conn: ours, ctx: ctx}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dials++
	s.open = append(s.open, c)
	go func() {
		defer cancel()
		s.serve(c)
		s.mu.Lock()
		defer s.mu.Unlock()
		s.open = slices.DeleteFunc(s.open, func(other *connection) bool { return other == c })
	}()
	return theirs, nil
}

// Dials returns how many connections there have been.
func (s *Server) Dials() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.dials
}

// Open returns how many connections there are now.
func (s *Server) Open() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.open)
}

// Received returns the messages that hold the text, in the order in which they came.
func (s *Server) Received(text string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.received), func(line string) bool { return !strings.Contains(line, text) })
}

// Count returns how many messages have held the text.
func (s *Server) Count(text string) int { return len(s.Received(text)) }

// SetTools replaces the tools, without announcing it.
func (s *Server) SetTools(tools ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.Tools = tools
}

// Crash ends every connection.
func (s *Server) Crash() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.open {
		c.Close()
	}
}

func (s *Server) serve(c *connection) {
	for in := bufio.NewReader(c); ; {
		line, err := in.ReadString('\n')
		if err != nil {
			return
		}
		s.mu.Lock()
		s.received = append(s.received, line)
		s.mu.Unlock()
		s.receive(c, gjson.Parse(line))
	}
}

func (s *Server) receive(c *connection, message gjson.Result) {
	method, id := message.Get("method").Str, message.Get("id").Raw
	switch {
	case method == "":
		if waiting, ok := c.questions.LoadAndDelete(id); ok {
			waiting.(chan gjson.Result) <- message
		}
	case method == "notifications/cancelled":
		if cancel, ok := c.requests.LoadAndDelete(message.Get("params.requestId").Raw); ok {
			cancel.(context.CancelFunc)()
		}
	case id != "":
		ctx, cancel := context.WithCancel(c.ctx)
		c.requests.Store(id, cancel)
		r := &Request{ID: id, Method: method, Params: message.Get("params"), modern: s.Modern, connection: c, ctx: ctx}
		if method == "tools/call" {
			r.Tool = r.Params.Get("name").Str
		}
		go func() {
			if s.Handle == nil || !s.Handle(r) {
				s.answer(r)
			}
		}()
	}
}

func (s *Server) answer(r *Request) {
	capabilities := cmp.Or(s.Capabilities, `{"tools":{"listChanged":true}}`)
	switch method := r.Method; {
	case s.Modern && method == "server/discover":
		r.Result(`{"supportedVersions":["2026-07-28"],"capabilities":` + capabilities + `}`)
	case !s.Modern && method == "initialize":
		r.Result(`{"protocolVersion":"2025-11-25","serverInfo":{"name":"mcptest","version":"1"},"capabilities":` + capabilities + `}`)
	case s.Modern && method == "subscriptions/listen": // It stays open.
	case method == "ping", method == "logging/setLevel", method == "resources/subscribe", method == "resources/unsubscribe":
		r.Result(`{}`)
	case method == "tools/list":
		r.Result(`{"tools":[` + s.definitions() + `]}`)
	case method == "tools/call":
		r.Text(r.Params.Raw)
	case method == "prompts/list":
		r.Result(`{"prompts":[]}`)
	case method == "resources/list":
		r.Result(`{"resources":[]}`)
	case method == "resources/templates/list":
		r.Result(`{"resourceTemplates":[]}`)
	default:
		r.Error(-32601, "method not found")
	}
}

func (s *Server) definitions() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	definitions := slices.Clone(s.Tools)
	for i, tool := range definitions {
		if !strings.HasPrefix(tool, "{") {
			definitions[i] = fmt.Sprintf(`{"name":%q,"inputSchema":{"type":"object"}}`, tool)
		}
	}
	return strings.Join(definitions, ",")
}
