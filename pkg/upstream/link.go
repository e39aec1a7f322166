package upstream

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A transport carries messages to a server, and hands what comes back to [link.receive].
type transport interface {
	// send does not block for a request, whose failure it may report later with [link.fail].
	// For any other message r is nil. An error means that the server has not got the message.
	send(m wire.Message, r *request) error
	// close is called once the link has ended, and returns when no process is left.
	close()
}

// A link is one connection to a server: a process, a stream, or an HTTP session.
type link struct {
	server     *Server
	supervisor *supervisor
	transport  transport
	remote     *remote // nil unless the transport is HTTP
	pid        int
	adviser    Adviser // nil unless the process has one
	eras       eras

	// These are set by the handshake.
	hello        Hello
	capabilities wire.Object // what we declared
	modern       atomic.Bool
	established  atomic.Bool // the handshake and the first list have worked

	run          atomic.Pointer[Run]
	heard        atomic.Int64 // how many messages have come
	unresponsive atomic.Bool  // it was ended because the server had stopped answering

	// recorded is closed when the server's state shows that the link has ended.
	recorded chan struct{}

	// ctx ends with the link, and its cause says why.
	ctx    context.Context
	cancel context.CancelCauseFunc

	mu        sync.Mutex
	lastID    int64
	requests  map[int64]*request
	listeners map[string]context.CancelFunc // modern subscriptions, by resource
	severity  int                           // of the log level that the server was last told
	// noticeAfter tells whether an error with a null id may be about a notification of ours. It is the id of the last
	// request that was sent before our latest notification. Once a later request has been answered, it is -1.
	noticeAfter int64
	timer       *time.Timer
	timerDue    time.Time // when the timer fires; zero if it is not set
	lister      lister
	attribution attribution
	health      health
}

func newLink(s *Server, sup *supervisor) *link {
	l := &link{
		server: s, supervisor: sup, recorded: make(chan struct{}), noticeAfter: -1, lister: lister{busy: true},
		requests: map[int64]*request{}, listeners: map[string]context.CancelFunc{},
		attribution: attribution{aborted: map[int64]*request{}, questions: map[string]*question{}},
	}
	l.ctx, l.cancel = context.WithCancelCause(sup.ctx)
	return l
}

func (l *link) notify(method string, params wire.Object) error {
	l.mu.Lock()
	l.noticeAfter = l.lastID
	l.mu.Unlock()
	return l.send(wire.Message{Method: method, Params: params}, nil)
}

// cause returns why the link has ended.
func (l *link) cause() error {
	if cause := context.Cause(l.ctx); cause != context.Canceled { //nolint:errorlint // A wrapped one has more to say.
		return cause
	}
	return errClosed
}

// end ends the link, and fails every request in flight. If it is called again, the first cause stays.
func (l *link) end(cause error) {
	failures := map[*request]error{}
	l.mu.Lock()
	l.cancel(cause)
	for _, r := range l.requests {
		failures[r] = lostError{l.cause()}
		if r.stage == held {
			failures[r] = unsentError{l.cause()}
		}
		r.stage = settled
	}
	clear(l.requests)
	clear(l.attribution.aborted)
	l.stopTimerLocked()
	l.mu.Unlock()
	for r, err := range failures {
		l.settle(r, wire.Object{}, err)
	}
}

// abandon ends the link, waits for its processes to go, and returns the first cause of its end.
func (l *link) abandon(cause error) error {
	l.end(cause)
	var second sync.WaitGroup
	second.Go(l.eras.closeSecond)
	l.transport.close()
	second.Wait()
	return l.cause()
}
