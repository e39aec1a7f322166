package bridge

import (
	"bytes"
	"context"
	"errors"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// mayLackRoots reports whether the server may need this request's host's roots first.
func (r *request) mayLackRoots(m *mount) bool {
	s := &m.roots
	switch {
	case !canPark[r.method]:
		return false
	case !m.connected.Load():
		return m.Capabilities().Get("roots") != nil
	case !s.wanted.Load():
		return false
	case m.server().Status().State != upstream.Connected: // It has only just been lost or restarted.
		return true
	case !r.has("roots"):
		s.refuseOpenQuestions()
		return false
	}
	answer, known := r.host.knownRoots()
	s.mu.Lock()
	defer s.mu.Unlock()
	upToDate := !answer.Present() || bytes.Equal(answer.Bytes(), s.given) && s.givenAt.IsZero() && s.open == 0
	return !known || !upToDate
}

func (s *serverRoots) refuseOpenQuestions() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusing = true
	s.signalLocked()
}

// giveRoots runs just before a call is sent, and returns once the server has the roots of its host.
func (r *request) giveRoots(ctx context.Context, m *mount) {
	s := &m.roots
	if !s.wanted.Load() {
		time.Sleep(handOverTime + m.startTime()/100) // It has only just started, and its question may be on the way.
		if !s.wanted.Load() {
			return
		}
	}
	if !r.has("roots") {
		s.refuseOpenQuestions()
		return
	}
	asking, cancel := context.WithTimeout(ctx, rootsWait)
	defer cancel()
	answer, err := r.host.fetchRoots(asking, r.askHost)
	if err != nil && r.address() == nil {
		// The host has had input_required and has not come back, so it does not expect the call to run.
		r.cancel(errors.New("the host did not name its roots, which the server needs"))
	}
	if !answer.Present() {
		s.refuseOpenQuestions()
		return
	}
	if s.belongToAnother(r.host, answer) {
		m.awaitCallsInFlight(ctx)
	}
	if givenAt := m.offerRoots(ctx, r.host, answer); time.Since(givenAt) < maxIntakeTime {
		m.awaitIntake(ctx, givenAt)
	}
}

// belongToAnother reports whether the server has another host's roots, which differ from these.
func (s *serverRoots) belongToAnother(h *host, answer wire.Object) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.host != h && s.given != nil && !bytes.Equal(s.given, answer.Bytes())
}

// awaitCallsInFlight lets the calls that the server is working on end with the roots that they began with.
func (m *mount) awaitCallsInFlight(ctx context.Context) {
	for began := time.Now(); m.server().IsWorking() && ctx.Err() == nil && time.Since(began) < otherRootsWait; {
		time.Sleep(handOverTime)
	}
}

// awaitIntake gives the server time to apply the roots that it has been sent. It gets a share of the time
// that it took to start, which grows with the machine's load, or less if it logs a line to say that it is done.
func (m *mount) awaitIntake(ctx context.Context, givenAt time.Time) {
	ctx, cancel := context.WithTimeout(ctx, maxIntakeTime)
	defer cancel()
	time.Sleep(handOverTime)
	_ = m.server().Check(ctx) // Its answer shows only that it has read the roots.
	time.Sleep(minIntakeTime)
	for cursor := 0; ctx.Err() == nil && time.Since(givenAt) < m.startTime()/4; time.Sleep(handOverTime) {
		var lines []upstream.LogLine
		lines, cursor = m.server().LogLines(cursor)
		if len(lines) > 0 && lines[len(lines)-1].Time.After(givenAt) {
			return
		}
	}
}

// offerRoots has the server take these roots, and returns when it was given them if that is news.
func (m *mount) offerRoots(ctx context.Context, h *host, answer wire.Object) (givenAt time.Time) {
	ctx, cancel := context.WithTimeout(ctx, serverRootsWait+min(m.startTime(), maxIntakeTime))
	defer cancel()
	s := &m.roots
	s.mu.Lock()
	defer s.mu.Unlock()
	s.host, s.offered = h, answer
	s.signalLocked()
	s.awaitLocked(ctx, func() bool { return s.open == 0 })
	if hasThem := func() bool { return bytes.Equal(s.given, answer.Bytes()) }; !hasThem() {
		s.switching = true
		go m.server().RootsChanged()
		if !s.awaitLocked(ctx, hasThem) && errors.Is(ctx.Err(), context.DeadlineExceeded) {
			s.wanted.Store(false) // It ignores the notice, so later calls need not wait for it.
		}
		s.switching = false
	}
	givenAt, s.givenAt = s.givenAt, time.Time{}
	return givenAt
}
