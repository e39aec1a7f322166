package upstream

import (
	"context"
	"errors"
	"math"
	"net/http"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file decides what a failed request means. By itself an error is about that request only. Servers word a lost session
// in any way they like, so the text is never read. When an error might be about the session or the server, a harmless
// request, the probe, is sent after it. What happens to the probe decides.

const (
	// probeWait is how long a call's error is held back for the probe that it caused.
	probeWait = 3 * time.Second
	// silenceLimit is the least time for which a probed server may say nothing at all before it is taken for dead.
	silenceLimit = 10 * time.Second
	// pingDelay is how long a probe waits before it adds a ping, which a server that is busy may still answer.
	pingDelay = time.Second
)

// The outermost type of a request's error says what happened to that request. The errors that it wraps may be about another
// request, such as a handshake.
type (
	// An unsentError fails a request that never left us.
	unsentError struct{ error }
	// A lostError fails a request that was in flight when its link ended.
	lostError struct{ error }
	// A cancelledError fails a request whose context ended.
	cancelledError struct{ error }
	// A timeoutError fails a call whose time is up.
	timeoutError struct{ error }
)

func (e unsentError) Unwrap() error    { return e.error }
func (e lostError) Unwrap() error      { return e.error }
func (e cancelledError) Unwrap() error { return e.error }
func (e timeoutError) Unwrap() error   { return e.error }

// A diagnosis says what to do about a failed request.
type diagnosis struct {
	// err is what the caller gets. It is an unwrapped [*wire.Error] if it is the server's own answer.
	err error
	// notRun is set if the request provably did not run, and resend if another link or session may fare better.
	notRun, resend bool
}

// needsProbe reports whether [link.diagnose] will wait for the server.
func (l *link) needsProbe(err error) bool {
	switch err.(type) { //nolint:errorlint // Only the outermost type is about this request.
	case unsentError, lostError, cancelledError, timeoutError:
		return false
	case *wire.Error:
		return l.hasSession()
	}
	return l.remote != nil
}

func (l *link) hasSession() bool {
	_, streamable := l.transport.(*streamableTransport)
	return streamable && !l.modern.Load()
}

// diagnose decides what a request's error means. It may wait for a probe.
func (l *link) diagnose(ctx context.Context, r *request, err error) diagnosis {
	switch err.(type) { //nolint:errorlint // Only the outermost type is about this request.
	case unsentError:
		_, timedOut := errors.AsType[timeoutError](err)
		return diagnosis{err: err, notRun: true, resend: ctx.Err() == nil && !timedOut && !errors.Is(err, proc.ErrBacklog)}
	case timeoutError:
		l.probe(r, nil)
	}
	if !l.needsProbe(err) {
		return diagnosis{err: err}
	}
	refused, isRefusal := errors.AsType[*refusal](err)
	if isRefusal && refused.asksToWait() {
		return diagnosis{err: err, notRun: refused.isBeforeAnyWork()}
	}
	if l.lossSince(r) == nil {
		select {
		case <-l.probe(r, err).done:
		case <-time.After(probeWait):
		case <-ctx.Done():
		}
	}
	switch {
	case !isRefusal:
		return diagnosis{err: err}
	case refused.showsLostSession(l.lossSince(r)):
		return diagnosis{err: err, notRun: true, resend: true}
	case refused.rpc != nil && !refused.isAboutAccess():
		return diagnosis{err: refused.rpc}
	}
	return diagnosis{err: err, notRun: refused.isBeforeAnyWork()}
}

// showsLostSession reports whether a request was refused only because its session was gone, and so did not run.
// The probe's error is nil unless the probe has found that session lost.
func (r *refusal) showsLostSession(probeErr error) bool {
	probe, _ := errors.AsType[*refusal](probeErr)
	switch {
	case probe == nil || probe.code != r.code || r.code/100 != 4:
		return false
	case !r.answered:
		return true
	}
	// An error with the request's id usually means that the server has looked at the request. But some
	// servers put the id in their 404 for an unknown session, and then the probe gets the very same error.
	return r.code == http.StatusNotFound && probe.answered && probe.rpc.Code() == r.rpc.Code()
}

// isBeforeAnyWork reports whether servers give this HTTP status before they run a request, so that the request did not run.
func (r *refusal) isBeforeAnyWork() bool {
	return !r.answered && slices.Contains([]int{
		http.StatusMovedPermanently, http.StatusTemporaryRedirect, http.StatusPermanentRedirect,
		http.StatusUnauthorized, http.StatusForbidden, http.StatusMethodNotAllowed, http.StatusProxyAuthRequired,
		http.StatusRequestEntityTooLarge, http.StatusUnsupportedMediaType, http.StatusTooManyRequests,
	}, r.code)
}

// alike reports whether two errors have the same HTTP status, or else the same JSON-RPC code.
func alike(a, b error) bool {
	refusedA, _ := errors.AsType[*refusal](a)
	refusedB, _ := errors.AsType[*refusal](b)
	if refusedA != nil && refusedB != nil {
		return refusedA.code == refusedB.code
	}
	rpcA, _ := errors.AsType[*wire.Error](a)
	rpcB, _ := errors.AsType[*wire.Error](b)
	return rpcA != nil && rpcB != nil && rpcA.Code() == rpcB.Code()
}

// health is what a link knows of its own state. It is guarded by link.mu.
type health struct {
	probe        *probe // the one under way
	sessionsLost int
	lastLoss     error // how the last lost session answered
}

// A probe finds out whether the session and the server work, and replaces them if not.
type probe struct {
	done chan struct{}
	err  error // why the server cannot be used; set before done is closed
}

// lossSince returns the error with which the session that r was sent in was found to be lost, or nil if it was not.
func (l *link) lossSince(r *request) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r.session == l.health.sessionsLost {
		return nil
	}
	return l.health.lastLoss
}

