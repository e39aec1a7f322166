package bridge

import (
	"io"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// keepAlive keeps clients and proxies from giving up on a long call.
	keepAlive = 15 * time.Second
	// maxUnread is how far a host may fall behind on a stream before it is cut off.
	maxUnread = 2 * wire.MaxMessageBytes
)

// A stream is the sink of one HTTP response. It queues, so that a slow host holds up no server.
type stream struct {
	woken chan struct{}

	mu     sync.Mutex
	queue  [][]byte
	unread int
	ended  bool
	// answer is the response, which waits for the end so that it can be sent as plain JSON.
	answer  []byte
	refusal *wire.Error
}

func newStream() *stream { return &stream{woken: make(chan struct{}, 1)} }

func (s *stream) send(m wire.Message) { s.offer(m) }

// offer reports whether the stream was still open.
func (s *stream) offer(m wire.Message) bool {
	data := m.Append(wire.Buffer(m.Size()))
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.ended:
		return false
	case m.Method == "":
		s.answer, s.refusal = data, m.Error
	default:
		s.queue, s.unread = append(s.queue, data), s.unread+len(data)
		s.ended = s.unread > maxUnread
		s.wake()
	}
	return true
}

func (s *stream) end() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ended = true
	s.wake()
}

func (s *stream) wake() {
	select {
	case s.woken <- struct{}{}:
	default:
	}
}

// serve writes the response: plain JSON if a quick answer is all there is, and else events.
func (s *stream) serve(w http.ResponseWriter, r *http.Request, standing, modern bool) {
	defer s.end()
	events := standing
	if standing {
		beginEvents(w)
	}
	ticker := time.NewTicker(keepAlive)
	defer ticker.Stop()
	for {
		if events && http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-r.Context().Done():
			return
		case <-s.woken:
		case <-ticker.C:
		}
		s.mu.Lock()
		queue, ended, answer, refusal := s.queue, s.ended, s.answer, s.refusal
		s.queue, s.unread = nil, 0
		s.mu.Unlock()
		if ended && answer != nil {
			if !events && len(queue) == 0 {
				status := http.StatusOK
				if modern && refusal != nil {
					status = modernStatus(refusal)
				}
				writeJSON(w, status, answer)
				wire.Release(answer)
				return
			}
			queue = append(queue, answer)
		}
		if !events {
			events = true
			beginEvents(w)
		}
		if writeEvents(w, queue); ended {
			return
		}
	}
}

func writeJSON(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // A host that has gone needs no answer.
}

func beginEvents(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("X-Accel-Buffering", "no")
	w.WriteHeader(http.StatusOK)
}

// writeEvents writes the messages, or else a comment. A failure shows at the next flush.
func writeEvents(w io.Writer, messages [][]byte) {
	if len(messages) == 0 {
		_, _ = io.WriteString(w, ":\n\n")
	}
	for _, data := range messages {
		_, _ = io.WriteString(w, "event: message\ndata: ")
		_, _ = w.Write(data)
		_, _ = io.WriteString(w, "\n\n")
		wire.Release(data)
	}
}
