package upstream

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// A run is one spell of supervision, from a start to a stop or to the end of the retries.
// Only the current run may change the server's state.
type run struct {
	ctx     context.Context
	cancel  context.CancelFunc
	woken   chan struct{}
	attempt *attempt // the one under way or next; guarded by Server.mu
}

// An attempt is one try at connecting, which any number of requests can wait for.
type attempt struct {
	done   chan struct{}
	err    error
	wanted bool // a request is waiting, so the backoff is cut short
}

// A finalError is a failure that trying again would not mend.
type finalError struct {
	error
	state State
}

func (r *run) wake() {
	if r != nil {
		select {
		case r.woken <- struct{}{}:
		default:
		}
	}
}

func (r *run) settleLocked(err error) {
	r.attempt.err = err
	close(r.attempt.done)
	r.attempt = &attempt{done: make(chan struct{})}
}

func (s *Server) startLocked() {
	if s.closed {
		return
	}
	r := &run{woken: make(chan struct{}, 1), attempt: &attempt{done: make(chan struct{})}}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	previous, done := s.lastRun, make(chan struct{})
	s.run, s.lastRun, s.state = r, done, Connecting
	go func() {
		defer close(done)
		defer r.cancel()
		if previous != nil {
			<-previous // The old process may hold a port or a lock that the new one needs.
		}
		s.supervise(r)
	}()
}

func (s *Server) stopLocked() {
	if s.run != nil {
		s.run.cancel()
		s.run.settleLocked(nil) // Those who waited look again.
	}
	s.run, s.link, s.state, s.err = nil, nil, Idle, nil
}

// update applies a change of state if r is still the current run.
func (s *Server) update(r *run, change func()) (current bool) {
	s.mu.Lock()
	if current = s.run == r; current {
		change()
	}
	s.mu.Unlock()
	if current {
		s.changed()
	}
	return current
}

func (s *Server) supervise(r *run) {
	spent, scheduled := 0, true
	var retryAt time.Time
	for s.update(r, func() { s.state = Connecting }) {
		l, err := s.connect(r)
		if err == nil {
			since := time.Now()
			err = s.watch(r, l)
			if scheduled = true; time.Since(since) >= s.config.Load().Reconnect.MaxDelay {
				spent = 0
			}
		}
		if r.ctx.Err() != nil {
			return
		}
		backoff := s.config.Load().Reconnect
		if scheduled { // An extra attempt for a waiting request costs no budget.
			spent++
			retryAt = time.Now().Add(backoff.delay(spent))
		}
		final, isFinal := errors.AsType[finalError](err)
		switch err = s.log.mask(err); {
		case isFinal:
			s.giveUp(r, final.state, err, l == nil)
			return
		case backoff.MaxAttempts >= 0 && spent > backoff.MaxAttempts:
			s.giveUp(r, Failed, err, l == nil)
			return
		}
		s.update(r, func() {
			s.state, s.link, s.err, s.lastErr, s.retryAt = Retrying, nil, err, err, retryAt
			if l == nil {
				r.settleLocked(err)
			}
		})
		scheduled = s.pause(r, retryAt)
	}
}

// giveUp ends the run. Those who wait get err if it came of connecting, and else look again.
func (s *Server) giveUp(r *run, state State, err error, connecting bool) {
	s.publishing.Lock()
	if r.ctx.Err() == nil && !s.config.Load().KeepTools {
		s.withdraw()
	}
	s.publishing.Unlock()
	s.update(r, func() {
		s.run, s.link, s.state, s.err, s.lastErr = nil, nil, state, err, err
		if !connecting {
			err = nil
		}
		r.settleLocked(err)
	})
}

// pause waits until the time has come, which it reports, or until a request wants the server sooner.
func (s *Server) pause(r *run, until time.Time) (elapsed bool) {
	timer := time.NewTimer(time.Until(until))
	defer timer.Stop()
	for {
		s.mu.Lock()
		wanted := r.attempt.wanted
		s.mu.Unlock()
		if wanted {
			return false
		}
		select {
		case <-timer.C:
			return true
		case <-r.ctx.Done():
			return false
		case <-r.woken:
		}
	}
}

// connect makes one attempt: the transport, the handshake and the first tool list.
func (s *Server) connect(r *run) (*link, error) {
	ctx, cancel := s.startContext(r.ctx)
	defer cancel()
	l, err := s.open(ctx, r, false)
	if err != nil {
		return nil, err
	}
	s.update(r, func() { s.hello = l.hello })
	if err := l.refreshTools(ctx); err != nil {
		return nil, l.abandon(err)
	}
	l.ready()
	s.update(r, func() {
		s.state, s.link, s.err, s.since, s.lastUsed = Connected, l, nil, time.Now(), time.Now()
		r.settleLocked(nil)
	})
	go l.restoreSession()
	return l, nil
}

func (s *Server) startContext(ctx context.Context) (context.Context, context.CancelFunc) {
	timeout := s.config.Load().StartTimeout
	if timeout < 0 {
		return context.WithCancel(ctx)
	} else if timeout == 0 {
		timeout = time.Minute
	}
	return context.WithTimeoutCause(ctx, timeout, fmt.Errorf("no answer in %v", timeout))
}

// watch returns why the connection ended, once its processes are gone.
func (s *Server) watch(r *run, l *link) error {
	for listed := time.Now(); ; {
		config := s.config.Load()
		var resync, idle <-chan time.Time
		if config.ResyncInterval > 0 {
			resync = time.After(config.ResyncInterval - time.Since(listed))
		}
		if config.IdleTimeout > 0 {
			idle = time.After(s.stopIfIdle(r, config.IdleTimeout))
		}
		select {
		case <-l.ctx.Done():
			return l.abandon(nil)
		case <-resync:
			listed = time.Now()
			l.relist()
		case <-idle:
		case <-r.woken:
		}
	}
}

// stopIfIdle returns how long it is until the server could next be idle for the timeout.
func (s *Server) stopIfIdle(r *run, timeout time.Duration) time.Duration {
	s.mu.Lock()
	left := timeout
	if s.active == 0 && s.run == r {
		left -= time.Since(s.lastUsed)
	}
	if left <= 0 {
		s.stopLocked()
		defer s.changed()
		left = timeout
	}
	s.mu.Unlock()
	return left
}

// connected returns the live link, after at most one attempt of its own to make it.
func (s *Server) connected(ctx context.Context) (*link, error) {
	for first := true; ; first = false {
		s.mu.Lock()
		if l := s.link; l != nil && l.ctx.Err() == nil {
			s.mu.Unlock()
			return l, nil
		}
		if s.run == nil && (s.state == Idle || s.config.Load().KeepTools) {
			s.startLocked()
			first = false
		}
		if s.run == nil {
			defer s.mu.Unlock()
			if s.closed {
				return nil, errClosed
			}
			return nil, s.err
		}
		next := s.run.attempt
		// A retry that is under way may have begun before the fault was mended.
		outdated := first && s.state == Connecting && s.err != nil && !next.wanted
		next.wanted = true
		s.run.wake()
		s.mu.Unlock()
		select {
		case <-next.done:
			if next.err != nil && !outdated {
				return nil, next.err
			}
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}
