package bridge

import (
	"context"
	"net/url"
	"path/filepath"
	"runtime"
	"strings"
	"time"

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
	if r == nil {
		return nil, nil
	}
	roots, err := r.fetchRoots(ctx)
	var uris []string
	for _, root := range wire.Elements(roots.answer.Get("roots")) {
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

const (
	// foldersWait is short because some hosts declare roots and never name them.
	foldersWait = 2 * time.Second
	// progressInterval is well below the time for which any host lets a call stay silent.
	progressInterval = 2 * time.Second
)

// Folders returns the local folders that the calling host names as its roots, or none if it does not.
// The context is as for [ReportProgress].
func Folders(ctx context.Context) (folders []string) {
	ctx, cancel := context.WithTimeout(ctx, foldersWait)
	defer cancel()
	uris, _ := Roots(ctx) // A host that fails to answer has named none.
	for _, uri := range uris {
		if folder := folderOf(uri, runtime.GOOS); folder != "" {
			folders = append(folders, filepath.Clean(folder))
		}
	}
	return folders
}

func folderOf(uri, system string) string {
	u, err := url.Parse(uri)
	switch {
	case err != nil || u.Scheme != "file":
		return ""
	case system != "windows":
		return u.Path
	case u.Host != "" && u.Host != "localhost":
		return "//" + u.Host + u.Path
	}
	return strings.TrimPrefix(u.Path, "/") // The drive letter comes after a slash.
}

// KeepInformed sends progress every few seconds until stop is called, so that the host does not take
// a long call for a lost one. The message is given the time so far, and may block until its context ends.
func KeepInformed(ctx context.Context, message func(ctx context.Context, elapsed time.Duration) string) (stop func()) {
	return keepInformed(ctx, message, ReportProgress)
}

func keepInformed(ctx context.Context, message func(context.Context, time.Duration) string, report func(context.Context, string)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	start := time.Now()
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(progressInterval):
			}
			if text := message(ctx, time.Since(start).Round(time.Second)); ctx.Err() == nil {
				report(ctx, text)
			}
		}
	}()
	return cancel
}
