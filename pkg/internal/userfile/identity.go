package userfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"
)

// Canonical returns the same string for every path to a file or folder, for use as a key. The result is absolute and
// has no symlinks. Each name in it is spelled as it is on disk, even on a file system that ignores letter case or
// Unicode form. Parts that do not exist yet are kept as given.
func Canonical(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := Resolve(path); err == nil {
		path = resolved
	}
	if _, err := os.Lstat(path); err != nil && filepath.Dir(path) != path {
		return filepath.Join(Canonical(filepath.Dir(path)), filepath.Base(path))
	}
	return withStoredNames(path)
}

// Same reports whether two paths lead to one file or folder, which need not exist yet.
// Unlike a comparison of [Canonical] paths, it also sees through a bind mount.
func Same(a, b string) bool {
	if a == b || a == "" || b == "" {
		return a == b
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB)
	}
	return Canonical(a) == Canonical(b)
}

// withStoredNames corrects the spelling of each name in a path that exists and has no symlinks.
func withStoredNames(path string) string {
	dir, name := filepath.Dir(path), filepath.Base(path)
	if dir == path {
		return path
	}
	if info, err := os.Lstat(path); err == nil && hasOtherSpellings(dir, name) {
		name = storedName(dir, name, info)
	}
	return filepath.Join(withStoredNames(dir), name)
}

// hasOtherSpellings reports whether the file system may store name with a different spelling. The check avoids reading
// the whole folder on case-sensitive file systems, which are usual on Linux.
func hasOtherSpellings(dir, name string) bool {
	if utf8.RuneCountInString(name) != len(name) {
		return true
	}
	other := strings.ToUpper(name)
	if other == name {
		other = strings.ToLower(name)
	}
	_, err := os.Lstat(filepath.Join(dir, other))
	return other != name && err == nil
}

// storedName returns the name under which dir lists the file that name has led to.
func storedName(dir, name string, file fs.FileInfo) string {
	entries, _ := os.ReadDir(dir) // In a folder that cannot be listed, the name stays as it is.
	for _, entry := range entries {
		if entry.Name() == name {
			return name
		}
	}
	for _, entry := range entries {
		if info, err := os.Lstat(filepath.Join(dir, entry.Name())); err == nil && os.SameFile(info, file) {
			return entry.Name()
		}
	}
	return name
}
