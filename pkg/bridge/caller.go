package bridge

import (
	"context"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file holds what an interceptor or one of our own tools can do with its caller.

// progressStep is small, so that our own notices leave room for the server's count.
const progressStep = 1.0 / 1024

type requestKey struct{}

func (r *request) context() context.Context { return context.WithValue(r.ctx, requestKey{}, r) }

func requestOf(ctx context.Context) *request {
	r, _ := ctx.Value(requestKey{}).(*request)
	return r
}

// ReportProgress tells the caller that its call is still under way, if it asked for progress.
// The context is that of a [Tool]'s Run or of [Call.Context].
func ReportProgress(ctx context.Context, message string) {
	r := requestOf(ctx)
	if r == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.ownProgress = true
	r.notifyLocked("notifications/progress", wire.Object{}.WithText("message", message))
}

// progressLocked returns a progress notice as the host is to get it, or false if it wants none.
// The count must grow from each notice to the next, also where ours mix with the server's.
func (r *request) progressLocked(params wire.Object) (wire.Object, bool) {
	if r.progressToken == nil {
		return params, false
	}
	count := number(params.Get("progress"))
	if r.ownProgress && count <= r.progress {
		count = r.progress + progressStep
		params = params.With("progress", wire.Marshal(count))
	}
	r.progress = min(count, 1e12) // This keeps a step from being lost to rounding, and infinity out.
	return params.With("progressToken", r.progressToken), true
}

// Roots asks the calling host for its roots, and returns their URIs. It returns none if the host
// has none. The context is as for [ReportProgress].
func Roots(ctx context.Context) ([]string, error) {
	r := requestOf(ctx)
	if r == nil || !r.has("roots") {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, rootsWait)
	defer cancel()
	answer, err := r.host.fetchRoots(ctx, r.askHost)
	var uris []string
	for _, root := range wire.Elements(answer.Get("roots")) {
		uris = append(uris, wire.Split(root).Text("uri"))
	}
	return uris, err
}

// HostID tells the calling host from the bridge's other hosts. Those that have no connection or
// session are told apart only by their names. The context is as for [ReportProgress].
func HostID(ctx context.Context) string {
	r := requestOf(ctx)
	switch {
	case r == nil:
		return ""
	case r.host == nil:
		return "/" + r.hostName
	}
	return r.host.memory.id + "/" + r.hostName
}
