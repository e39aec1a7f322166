package upstream

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// Each edit of a server makes a new cache file, so each new file is a time to delete old ones.
const (
	maxFilesOfServer = 8
	// maxCacheFiles leaves room for the most servers that there can be, each with its index.
	maxCacheFiles = 2500
	maxCacheBytes = 64 << 20
)

// markUsed keeps a file from being taken for an old one. It writes at most once an hour.
func markUsed(path string) {
	if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Hour {
		_ = os.Chtimes(path, time.Time{}, time.Now())
	}
}

// pruneCache makes room beside a server's new file: it deletes that server's oldest ones,
// and then the least recently used of all, as far as the limits demand.
func pruneCache(newFile, server string) {
	dir, newName := filepath.Split(newFile)
	pruneServer(dir, newName, server)

	entries, _ := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && info.Name() != newName {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var size int64
	for i, file := range files {
		size += file.Size()
		if i >= maxCacheFiles || size > maxCacheBytes {
			os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}

// pruneServer keeps an index of a server's files, latest first, since their names do not say whose they are.
func pruneServer(dir, newName, server string) {
	index := filepath.Join(dir, hashedName(server)+".index")
	text, _ := os.ReadFile(index)
	older := slices.DeleteFunc(strings.Fields(string(text)), func(name string) bool { return name == newName || name != filepath.Base(name) })
	names := append([]string{newName}, older...)
	kept := min(len(names), maxFilesOfServer)
	for _, name := range names[kept:] {
		os.Remove(filepath.Join(dir, name))
	}
	_ = userfile.WritePrivate(index, []byte(strings.Join(names[:kept], "\n")+"\n"))
}
