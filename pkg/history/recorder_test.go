package history

import (
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func TestAReleasedLineIsReadWholeAndACutOneIsSkipped(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	const released = `{"time":"2001-09-09T01:46:40.000005Z","host":"a\"\n\u0000é","server":"s","tool":"t","ms":7,"outcome":"error",` +
		`"error":"\\","argumentBytes":1,"resultBytes":2,"arguments":{"a":9007199254740993},"result":"<r>"}`
	var lines []byte
	for end := range len(released) + 1 {
		lines = append(lines, released[:end]+"\n"...)
	}
	dir := filepath.Join(home, ".mcpkit", "history")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "000001.jsonl"), lines, 0o600); err != nil {
		t.Fatal(err)
	}
	want := []Call{{
		Time: time.Unix(1e9, 5000).UTC(), Host: "a\"\n\x00é", Server: "s", Tool: "t", Millis: 7, Outcome: "error", Error: `\`,
		ArgumentBytes: 1, ResultBytes: 2, Arguments: json.RawMessage(`{"a":9007199254740993}`), Result: json.RawMessage(`"<r>"`),
	}}
	if got, err := Read(Query{}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

// recordedCall returns a recorder in a home of its own, and a function that passes it one call that is answered at once.
func recordedCall(b *testing.B) (*Recorder, func()) {
	home := b.TempDir()
	b.Setenv("HOME", home)
	b.Setenv("USERPROFILE", home)
	pool := bridge.New(bridge.Options{})
	b.Cleanup(pool.Close)
	pool.Mount(bridge.ServerConfig{Config: upstream.Config{Name: "github"}})
	r := Record(pool, slog.New(slog.DiscardHandler))
	call := &bridge.Call{Host: "claude-code", Server: "github", Tool: "search_repositories", Arguments: json.RawMessage(`{"query":"mcp"}`)}
	answer := bridge.Answer{Result: json.RawMessage(`{"content":[{"type":"text","text":"` + strings.Repeat("x", 100) + `"}]}`)}
	next := func(_ *bridge.Call, reply func(bridge.Answer)) { reply(answer) }
	return r, func() { r.intercept(call, next, func(bridge.Answer) {}) }
}

// BenchmarkRecording counts all of the work, the background's too: it waits for the
// writer before that could fall behind and drop a call. Run it with -cpu 1.
func BenchmarkRecording(b *testing.B) {
	r, call := recordedCall(b)
	b.ReportAllocs()
	for n := 1; b.Loop(); n++ {
		call()
		if n%10_000 == 0 {
			r.Flush()
		}
	}
	r.Flush()
}

func BenchmarkReadingAFullHistory(b *testing.B) {
	r, call := recordedCall(b)
	for range 10 {
		for range 10_000 {
			call()
		}
		r.Flush()
	}
	var calls []Call
	for b.Loop() {
		calls, _ = Read(Query{})
	}
	b.ReportMetric(float64(len(calls)), "calls")
}
