package serve

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

// gcPercent keeps the heap of a bridge near 3 MiB in place of Go's 4. There is one for each server of each conversation.
const gcPercent = 70

// Tune sets Go's runtime up for a process that relays on pipes or sockets, unless the environment has chosen.
// It mostly waits, and handing a message from one thread to another costs more than relaying it.
func Tune() {
	keepHeapSmall()
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(1)
	}
}

func keepHeapSmall() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
}

// freeMemoryAfter gives back what starting has left behind. A bridge that is never used would never collect it.
func freeMemoryAfter(ctx context.Context, listed <-chan struct{}) {
	const otherListsWait = time.Second
	select {
	case <-listed:
		time.AfterFunc(otherListsWait, debug.FreeOSMemory)
	case <-ctx.Done():
	}
}
