package journal

import (
	"io"
	"os"
	"sync"
	"time"
)

const (
	// gatherTime is the pause after each write, in which the lines for the next one gather.
	gatherTime = time.Millisecond
	// reopenTime is how soon a writer that is never idle notices a deleted file, or the off switch.
	reopenTime = 250 * time.Millisecond
	// maxPendingBytes bounds what waits for a disk that does not answer. Entries beyond it are dropped.
	maxPendingBytes = 8 << 20
	// maxWriteBytes bounds one write, and with it how far a file grows past its size.
	maxWriteBytes = 64 << 10
	// flushTimeout keeps such a disk from holding up the end of the process.
	flushTimeout = 3 * time.Second
)

// An Entry is one line that is yet to be written.
type Entry interface {
	// AppendLine appends the line, which holds no line break. It runs in the background, so it may be slow.
	AppendLine([]byte) []byte
	// Size is about how much memory the entry holds.
	Size() int
}

// A Writer appends to a journal in the background. While it is idle it has no goroutine, buffer or open file.
type Writer struct {
	Dir Dir
	// Failed, if set, is told of the first error of each run of them. The lines are lost.
	Failed func(error)

	mu           sync.Mutex
	pending      []Entry
	pendingBytes int
	idle         chan struct{} // nil unless the goroutine runs, which closes it when it ends

	failing bool // belongs to the goroutine
}

// Add has the entry written at once, or within a millisecond of the last write. It never waits for the disk.
func (w *Writer) Add(entry Entry) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.pendingBytes > maxPendingBytes {
		return
	}
	w.pending = append(w.pending, entry)
	w.pendingBytes += entry.Size()
	if w.idle == nil {
		w.idle = make(chan struct{})
		go w.drain()
	}
}

// Flush waits until what was added has been written.
func (w *Writer) Flush() {
	idle := w.whenIdle()
	if idle == nil {
		return
	}
	select {
	case <-idle:
	case <-time.After(flushTimeout):
	}
}

func (w *Writer) whenIdle() <-chan struct{} {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.idle
}

func (w *Writer) drain() {
	out := appender{dir: w.Dir}
	defer out.close()
	var lines []byte
	for entries := w.take(); len(entries) > 0; entries = w.take() {
		for i, entry := range entries {
			if len(lines) == 0 {
				lines = append(lines, '\n') // This ends a line that a kill or a full disk has cut short.
			}
			lines = append(entry.AppendLine(lines), '\n')
			if len(lines) >= maxWriteBytes || i == len(entries)-1 {
				w.report(out.write(lines))
				lines = lines[:0]
			}
		}
		time.Sleep(gatherTime)
	}
}

// take returns the pending entries. If there are none, the goroutine must end.
func (w *Writer) take() []Entry {
	w.mu.Lock()
	defer w.mu.Unlock()
	entries := w.pending
	w.pending, w.pendingBytes = nil, 0
	if len(entries) == 0 {
		close(w.idle)
		w.idle = nil
	}
	return entries
}

func (w *Writer) report(err error) {
	if err != nil && !w.failing && w.Failed != nil {
		w.Failed(err)
	}
	w.failing = err != nil
}

// An appender keeps the newest file open from one write to the next.
type appender struct {
	dir    Dir
	file   *os.File
	opened time.Time
}

func (a *appender) write(lines []byte) (err error) {
	if !a.isCurrent() {
		a.close()
		a.opened = time.Now()
		if a.file, err = a.dir.openNewest(); a.file == nil {
			return err
		}
	}
	_, err = a.file.Write(lines)
	return err
}

func (a *appender) isCurrent() bool {
	if a.file == nil || time.Since(a.opened) > reopenTime {
		return false
	}
	size, err := a.file.Seek(0, io.SeekEnd)
	return err == nil && size < fileBytes
}

func (a *appender) close() {
	if a.file != nil {
		a.file.Close()
	}
}
