package unity

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/mcpkit/mcpkit/pkg/report"
)

const pollGap = 250 * time.Millisecond

var errNoEditor = errors.New("Unity's server is up, but no Editor answers: it is reloading, busy or closed")

// Wait returns once the project's Editor answers. It fails when ctx ends, and at once where waiting cannot
// help, as when the Editor is another project's. The warning says if that cannot be told.
func (p Project) Wait(ctx context.Context) (warning string, err error) {
	waitingFor := errNoEditor
	for ctx.Err() == nil {
		a, err := p.locate() // Afresh, since the plugin writes its config while it is imported.
		if err != nil {
			return "", err
		}
		seen := a.look(ctx)
		switch {
		case ctx.Err() != nil:
		case seen.state == editorConnected, seen.state == noPing && a.mayLackPing:
			who := a.identify(seen)
			return who.doubt(), who.refusal()
		case seen.state.mayPass():
			waitingFor = errors.New(seen.state.describe(a.mcp.Host))
		default:
			return "", report.WithFixf(errors.New(seen.state.describe(a.mcp.Host)), "run: unitymcp check")
		}
		pause(ctx, pollGap)
	}
	fix := "look for a dialog or a compile error in Unity, or run: unitymcp check"
	if !p.editorOpen() {
		fix = "the project seems to be closed, so run: unitymcp open"
	}
	return "", report.WithFixf(fmt.Errorf("%w: %w", context.Cause(ctx), waitingFor), "%s", fix)
}

// pause waits for a while, or until ctx ends.
func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
