package unity

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	// DefaultWait is how long activation and calls wait for an Editor that is importing or reloading.
	DefaultWait = 2 * time.Minute
	// reloadWait caps the wait if the project does not appear to be open. A reload takes about 20 s.
	reloadWait = 45 * time.Second
	// dialogWait caps the wait if the main thread is blocked and the log is not growing. An import writes to the log,
	// so a quiet log points to a dialog.
	dialogWait = 15 * time.Second
)

var errNoEditor = errors.New("Unity's server is up, but no Editor answers: it is reloading, busy or closed")

// A need says what a caller requires of the Editor before it goes on.
type need struct {
	// mainThread is set if the Editor's main thread must answer.
	mainThread bool
	// projectName is set to ask the Editor which project it has open, even when the answer is not needed to identify
	// the Editor.
	projectName bool
}

// A notReadyError reports that a wait for the Editor ended without an answer.
type notReadyError struct {
	diagnosis
	state serverState
}

// awaitEditor returns once an Editor answers. It fails if that Editor has another project open, if the wait times out,
// or at once if waiting cannot help. It returns nil in cases where the next request will fail with a clearer error,
// such as a refused token.
func (s *Session) awaitEditor(ctx context.Context, n need) (observation, error) {
	start := time.Now()
	seen := s.observe(ctx, s.currentAddress(), n)
	for ctx.Err() == nil {
		a := s.currentAddress()
		hasProject := a.project.Dir != ""
		if hasProject && (!seen.state.isTransient() || seen.folder != "") {
			if err := a.identify(seen).refusal(); err != nil {
				return seen, err
			}
		}
		if !seen.state.isTransient() {
			return seen, nil
		}
		if seen.state == nothingListening && s.follow() == nil && s.currentAddress().editorName() != a.editorName() {
			seen = s.observe(ctx, s.currentAddress(), n) // The project has moved to another port.
			continue
		}

		d, deadline := a.diagnose(seen.state), start.Add(s.waitLimit(a, seen.state))
		switch {
		case d.final:
			return seen, report.WithFix(notReadyError{d, seen.state}, d.fix)
		case seen.state == nothingListening && (!hasProject || !a.project.editorOpen()):
			return seen, nil
		case !time.Now().Before(deadline):
			d.cause = fmt.Sprintf("after %v of waiting, %s", time.Since(start).Round(100*time.Millisecond), d.cause)
			return seen, report.WithFix(notReadyError{d, seen.state}, d.fix)
		}
		bridge.ReportProgress(ctx, "Waiting, because "+d.cause)

		// The server can hold a probe for up to 15 s, so give the probe the wait's deadline.
		rest, cancel := context.WithDeadline(ctx, deadline)
		pause(rest, pollGap)
		n.projectName = true // Another Editor may be the next to connect.
		if next := s.observe(rest, s.currentAddress(), n); rest.Err() == nil {
			seen = next
		}
		cancel()
	}
	return seen, context.Cause(ctx)
}

// waitLimit returns how long it is worth waiting for an Editor in this state.
func (s *Session) waitLimit(a address, state serverState) time.Duration {
	limit := cmp.Or(s.opts.Wait, DefaultWait)
	if a.project.Dir == "" || !a.project.editorOpen() {
		return min(limit, reloadWait)
	}
	if state == editorBusy {
		if log := a.project.readLog(); log.path != "" && time.Since(log.modified) > dialogWait {
			return min(limit, dialogWait)
		}
	}
	return limit
}

// observe probes the Editor once.
//
// The Editor is asked for its project before every call, because the plugin gives no reliable sign that a different
// Editor has connected. An Editor that takes over the server receives calls at once. It announces its tools only
// afterwards, in a notification that we miss if our stream is reconnecting.
func (s *Session) observe(ctx context.Context, a address, n need) observation {
	switch {
	case a.mcp == nil:
		return s.observeOverStdio(ctx)
	case !n.projectName && (a.project.Dir == "" || s.cannotNameProject(a)):
		return observation{state: a.ping(ctx)}
	}
	announcements := s.announcements.Load()
	look := a.lookWithoutMainThread
	if n.mainThread {
		look = a.look
	}
	seen := look(ctx)
	if seen.state == editorConnected && ctx.Err() == nil {
		s.lastProjectAnswer.note(a, seen.folder, announcements)
	}
	if seen.state == editorBusy && !n.mainThread && a.project.Dir != "" {
		// This Editor cannot name its project while its main thread is blocked. Fall back on its last answer, or on the
		// projects' lock files.
		folder, asked, current := s.lastProjectAnswer.latest(a, s.announcements.Load())
		if current || !asked && a.identify(seen).owner == ownEditor {
			return observation{editorConnected, folder}
		}
	}
	return seen
}

// observeOverStdio probes the Editor with a harmless tool call, since only a server on HTTP has the ping route.
func (s *Session) observeOverStdio(ctx context.Context) observation {
	if e, active := s.editor(); active {
		result, _ := e.call(ctx, listTool, json.RawMessage(`{"regexSearch":"^$"}`)) // The next request will fail in the same way.
		if editorLost(result) {
			return observation{state: noEditor}
		}
	}
	return observation{state: editorConnected}
}

// noteAnnouncement is called when the server announces that its tools have changed, which happens when an Editor
// connects or a tool is switched. It asks the Editor for its project again right away, before the Editor has a chance
// to become blocked.
func (s *Session) noteAnnouncement() {
	s.announcements.Add(1)
	if a := s.currentAddress(); a.project.Dir != "" {
		go s.observe(context.Background(), a, need{projectName: true})
	}
}

// cannotNameProject reports whether the Editor at an address has failed to name its project since the server's
// latest announcement. Such an Editor is not asked before each call, because each failed question puts an error in
// Unity's console. After an announcement it is asked again, because another Editor may have connected.
func (s *Session) cannotNameProject(a address) bool {
	folder, _, current := s.lastProjectAnswer.latest(a, s.announcements.Load())
	return current && folder == ""
}

// lastProjectAnswer remembers which project the Editor last said that it has open. It is safe for concurrent use.
type lastProjectAnswer struct {
	mu            sync.Mutex
	editor        string // the editorName of the address that was asked, or "" before the first answer
	folder        string // "" if the Editor could not say
	announcements int64  // how many the server had made when the question was sent
}

func (n *lastProjectAnswer) note(a address, folder string, announcements int64) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if announcements >= n.announcements {
		n.editor, n.folder, n.announcements = a.editorName(), folder, announcements
	}
}

// latest returns the folder that the Editor at an address named last, whether it has been asked at all,
// and whether that answer is newer than the server's latest announcement.
func (n *lastProjectAnswer) latest(a address, announcements int64) (folder string, asked, current bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.editor != a.editorName() {
		return "", false, false
	}
	return n.folder, true, n.announcements == announcements
}
