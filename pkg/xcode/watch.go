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

// recheckInterval is how long we keep reporting progress before we check again that Xcode still answers.
const recheckInterval = time.Minute

// A watcher tracks which calls Xcode has not answered yet, whether Xcode answers at all, and whether it has approved
// this program.
type watcher struct {
	view   *bridge.View
	server *upstream.Server
	config Config

	mu    sync.Mutex
	calls map[*bridge.Call]callInFlight
	// approvalStep is the next step if Xcode refused the latest call for want of approval, and otherwise "".
	approvalStep string
}

type callInFlight struct {
	Tool  string `json:"tool"`
	AgeMs int64  `json:"ageMs"`
	since time.Time
}

// intercept records each call while it is in flight, and sends progress notifications so that the host does not time
// out during a long build.
func (w *watcher) intercept(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	if call.IsInternal() {
		next(call, func(answer bridge.Answer) {
			w.noteApproval(answer)
			reply(answer)
		})
		return
	}
	w.mu.Lock()
	w.calls[call] = callInFlight{Tool: call.Tool, since: time.Now()}
	w.mu.Unlock()
	stopProgress := bridge.KeepInformed(call.Context(), w.progressOf(call.Tool))
	next(call, func(answer bridge.Answer) {
		stopProgress()
		w.noteApproval(answer)
		w.mu.Lock()
		delete(w.calls, call)
		w.mu.Unlock()
		reply(answer)
	})
}

// noteApproval remembers whether Xcode has refused a call for want of approval.
func (w *watcher) noteApproval(answer bridge.Answer) {
	if answer.Err != nil {
		return // Xcode has said nothing.
	}
	var step string
	if answer.Outcome() == bridge.Failed {
		step = nextStep(messageOf(answer.Result))
	}
	if step != approvalStep && step != pendingStep {
		step = ""
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.approvalStep = step
}

// awaitedApproval returns the next step if Xcode refused the latest call for want of approval, and otherwise "".
func (w *watcher) awaitedApproval() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.approvalStep
}

// progressOf returns the function that produces a call's progress messages. That function blocks while Xcode does not
// even list its tools, so that the host's timeout still ends a call to a bridge that has hung.
func (w *watcher) progressOf(tool string) func(context.Context, time.Duration) string {
	trustedUntil := recheckInterval
	return func(ctx context.Context, elapsed time.Duration) string {
		if w.server.State() != upstream.Connected {
			return fmt.Sprintf("Waiting for Xcode, which may be asking for approval (%v)", elapsed)
		}
		if elapsed >= trustedUntil {
			_ = w.server.Refresh(ctx) // Any answer will do.
			trustedUntil = elapsed + recheckInterval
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

// answers reports whether Xcode responds before ctx ends. Xcode's bridge answers a handshake or a ping by itself, so
// this lists the tools instead. While calls are waiting, or after a refusal that the user may since have approved, it
// also calls a cheap tool that only lists workspaces.
func (w *watcher) answers(ctx context.Context) bool {
	_ = w.server.Refresh(ctx) // A failure is an answer too, and the server's state shows it.
	names := toolNames(w.server.AllTools())
	light := slices.IndexFunc(names, func(name string) bool { return name == byWorkspace.listTool || name == byTab.listTool })
	if light >= 0 && (len(w.inFlight()) > 0 || w.awaitedApproval() != "") {
		_, _ = ask(ctx, w.view, names[light]) // The interceptor notes what the answer says of approval.
	}
	return ctx.Err() == nil
}
