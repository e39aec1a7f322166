package proc

import (
	"errors"
	"io"
	"sync"
)

const maxQueuedBytes = 128 << 20

// ErrBacklog is returned while too much waits for a child that does not read.
var ErrBacklog = errors.New("it is not reading its input, and 128 MiB are waiting for it")

// A Writer writes to a child's stdin and never blocks, so that a child that stops reading cannot stall its callers.
type Writer struct {
	pipe io.Writer
	// writeNow writes as much as the pipe takes without waiting. It needs mu.
	writeNow func(data []byte) (n int, err error)

	mu     sync.Mutex
	queue  [][]byte // the first is being written
	queued int
}

// writeNothing stands in for a write without waiting on a stream that has none.
func writeNothing([]byte) (int, error) { return 0, nil }

// NewWriter returns a Writer for any stream.
func NewWriter(w io.Writer) *Writer { return &Writer{pipe: w, writeNow: nonBlockingWrite(w)} }

// Send writes line, or queues it if the pipe is full. It may retain the slice. After an error, the child has not
// received the line.
func (w *Writer) Send(line []byte) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.queued > maxQueuedBytes {
		return ErrBacklog
	}
	if len(w.queue) == 0 {
		// Handing every line to a goroutine would double the cost of a small call.
		n, err := w.writeNow(line)
		if err != nil || n == len(line) {
			return err
		}
		line = line[n:]
		go w.drain()
	}
	w.queue = append(w.queue, line)
	w.queued += len(line)
	return nil
}

func (w *Writer) drain() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.queue) > 0 {
		line := w.queue[0]
		w.mu.Unlock()
		_, _ = w.pipe.Write(line) // If the child is gone, its reader finds out.
		w.mu.Lock()
		w.queue[0], w.queue, w.queued = nil, w.queue[1:], w.queued-len(line)
	}
}
