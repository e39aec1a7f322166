package unity

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	// DefaultWait is how long activation and calls wait for an Editor that is importing or reloading.
	DefaultWait = 2 * time.Minute
	// reloadWait replaces a longer wait if the project is not seen to be open. A reload takes about 20 s.
	reloadWait = 45 * time.Second
)

// intercept holds each call back until the project's own Editor is there to take it. Once a call has been sent,
// the server's failure does not say whether it ran, so it could be neither sent again nor safely repeated by the model.
func (s *Session) intercept(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	ctx := call.Context()
	if call.Server != s.opts.Server.Name || isOwnCall(ctx) {
		next(call, reply)
		return
	}
	go func() {
		stopProgress := bridge.KeepInformed(ctx, waitingMessage)
		if _, err := s.awaitEditor(ctx, false); err != nil {
			stopProgress()
			reply(bridge.Answer{Err: fmt.Errorf("%w\nThe call did not run.", err)})
			return
		}
		s.noteCall(bridge.HostID(ctx), call.Tool, call.Arguments)
		next(call, func(answer bridge.Answer) {
			stopProgress()
			answer.Result = explainLoss(answer.Result)
			reply(answer)
		})
	}()
}

func waitingMessage(_ context.Context, elapsed time.Duration) string {
	return fmt.Sprintf("Waiting for the Unity Editor (%v)", elapsed)
}

// noteCall records which tools a host is using, and which the model switches by itself.
func (s *Session) noteCall(host, tool string, arguments json.RawMessage) {
	if !s.servesHosts.Load() {
		return
	}
	if tool != switchTool {
		s.claims.use(host, tool)
		return
	}
	_, wishes := member(gjson.ParseBytes(arguments), "tools")
	for _, wish := range wishes.Array() {
		_, name := member(wish, "name")
		if _, enabled := member(wish, "enabled"); enabled.Bool() {
			s.claims.use(host, name.Str)
			s.claims.noteSwitched(name.Str)
		} else {
			s.claims.drop(host, name.Str)
		}
	}
}

// awaitEditor returns once an Editor answers, or it is clear that waiting cannot help, in which case the next
// request will give the cause. It fails if the wait is over, or the Editor is another project's.
// With askAnyway, it asks for the Editor's project even where the answer decides nothing.
func (s *Session) awaitEditor(ctx context.Context, askAnyway bool) (sighting, error) {
	start := time.Now()
	for {
		a := s.currentAddress()
		seen := s.lookFor(ctx, a, askAnyway)
		hasProject := a.project.Dir != ""
		if ctx.Err() != nil {
			return seen, context.Cause(ctx)
		}
		if !seen.state.mayPass() {
			if hasProject {
				return seen, a.identify(seen).refusal()
			}
			return seen, nil
		}

		open, limit := hasProject && a.project.editorOpen(), cmp.Or(s.opts.Wait, DefaultWait)
		if !open {
			limit = min(limit, reloadWait)
		}
		switch {
		case seen.state == nothingListening && s.follow() == nil && s.currentAddress().editorName() != a.editorName():
			continue // The project has moved to another port.
		case seen.state == nothingListening && !open:
			return seen, nil
		case time.Since(start) >= limit:
			return seen, gaveUp(a, seen.state, limit)
		}
		bridge.ReportProgress(ctx, "Unity is importing or reloading")
		pause(ctx, pollGap)
		askAnyway = true // Another Editor may be the next to connect.
	}
}

func gaveUp(a address, state serverState, limit time.Duration) error {
	cause := errNoEditor
	if state != noEditor {
		cause = fmt.Errorf("%w (%s)", errNotReady, state.describe(a.mcp.Host))
	}
	return report.WithFixf(fmt.Errorf("%w, after %v of waiting", cause, limit), "try again when Unity is ready, which 'unitymcp wait' tells")
}

var errNotReady = errors.New("no Editor answers")

func (s *Session) lookFor(ctx context.Context, a address, askAnyway bool) sighting {
	switch {
	case a.mcp == nil:
		return s.lookOverStdio(ctx)
	case !askAnyway && (a.project.Dir == "" || s.editorIsNameless.Load()):
		return sighting{state: a.ping(ctx)}
	}
	seen := a.look(ctx)
	if seen.state == editorConnected {
		s.editorIsNameless.Store(seen.folder == "") // Each failed question would put an error in Unity's console.
	}
	return seen
}

// lookOverStdio stands in for the ping, which only a server on HTTP has.
func (s *Session) lookOverStdio(ctx context.Context) sighting {
	if e, active := s.editor(); active {
		result, _ := e.call(ctx, listTool, json.RawMessage(`{"regexSearch":"^$"}`)) // The next request will fail alike.
		if editorLost(result) {
			return sighting{state: noEditor}
		}
	}
	return sighting{state: editorConnected}
}
