package userfile

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Write replaces the file's text atomically. A symlink stays a symlink, and an existing file keeps its
// owner, mode and byte order mark. A new file gets perm, and so do missing folders, plus search rights.
func Write(path string, text []byte, perm fs.FileMode) error {
	return WriteIf(path, text, perm, nil)
}

// WriteIf writes a file as [Write] does, unless ready returns an error. It calls ready at the last moment,
// and again if another program saves the file between that call and the rename. A nil ready checks nothing.
func WriteIf(path string, text []byte, perm fs.FileMode, ready func() error) error {
	path, err := Resolve(path)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), perm|perm&0o444>>2); err != nil {
		return err
	}
	data := transform.NewReader(bytes.NewReader(text), savedEncoding(path).NewEncoder())
	removeLeftovers(path, time.Minute) // A younger one may be another writer's.
	return replace(path, data, perm, ready)
}

// SameVersion reports whether a file has not been saved between two calls of stat. A nil result stands for a missing file.
func SameVersion(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size()
}

// WritePrivate atomically writes a file that holds secrets. Only its owner can read it afterwards,
// whatever mode an editor gave it.
func WritePrivate(path string, text []byte) error {
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o077 != 0 {
		if err := os.Chmod(path, info.Mode().Perm()&^0o077); err != nil {
			return err
		}
	}
	return Write(path, text, 0o600)
}

// CheckReplaceable returns an error if a user's file is read-only or has a hard link, since replacing the file would
// defeat either.
func CheckReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil // Either the file is new, or the write will report the same error.
	case info.Mode().Perm()&0o200 == 0:
		return fmt.Errorf("%s is read-only, and was left alone; make it writable, or make the change by hand", path)
	case hardLinked(path):
		return fmt.Errorf("%s has a hard link, which a safe edit would break, and was left alone; use a symlink instead, or make the change by hand", path)
	}
	return nil
}

// removeLeftovers deletes the temporary copies of a file that killed writers have left behind, if they are at least as
// old as age. Such a copy is named with a dot, the file's name and a long random number.
func removeLeftovers(path string, age time.Duration) {
	const leastDigits = 12
	dir := filepath.Dir(path)
	for _, entry := range hiddenEntries(dir) {
		number, found := strings.CutPrefix(entry.Name(), "."+filepath.Base(path))
		if !found || len(number) < leastDigits || strings.Trim(number, "0123456789") != "" {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) >= age {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// largeFolders maps each folder with many files to its latest *hiddenListing.
var largeFolders sync.Map

type hiddenListing struct {
	entries []fs.DirEntry
	readAt  time.Time
}

// hiddenEntries returns the entries of a folder whose names begin with a dot. A large folder is read at most
// every ten seconds, or else writing a file for each of many servers would take quadratic time.
func hiddenEntries(dir string) []fs.DirEntry {
	const large, validFor = 64, 10 * time.Second
	if known, found := largeFolders.Load(dir); found && time.Since(known.(*hiddenListing).readAt) < validFor {
		return known.(*hiddenListing).entries
	}
	entries, _ := os.ReadDir(dir) // Tidying up is no reason to fail.
	var hidden []fs.DirEntry
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			hidden = append(hidden, entry)
		}
	}
	if len(entries) > large {
		largeFolders.Store(dir, &hiddenListing{hidden, time.Now()})
	}
	return hidden
}

// savedEncoding returns the encoding that writes the file's byte order mark again.
func savedEncoding(path string) encoding.Encoding {
	head := make([]byte, 3)
	if f, err := os.Open(path); err == nil {
		_, _ = f.Read(head) // A short file has no mark.
		f.Close()
	}
	switch {
	case bytes.HasPrefix(head, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(head, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(head, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return encoding.Nop
}
