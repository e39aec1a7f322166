package journal

import (
	"io"
	"os"
	"sync"
	"time"
)

const (
	// writeDelay lets the host read a result before its record is written, so that the two do not compete for a processor.
	writeDelay = time.Millisecond
	// eagerWrites is how many writes in a row are made without gathering lines. More are a flood, in which
	// a write for each line would cost more than the calls that the lines record.
	eagerWrites = 32
	// gatherTime is the pause after each write in a flood, in which the lines for the next one gather.
	gatherTime = 25 * time.Millisecond
	// lingerTime is how long the goroutine waits for another entry, with its file open.
	lingerTime = 100 * time.Millisecond
	// reopenTime is how soon a writer that is never idle notices a deleted file, or the off switch.
	reopenTime = 100 * time.Millisecond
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
	run          *run // nil while it is idle

	failing bool // belongs to the goroutine
}

// A run is the life of one goroutine that writes.
type run struct {
	due     *time.Timer   // fires when the pending entries are to be written
	hurried chan struct{} // closed to end its pauses
	hurry   func()
	ended   chan struct{}
}

// Add has the entry written within a millisecond or, in a flood, within 25 ms. It never waits for the disk.
func (w *Writer) Add(entry Entry) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.pendingBytes > maxPendingBytes {
		return
	}
	if w.run == nil {
		r := &run{due: time.NewTimer(writeDelay), hurried: make(chan struct{}), ended: make(chan struct{})}
		r.hurry = sync.OnceFunc(func() { close(r.hurried) })
		w.run = r
		go w.drain(r)
	}
	if len(w.pending) == 0 {
		w.run.due.Reset(writeDelay)
	}
	w.pending = append(w.pending, entry)
	w.pendingBytes += entry.Size()
}

// Flush waits until what was added has been written.
func (w *Writer) Flush() {
	if ended := w.finish(); ended != nil {
		select {
		case <-ended:
		case <-time.After(flushTimeout):
		}
	}
}

// finish has the goroutine write without pauses, and returns a channel that its end closes, or nil if there is none.
func (w *Writer) finish() <-chan struct{} {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.run == nil {
		return nil
	}
	w.run.hurry()
	return w.run.ended
}

func (w *Writer) drain(r *run) {
	defer close(r.ended)
	out := appender{dir: w.Dir}
	defer out.close()
	for writes := 1; ; writes++ {
		select {
		case <-r.due.C:
		case <-r.hurried:
		case <-time.After(lingerTime):
		}
		entries := w.take()
		if len(entries) == 0 {
			return
		}
		w.write(&out, entries)
		if writes >= eagerWrites {
			select {
			case <-r.hurried:
			case <-time.After(gatherTime):
			}
		}
	}
}

// take returns the pending entries. If there are none, the goroutine must end.
func (w *Writer) take() []Entry {
	w.mu.Lock()
	defer w.mu.Unlock()
	entries := w.pending
	w.pending, w.pendingBytes = nil, 0
	if len(entries) == 0 {
		w.run = nil
	}
	return entries
}

func (w *Writer) write(out *appender, entries []Entry) {
	lines := out.buffer[:0]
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
	out.buffer = lines
}

func (w *Writer) report(err error) {
	if err != nil && !w.failing && w.Failed != nil {
		w.Failed(err)
	}
	w.failing = err != nil
}

// An appender keeps the newest file open, and a buffer, from one write to the next.
type appender struct {
	dir    Dir
	buffer []byte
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
