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
	// inlineWait is how long a server's reader may block in a write to a host that is not its only one. A goroutine then
	// writes the rest.
	inlineWait = 5 * time.Millisecond
	// noticeBacklog is how many bytes the host on our stdout may leave unread before a server's notices have to wait for it.
	noticeBacklog = 1 << 20
	// largeLineBytes is the size from which a line is written by itself, and its pipe is widened.
	largeLineBytes = 64 << 10
)

// A lineSink writes one message a line. A server's result is written on the goroutine that read it, because handing it to
// another would double the cost of a small call. Everything else is queued, and a goroutine writes until the queue is empty.
type lineSink struct {
	out io.Writer
	// isStdout is set for our own stdout. Its host is the only one, so a write that blocks holds up nobody else.
	isStdout bool
	// setDeadline is set for any other stream that has write deadlines. A write that runs out of time there is continued
	// later.
	setDeadline func(time.Time) error

	// reading is set while the host's reader handles a message. Meanwhile no sender waits for room, since
	// the reader must get to see the end of its input even if the host has stopped reading.
	reading atomic.Bool

	mu      sync.Mutex
	room    sync.Cond // signalled when the backlog shrinks
	backlog backlog
	queue   [][]byte
	writing bool // a goroutine is the writer
	closed  bool
	widened bool // only the writer uses this
}

func (b *Bridge) newLineSink(out io.Writer) *lineSink {
	s := &lineSink{out: out, isStdout: out == io.Writer(os.Stdout), backlog: backlog{all: &b.unread}}
	s.room.L = &s.mu
	switch out.(type) {
	case *net.UnixConn, *net.TCPConn, *os.File:
		if stream := out.(interface{ SetWriteDeadline(time.Time) error }); !s.isStdout && stream.SetWriteDeadline(time.Time{}) == nil {
			s.setDeadline = stream.SetWriteDeadline
		}
	}
	return s
}

func (s *lineSink) send(m wire.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	isAnswer := m.Method == ""
	for !isAnswer && s.isStdout && s.backlog.own > noticeBacklog && !s.reading.Load() && !s.closed {
		s.room.Wait()
	}
	if s.closed {
		return
	}
	s.enqueueLocked(s.backlog.admit(m))
	if !isAnswer && s.becomeWriterLocked() {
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
	if !s.becomeWriterLocked() {
		return
	}
	if mayWait && (s.isStdout || s.setDeadline != nil) {
		s.writeNextLocked(time.Now().Add(inlineWait))
	}
	s.writing = len(s.queue) > 0
	if s.writing {
		go s.drain()
	}
}

// becomeWriterLocked makes the caller the writer if there is something to write and no writer yet, and reports whether it
// did.
func (s *lineSink) becomeWriterLocked() bool {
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

// writeNextLocked writes the first line of the queue, and gives up the lock while it does. If the deadline interrupts the
// write, the rest goes back to the front of the queue.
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

// write is called only by the writer, without the lock.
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
