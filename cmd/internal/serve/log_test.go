package serve

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestLoggingGoesOnWhileNobodyReads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, out := io.Pipe()
		q := &logQueue{out: out}
		line := strings.Repeat("x", 1023)
		for range 2 * maxUnwrittenLog / 1024 {
			fmt.Fprintln(q, line)
		}
		if q.flush(time.Second) {
			t.Error("lines that nobody has read count as written")
		}
		go func() {
			q.flush(time.Hour)
			out.Close()
		}()
		text, _ := io.ReadAll(in)
		written := strings.Count(string(text), line+"\n")
		want := fmt.Sprintf("not read: %d\n", 2*maxUnwrittenLog/1024-written)
		if len(text) > maxUnwrittenLog+4096 || !strings.HasSuffix(string(text), want) {
			t.Errorf("%d bytes end in %q, want %q", len(text), text[len(text)-60:], want)
		}
	})
}
