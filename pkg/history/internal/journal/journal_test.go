package journal

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

type text string

func (t text) AppendLine(line []byte) []byte { return append(line, t...) }
func (t text) Size() int                     { return len(t) }

func add(dir Dir, lines ...string) {
	w := &Writer{Dir: dir}
	for _, line := range lines {
		w.Add(text(line))
	}
	w.wait()
}

// wait is Flush without its time limit, which a loaded machine could reach.
func (w *Writer) wait() {
	if ended := w.finish(); ended != nil {
		<-ended
	}
}

func readAll(t *testing.T, r *Reader) (lines []string) {
	t.Helper()
	if err := r.Read(func(line []byte) { lines = append(lines, string(line)) }); err != nil {
		t.Fatal(err)
	}
	return lines
}

func TestFiftyWritersLoseNothingAcrossFiles(t *testing.T) {
	t.Parallel()
	dir, padding := Dir(filepath.Join(t.TempDir(), "j")), strings.Repeat("x", 1000)
	var want []string
	var writers sync.WaitGroup
	for writer := range 50 {
		lines := make([]string, 60)
		for i := range lines {
			lines[i] = fmt.Sprintf("%02d %02d %s", writer, i, padding)
		}
		want = append(want, lines...)
		writers.Go(func() { add(dir, lines...) })
	}
	writers.Wait()
	got := readAll(t, &Reader{Dir: dir})
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("got %d lines, want %d whole ones", len(got), len(want))
	}
}

func TestTheOldestFileGoes(t *testing.T) {
	t.Parallel()
	dir := Dir(t.TempDir())
	for i := range maxFiles + 3 {
		add(dir, fmt.Sprintf("%02d", i)+strings.Repeat("x", fileBytes))
	}
	if lines := readAll(t, &Reader{Dir: dir}); len(lines) != maxFiles || lines[0][:2] != "03" {
		t.Errorf("%d lines are kept, from %.2s on", len(lines), lines[0])
	}
}

func TestAReaderFollowsPastHalfALineAndAClear(t *testing.T) {
	t.Parallel()
	dir := Dir(t.TempDir())
	reader := &Reader{Dir: dir}
	expect := func(want ...string) {
		t.Helper()
		if got := readAll(t, reader); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if err := os.WriteFile(dir.file(1), []byte("one\nhal"), 0o600); err != nil {
		t.Fatal(err)
	}
	expect("one")
	add(dir, "two")
	expect("hal", "two")
	expect()
	if err := dir.Clear(); err != nil {
		t.Fatal(err)
	}
	add(dir, "a line longer than all before it")
	expect("a line longer than all before it")
}

func TestAFailureIsToldOnceAndPasses(t *testing.T) {
	t.Parallel()
	blocked := filepath.Join(t.TempDir(), "j")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	failures := 0
	w := &Writer{Dir: Dir(blocked), Failed: func(error) { failures++ }}
	for _, line := range []text{"lost", "lost too", "kept"} {
		if line == "kept" {
			os.Remove(blocked)
		}
		w.Add(line)
		w.wait()
	}
	if got := readAll(t, &Reader{Dir: w.Dir}); failures != 1 || !slices.Equal(got, []string{"kept"}) {
		t.Errorf("%d failures, and the lines %q", failures, got)
	}
}

// stuck is an entry that holds up the writer, as a disk that does not answer would.
type stuck struct{ entered, release chan struct{} }

func (s stuck) Size() int { return 0 }
func (s stuck) AppendLine(line []byte) []byte {
	close(s.entered)
	<-s.release
	return line
}

func TestAStuckDiskBlocksNobodyAndFillsNoMemory(t *testing.T) {
	t.Parallel()
	w := &Writer{Dir: Dir(t.TempDir())}
	disk := stuck{make(chan struct{}), make(chan struct{})}
	w.Add(disk)
	<-disk.entered
	line := text(strings.Repeat("x", fileBytes))
	for range 100 {
		w.Add(line)
	}
	if w.pendingBytes > maxPendingBytes+len(line) {
		t.Errorf("%d bytes wait", w.pendingBytes)
	}
	close(disk.release)
	w.wait()
}

func TestAFewLinesAreWrittenAtOnceAndAFloodInBatches(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		w := &Writer{Dir: Dir(t.TempDir())}
		reader := &Reader{Dir: w.Dir}
		writes, lines := 0, 0
		for i := range 500 {
			w.Add(text("line"))
			time.Sleep(100 * time.Microsecond)
			if i < eagerWrites {
				time.Sleep(writeDelay)
			}
			got := len(readAll(t, reader))
			writes, lines = writes+min(got, 1), lines+got
			if i < eagerWrites && got != 1 {
				t.Fatalf("line %d had to wait", i)
			}
		}
		time.Sleep(gatherTime + writeDelay)
		if lines += len(readAll(t, reader)); lines != 500 || writes > eagerWrites+2 {
			t.Errorf("%d lines came in %d writes", lines, writes)
		}
		time.Sleep(gatherTime + lingerTime)
		if w.finish() != nil {
			t.Error("an idle writer keeps its goroutine")
		}
	})
}
