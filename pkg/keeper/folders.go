package keeper

import (
	"os"
	"sync"
)

// A process keeps its working folder even after the folder is deleted, and then sees it as empty. So a keeper exits
// when the folder of its project or its server has been deleted or replaced.

// folders remembers which folder was at each path when the keeper or its server started there.
type folders struct {
	mu   sync.Mutex
	seen map[string]os.FileInfo
}

// note records the folder that is at a path now. It ignores a path that is empty or leads nowhere.
func (f *folders) note(path string) {
	info, err := os.Stat(path)
	if err != nil {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.seen == nil {
		f.seen = map[string]os.FileInfo{}
	}
	if f.seen[path] == nil {
		f.seen[path] = info
	}
}

// replaced reports whether one of the folders has been deleted, or replaced by another.
func (f *folders) replaced() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	for path, before := range f.seen {
		if now, err := os.Stat(path); err != nil || !os.SameFile(before, now) {
			return true
		}
	}
	return false
}