// probe starts a probe, or returns the one under way. The request and error that prompt it may be nil.
func (l *link) probe(after *request, symptom error) *probe {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.health.probe != nil {
		return l.health.probe
	}
	p := &probe{done: make(chan struct{})}
	l.health.probe = p
	before, limit := int64(math.MaxInt64), silenceLimit
	if after != nil {
		before = after.id
	}
	if after != nil && after.call != nil && l.remote == nil {
		limit = max(limit, after.call.timeout) // Replacing a process ends its work, so it gets as long again.
	}
	go func() {
		p.err = l.examine(before, limit, symptom)
		if p.err != nil {
			l.end(p.err)
		}
		l.mu.Lock()
		l.health.probe = nil
		l.mu.Unlock()
		close(p.done)
	}()
	return p
}

var errSilent = errors.New("the server has stopped answering")

// examine carries out a probe, and returns why the link must end, or nil. A call with an id below before may be what keeps
// the server from answering. The symptom is the error that prompted the probe.
func (l *link) examine(before int64, limit time.Duration, symptom error) error {
	heard := l.heard.Load()
	err := l.sendProbe(limit)
	if isBrokenConnection(err) && l.ctx.Err() == nil && l.remote != nil {
		l.remote.redial()
		err = l.sendProbe(limit)
	}
	refused, isRefusal := errors.AsType[*refusal](err)
	_, answered := errors.AsType[*wire.Error](err)
	switch {
	case l.ctx.Err() != nil:
		return l.cause()
	case errors.Is(err, errSilent):
		if l.heard.Load() != heard || l.mayBeBusy(before) {
			return nil
		}
		l.unresponsive.Store(true)
		return errSilent
	case isRefusal && refused.asksToWait():
		return nil
	case isRefusal && refused.code == http.StatusForbidden:
		return err
	case isRefusal, answered && l.hasSession() && alike(err, symptom):
		return l.replaceSession(err) // Even a 401 may be about the session. If it is not, the handshake gets one too.
	case answered || l.remote == nil:
		return nil
	}
	return err
}

func isBrokenConnection(err error) bool {
	_, isRefusal := errors.AsType[*refusal](err)
	_, answered := errors.AsType[*wire.Error](err)
	return err != nil && !isRefusal && !answered && !errors.Is(err, errSilent)
}

// sendProbe sends a request that is known to have worked on this link. That is the tool list where there is
// one, because some servers ignore a ping or exit on it, and others answer it in a session that they have lost.
func (l *link) sendProbe(limit time.Duration) error {
	ctx, cancel := context.WithTimeoutCause(l.ctx, limit, errSilent)
	defer cancel()
	method := "ping"
	if l.modern.Load() {
		method = "server/discover"
	}
	if l.hello.Offers("tools") || l.toolsOnly() {
		if ping := method; !l.toolsOnly() {
			defer time.AfterFunc(pingDelay, func() {
				_, _ = l.roundTrip(ctx, &request{method: ping}, l.inEra(wire.Object{})) // Any answer is counted as heard.
			}).Stop()
		}
		method = "tools/list"
	}
	_, err := l.roundTrip(ctx, &request{method: method}, l.inEra(wire.Object{}))
	return err
}

// mayBeBusy reports whether a server's silence has an explanation: an earlier call that is still within
// its time, an open question, or a config that lets it take any time to list its tools.
func (l *link) mayBeBusy(before int64) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, r := range l.requests {
		if r.call != nil && r.id < before {
			return true
		}
	}
	return len(l.attribution.questions) > 0 || l.server.config.Load().StartTimeout < 0
}

// replaceSession begins a new session on the link. If the link has no sessions, it returns the error, which ends the link.
func (l *link) replaceSession(loss error) error {
	t, _ := l.transport.(*streamableTransport)
	var renew func()
	if l.hasSession() {
		renew = t.holdForRenewal()
	}
	l.mu.Lock()
	l.health.sessionsLost++
	l.health.lastLoss = loss
	l.mu.Unlock()
	if renew == nil {
		return loss
	}
	go renew()
	return nil
}
