package edit

import (
	"runtime"
	"runtime/debug"
	"sync"
)

// large is the size above which copies of a text justify extra garbage collection.
const large = 4 << 20

// MakeRoomToCopy is called before a file's text is copied. If the text is large, it first frees the copies
// that are no longer in use, which the collector would otherwise notice only after the new one is made.
func MakeRoomToCopy(text []byte) {
	if len(text) >= large {
		debug.FreeOSMemory()
	}
}

// largeTexts counts the large texts that are in memory, and holds the collector's setting from before the first.
var largeTexts struct {
	sync.Mutex
	count, gcPercent int
}

// collectEagerlyFor makes garbage collection more frequent for as long as a large text is in memory. Each edit copies
// the text, and by default Go would let the heap grow to twice the size of the copies that are in use.
func collectEagerlyFor(text []byte) {
	const eagerPercent = 10
	if len(text) < large {
		return
	}
	largeTexts.Lock()
	defer largeTexts.Unlock()
	if largeTexts.count++; largeTexts.count == 1 {
		largeTexts.gcPercent = debug.SetGCPercent(eagerPercent)
	}
	runtime.AddCleanup(&text[0], func(struct{}) {
		largeTexts.Lock()
		defer largeTexts.Unlock()
		if largeTexts.count--; largeTexts.count == 0 {
			debug.SetGCPercent(largeTexts.gcPercent)
		}
	}, struct{}{})
}
