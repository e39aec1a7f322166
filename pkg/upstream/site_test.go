package upstream

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// sites holds the HTTP servers of these tests by address. They live in memory, and nothing else can be dialled.
var (
	sites    sync.Map
	lastPort atomic.Int32
)

// proxyAddress is where requests for anything but loopback go.
const proxyAddress = "127.0.0.1:999"

// A site is a legacy streamable HTTP server, with sessions.
type site struct {
	*httptest.Server
	address  string
	accepted chan net.Conn
	closed   chan struct{}
	down     atomic.Bool

	mu      sync.Mutex
	handle  func(*visit) bool // sees each request first
	session int
	visits  []string // "POST tools/call echo", "GET", ...
	conns   []*muteConn
}

// A visit is one HTTP request.
type visit struct {
	http.ResponseWriter
	*http.Request
	id, method, tool string
	inSession        bool
}

func newSite(t *testing.T, handle func(*visit) bool) *site {
	s := unstartedSite(t, handle)
	s.Start()
	return s
}

func unstartedSite(t *testing.T, handle func(*visit) bool) *site {
	address := fmt.Sprint("127.0.0.1:", 1000+lastPort.Add(1))
	s := &site{address: address, accepted: make(chan net.Conn), closed: make(chan struct{}), handle: handle}
	s.Server = &httptest.Server{Listener: listener{s}, Config: &http.Server{Handler: s, ErrorLog: log.New(io.Discard, "", 0)}}
	sites.Store(s.address, s)
	t.Cleanup(func() {
		s.goDown()
		s.Close()
	})
	return s
}

func (s *site) supervise(t *testing.T, config Config, edits ...func(*Endpoint)) *Server {
	endpoint := Endpoint{URL: s.URL + "/mcp"}
	for _, edit := range edits {
		edit(&endpoint)
	}
	config.Endpoint = at(endpoint)
	server, _ := superviseWith(t, config, &owner{})
	return server
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	message := gjson.ParseBytes(body)
	v := &visit{ResponseWriter: w, Request: r, id: message.Get("id").Raw, method: message.Get("method").Str, tool: message.Get("params.name").Str}
	s.mu.Lock()
	s.visits = append(s.visits, strings.TrimSpace(r.Method+" "+v.method+" "+v.tool))
	handle, session := s.handle, fmt.Sprint(s.session)
	s.mu.Unlock()
	v.inSession = r.Header.Get("Mcp-Session-Id") == session
	switch {
	case handle != nil && handle(v):
	case r.Method != http.MethodPost:
		v.reply(http.StatusMethodNotAllowed, "")
	case v.method == "initialize":
		w.Header().Set("Mcp-Session-Id", session)
		v.result(`{"protocolVersion":"2025-11-25","capabilities":{"tools":{}}}`)
	case !v.inSession:
		v.reply(http.StatusNotFound, "")
	case v.id == "":
		v.reply(http.StatusAccepted, "")
	case v.method == "tools/list":
		v.result(`{"tools":[{"name":"echo","inputSchema":{"type":"object"}}]}`)
	default:
		v.result(doneResult)
	}
}

const doneResult = `{"content":[{"type":"text","text":"done"}]}`

func (v *visit) reply(status int, body string, headers ...string) bool {
	for pair := range slices.Chunk(headers, 2) {
		v.ResponseWriter.Header().Set(pair[0], pair[1])
	}
	v.WriteHeader(status)
	fmt.Fprint(v.ResponseWriter, body)
	return true
}

func (v *visit) result(result string) bool {
	return v.reply(http.StatusOK, resultFor(v.id, result), "Content-Type", "application/json")
}

func (v *visit) events(stream string) bool {
	v.reply(http.StatusOK, stream, "Content-Type", "text/event-stream")
	v.ResponseWriter.(http.Flusher).Flush()
	return true
}

func (v *visit) hang() bool {
	<-v.Context().Done()
	return true
}

func resultFor(id, result string) string {
	return `{"jsonrpc":"2.0","id":` + id + `,"result":` + result + "}"
}

func errorFor(id, message string) string {
	return `{"jsonrpc":"2.0","id":` + id + `,"error":{"code":-32000,"message":"` + message + `"}}`
}

func (s *site) count(visit string) (n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, seen := range s.visits {
		if strings.Contains(seen, visit) {
			n++
		}
	}
	return n
}

func (s *site) forgetSession() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.session++
}

func (s *site) goDown() {
	s.down.Store(true)
	s.eachConn(func(c *muteConn) { c.Close() })
}

// goSilent loses all that is sent on the open connections, as a changed network does.
func (s *site) goSilent() { s.eachConn(func(c *muteConn) { c.mute.Store(true) }) }

func (s *site) eachConn(do func(*muteConn)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.conns {
		do(c)
	}
}

type listener struct{ *site }

func (l listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.accepted:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l listener) Addr() net.Addr {
	address, _ := net.ResolveTCPAddr("tcp", l.address)
	return address
}

func (l listener) Close() error {
	if _, first := sites.LoadAndDelete(l.address); first {
		close(l.closed)
	}
	return nil
}

// A muteConn never blocks a writer, as a socket with room in its buffer does not.
type muteConn struct {
	net.Conn
	mute   *atomic.Bool
	queue  chan []byte
	closed chan struct{}
	close  func()
}

func newMuteConn(conn net.Conn, mute *atomic.Bool) *muteConn {
	c := &muteConn{Conn: conn, mute: mute, queue: make(chan []byte, 256), closed: make(chan struct{})}
	c.close = sync.OnceFunc(func() { close(c.closed) })
	go func() {
		defer conn.Close()
		for {
			select {
			case data := <-c.queue:
				_, _ = conn.Write(data)
			case <-c.closed:
				if len(c.queue) == 0 {
					return
				}
			}
		}
	}()
	return c
}

func (c *muteConn) Write(data []byte) (int, error) {
	select {
	case <-c.closed:
		return 0, net.ErrClosed
	default:
	}
	if !c.mute.Load() {
		c.queue <- slices.Clone(data)
	}
	return len(data), nil
}

func (c *muteConn) Close() error {
	c.close()
	return c.SetWriteDeadline(time.Now().Add(time.Millisecond))
}

var errRefused = errors.New("connection refused")

// dialInMemory may still run when its test has ended, as net/http finishes the dial of a cancelled request.
func dialInMemory(_ context.Context, _, address string) (net.Conn, error) {
	found, ok := sites.Load(address)
	if !ok {
		return nil, errRefused
	}
	s := found.(*site)
	client, server, up := s.connect()
	if !up {
		return nil, errRefused
	}
	select {
	case s.accepted <- server:
		return client, nil
	case <-s.closed:
		client.Close()
		server.Close()
		return nil, errRefused
	}
}

// connect checks and records under one lock, so that goDown misses no connection.
func (s *site) connect() (client, server *muteConn, up bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.down.Load() {
		return nil, nil, false
	}
	near, far := net.Pipe()
	mute := new(atomic.Bool)
	client, server = newMuteConn(near, mute), newMuteConn(far, mute)
	s.conns = append(s.conns, client, server)
	return client, server, true
}
