package upstream

import (
	"context"
	"errors"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A request is a message that awaits its answer on a link. Whoever removes it from the link's table must call [link.settle]
// for it.
type request struct {
	id     int64
	method string
	call   *call        // nil for one of our own
	answer chan outcome // for one of our own
	// toolChanges counts the changes of the tool list that had been announced when the request was sent.
	toolChanges int
	sentAt      time.Time

	// These are guarded by link.mu while it is in the table.
	stage       stage
	deadline    time.Time   // zero without a timeout; once it is aborted, when it stops being a candidate for questions
	unwatch     func() bool // stops watching the caller's context
	closeStream func()      // closes its HTTP stream
	session     int         // how many sessions the link had lost when it was posted
}

type stage uint8

const (
	held    stage = iota // an HTTP transport has not begun to post it
	sent                 // the server may be working on it
	settled              // it was answered, or can no longer be
	aborted              // we gave it up, but the server may still be working on it
)

type outcome struct {
	result wire.Object
	err    error
}

// start sends a request. The request is settled exactly once, perhaps before start returns. If ctx ends, the request is
// aborted.
func (l *link) start(ctx context.Context, r *request, params wire.Object) {
	if ctx.Err() != nil {
		l.settle(r, wire.Object{}, unsentError{cancelledError{context.Cause(ctx)}})
		return
	}
	if !l.enter(r) {
		l.settle(r, wire.Object{}, unsentError{l.cause()})
		return
	}
	id := wire.Number(r.id)
	if r.call != nil {
		params = r.call.paramsFor(l, id)
	}
	if err := l.send(wire.Message{ID: id, Method: r.method, Params: params}, r); err != nil {
		l.fail(r.id, err)
		return
	}
	// The watch begins only now, so that a cancellation cannot overtake its request.
	l.mu.Lock()
	defer l.mu.Unlock()
	if r.stage <= sent {
		r.unwatch = context.AfterFunc(ctx, func() { l.abort(r, cancelledError{context.Cause(ctx)}) })
	}
}

// enter puts a request in the table, unless the link has ended.
func (l *link) enter(r *request) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil {
		return false
	}
	l.lastID++
	r.id, r.toolChanges, r.sentAt = l.lastID, l.lister.changes, time.Now()
	if l.remote == nil {
		r.stage = sent
	}
	l.requests[r.id] = r
	l.renewDeadlineLocked(r)
	return true
}

// release marks a request as sent, just before an HTTP transport posts it. It reports false if the request has been settled
// meanwhile, and must not be posted.
func (l *link) release(r *request, closeStream func()) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r.stage != held {
		return false
	}
	r.stage, r.closeStream, r.session = sent, closeStream, l.health.sessionsLost
	return true
}

func (l *link) awaits(r *request) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return r.stage <= sent
}

// take removes a request from the table, now that the server is done with it. It returns nil if it is not there.
func (l *link) take(id int64) *request {
	l.mu.Lock()
	defer l.mu.Unlock()
	r := l.requests[id]
	if id > l.noticeAfter {
		l.noticeAfter = -1
	}
	if r == nil {
		l.clearAbortedLocked(id)
		return nil
	}
	delete(l.requests, id)
	r.stage = settled
	l.attribution.noteEnd(r)
	return r
}

// settle hands over the outcome of a request that is not in the table. The result is valid only until it returns.
func (l *link) settle(r *request, result wire.Object, err error) {
	if r.unwatch != nil {
		r.unwatch() // This comes first: a caller that ends its context in Reply would else start a goroutine for each call.
	}
	if r.call != nil {
		r.call.settled(l, r, result, err)
	} else {
		r.answer <- outcome{result.Clone(), err}
	}
}

func (l *link) fail(id int64, err error) {
	if r := l.take(id); r != nil {
		l.settle(r, wire.Object{}, err)
	}
}

// abort gives up a request, and tells the server.
func (l *link) abort(r *request, cause error) {
	l.mu.Lock()
	was := r.stage
	switch was {
	case held:
		r.stage = settled
	case sent:
		r.stage = aborted
		l.noteAbortedLocked(r)
	}
	delete(l.requests, r.id)
	l.mu.Unlock()

	switch {
	case was == held:
		l.settle(r, wire.Object{}, unsentError{cause})
	case was == sent && l.remote == nil:
		l.tellCancelled(r, cause)
		l.settle(r, wire.Object{}, cause)
	case was == sent: // Over HTTP the notice blocks, so the caller goes first.
		r.closeStream()
		l.settle(r, wire.Object{}, cause)
		l.tellCancelled(r, cause)
	}
}

func (l *link) tellCancelled(r *request, cause error) {
	_, streamable := l.transport.(*streamableTransport)
	closedStreamTells := streamable && l.modern.Load()
	isHandshake := r.method == "initialize" || r.method == "server/discover"
	if !isHandshake && !closedStreamTells && l.ctx.Err() == nil {
		notice := wire.Object{}.With("requestId", wire.Number(r.id)).WithText("reason", cause.Error())
		_ = l.notify("notifications/cancelled", notice) // A server that is gone need not know.
	}
}

// fetch sends one of our own requests in the link's era, and waits for the answer. Our own requests are safe to repeat, so
// one that fails for a lost session is sent again.
func (l *link) fetch(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	r := &request{method: method}
	result, err := l.roundTrip(ctx, r, l.inEra(params))
	if _, refused := errors.AsType[*refusal](err); refused && l.established.Load() && l.diagnose(ctx, r, err).resend {
		return l.roundTrip(ctx, &request{method: method}, l.inEra(params))
	}
	return result, err
}

func (l *link) inEra(params wire.Object) wire.Object {
	if l.modern.Load() {
		return wire.WithMeta(params, l.modernMeta(wire.Object{}))
	}
	return params
}

// roundTrip sends one of our own requests as it is, once, and waits for the answer.
func (l *link) roundTrip(ctx context.Context, r *request, params wire.Object) (wire.Object, error) {
	r.answer = make(chan outcome, 1)
	l.start(ctx, r, params)
	answer := <-r.answer
	return answer.result, answer.err
}
