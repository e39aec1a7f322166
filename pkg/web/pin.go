package web

import (
	"context"
	"errors"

	"github.com/mcpkit/mcpkit/pkg/manager"
)

func (a api) toolChanges(ctx context.Context, q request) (any, error) {
	q.emit("Asking " + q.Name + " for its tools…")
	return a.Changes(ctx, q.Name)
}

// accept takes the tools that the user was shown as the baseline for detecting later changes. It leaves an unpinned server unpinned.
func (a api) accept(ctx context.Context, q request) (any, error) {
	server, err := a.describe(ctx, q.Name)
	if err == nil {
		err = a.Pin(ctx, q.Name, manager.Changes{Digest: q.Digest})
	}
	if err == nil && !server.Pinned {
		err = a.Unpin(context.WithoutCancel(ctx), q.Name)
	}
	return note("Accepted the tools of %s.", q.Name), err
}

// setPinned never pins a change that the user has not seen.
func (a api) setPinned(ctx context.Context, q request) (any, error) {
	if !q.Enabled {
		return outcome{}, a.Unpin(ctx, q.Name)
	}
	changes, err := a.Changes(ctx, q.Name)
	if err != nil {
		return nil, err
	}
	if len(changes.Tools) > 0 {
		return nil, errors.New(q.Name + " was not pinned, since its tools have changed; review the changes first")
	}
	return outcome{}, a.Pin(ctx, q.Name, changes)
}
