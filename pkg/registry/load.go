package registry

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// While an editor saves a file, the file is briefly missing, empty or truncated. Treating that as an empty registry
// would stop every server, and the next write would lose them all. So Load accepts such a state only after the file has
// not changed for settleTime.
const (
	settleTime = 250 * time.Millisecond
	// vanishTime is used instead of settleTime for a blank registry that had servers when it was last read.
	vanishTime = 2 * time.Second
	// truncateTime is the least time for which Load watches an empty file, since a file that has just been truncated
	// briefly keeps its old modification time. A file that had servers is watched for settleTime.
	truncateTime = 50 * time.Millisecond
	settleStep   = 10 * time.Millisecond
)

// Load reads the registry at path. A missing or empty file is an empty registry: see [File.IsBlank].
// If the file looks as if it is being saved, Load waits up to two seconds for that to end.
func Load(path string) (*File, error) {
	for start := time.Now(); ; time.Sleep(settleStep) {
		readAt := time.Now()
		f, err := read(path)
		if err == nil && !f.IsBlank() {
			return f, nil
		}
		quiet, watch := settleTime, truncateTime
		if err == nil && hadServers(path) {
			quiet, watch = vanishTime, settleTime
		}
		justEmptied := err == nil && f.existed && time.Since(start) < watch
		if time.Since(start) >= vanishTime || !justEmptied && !changedSince(path, readAt.Add(-quiet)) {
			return f, err
		}
	}
}

// IsBlank reports whether the file was missing or empty when it was read. Servers can be added to a blank registry. But
// a blank file does not prove that the user wants no servers, so callers must not delete anything because of it.
func (f *File) IsBlank() bool { return len(bytes.TrimSpace(f.read)) == 0 }

// changedSince reports whether the file was modified after moment. For a missing file it checks the folder, whose
// modification time changes when a file is moved away.
func changedSince(path string, moment time.Time) bool {
	info, err := os.Stat(path)
	if err != nil {
		info, err = os.Stat(filepath.Dir(Identity(path)))
	}
	return err == nil && info.ModTime().After(moment)
}

func read(path string) (*File, error) {
	text, readErr := userfile.Read(path)
	if readErr != nil && !errors.Is(readErr, fs.ErrNotExist) {
		return nil, readErr
	}
	f, err := Parse(path, text)
	if err == nil {
		f.existed = readErr == nil
	}
	return f, err
}

// Identity returns the canonical path of the registry at an absolute path. It is the same whichever symlinks lead to
// the file.
func Identity(path string) string { return userfile.Canonical(path) }

// StateName returns the name under which ~/.mcpkit keeps what belongs to the registry with this [Identity].
func StateName(identity string) string {
	sum := sha256.Sum256([]byte(identity))
	return fmt.Sprintf("%x", sum[:16])
}

// LastGoodPath returns where the last readable text of the registry with this [Identity] is kept.
func LastGoodPath(identity string) (string, error) {
	return userfile.StatePath("last-good", StateName(identity)+".json")
}

// LoadLastGood returns the registry as [File.KeepAsLastGood] last saw it.
func LoadLastGood(path string) (*File, error) {
	copyPath, err := LastGoodPath(Identity(path))
	if err != nil {
		return nil, err
	}
	text, err := userfile.Read(copyPath)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

func hadServers(path string) bool {
	last, err := LoadLastGood(path)
	return err == nil && len(last.Servers) > 0
}

// HasOnlyMisplacedServers reports whether the file is valid but its servers are not read, as after a typo in "mcpServers".
func (f *File) HasOnlyMisplacedServers() bool { return len(f.Servers) == 0 && len(f.Warnings) > 0 }

// KeepAsLastGood keeps a private copy of the registry, for use while the file is broken.
// A file that is blank, or whose servers are misplaced, never replaces the copy.
func (f *File) KeepAsLastGood() {
	if !f.IsBlank() && !f.HasOnlyMisplacedServers() {
		f.writeLastGood()
	}
}

func (f *File) writeLastGood() {
	path, err := LastGoodPath(Identity(f.Path))
	if err != nil {
		return
	}
	kept, _ := userfile.Read(path) // A missing copy is an empty one.
	if text := f.Text(); !bytes.Equal(kept, text) {
		_ = userfile.WritePrivate(path, text) // Without the copy, a broken registry is only reported.
	}
}

// LastGoodCopies returns the last good copy of each registry that has been read. The Path of each is that of the copy.
func LastGoodCopies() (files []*File) {
	dir, _ := userfile.StatePath("last-good")
	entries, _ := os.ReadDir(dir) // Without the folder, no registry has been read.
	for _, entry := range entries {
		if f, err := read(filepath.Join(dir, entry.Name())); err == nil {
			files = append(files, f)
		}
	}
	return files
}

// Others returns what is known of the registries other than the one at path: the user's own, and the last good copies.
func Others(path string) []*File {
	own, _ := LastGoodPath(Identity(path))
	files := slices.DeleteFunc(LastGoodCopies(), func(f *File) bool { return f.Path == own })
	if users, err := DefaultPath(); err == nil && Identity(users) != Identity(path) {
		if f, err := read(users); err == nil {
			files = append(files, f)
		}
	}
	return files
}
