package bridge

import (
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// keepAlive keeps clients and proxies from giving up on a long call.
	keepAlive = 15 * time.Second
	// A response is written in pieces of writeBytes, and a host that takes longer than writeWait to read one is cut off. The
	// pieces are large because small ones make a large result slower.
	writeWait  = 20 * time.Second
	writeBytes = 2 << 20
)

// A stream is the sink of one HTTP response. It queues, so that a slow host holds up no server.
type stream struct {
	woken chan struct{}

	mu      sync.Mutex
	backlog backlog
	queue   [][]byte
	ended   bool
	// answer is the response, which waits for the end so that it can be sent as plain JSON.
	answer  []byte
	refusal *wire.Error
}

func (b *Bridge) newStream() *stream {
	return &stream{woken: make(chan struct{}, 1), backlog: backlog{all: &b.unread}}
}

func (s *stream) send(m wire.Message) { s.offer(m) }

// offer reports whether the stream took the message.
func (s *stream) offer(m wire.Message) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ended {
		return false
	}
	line := s.backlog.admit(m)
	switch {
	case line == nil:
	case m.Method == "":
		s.answer, s.refusal = line, m.Error
	default:
		s.queue = append(s.queue, line)
		s.wake()
	}
	return line != nil
}

func (s *stream) sendBatch(line []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.ended {
		s.answer = s.backlog.count(line)
	}
}

func (s *stream) end(bool) {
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

// close ends the stream and frees what it still holds.
func (s *stream) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.backlog.release(append(s.queue, s.answer)...)
	s.queue, s.answer, s.ended = nil, nil, true
}

// serve writes the HTTP response. It is plain JSON if the answer comes before any other message, and otherwise an event
// stream.
func (s *stream) serve(w http.ResponseWriter, r *http.Request, isGet, modern bool) {
	defer s.close()
	out := responseWriter{w, http.NewResponseController(w)}
	events := isGet
	if isGet {
		beginEvents(w)
		_ = out.control.Flush() // A failure shows at the next write.
	}
	ticker := time.NewTicker(keepAlive)
	defer ticker.Stop()
	for {
		select {
		case <-r.Context().Done():
			return
		case <-s.woken:
		case <-ticker.C:
		}
		s.mu.Lock()
		lines, ended, answer, refusal := s.queue, s.ended, s.answer, s.refusal
		s.queue = nil
		s.mu.Unlock()
		if ended && answer != nil && !events && len(lines) == 0 {
			status := http.StatusOK
			if modern && refusal != nil {
				status = modernStatus(refusal)
			}
			writeJSON(w, status, answer[:len(answer)-1])
			return
		}
		if !events {
			events = true
			beginEvents(w)
		}
		err := out.writeEvents(lines)
		if err == nil && ended && answer != nil {
			err = out.writeEvents([][]byte{answer})
		}
		s.mu.Lock()
		s.backlog.release(lines...)
		s.mu.Unlock()
		if err != nil || ended || out.control.Flush() != nil {
			return
		}
		_ = out.control.SetWriteDeadline(time.Time{}) // Waiting for the next message is no slow write.
	}
}

func writeJSON(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_ = responseWriter{w, http.NewResponseController(w)}.write(body) // A host that has gone needs no answer.
}

func beginEvents(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("X-Accel-Buffering", "no")
	w.WriteHeader(http.StatusOK)
}

// A responseWriter gives up on a host that has stopped reading.
type responseWriter struct {
	w       http.ResponseWriter
	control *http.ResponseController
}

func (w responseWriter) write(parts ...[]byte) error {
	for _, part := range parts {
		for piece := range slices.Chunk(part, writeBytes) {
			_ = w.control.SetWriteDeadline(time.Now().Add(writeWait)) // Not every writer has deadlines.
			if _, err := w.w.Write(piece); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeEvents writes the lines as events or, if there are none, a comment.
func (w responseWriter) writeEvents(lines [][]byte) error {
	if len(lines) == 0 {
		return w.write([]byte(":\n\n"))
	}
	for _, line := range lines {
		if err := w.write([]byte("event: message\ndata: "), line, []byte("\n")); err != nil {
			return err
		}
	}
	return nil
}
