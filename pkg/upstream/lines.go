package upstream

import (
	"errors"
	"fmt"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// crowd is how many requests must be in flight before small ones are written together.
	// Then more are likely to follow at once, and a write for each would be a third of their cost.
	crowd = 8
	// maxBatchBytes is about the most that is gathered for one write.
	maxBatchBytes = 16 << 10
)

// A lineTransport speaks a message a line, to a child process or over a stream.
type lineTransport struct {
	link   *link
	writer *proc.Writer
	// stop ends the server's side, and returns when it is gone. It may be called more than once.
	stop func()

	mu      sync.Mutex // keeps messages in order
	batch   []byte     // lines that a goroutine is about to write
	batched []*request
}

func (t *lineTransport) send(m wire.Message, r *request) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if r == nil || r.company < crowd || len(t.batch)+m.Size() > maxBatchBytes {
		t.flushLocked()
		return t.failure(t.writer.Send(m.Line()), r)
	}
	if t.batch == nil {
		t.batch = make([]byte, 0, 2*m.Size())
		go func() {
			t.mu.Lock()
			defer t.mu.Unlock()
			t.flushLocked()
		}()
	}
	t.batch, t.batched = append(m.Append(t.batch), '\n'), append(t.batched, r)
	return nil
}

func (t *lineTransport) flushLocked() {
	if t.batch == nil {
		return
	}
	if err := t.writer.Send(t.batch); err != nil {
		for _, r := range t.batched {
			if failure := t.failure(err, r); failure != nil {
				go t.link.fail(r.id, failure)
			}
		}
	}
	clear(t.batched)
	t.batch, t.batched = nil, t.batched[:0]
}

// failure returns what a write's error means for a message. The request is nil for any other message.
func (t *lineTransport) failure(err error, r *request) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, proc.ErrBacklog):
		return unsentError{fmt.Errorf("the server is stuck: %w", err)}
	}
	go t.stop() // It has closed its input, so it is of no more use.
	if r == nil || r.call == nil {
		return nil // The link is about to fail the request, with the server's last words.
	}
	return unsentError{err}
}

func (t *lineTransport) close() { t.stop() }
