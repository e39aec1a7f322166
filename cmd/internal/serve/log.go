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
	lineWait        = 20 * time.Millisecond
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

// A logQueue is a writer that no reader can hold up. Past its bound it drops lines, and later says how many.
type logQueue struct {
	out io.Writer

	mu        sync.Mutex
	unwritten []byte
	dropped   int
	drained   chan struct{} // nil unless a goroutine is writing
}

// Write waits a moment for the line to go out, unless an earlier one is still waiting.
func (q *logQueue) Write(line []byte) (int, error) {
	q.mu.Lock()
	idle := q.drained == nil
	if len(q.unwritten) > maxUnwrittenLog {
		q.dropped++
	} else {
		q.unwritten = append(q.unwritten, line...)
	}
	if idle {
		q.drained = make(chan struct{})
		go q.drain()
	}
	q.mu.Unlock()
	if idle {
		q.flush(lineWait)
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
