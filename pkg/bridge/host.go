package bridge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A sink takes messages for a host, in order. It copies what it keeps.
type sink interface {
	send(wire.Message)
	// end says that a request which was given this sink is over.
	end()
}

// A host is one client: the peer on stdio, a legacy HTTP session, or a single modern HTTP request.
type host struct {
	bridge *Bridge
	out    sink // for what belongs to no request
	view   *view

	ready     chan struct{} // closed when a legacy host has finished its handshake
	markReady func()

	mu           sync.Mutex
	closed       bool
	listener     *listener // of a legacy host
	capabilities wire.Object
	logLevel     string
	exchanges    map[string]*exchange // by request id
	questions    map[int64]chan wire.Message
	lastQuestion int64
}

var errHostGone = errors.New("the host has gone")

// A cancellation is the host's own reason for giving up a request, which then gets no answer.
type cancellation string

func (c cancellation) Error() string { return string(c) }

func (b *Bridge) newHost(out sink, v *view) *host {
	h := &host{bridge: b, out: out, view: v, ready: make(chan struct{}), exchanges: map[string]*exchange{}}
	h.markReady = sync.OnceFunc(func() { close(h.ready) })
	return h
}

// close cancels what the host has in flight, and forgets it.
func (h *host) close() {
	h.mu.Lock()
	h.closed = true
	exchanges, listener := maps.Clone(h.exchanges), h.listener
	for id, answer := range h.questions {
		close(answer)
		delete(h.questions, id)
	}
	h.mu.Unlock()
	for _, x := range exchanges {
		x.cancel(cancellation(errHostGone.Error()))
	}
	if listener != nil {
		h.bridge.stopListening(listener)
	}
}

// receive takes a message, which is valid only until it returns. What answers a request goes to out.
// It waits for no server, so that one cannot hold up the host's other requests.
func (h *host) receive(m wire.Message, out sink) {
	switch {
	case m.IsRequest():
		h.request(m, out)
	case m.Method == "":
		h.takeAnswer(m)
	case m.Method == "notifications/initialized":
		h.markReady()
	case m.Method == "notifications/cancelled":
		h.mu.Lock()
		x := h.exchanges[string(m.Params.Get("requestId"))]
		h.mu.Unlock()
		if x != nil {
			x.cancel(cancellation(cmp.Or(m.Params.Text("reason"), "cancelled by the host")))
		}
	case m.Method == "notifications/roots/list_changed":
		for _, server := range h.bridge.Servers() {
			go server.RootsChanged()
		}
	}
}

func (h *host) request(m wire.Message, out sink) {
	meta := m.Params.Child("_meta")
	x := &exchange{bridge: h.bridge, method: m.Method, modern: wire.IsModern(meta) || m.Method == "server/discover"}
	x.ctx, x.cancel = context.WithCancelCause(context.Background())
	to := &address{host: h, id: bytes.Clone(m.ID), out: out}
	x.to = to
	if x.modern {
		x.capabilities, x.logLevel = wire.Split(bytes.Clone(meta.Get(wire.MetaCapabilities))), meta.Text(wire.MetaLogLevel)
		if err := checkModernMeta(meta); err != nil {
			x.Reply(wire.Object{}, err)
			return
		}
		if state := m.Params.Text("requestState"); strings.HasPrefix(state, parkedPrefix) {
			x.resume(state, m.Params)
			return
		}
	}
	h.mu.Lock()
	if !x.modern {
		x.capabilities, x.logLevel = h.capabilities, h.logLevel
	}
	h.exchanges[string(to.id)] = x
	h.mu.Unlock()
	if m.Method != "initialize" && m.Method != "ping" {
		h.markReady()
		h.bridge.start(x.capabilities)
	}
	x.dispatch(h, m.Params)
}

func (x *exchange) dispatch(h *host, params wire.Object) {
	b := x.bridge
	// These may wait for servers, so each gets a goroutine and a copy of its parameters.
	later := func(handle func(wire.Object)) {
		params := params.Clone()
		go handle(params)
	}
	switch method := x.method; {
	case method == "tools/call":
		x.callTool(params)
	case method == "tools/list":
		later(func(params wire.Object) { x.listTools(h.view, params) })
	case method == "prompts/list", method == "resources/list", method == "resources/templates/list":
		later(func(params wire.Object) { x.listOffers(h.view, params) })
	case method == "prompts/get":
		later(x.getPrompt)
	case method == "resources/read":
		later(x.readResource)
	case method == "completion/complete":
		later(x.complete)

	case x.modern && method == "server/discover":
		x.Reply(b.discover(x.ctx), nil)
	case x.modern && method == "subscriptions/listen":
		x.listen(params.Clone())

	case !x.modern && method == "initialize":
		x.Reply(h.initialize(x.ctx, params), nil)
	case !x.modern && method == "ping":
		x.Reply(wire.Object{}, nil)
	case !x.modern && method == "logging/setLevel":
		later(func(params wire.Object) { x.Reply(wire.Object{}, h.setLogLevel(x.ctx, params.Text("level"))) })
	case !x.modern && (method == "resources/subscribe" || method == "resources/unsubscribe"):
		later(func(params wire.Object) {
			x.Reply(wire.Object{}, b.subscribe(x.ctx, h.legacyListener(), params.Text("uri"), method == "resources/subscribe"))
		})
	default:
		x.Reply(wire.Object{}, wire.Errorf(wire.CodeMethodNotFound, "method not found: %s", method))
	}
}

func (h *host) setLogLevel(ctx context.Context, level string) error {
	if wire.Severity(level) == 0 {
		return wire.Errorf(wire.CodeInvalidParams, "unknown log level %q", level)
	}
	h.mu.Lock()
	h.logLevel = level
	h.mu.Unlock()
	var told sync.WaitGroup
	for _, server := range h.bridge.Servers() {
		told.Go(func() { server.SetLogLevel(ctx, level) })
	}
	told.Wait()
	return nil
}

// wantsLog reports whether a host at this level is to get a notification. Only log messages are ever held back.
func wantsLog(level, method string, params wire.Object) bool {
	return method != "notifications/message" || wire.Severity(params.Text("level")) >= wire.Severity(level)
}
