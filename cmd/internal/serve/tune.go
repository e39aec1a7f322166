package serve

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

const (
	// gcPercent keeps the heap of a bridge near 2 MiB in place of Go's 4. There is one for each server of each conversation.
	gcPercent = 50
	// launchGCPercent lets a launch with 50 cached servers finish before the first collection.
	launchGCPercent = 150
	// launchTime is how long a bridge counts as launching if no host lists its tools.
	launchTime = 100 * time.Millisecond
	// listDelivery is the time for writing the first tool list, and otherListsWait for the lists that follow it.
	listDelivery   = 2 * time.Millisecond
	otherListsWait = time.Second
)

// Tune sets Go's runtime up for a process that relays on pipes or sockets, unless the environment has chosen.
// It mostly waits, and handing a message from one thread to another costs more than relaying it.
func Tune() {
	keepHeapSmall()
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(1)
	}
}

// TuneForLaunch is for a bridge that is about to read many servers' lists. [Run] undoes it.
func TuneForLaunch() { setGCPercent(launchGCPercent) }

func keepHeapSmall() { setGCPercent(gcPercent) }

func setGCPercent(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// afterLaunch calls tune once the first tool list is out, since that is faster with all processors and no collection.
// It then gives back what launching has left behind, which a bridge that is never used would never collect.
func afterLaunch(ctx context.Context, listed <-chan struct{}, tune func()) {
	select {
	case <-listed:
		time.Sleep(listDelivery)
	case <-time.After(launchTime):
	}
	tune()
	select {
	case <-listed:
		time.AfterFunc(otherListsWait, debug.FreeOSMemory)
	case <-ctx.Done():
	}
}
