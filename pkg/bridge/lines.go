package bridge

import (
	"errors"
	"io"
	"net"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// inlineWait is how long a host that shares its servers may hold up one's reader before a goroutine takes over.
	inlineWait = 5 * time.Millisecond
	// noticeBacklog is how far our own host may fall behind before a server's notices have to wait for it.
	noticeBacklog = 1 << 20
	// largeLineBytes is the size from which a line is written by itself, and its pipe is widened.
	largeLineBytes = 64 << 10
)

// A lineSink writes a message a line. A server's result is written by the goroutine that brings it, since
// a hand-over would double the cost of a small call. Everything else is queued for a goroutine
// that lives as long as the queue is not empty.
type lineSink struct {
	out io.Writer
	// sole is set for our own stdout, whose host has its servers to itself and may hold them up.
	sole bool
	// setDeadline is set for another stream on which a write can be cut short and taken up again.
	setDeadline func(time.Time) error

	// reading is set while the host's reader handles a message. Meanwhile no sender waits for room, since
	// the reader must get to see the end of its input even if the host has stopped reading.
	reading atomic.Bool

	mu      sync.Mutex
	room    sync.Cond // signalled when the backlog shrinks
	backlog backlog
	queue   [][]byte
	writing bool // a goroutine has the turn to write
	closed  bool
	widened bool // belongs to the goroutine that has the turn
}

func (b *Bridge) newLineSink(out io.Writer) *lineSink {
	s := &lineSink{out: out, sole: out == io.Writer(os.Stdout), backlog: backlog{all: &b.unread}}
	s.room.L = &s.mu
	switch out.(type) {
	case *net.UnixConn, *net.TCPConn, *os.File:
		if stream := out.(interface{ SetWriteDeadline(time.Time) error }); !s.sole && stream.SetWriteDeadline(time.Time{}) == nil {
			s.setDeadline = stream.SetWriteDeadline
		}
	}
	return s
}

func (s *lineSink) send(m wire.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	isAnswer := m.Method == ""
	for !isAnswer && s.sole && s.backlog.own > noticeBacklog && !s.reading.Load() && !s.closed {
		s.room.Wait()
	}
	if s.closed {
		return
	}
	s.enqueueLocked(s.backlog.admit(m))
	if !isAnswer && s.takeTurnLocked() {
		go s.drain()
	}
}

func (s *lineSink) sendBatch(line []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.enqueueLocked(s.backlog.count(line))
	}
}

// enqueueLocked joins small lines, so that a burst takes one write.
func (s *lineSink) enqueueLocked(line []byte) {
	if last := len(s.queue) - 1; last >= 0 && len(s.queue[last])+len(line) < largeLineBytes {
		s.queue[last] = append(s.queue[last], line...)
	} else if line != nil {
		s.queue = append(s.queue, line)
	}
}

// end writes the answer that was just sent.
func (s *lineSink) end(mayWait bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.takeTurnLocked() {
		return
	}
	if mayWait && (s.sole || s.setDeadline != nil) {
		s.writeNextLocked(time.Now().Add(inlineWait))
	}
	s.writing = len(s.queue) > 0
	if s.writing {
		go s.drain()
	}
}

// takeTurnLocked reports whether there is something to write, and the caller is now the one to do it.
func (s *lineSink) takeTurnLocked() bool {
	if s.writing || len(s.queue) == 0 {
		return false
	}
	s.writing = true
	return true
}

func (s *lineSink) drain() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.queue) > 0 {
		s.writeNextLocked(time.Time{})
	}
	s.writing = false
}

// writeNextLocked writes the head of the queue, and lets go of the lock meanwhile.
// What the deadline cuts off goes back to the head.
func (s *lineSink) writeNextLocked(deadline time.Time) {
	line := s.queue[0]
	s.queue = slices.Delete(s.queue, 0, 1)
	s.mu.Unlock()
	written, err := s.write(line, deadline) // Any error but the deadline's means that the host has gone, which also ends our input.
	s.mu.Lock()
	if s.setDeadline != nil && errors.Is(err, os.ErrDeadlineExceeded) && !s.closed {
		s.queue = slices.Insert(s.queue, 0, s.backlog.count(slices.Clone(line[written:])))
	}
	s.backlog.release(line)
	s.room.Broadcast()
}

// write needs the turn, and not the lock.
func (s *lineSink) write(line []byte, deadline time.Time) (written int, err error) {
	if len(line) > largeLineBytes && !s.widened {
		s.widened = true
		widen(s.out)
	}
	if s.setDeadline != nil {
		_ = s.setDeadline(deadline) // It fails only on a closed stream, as the write then does.
	}
	return s.out.Write(line)
}

// busy reports whether anything is still to be written.
func (s *lineSink) busy() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.backlog.own > 0
}

// close drops what is unwritten, and all that is sent from now on.
func (s *lineSink) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.backlog.release(s.queue...)
	s.queue, s.closed = nil, true
	s.room.Broadcast()
}

func widen(stream any) {
	if pipe, ok := stream.(*os.File); ok {
		proc.Widen(pipe)
	}
}
