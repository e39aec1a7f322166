package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A sink takes messages for a host, in order. It copies what it keeps.
type sink interface {
	send(wire.Message)
	// end says that a request which was given this sink is over. If mayWait is set, the caller holds no lock and is not the
	// host's reader, so the sink may write on the caller's goroutine.
	end(mayWait bool)
}

// A host is one client: a peer on stdio, a legacy HTTP session, or a single modern HTTP request.
type host struct {
	view   *View
	out    sink // for what belongs to no request
	memory *hostMemory
	ready  latch       // set when a legacy host has finished its handshake
	left   atomic.Bool // repeats closed, for those who may take no lock

	mu           sync.Mutex
	closed       bool
	listener     *listener // of a legacy host
	name         string
	version      string // of the protocol, if it is a legacy host
	capabilities wire.Object
	logLevel     string
	profile      profile             // of its last modern request
	refusal      error               // why its last handshake failed
	requests     map[string]*request // by id
	questions    map[int64]chan wire.Message
	lastQuestion int64
	roots        hostRoots
	instances    map[*mount]*instance // for the servers that need roots
	audiences    map[*audience]bool   // of the servers that it has used
}

var errHostGone = errors.New("the host has gone")

// A cancellation is the host's own reason for giving up a request, which then gets no answer.
type cancellation string

func (c cancellation) Error() string      { return string(c) }
func (cancellation) Is(target error) bool { return target == context.Canceled }

func (v *View) newHost(out sink, m *hostMemory) *host {
	return &host{
		view: v, out: out, memory: m, ready: newLatch(), requests: map[string]*request{},
		roots: hostRoots{asking: make(chan struct{}, 1), last: noRoots}, audiences: map[*audience]bool{},
	}
}

// HasLeft implements [upstream.Host].
func (h *host) HasLeft() bool { return h.left.Load() }

// close cancels what the host has in flight, and forgets it.
func (h *host) close() {
	h.mu.Lock()
	h.closed = true
	h.left.Store(true)
	h.ready.set() // Questions that wait for its handshake now fail.
	requests, listener := maps.Clone(h.requests), h.listener
	for id, answer := range h.questions {
		close(answer)
		delete(h.questions, id)
	}
	h.mu.Unlock()
	for _, r := range requests {
		r.cancel(cancellation(errHostGone.Error()))
	}
	for a := range h.audiences { // Nothing is added once the host is closed.
		a.leave(h)
	}
	if listener != nil {
		h.view.stopListening(listener)
	}
}

// track notes that the host is owed an answer under this id.
func (h *host) track(id json.RawMessage, r *request) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.requests[string(id)] = r
	if h.closed {
		r.cancel(cancellation(errHostGone.Error()))
	}
}

// forget notes that the request with this id has been answered.
func (h *host) forget(id json.RawMessage, r *request) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.requests[string(id)] == r {
		delete(h.requests, string(id))
	}
}

// receive handles a message from the host, which is valid only until it returns. The answer to a request goes to out. Except
// in the handshake it never waits for a server, so that a slow server cannot hold up the host's other requests.
func (h *host) receive(m wire.Message, out sink) {
	switch {
	case m.IsRequest():
		h.request(m, out)
	case m.Method == "":
		h.takeAnswer(m)
	case m.Method == "notifications/initialized":
		h.ready.set()
	case m.Method == "notifications/cancelled":
		h.mu.Lock()
		r := h.requests[string(m.Params.Get("requestId"))]
		h.mu.Unlock()
		if r != nil {
			r.cancel(cancellation(cmp.Or(m.Params.Text("reason"), "cancelled by the host")))
		}
	case m.Method == "notifications/roots/list_changed":
		h.rootsChanged()
	case h.view.direct():
		for _, l := range h.view.shown() {
			var params json.RawMessage
			if m.Params.Present() {
				params = m.Params.Clone().Bytes()
			}
			go h.serverOf(l.mount).Notify(m.Method, params)
		}
	}
}

// serverOf returns the server of the host's instance or, if it has none, of the first instance.
func (h *host) serverOf(m *mount) *upstream.Server {
	if in := h.instanceOf(m); in != nil {
		return in.server()
	}
	return m.server()
}

func (h *host) setLogLevel(ctx context.Context, level string) error {
	if wire.Severity(level) == 0 {
		return wire.Errorf(wire.CodeInvalidParams, "unknown log level %q", level)
	}
	h.mu.Lock()
	h.logLevel = level
	h.mu.Unlock()
	var told sync.WaitGroup
	for _, l := range h.view.shown() {
		told.Go(func() { h.serverOf(l.mount).SetLogLevel(ctx, level) })
	}
	told.Wait()
	return nil
}

// wantsLog reports whether a host at this level is to get a notification. Only log messages are ever held back.
func wantsLog(level, method string, params wire.Object) bool {
	return method != "notifications/message" || wire.Severity(params.Text("level")) >= wire.Severity(level)
}
