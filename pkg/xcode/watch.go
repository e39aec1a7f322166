package xcode

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// trustFor is how long we report progress before we make sure again that Xcode still answers.
const trustFor = time.Minute

// A watcher knows which calls Xcode has yet to answer, and whether it answers at all.
type watcher struct {
	view   *bridge.View
	server *upstream.Server

	mu    sync.Mutex
	calls map[*bridge.Call]callInFlight
}

type callInFlight struct {
	Tool  string `json:"tool"`
	AgeMs int64  `json:"ageMs"`
	since time.Time
}

// intercept notes each call while it is in flight, and keeps its caller from timing out on a silent build.
func (w *watcher) intercept(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	if isOwnCall(call.Context()) {
		next(call, reply)
		return
	}
	w.mu.Lock()
	w.calls[call] = callInFlight{Tool: call.Tool, since: time.Now()}
	w.mu.Unlock()
	stopProgress := bridge.KeepInformed(call.Context(), w.progressOf(call.Tool))
	next(call, func(answer bridge.Answer) {
		stopProgress()
		w.mu.Lock()
		delete(w.calls, call)
		w.mu.Unlock()
		reply(answer)
	})
}

// progressOf returns the source of a call's progress messages. It falls silent while Xcode does not even
// list its tools, so that a host's timeout still ends a call to a bridge that has hung.
func (w *watcher) progressOf(tool string) func(context.Context, time.Duration) string {
	trustedUntil := trustFor
	return func(ctx context.Context, elapsed time.Duration) string {
		if w.server.Status().State != upstream.Connected {
			return fmt.Sprintf("Waiting for Xcode, which may be asking for approval (%v)", elapsed)
		}
		if elapsed >= trustedUntil {
			_ = w.server.Refresh(ctx) // Any answer will do.
			trustedUntil = elapsed + trustFor
		}
		return fmt.Sprintf("Xcode is working on %s (%v)", tool, elapsed)
	}
}

// inFlight returns the unanswered calls, oldest first.
func (w *watcher) inFlight() (calls []callInFlight) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, call := range w.calls {
		call.AgeMs = time.Since(call.since).Milliseconds()
		calls = append(calls, call)
	}
	slices.SortFunc(calls, func(a, b callInFlight) int { return cmp.Compare(b.AgeMs, a.AgeMs) })
	return calls
}

// answers reports whether Xcode answers before ctx ends. Its bridge answers a handshake or a ping by itself,
// so this lists the tools; and while calls are waiting, it tries one that costs Xcode nothing.
func (w *watcher) answers(ctx context.Context) bool {
	_ = w.server.Refresh(ctx) // A failure is an answer too, and the server's state shows it.
	names := toolNames(w.server.AllTools())
	light := slices.IndexFunc(names, func(name string) bool { return name == listWorkspacesTool || name == "XcodeListWindows" })
	if light >= 0 && len(w.inFlight()) > 0 {
		_, _ = ask(ctx, w.view, names[light]) // Likewise.
	}
	return ctx.Err() == nil
}
