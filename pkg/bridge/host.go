package bridge

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A sink takes messages for a host, in order. It copies what it keeps.
type sink interface {
	send(wire.Message)
	// end says that a request which was given this sink is over. It may block, so it is called under no lock.
	end()
}

// A host is one client: a peer on stdio, a legacy HTTP session, or a single modern HTTP request.
type host struct {
	view   *View
	out    sink // for what belongs to no request
	memory *memory
	ready  latch // set when a legacy host has finished its handshake

	mu           sync.Mutex
	closed       bool
	listener     *listener // of a legacy host
	name         string
	version      string // of the protocol, if it is a legacy host
	capabilities wire.Object
	logLevel     string
	refusal      error               // why its last handshake failed
	requests     map[string]*request // by id
	questions    map[int64]chan wire.Message
	lastQuestion int64
}

var errHostGone = errors.New("the host has gone")

// A cancellation is the host's own reason for giving up a request, which then gets no answer.
type cancellation string

func (c cancellation) Error() string      { return string(c) }
func (cancellation) Is(target error) bool { return target == context.Canceled }

func (v *View) newHost(out sink, m *memory) *host {
	return &host{view: v, out: out, memory: m, ready: newLatch(), requests: map[string]*request{}}
}

// close cancels what the host has in flight, and forgets it.
func (h *host) close() {
	h.mu.Lock()
	h.closed = true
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

func (h *host) forget(id json.RawMessage, r *request) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.requests[string(id)] == r {
		delete(h.requests, string(id))
	}
}

// receive takes a message, which is valid only until it returns. What answers a request goes to out.
// After the handshake it waits for no server, so that one cannot hold up the host's other requests.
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
		for _, l := range h.view.shown() {
			go l.server().RootsChanged()
		}
	case h.view.direct():
		for _, l := range h.view.shown() {
			go l.server().Notify(m.Method, m.Params.Clone())
		}
	}
}

func (h *host) request(m wire.Message, out sink) {
	meta := m.Params.Child("_meta")
	to := &address{host: h, id: bytes.Clone(m.ID), out: out}
	r := &request{
		view: h.view, host: h, to: to, method: m.Method, modern: wire.IsModern(meta) || m.Method == "server/discover",
		progressToken: bytes.Clone(meta.Get("progressToken")),
	}
	r.ctx, r.cancel = context.WithCancelCause(context.Background())
	if r.modern {
		r.capabilities, r.logLevel = wire.Split(bytes.Clone(meta.Get(wire.MetaCapabilities))), meta.Text(wire.MetaLogLevel)
		r.hostName = meta.Child(wire.MetaClientInfo).Text("name")
		if err := checkModernMeta(meta); err != nil {
			r.fail(err)
			return
		}
		if state := m.Params.Text("requestState"); strings.HasPrefix(state, parkedPrefix) {
			r.resume(state, m.Params)
			return
		}
	} else {
		h.mu.Lock()
		r.hostName, r.capabilities, r.logLevel = h.name, h.capabilities, h.logLevel
		h.mu.Unlock()
	}
	h.track(to.id, r)
	if m.Method != "initialize" && m.Method != "ping" {
		h.ready.set()
		h.view.start(r.capabilities)
	}
	r.dispatch(m.Params)
}

func (r *request) dispatch(params wire.Object) {
	v, h := r.view, r.host
	switch method := r.method; {
	case method == "tools/call":
		r.callTool(params)
	case method == "tools/list":
		go r.listTools(params.Text("cursor"))
	case method == promptList, method == resourceList, method == templateList:
		go r.listOffers(params.Text("cursor"))

	case r.modern && method == "server/discover":
		r.Reply(r.discover())
	case r.modern && method == "subscriptions/listen":
		r.listen(params.Clone())

	case !r.modern && method == "initialize":
		r.Reply(r.initialize(params))
	case !r.modern && method == "ping":
		r.Reply(wire.Object{}, nil)
	case !r.modern && method == "logging/setLevel":
		level := params.Text("level")
		go func() { r.Reply(wire.Object{}, h.setLogLevel(r.ctx, level)) }()
	case !r.modern && (method == "resources/subscribe" || method == "resources/unsubscribe"):
		uri, on := params.Text("uri"), method == "resources/subscribe"
		go func() { r.Reply(wire.Object{}, v.subscribe(r.ctx, h.legacyListener(), uri, on)) }()

	case method == "resources/read":
		go r.readResource(params.Clone())
	case v.direct() && !ofOtherEra[method]:
		r.relayDirect(params)
	case method == "prompts/get":
		go r.getPrompt(params.Clone())
	case method == "completion/complete":
		go r.complete(params.Clone())
	default:
		r.fail(methodNotFound(method))
	}
}

// ofOtherEra holds the methods that we answer in their own era, and that no server may be sent in the other.
var ofOtherEra = map[string]bool{
	"initialize": true, "ping": true, "logging/setLevel": true, "resources/subscribe": true, "resources/unsubscribe": true,
	"subscriptions/listen": true,
}

func methodNotFound(method string) error {
	return wire.Errorf(wire.CodeMethodNotFound, "method not found: %s", method)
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
		told.Go(func() { l.server().SetLogLevel(ctx, level) })
	}
	told.Wait()
	return nil
}

// wantsLog reports whether a host at this level is to get a notification. Only log messages are ever held back.
func wantsLog(level, method string, params wire.Object) bool {
	return method != "notifications/message" || wire.Severity(params.Text("level")) >= wire.Severity(level)
}
