package serve

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/fatih/color"
)

const (
	maxUnwrittenLog = 1 << 20
	flushWait       = 200 * time.Millisecond
)

// stderrLog takes every log line. Some hosts never read our stderr, and a full pipe must not stop the bridge.
var stderrLog = &logQueue{out: os.Stderr}

// flushLog gives the last lines a moment to be written. If nobody reads them, the command's
// final error is dropped too, since printing it would keep the program from ending.
func flushLog() {
	if !stderrLog.flush(flushWait) {
		color.Error = io.Discard
	}
}

// A logQueue is a writer that never blocks. Past its bound it drops lines, and later says how many.
type logQueue struct {
	out io.Writer

	mu        sync.Mutex
	unwritten []byte
	dropped   int
	drained   chan struct{} // nil unless a goroutine is writing
}

func (q *logQueue) Write(line []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.unwritten) > maxUnwrittenLog {
		q.dropped++
		return len(line), nil
	}
	q.unwritten = append(q.unwritten, line...)
	if q.drained == nil {
		q.drained = make(chan struct{})
		go q.drain()
	}
	return len(line), nil
}

func (q *logQueue) drain() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.unwritten) > 0 {
		text := q.unwritten
		if q.dropped > 0 {
			text = fmt.Appendf(text, "log lines dropped because stderr was not read: %d\n", q.dropped)
		}
		q.unwritten, q.dropped = nil, 0
		q.mu.Unlock()
		_, _ = q.out.Write(text) // There is nowhere to report a failure.
		q.mu.Lock()
	}
	close(q.drained)
	q.drained = nil
}

// flush reports whether everything was written within the limit.
func (q *logQueue) flush(limit time.Duration) bool {
	q.mu.Lock()
	drained := q.drained
	q.mu.Unlock()
	if drained == nil {
		return true
	}
	select {
	case <-drained:
		return true
	case <-time.After(limit):
		return false
	}
}
