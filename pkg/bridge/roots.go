package bridge

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// Some legacy servers ask for roots once, right after their handshake, and again only when told of
// a change. At that moment there may be no host to ask: none has come yet, there are several, or it
// is modern. So the question is kept open, and each call first sees to it that the server has the
// roots of the calling host.

const (
	// serverRootsWait limits the wait for a server to ask again, and how long its start may hang on its question.
	serverRootsWait = time.Second
	// otherRootsWait limits how long one host's call waits for those of a host with other roots.
	otherRootsWait = 10 * time.Second
	// A server takes in its roots in the background, and the protocol does not say when it is done.
	// These bound the time that awaitIntake gives it.
	minIntakeTime = 25 * time.Millisecond
	maxIntakeTime = 2 * time.Second
	// handOverTime lets a message pass between the goroutine that asks or answers and the server's connection.
	handOverTime = 3 * time.Millisecond
)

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
