package manager

import (
	"encoding/json"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func TestALineIsWhatEncodingJSONWouldWrite(t *testing.T) {
	call := PastCall{
		Time: time.Unix(1e9, 5000).UTC(), Host: "a\"\n\x00é", Server: "s", Tool: "t", Millis: 7, Outcome: "error", Error: `\`,
		ArgumentBytes: 1, ResultBytes: 2, Arguments: json.RawMessage(`{"a":1}`), Result: json.RawMessage(`"r"`),
	}
	if want, _ := json.Marshal(call); string(call.appendJSON(nil)) != string(want) {
		t.Errorf("got  %s\nwant %s", call.appendJSON(nil), want)
	}
	line := call.appendJSON(nil)
	if got, ok := parseCall(line); !ok || !reflect.DeepEqual(got, call) {
		t.Errorf("it reads back as %+v", got)
	}
	for end := range line {
		if _, ok := parseCall(line[:end]); ok {
			t.Errorf("%s passes for a whole line", line[:end])
		}
	}
}

// recordedCall returns a recorder in a home of its own, and a function that passes it one call that is answered at once.
func recordedCall(b *testing.B) (*recorder, func()) {
	home := b.TempDir()
	b.Setenv("HOME", home)
	b.Setenv("USERPROFILE", home)
	pool := bridge.New(bridge.Options{Lazy: true})
	b.Cleanup(pool.Close)
	pool.Mount(upstream.Config{Name: "github"})
	r := record(pool, slog.New(slog.DiscardHandler))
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
			r.flush()
		}
	}
	r.flush()
}

func BenchmarkReadingAFullHistory(b *testing.B) {
	r, call := recordedCall(b)
	for range 10 {
		for range 10_000 {
			call()
		}
		r.flush()
	}
	var calls []PastCall
	for b.Loop() {
		calls, _ = new(Manager).History(HistoryQuery{})
	}
	b.ReportMetric(float64(len(calls)), "calls")
}
