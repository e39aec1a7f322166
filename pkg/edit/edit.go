// Package edit describes a change to another program's file, so that it can be shown before it is made.
package edit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// A Change replaces one file's text. Before and After are UTF-8 without a byte order mark;
// nil means that there is no file.
type Change struct {
	Path          string
	Before, After []byte
	// Private makes a new file readable by its owner alone.
	Private bool
	// Secrets are values to mask in the diff, in addition to those that are recognized by their keys.
	Secrets []string
}

// ErrChanged matches the error for a file that another program saved while we were editing it.
var ErrChanged = errors.New("try again")

// maxBytes is the size of the largest file. Claude Code keeps its history in its config, which can pass 100 MB.
const maxBytes = 512 << 20

// Open reads the file at path, which may be missing, into a Change that changes nothing yet.
func Open(path string) (Change, error) {
	text, err := userfile.ReadLimit(path, maxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return Change{Path: path}, nil
	}
	collectEagerlyFor(text)
	return Change{Path: path, Before: text, After: text}, err
}

// Empty reports whether the change leaves the file as it is.
func (c Change) Empty() bool {
	return bytes.Equal(c.Before, c.After) && (c.Before == nil) == (c.After == nil)
}

// Apply makes the change atomically and reads it back. It first copies an existing file to a private
// folder, and returns that copy's path. It refuses if the file has changed since it was read.
func (c Change) Apply() (backup string, err error) {
	if c.Empty() {
		return "", nil
	}
	if err := userfile.CheckReplaceable(c.Path); err != nil {
		return "", err
	}
	if c.Before != nil {
		if backup, err = backUp(c.Path); err != nil {
			return "", fmt.Errorf("back up %s: %w", c.Path, err)
		}
	}
	if err := c.replace(); err != nil {
		return backup, err
	}
	return backup, c.expect(c.After, "does not hold what we wrote; close the program that is rewriting it")
}

// replace writes or removes the file. It checks at the last possible moment that the file is unchanged, since the
// file's own program may save it at any time.
func (c Change) replace() error {
	unchanged := func() error {
		return c.expect(c.Before, "changed while we were reading it, and was left alone")
	}
	switch {
	case c.After == nil:
		if err := unchanged(); err != nil {
			return err
		}
		return os.Remove(c.Path)
	case c.Private:
		return userfile.WriteIf(c.Path, c.After, 0o600, unchanged)
	}
	return userfile.WriteIf(c.Path, c.After, 0o644, unchanged)
}

// expect returns an error unless the file holds text, and was not saved while that was checked.
func (c Change) expect(text []byte, otherwise string) error {
	before, _ := os.Stat(c.Path) // A missing file has no version.
	same, err := userfile.Holds(c.Path, text)
	if errors.Is(err, fs.ErrNotExist) {
		same = len(text) == 0
	} else if err != nil {
		return err
	}
	after, _ := os.Stat(c.Path)
	if !same || !userfile.SameVersion(before, after) {
		return fmt.Errorf("%s %s; %w", c.Path, otherwise, ErrChanged)
	}
	return nil
}
