package listcache

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

// A limit bounds how many entries a folder keeps, and their size.
type limit struct {
	entries int
	bytes   int64
}

var (
	// serverLimit leaves room for 50 projects with several hosts each.
	serverLimit = limit{400, 64 << 20}
	// cacheLimit leaves room for the most servers that a registry can have. Each edit of a server makes a new entry.
	cacheLimit = limit{2500, 512 << 20}
)

// prune makes room beside a new slot's file. Reading the whole cache takes time, so that is done only for a server's first slots.
func prune(newSlot string) {
	path := pathOf(newSlot)
	server, _, inFolder := strings.Cut(newSlot, "/")
	if !inFolder || serverLimit.apply(filepath.Dir(path), filepath.Base(path)) <= 1 {
		pruneServers(server)
	}
}

// nextPruning is the time, in Unix milliseconds, before which this process leaves a large cache as it is.
var nextPruning atomic.Int64

// pruneServers applies the limit of the whole cache. A large cache is read at most every ten seconds,
// or else filling it for each of many servers would take quadratic time.
func pruneServers(spared string) {
	const large, pause = 64, 10 * time.Second
	if time.Now().UnixMilli() >= nextPruning.Load() && cacheLimit.apply(pathOf(""), spared) > large {
		nextPruning.Store(time.Now().Add(pause).UnixMilli())
	}
}

// apply deletes the entries of a folder that were checked longest ago, as far as the limit demands.
// It spares the named entry, a history and hidden files, and returns how many others there were.
func (l limit) apply(dir, spared string) (others int) {
	type usage struct {
		name   string
		bytes  int64
		usedAt time.Time
	}
	var all []usage
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		u := usage{name: entry.Name()}
		if u.name == spared || u.name == "history.json" || strings.HasPrefix(u.name, ".") {
			continue
		}
		_ = filepath.WalkDir(filepath.Join(dir, u.name), func(_ string, file fs.DirEntry, err error) error {
			if err != nil || file.IsDir() {
				return nil //nolint:nilerr // What cannot be read counts as empty.
			}
			if info, err := file.Info(); err == nil {
				u.bytes += info.Size()
				if info.ModTime().After(u.usedAt) {
					u.usedAt = info.ModTime()
				}
			}
			return nil
		})
		all = append(all, u)
	}
	slices.SortFunc(all, func(a, b usage) int { return b.usedAt.Compare(a.usedAt) })
	var total int64
	for i, u := range all {
		total += u.bytes
		if i+1 >= l.entries || total > l.bytes {
			os.RemoveAll(filepath.Join(dir, u.name))
		}
	}
	return len(all)
}
