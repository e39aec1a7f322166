// Package edit describes a change to another program's file, so that it can be shown before it is made.
package edit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// A Change replaces one file's text. Before and After are UTF-8 without a byte order mark;
// nil means that there is no file.
type Change struct {
	Path          string
	Before, After []byte
	// Private makes a new file readable by its owner alone.
	Private bool
	// Secrets are values to mask in the diff, beyond those that their keys give away.
	Secrets []string
}

// Open reads the file at path, which may be missing, into a Change that changes nothing yet.
func Open(path string) (Change, error) {
	text, err := userfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Change{Path: path}, nil
	}
	text = append([]byte{}, text...) // An empty file is not a missing one.
	return Change{Path: path, Before: text, After: text}, err
}

// Empty reports whether the change leaves the file as it is.
func (c Change) Empty() bool {
	return bytes.Equal(c.Before, c.After) && (c.Before == nil) == (c.After == nil)
}

// Diff returns the change as a unified diff, with secrets masked.
func (c Change) Diff() string {
	// Masking comes first: a diff's context may hold a value without the flag that gives it away.
	mask := func(text []byte) string { return redact.Text(string(text), c.Secrets...) }
	return udiff.Unified(c.Path, c.Path, mask(c.Before), mask(c.After))
}

// Apply makes the change atomically and reads it back. It first copies an existing file to a private
// folder, and returns that copy's path. It refuses if the file has changed since it was read.
func (c Change) Apply() (backup string, err error) {
	if c.Empty() {
		return "", nil
	}
	if err := c.expect(c.Before, "changed while we were reading it, and was left alone; try again"); err != nil {
		return "", err
	}
	if c.Before != nil {
		if backup, err = backUp(c.Path); err != nil {
			return "", fmt.Errorf("back up %s: %w", c.Path, err)
		}
	}
	switch {
	case c.After == nil:
		err = os.Remove(c.Path)
	case c.Private:
		err = userfile.Write(c.Path, c.After, 0o600)
	default:
		err = userfile.Write(c.Path, c.After, 0o644)
	}
	if err != nil {
		return backup, err
	}
	return backup, c.expect(c.After, "does not hold what we wrote; close the program that is rewriting it and try again")
}

func (c Change) expect(text []byte, otherwise string) error {
	now, err := Open(c.Path)
	if err == nil && !bytes.Equal(now.Before, text) {
		return fmt.Errorf("%s %s", c.Path, otherwise)
	}
	return err
}

func backUp(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	dir, err := userfile.StatePath("backups")
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	f, err := os.CreateTemp(dir, time.Now().Format("20060102-150405")+"-*-"+filepath.Base(path))
	if err != nil {
		return "", err
	}
	_, err = f.Write(data)
	return f.Name(), errors.Join(err, f.Sync(), f.Close())
}
