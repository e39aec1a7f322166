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
	// collectorBytes is about what Go's garbage collector takes for its own tables and threads when it first runs.
	collectorBytes = 1500 << 10
	// otherListsWait is the time for a host to fetch the lists that follow its first tool list.
	otherListsWait = time.Second
)

// KeepHeapSmall sets Go's garbage collector up for a process that mostly waits, unless GOGC has chosen otherwise.
func KeepHeapSmall() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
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

// freeMemoryIfItPays leaves a heap alone that is smaller than what collecting it would cost.
func freeMemoryIfItPays() {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	if stats.TotalAlloc > collectorBytes {
		debug.FreeOSMemory()
	}
}
