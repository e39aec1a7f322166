package bridge

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Some legacy servers ask for roots once, right after their handshake, and again only when told of
// a change. At that moment there may be no host to ask: none has come yet, there are several, or it
// is modern. So the question is kept open, and each call first sees to it that the server has the
// roots of the calling host.

const (
	// rootsWait limits how long a host may take to name its roots, which needs no person.
	rootsWait = 5 * time.Second
	// modernRootsAge is how long we keep the roots of a modern host, which cannot announce a change.
	modernRootsAge = time.Minute
	// serverRootsWait limits the wait for a server to ask again, and how long its start may hang on its question.
	serverRootsWait = time.Second
	// A server takes in its roots in the background, and nothing says when it is done.
	// It gets rootsSettleTime, unless that was longer ago than rootsSettled.
	rootsSettleTime = 25 * time.Millisecond
	rootsSettled    = time.Second
	// handOverTime lets a message pass between the goroutine that asks or answers and the server's connection.
	handOverTime = 3 * time.Millisecond
)

// hostRoots is a host's last answer to roots/list.
type hostRoots struct {
	turn chan struct{} // holds a value while the host is being asked

	// Guarded by host.mu.
	answer  wire.Object // absent if it gave none
	expires time.Time
}

// knownRoots returns the host's roots, and whether it need not be asked for them.
func (h *host) knownRoots() (wire.Object, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.roots.answer, time.Now().Before(h.roots.expires)
}

// fetchRoots returns the host's roots, and uses ask if they are not known. A failure is kept
// like an answer, so that a host which never answers delays one call and not each.
func (h *host) fetchRoots(ctx context.Context, ask func(context.Context, string, wire.Object) (wire.Object, error)) (answer wire.Object, err error) {
	select {
	case h.roots.turn <- struct{}{}:
		defer func() { <-h.roots.turn }()
		if answer, known := h.knownRoots(); known {
			return answer, nil
		}
		answer, err = ask(ctx, "roots/list", wire.Object{})
	case <-ctx.Done():
		err = context.Cause(ctx)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	switch isLegacy := h.listener != nil; {
	case isLegacy && err == nil:
		h.roots.answer, h.roots.expires = answer, time.Now().AddDate(100, 0, 0)
	case err == nil, isLegacy && !errors.Is(err, context.Canceled):
		h.roots.answer, h.roots.expires = answer, time.Now().Add(modernRootsAge)
	}
	return answer, err
}

// rootsChanged forgets the host's roots, and tells the servers that do not have another host's.
func (h *host) rootsChanged() {
	h.mu.Lock()
	h.roots.expires = time.Time{}
	h.mu.Unlock()
	for _, l := range h.view.shown() {
		s := &l.roots
		s.mu.Lock()
		if s.host == nil || s.host == h {
			s.offered = wire.Object{}
			go l.server().RootsChanged()
		}
		s.mu.Unlock()
	}
}

// serverRoots is what a server has been told of roots outside calls.
type serverRoots struct {
	wanted atomic.Bool // it asks outside calls

	mu        sync.Mutex
	changed   chan struct{} // closed and dropped when a field below changes
	host      *host         // whose roots it is to have
	offered   wire.Object   // those roots, if they are known
	refusing  bool          // the host that calls has none
	open      int           // its questions that are still to be answered
	switching bool          // it has been told of a change, and has yet to ask
	given     []byte
	givenAt   time.Time // zero once it has had time to take them in
}

func (s *serverRoots) signalLocked() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}

// awaitLocked waits until done is true, which it reports, or until ctx ends.
func (s *serverRoots) awaitLocked(ctx context.Context, done func() bool) bool {
	for !done() && ctx.Err() == nil {
		if s.changed == nil {
			s.changed = make(chan struct{})
		}
		changed := s.changed
		s.mu.Unlock()
		select {
		case <-changed:
		case <-ctx.Done():
		}
		s.mu.Lock()
	}
	return done()
}

// disconnected forgets what the server's last process was told.
func (s *serverRoots) disconnected() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.given = nil
}

func (s *serverRoots) isSwitching() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.switching
}

// askRoots answers a server's roots/list that belongs to no call.
func (m *mount) askRoots(ctx context.Context) (wire.Object, error) {
	if !m.Capabilities().Child("roots").IsObject() {
		return wire.Object{}, nobodyToAsk("roots/list")
	}
	s := &m.roots
	s.mu.Lock()
	s.open++
	s.switching, s.refusing = false, false
	s.wanted.Store(true)
	h, answer := s.host, s.offered
	s.mu.Unlock()

	if !answer.Present() {
		h, answer = m.askLegacyHostForRoots(ctx, h)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !answer.Present() {
		m.awaitCallerRootsLocked(ctx)
		h, answer = s.host, s.offered
	}
	s.open--
	s.signalLocked()
	if !answer.Present() {
		return answer, nobodyToAsk("roots/list")
	}
	s.given, s.givenAt = answer.Bytes(), time.Now()
	if s.host == nil {
		s.host = h
	}
	return answer, nil
}

// askLegacyHostForRoots asks the host whose roots the server had before, or else the only one there is.
func (m *mount) askLegacyHostForRoots(ctx context.Context, previous *host) (*host, wire.Object) {
	hosts := m.legacyHosts()
	if previous != nil && previous.ifLegacy() != nil {
		hosts = []*host{previous}
	}
	if len(hosts) != 1 {
		return nil, wire.Object{}
	}
	answer, _ := hosts[0].fetchRoots(ctx, hosts[0].askOutsideCall) // With no answer, the question waits for a call.
	return hosts[0], answer
}

// awaitCallerRootsLocked waits for a call to bring its host's roots. No call can come
// while the server is starting, so a start that hangs on the question is soon let go on.
func (m *mount) awaitCallerRootsLocked(ctx context.Context) {
	s := &m.roots
	decided := func() bool { return s.offered.Present() || s.refusing }
	starting, cancel := context.WithTimeout(ctx, serverRootsWait)
	defer cancel()
	if !s.awaitLocked(starting, decided) && m.connected.Load() {
		s.awaitLocked(ctx, decided)
	}
}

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
		time.Sleep(handOverTime) // It has only just started, and its question may be on the way.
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
	if givenAt := m.offerRoots(ctx, r.host, answer); time.Since(givenAt) < rootsSettled {
		time.Sleep(handOverTime)
		ping, cancel := context.WithTimeout(ctx, serverRootsWait)
		defer cancel()
		_ = m.server().Check(ping) // Its answer shows only that it has read the roots.
		time.Sleep(rootsSettleTime)
	}
}

// offerRoots has the server take these roots, and returns when it was given them if that is news.
func (m *mount) offerRoots(ctx context.Context, h *host, answer wire.Object) (givenAt time.Time) {
	ctx, cancel := context.WithTimeout(ctx, serverRootsWait)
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
