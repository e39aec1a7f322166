// Package caller helps the Unity and Xcode bridges deal with the host whose call they are serving.
// Each function takes the context of that call.
package caller

import (
	"context"
	"net/url"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
)

const (
	// rootsWait is short because some hosts declare roots and never name them.
	rootsWait = 2 * time.Second
	// beatGap is well below the time for which any host lets a call stay silent.
	beatGap = 2 * time.Second
)

// Folders returns the local folders that the host names as its roots, or none if it does not.
func Folders(ctx context.Context) (folders []string) {
	ctx, cancel := context.WithTimeout(ctx, rootsWait)
	defer cancel()
	uris, _ := bridge.Roots(ctx) // A host that fails to answer has named none.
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
	return keepInformed(ctx, message, bridge.ReportProgress)
}

func keepInformed(ctx context.Context, message func(context.Context, time.Duration) string, report func(context.Context, string)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	start := time.Now()
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(beatGap):
			}
			if text := message(ctx, time.Since(start).Round(time.Second)); ctx.Err() == nil {
				report(ctx, text)
			}
		}
	}()
	return cancel
}
