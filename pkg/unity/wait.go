package unity

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	pollGap = 250 * time.Millisecond
	// launchTime is how long an Editor that was started just before Wait is given to replace the previous Editor's log.
	launchTime = 2 * time.Second
)

// Wait returns once the main thread of the project's Editor answers. It fails when ctx ends, or at once if waiting
// cannot help, as in Safe Mode. The warning is set if we cannot tell which project the answering Editor has open.
func (p Project) Wait(ctx context.Context) (warning string, err error) {
	start, wasOpen := time.Now(), false
	latest := diagnosis{cause: "the server did not say whether an Editor is connected", fix: "run: unitymcp check"}
	for ctx.Err() == nil {
		a, err := p.locate() // The config is read each time, since the plugin writes it during the import.
		if err != nil {
			return "", err
		}
		seen := a.look(ctx)
		switch {
		case ctx.Err() != nil:
			if seen.state == editorBusy {
				latest = a.diagnose(seen.state)
			}
			continue
		case seen.state == editorConnected, seen.state == noPing && a.mayLackPing:
			who := a.identify(seen)
			return who.doubt(), who.refusal()
		case seen.folder != "" && a.identify(seen).refusal() != nil:
			return "", a.identify(seen).refusal()
		case !seen.state.isTransient():
			return "", report.WithFixf(errors.New(seen.state.describe(a.mcp.Host)), "run: unitymcp check")
		}
		open := p.editorOpen()
		latest = a.diagnose(seen.state)
		if latest.final && (open || wasOpen || time.Since(start) > launchTime) {
			return "", latest.withFix()
		}
		if wasOpen && !open && exists(p.path(lockFile)) { // An Editor that quits or restarts removes its lock.
			return "", latest.withFix()
		}
		wasOpen = open
		pause(ctx, pollGap)
	}
	return "", fmt.Errorf("%w: %w", context.Cause(ctx), latest.withFix())
}

// pause waits for a while, or until ctx ends.
func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
