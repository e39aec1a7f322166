// Package journal is a private, bounded log of lines that any number of processes append to.
//
// It is a folder of numbered files. Everyone appends to the newest, in single writes that the system
// keeps apart, and whoever finds it full begins the next and deletes the oldest. No file is ever
// renamed or rewritten, so nobody needs a lock, and a process that is killed holds up no other.
package journal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const (
	// fileBytes is the size at which a file counts as full.
	fileBytes = 1 << 20
	// maxFiles is how many files are kept.
	maxFiles = 8

	suffix = ".jsonl"
	// offMarker is the name of the file whose presence stops all writing.
	offMarker = "off"
)

// A Dir is the folder of a journal. It is made by the first write.
type Dir string

func (d Dir) file(number int) string {
	return filepath.Join(string(d), fmt.Sprintf("%06d%s", number, suffix))
}

// list returns the numbers of the files in order, and whether writing is switched off.
func (d Dir) list() (numbers []int, off bool, err error) {
	entries, err := os.ReadDir(string(d))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false, nil
	}
	for _, entry := range entries {
		off = off || entry.Name() == offMarker
		digits, isOurs := strings.CutSuffix(entry.Name(), suffix)
		if number, err := strconv.Atoi(digits); isOurs && err == nil {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers, off, err
}

// Off reports whether writing is switched off.
func (d Dir) Off() bool {
	_, off, _ := d.list() // Reading it reports the fault.
	return off
}

// SetOff switches writing off or on, for every process.
func (d Dir) SetOff(off bool) error {
	marker := filepath.Join(string(d), offMarker)
	if !off {
		return os.RemoveAll(marker)
	}
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return err
	}
	return os.WriteFile(marker, nil, 0o600)
}

// Clear deletes every line. It begins a new file, so that readers do not take it for one that they have read.
func (d Dir) Clear() error {
	numbers, _, err := d.list()
	if err != nil || len(numbers) == 0 {
		return err
	}
	failures := []error{os.WriteFile(d.file(numbers[len(numbers)-1]+1), nil, 0o600)}
	for _, number := range numbers {
		failures = append(failures, os.RemoveAll(d.file(number)))
	}
	return errors.Join(failures...)
}

// openNewest opens the file to append to. It returns nil if writing is switched off.
func (d Dir) openNewest() (*os.File, error) {
	numbers, off, err := d.list()
	if err != nil || off {
		return nil, err
	}
	newest := 1
	if len(numbers) > 0 {
		newest = numbers[len(numbers)-1]
	} else if err := os.MkdirAll(string(d), 0o700); err != nil {
		return nil, err
	}
	if info, err := os.Stat(d.file(newest)); err == nil && info.Size() >= fileBytes {
		newest++
	}
	for _, number := range numbers {
		if number <= newest-maxFiles {
			_ = os.Remove(d.file(number)) // Another process may be first, or have it open on Windows. The next one tries again.
		}
	}
	return os.OpenFile(d.file(newest), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
}
