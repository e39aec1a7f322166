package upstream

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// A supervisor keeps a server connected, from a start to a stop or to the end of the retries.
// Only the current one may change the server's state.
type supervisor struct {
	*Server
	ctx    context.Context
	cancel context.CancelFunc
	woken  chan struct{}
	// next is the attempt that is under way, or else the one to come. It is guarded by Server.mu.
	next *attempt
	// onTrial is set while a request tries a server that had failed. That server gets one attempt and no retries.
	onTrial bool
	// isWanted is set if the server was started by [Server.Learn], until it has connected. It is guarded by Server.mu.
	isWanted func() bool
	// recording is that of the latest attempt.
	recording atomic.Pointer[recording]
}

// An attempt is one try at connecting, which any number of requests can wait for.
type attempt struct {
	done   chan struct{}
	err    error
	wanted bool // a request is waiting, so the backoff is cut short
}

func (sup *supervisor) wake() {
	if sup != nil {
		select {
		case sup.woken <- struct{}{}:
		default:
		}
	}
}

// concludeLocked ends the current attempt, and wakes the requests that wait for it. If err is nil, they check again for a
// link.
func (sup *supervisor) concludeLocked(err error) {
	sup.next.err = err
	close(sup.next.done)
	sup.next = &attempt{done: make(chan struct{})}
}

func (s *Server) startLocked() {
	if s.closed {
		return
	}
	sup := &supervisor{
		Server: s, woken: make(chan struct{}, 1), next: &attempt{done: make(chan struct{})},
		onTrial: s.state != Idle && s.config.Load().Recovery != RetryKeepingTools,
	}
	sup.ctx, sup.cancel = context.WithCancel(context.Background())
	previous := s.gone
	s.supervisor, s.state = sup, Connecting
	s.gone = inBackground(func() {
		defer sup.cancel()
		if previous != nil {
			<-previous // The old process may hold a port or a lock that the new one needs.
		}
		sup.run()
	})
}

func (s *Server) stopLocked() {
	if s.supervisor != nil {
		s.supervisor.cancel()
		s.supervisor.concludeLocked(nil)
	}
	s.supervisor, s.link, s.state, s.notBefore = nil, nil, Idle, time.Time{}
	s.err, s.listErr, s.crashed = nil, nil, false
}

// update applies a change of state, if this is still the current supervisor.
func (sup *supervisor) update(change func()) (current bool) {
	sup.mu.Lock()
	current = sup.supervisor == sup
	if current {
		change()
	}
	sup.mu.Unlock()
	if current {
		sup.changed()
	}
	return current
}

func (sup *supervisor) run() {
	spent, scheduled := 0, true
	var retryAt time.Time
	for sup.update(func() { sup.state = Connecting }) {
		l, err := sup.connect()
		wasConnected := err == nil
		if wasConnected {
			since := time.Now()
			err = sup.watch(l)
			sup.onTrial, scheduled = false, true
			if time.Since(since) >= sup.config.Load().Reconnect.MaxDelay {
				spent = 0
			}
		} else {
			sup.recordFailure(err)
		}
		if sup.ctx.Err() != nil {
			return
		}
		config := sup.config.Load()
		if scheduled { // An extra attempt for a waiting request costs no budget.
			spent++
			retryAt = time.Now().Add(config.Reconnect.delay(spent))
		}
		notBefore := time.Now().Add(retryAfter(err))
		if notBefore.After(retryAt) {
			retryAt = notBefore
		}
		state := sup.stateAfter(err, wasConnected, spent)
		sup.record(state, sup.log.mask(err), wasConnected, retryAt, notBefore)
		if wasConnected {
			close(l.recorded)
		}
		if state != Retrying {
			return
		}
		scheduled = sup.pause(retryAt)
	}
}

// stateAfter returns the server's state after a failure, given how many retries have been spent.
func (sup *supervisor) stateAfter(err error, wasConnected bool, spent int) State {
	config := sup.config.Load()
	if final, ok := errors.AsType[finalError](err); ok {
		return final.state
	}
	// No call would bring back a server that the host only listens to.
	waitsForUse := config.waitsForUse() && (config.NoUnaskedStart || !sup.pushes())
	switch budget := config.Reconnect.MaxAttempts; {
	case waitsForUse && wasConnected:
		return Idle
	case waitsForUse, sup.onTrial, budget >= 0 && spent > budget:
		return Failed
	}
	return Retrying
}

