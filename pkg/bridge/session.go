package bridge

import (
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// maxKept is how many notices a session keeps for a host that has no stream open.
const maxKept = 16

// A session is a legacy host on HTTP. It is also the sink for messages that belong to no request, and sends each on any
// stream that is open.
type session struct {
	host    *host
	timeout time.Duration
	expiry  *time.Timer // runs while no stream is open

	mu        sync.Mutex
	closed    bool
	getStream *stream   // the stream of its GET request, if one is open
	requests  []*stream // the POST streams
	kept      []wire.Message
}

// attach adds a stream to the session, until detach is called. It is that of a GET request if isGet is set, and else of a
// POST.
func (s *session) attach(out *stream, isGet bool) (detach func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.expiry.Stop()
	switch {
	case s.closed:
		out.end(false)
	case isGet:
		if s.getStream != nil {
			s.getStream.end(false) // The host has lost it, though we may not have noticed.
		}
		s.getStream = out
		s.handOverLocked(out, func(wire.Message) bool { return true })
	default:
		s.requests = append(s.requests, out)
		s.handOverLocked(out, wire.Message.IsRequest) // The host may never open a stream of its own.
	}
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.getStream == out {
			s.getStream = nil
		}
		s.requests = slices.DeleteFunc(s.requests, func(other *stream) bool { return other == out })
		if s.getStream == nil && len(s.requests) == 0 && !s.closed {
			s.expiry.Reset(s.timeout)
		}
	}
}

// handOverLocked sends on a new stream those of the kept messages for which due is true.
func (s *session) handOverLocked(out *stream, due func(wire.Message) bool) {
	s.kept = slices.DeleteFunc(s.kept, func(m wire.Message) bool { return due(m) && out.offer(m) })
}

func (s *session) send(m wire.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.getStream != nil && s.getStream.offer(m) || slices.ContainsFunc(s.requests, func(out *stream) bool { return out.offer(m) }) {
		return
	}
	if m.Method != "notifications/message" && len(s.kept) < maxKept {
		m.Params = m.Params.Clone()
		s.kept = append(s.kept, m)
	}
}

func (*session) end(bool) {}

func (s *session) close() {
	s.host.close()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.expiry.Stop()
	if s.getStream != nil {
		s.getStream.end(false)
	}
}
