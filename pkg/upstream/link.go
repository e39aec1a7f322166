package upstream

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A transport carries messages to a server, and hands what comes back to [link.receive].
type transport interface {
	// send does not block for a request, whose fate it may report later with [link.fail].
	// For any other message p is nil. An error means that the server has not got the message.
	send(m wire.Message, p *pending) error
	// close is called once the link has ended, and returns when no process is left.
	close()
}

// An unsentError marks a request that provably did not reach the server.
type unsentError struct{ error }

func (e unsentError) Unwrap() error { return e.error }

// A link is one connection to a server: one process, or one HTTP session.
type link struct {
	server    *Server
	run       *run
	transport transport
	pid       int
	hello     Hello // set by the handshake
	modern    atomic.Bool
	eras      eras

	// ctx ends with the link, and its cause says why.
	ctx    context.Context
	cancel context.CancelCauseFunc

	mu        sync.Mutex
	lastID    int64
	pending   map[int64]*pending
	questions map[string]context.CancelFunc // the server's open requests, by id
	listeners map[string]context.CancelFunc // modern subscriptions, by resource
	severity  int                           // of the log level that the server was last told
	lister    lister
}

// A pending request has been sent and not answered. Whoever takes it from the table calls done.
type pending struct {
	id   int64
	ctx  context.Context
	call *call // nil for our own requests
	done func(result wire.Object, err error)
	stop func() bool
}

// start sends a request. Unless it returns an error, done is called exactly once,
// with a result that is valid only until it returns.
func (l *link) start(ctx context.Context, method string, params wire.Object, c *call, done func(wire.Object, error)) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	p := &pending{ctx: ctx, call: c, done: done}
	l.mu.Lock()
	if l.ctx.Err() != nil {
		l.mu.Unlock()
		return unsentError{context.Cause(l.ctx)}
	}
	l.lastID++
	p.id = l.lastID
	l.pending[p.id] = p
	p.stop = context.AfterFunc(ctx, func() { l.abort(p, method) })
	l.mu.Unlock()

	id := wire.Number(p.id)
	if c != nil && c.progressToken != nil {
		// The id doubles as the token, because tokens from different hosts can collide.
		params = wire.WithMeta(params, params.Child("_meta").With("progressToken", id))
	}
	if err := l.transport.send(wire.Message{ID: id, Method: method, Params: params}, p); err != nil && l.take(p.id) != nil {
		return err
	}
	return nil
}

// request sends one of our own requests in the link's era, and waits for the answer.
func (l *link) request(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	if l.modern.Load() {
		params = wire.WithMeta(params, l.modernMeta(wire.Object{}))
	}
	return l.exchange(ctx, method, params)
}

func (l *link) exchange(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	var result wire.Object
	answered := make(chan error, 1)
	if err := l.start(ctx, method, params, nil, func(r wire.Object, err error) {
		result = r.Clone()
		answered <- err
	}); err != nil {
		return result, err
	}
	err := <-answered
	return result, err
}

func (l *link) notify(method string, params wire.Object) error {
	return l.transport.send(wire.Message{Method: method, Params: params}, nil)
}

func (l *link) take(id int64) *pending {
	l.mu.Lock()
	p := l.pending[id]
	delete(l.pending, id)
	l.mu.Unlock()
	if p != nil {
		p.stop()
	}
	return p
}

func (l *link) fail(id int64, err error) {
	if p := l.take(id); p != nil {
		p.done(wire.Object{}, err)
	}
}

// abort gives up a request whose context has ended, and tells the server.
func (l *link) abort(p *pending, method string) {
	if l.take(p.id) == nil {
		return
	}
	cause := context.Cause(p.ctx)
	_, overHTTP := l.transport.(*streamableTransport)
	// The handshake cannot be cancelled, and over modern HTTP the closed stream says it.
	if method != "initialize" && l.ctx.Err() == nil && (!overHTTP || !l.modern.Load()) {
		notice := wire.Object{}.With("requestId", wire.Number(p.id)).WithText("reason", cause.Error())
		if overHTTP {
			defer func() { _ = l.notify("notifications/cancelled", notice) }() // It blocks, so the host goes first.
		} else {
			_ = l.notify("notifications/cancelled", notice) // A server that is gone need not know.
		}
	}
	p.done(wire.Object{}, cause)
}

// end fails everything in flight. The first cause given stands.
func (l *link) end(cause error) {
	l.mu.Lock()
	l.cancel(cause)
	orphans := l.pending
	l.pending = nil
	l.mu.Unlock()
	if cause = context.Cause(l.ctx); errors.Is(cause, context.Canceled) {
		cause = errClosed
	}
	for _, p := range orphans {
		p.stop()
		p.done(wire.Object{}, cause)
	}
}

// abandon ends the link, waits for its processes to go, and returns the first cause of its end.
func (l *link) abandon(cause error) error {
	l.end(cause)
	var twin sync.WaitGroup
	twin.Go(l.eras.closeTwin)
	l.transport.close()
	twin.Wait()
	return context.Cause(l.ctx)
}

// receive takes bytes from the server, which are valid only until it returns.
// The origin is the request on whose HTTP stream they came, if any.
func (l *link) receive(data []byte, origin *pending) (isMessage bool) {
	m, bad := wire.Parse(data)
	switch {
	case bad != nil:
		return l.refuse(bad, origin)
	case m.IsRequest():
		l.question(m, origin)
	case m.Method != "":
		l.notification(m, origin)
	case m.Error != nil && origin != nil:
		l.fail(origin.id, m.Error) // Whatever its id, which may be null.
	case m.Error != nil:
		l.fail(wire.AsNumber(m.ID), m.Error)
	default:
		if p := l.take(wire.AsNumber(m.ID)); p != nil {
			p.done(m.Result, nil)
		}
	}
	return true
}

// refuse fails the one request that a bad message was meant to answer, if that can be told.
func (l *link) refuse(bad *wire.BadMessage, origin *pending) (isMessage bool) {
	id := wire.AsNumber(bad.ID)
	switch {
	case bad.IsRequest && bad.ID != nil:
		go func() { _ = l.transport.send(bad.Response(), nil) }()
		return true
	case bad.IsRequest:
		return false
	case origin != nil && errors.Is(bad.Reason, wire.ErrTooLarge):
		id = origin.id
	}
	l.fail(id, fmt.Errorf("the server's answer was refused: %w", bad))
	return id != 0
}

func (l *link) isPending(p *pending) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.pending[p.id] != nil
}
