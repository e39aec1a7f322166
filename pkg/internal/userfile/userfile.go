// Package userfile reads and replaces the text files that people and other programs own.
package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxConfigBytes = 32 << 20

// Read returns the text of a config file as UTF-8 without a byte order mark.
// The error for a missing file matches [fs.ErrNotExist].
func Read(path string) ([]byte, error) { return ReadLimit(path, maxConfigBytes) }

// ReadLimit reads a file as [Read] does, but with the given limit on its size, which must be a whole number of MiB.
func ReadLimit(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	tooLarge := fmt.Errorf("%s is larger than the limit of %d MiB", path, limit>>20)
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > limit {
		return nil, tooLarge
	}
	// The buffer has the right size from the start, unless the file is a pipe or is growing.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(decoded(io.LimitReader(f, limit+1))); err != nil {
		return nil, err
	}
	if read, _ := f.Seek(0, io.SeekCurrent); max(read, int64(data.Len())) > limit {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

// decoded turns a file's bytes into UTF-8 without a byte order mark.
func decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Holds reports whether [Read] would return exactly this text, without keeping a second copy in memory.
func Holds(path string, text []byte) (bool, error) {
	f, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer f.Close()
	for r, piece := decoded(f), make([]byte, 64<<10); ; {
		n, err := r.Read(piece)
		rest, matches := bytes.CutPrefix(text, piece[:n])
		switch text = rest; {
		case !matches || errors.Is(err, io.EOF):
			return matches && len(text) == 0, nil
		case err != nil:
			return false, err
		}
	}
}

// Resolve follows symlinks to the file that a write to path should replace, which need not exist.
func Resolve(path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return resolved, err
	}
	target, err := os.Readlink(path)
	if err != nil {
		return path, nil // Not a dangling link, just a new file.
	}
	if !filepath.IsAbs(target) {
		dir, err := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil {
			return "", err
		}
		target = filepath.Join(dir, target)
	}
	return Resolve(target)
}

// StatePath returns a path in ~/.mcpkit, where mcpkit keeps its own state. The location depends only on the home
// directory, because hosts strip other variables and every process must agree on it.
func StatePath(elem ...string) (string, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(append([]string{home, ".mcpkit"}, elem...)...), nil
}
