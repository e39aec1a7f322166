package edit

import (
	"runtime"
	"runtime/debug"
	"sync"
)

// largeTexts counts the large texts that are in memory, and holds the collector's setting from before the first.
var largeTexts struct {
	sync.Mutex
	count, gcPercent int
}

// collectEagerlyFor makes garbage collection more frequent for as long as a large text is in memory. Each edit copies
// the text, and by default Go would let the heap grow to twice the size of the copies that are in use.
func collectEagerlyFor(text []byte) {
	const large, eagerPercent = 4 << 20, 10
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
