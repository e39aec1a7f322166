package serve

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

const (
	// gcPercent keeps the heap of a bridge near 2 MiB in place of Go's 4. There is a bridge for each server of each conversation.
	gcPercent = 50
	// otherListsWait is the time for a host to fetch the lists that follow its first tool list.
	otherListsWait = time.Second
)

// KeepHeapSmall sets Go's garbage collector up for a process that mostly waits, unless GOGC has chosen otherwise.
func KeepHeapSmall() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
}

// LimitProcessors saves memory in a bridge that serves one server to one host, unless GOMAXPROCS has chosen otherwise.
// Go keeps separate pages of its heap for each processor, and such a bridge has work for only two: one reads from the host,
// and one from the server. Call it before any goroutine starts.
func LimitProcessors() {
	const needed = 2
	if os.Getenv("GOMAXPROCS") == "" && runtime.GOMAXPROCS(0) > needed {
		runtime.GOMAXPROCS(needed)
	}
}

// freeMemoryOnceListed gives back what the launch has left behind, which a bridge that is never used would never collect.
func freeMemoryOnceListed(ctx context.Context, listed <-chan struct{}) {
	select {
	case <-listed:
		time.AfterFunc(otherListsWait, freeMemoryIfItPays)
	case <-ctx.Done():
	}
}

// freeMemoryIfItPays does nothing unless the garbage collector has already run. Its first run builds tables that are larger
// than the garbage of a small launch. So does [runtime.ReadMemStats], which is therefore not used here.
func freeMemoryIfItPays() {
	var stats debug.GCStats
	if debug.ReadGCStats(&stats); stats.NumGC > 0 {
		debug.FreeOSMemory()
	}
}
