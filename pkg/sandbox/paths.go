//go:build linux || darwin

package sandbox

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxLinks is how many symbolic links a path may lead through, as in Linux.
const maxLinks = 40

// A link is a symbolic link, at a path that has no other link in it.
type link struct{ path, target string }

// resolve is [filepath.EvalSymlinks] for an absolute path, and also returns the links that it has followed.
// If a part of the path is missing, it returns an error together with where the file would be.
func resolve(path string) (resolved string, links []link, err error) {
	resolved = "/"
	for rest := strings.Split(path, "/"); len(rest) > 0; {
		next := filepath.Join(resolved, rest[0])
		rest = rest[1:]
		info, err := os.Lstat(next)
		if err != nil {
			return filepath.Join(next, filepath.Join(rest...)), links, err
		}
		if info.Mode()&fs.ModeSymlink == 0 {
			resolved = next
			continue
		}
		target, err := os.Readlink(next)
		if err != nil || len(links) == maxLinks {
			return next, links, fmt.Errorf("cannot follow the symbolic link %s", next)
		}
		links = append(links, link{next, target})
		if filepath.IsAbs(target) {
			resolved = "/"
		}
		rest = append(strings.Split(target, "/"), rest...)
	}
	return resolved, links, nil
}

// realPath returns path without symbolic links, whether or not it exists.
func realPath(path string) string {
	resolved, _, _ := resolve(path)
	return resolved
}

// within reports whether path is dir or lies below it. Both must be clean.
func within(path, dir string) bool {
	return path == dir || dir == "/" || strings.HasPrefix(path, dir+"/")
}

// ancestors returns the folders above path, nearest first.
func ancestors(path string) (dirs []string) {
	for dir := filepath.Dir(path); dir != path; path, dir = dir, filepath.Dir(dir) {
		dirs = append(dirs, dir)
	}
	return dirs
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// holdsHome reports whether dir is the home or a folder above it. It compares files and not
// names, since macOS accepts a name in any letter case.
func holdsHome(dir, home string) bool {
	info, err := os.Stat(dir)
	return err == nil && slices.ContainsFunc(append(ancestors(home), home), func(candidate string) bool {
		other, err := os.Stat(candidate)
		return err == nil && os.SameFile(info, other)
	})
}

// matching returns the paths in dir whose names match a pattern. Unlike with [filepath.Glob], dir may have any name.
func matching(dir, pattern string) (paths []string) {
	names, _ := fs.Glob(os.DirFS(dir), pattern) // The patterns are ours, and valid.
	for _, name := range names {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}