// record puts a failure into the server's state. Any state but Retrying ends the supervisor's term.
func (sup *supervisor) record(state State, err error, wasConnected bool, retryAt, notBefore time.Time) {
	sup.publishing.Lock()
	config := sup.config.Load()
	keepsTools := config.Recovery == RetryKeepingTools || config.waitsForUse() && sup.catalog.Load().known
	if (state == Failed || state == NeedsLogin) && !keepsTools && sup.ctx.Err() == nil {
		sup.withdraw()
	}
	sup.publishing.Unlock()
	sup.update(func() {
		sup.state, sup.link, sup.retryAt, sup.notBefore = state, nil, retryAt, notBefore
		sup.failLocked(err)
		sup.listErr, sup.crashed = nil, state == Idle
		if state == Idle {
			sup.err = nil
		}
		if state != Retrying {
			sup.supervisor = nil
		}
		if !wasConnected {
			sup.concludeLocked(err)
		} else if state != Retrying {
			sup.concludeLocked(nil)
		}
	})
}

// pause waits until the time has come, which it reports, or until a request wants the server sooner.
func (sup *supervisor) pause(until time.Time) (elapsed bool) {
	timer := time.NewTimer(time.Until(until))
	defer timer.Stop()
	for {
		sup.mu.Lock()
		wanted := sup.next.wanted
		if wanted && time.Now().Before(sup.notBefore) {
			sup.concludeLocked(sup.err)
			wanted = false
		}
		sup.mu.Unlock()
		if wanted {
			return false
		}
		select {
		case <-timer.C:
			return true
		case <-sup.ctx.Done():
			return false
		case <-sup.woken:
		}
	}
}

// connect makes one attempt: the transport, the handshake and the first tool list.
func (sup *supervisor) connect() (*link, error) {
	ctx, cancel := sup.startContext(sup.ctx)
	defer cancel()
	sup.beginRecording()
	l, err := sup.open(ctx, sup, anyEra)
	if err != nil {
		return nil, err
	}
	sup.update(func() {
		sup.hello, sup.heardHello = l.hello, true
	})
	if err := l.refreshTools(ctx); err != nil {
		return nil, marked(l.abandon(err), ErrListing)
	}
	l.ready()
	sup.log.noteReady()
	sup.postponeCheck()
	isWanted := sup.takeIsWanted()
	if isWanted != nil {
		l.fetchFirstOffers()
	}
	sup.update(func() {
		sup.state, sup.link, sup.err, sup.since, sup.lastUsed = Connected, l, nil, time.Now(), time.Now()
		sup.concludeLocked(nil)
	})
	go l.restoreSession()
	if isWanted != nil {
		go l.stopOnceSettled(isWanted)
	} else if sup.config.Load().waitsForUse() {
		go l.verifyOffers()
	}
	return l, nil
}

func (s *Server) startContext(ctx context.Context) (context.Context, context.CancelFunc) {
	config := s.config.Load()
	timeout := config.StartTimeout
	if timeout < 0 {
		return context.WithCancel(ctx)
	} else if timeout == 0 {
		timeout = time.Minute
	}
	late := marked(fmt.Errorf("no answer in %v", timeout), ErrTimeout)
	return context.WithTimeoutCause(ctx, timeout, report.WithFix(late, config.Hints.StartTimeout))
}

// watch returns why the connection ended, once its processes are gone.
func (sup *supervisor) watch(l *link) error {
	for listed := time.Now(); ; {
		config := sup.config.Load()
		var resync, idle <-chan time.Time
		if config.ResyncInterval > 0 {
			resync = time.After(config.ResyncInterval - time.Since(listed))
		}
		if config.IdleTimeout > 0 {
			idle = time.After(sup.stopIfIdle(config.IdleTimeout))
		}
		select {
		case <-l.ctx.Done():
			return l.abandon(nil)
		case <-resync:
			listed = time.Now()
			l.relist()
		case <-idle:
		case <-sup.woken:
		}
	}
}

// stopIfIdle returns how long it is until the server could next be idle for the timeout.
func (sup *supervisor) stopIfIdle(timeout time.Duration) time.Duration {
	sup.mu.Lock()
	left := timeout
	if sup.active == 0 && sup.supervisor == sup {
		left -= time.Since(sup.lastUsed)
	}
	if left <= 0 {
		sup.stopLocked()
		defer sup.changed()
		left = timeout
	}
	sup.mu.Unlock()
	return left
}
