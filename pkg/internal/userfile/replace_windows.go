package userfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/windows"
)

// busyWait is how long a file may be held by a reader, an indexer or a virus scanner.
const busyWait = 15 * time.Second

// replace writes data to a temporary file and, unless ready is set and fails, renames that to path.
// It ignores the mode: on Windows a file takes its access list from its folder.
func replace(path string, data io.Reader, _ fs.FileMode, ready func() error) error {
	name := filepath.Join(filepath.Dir(path), fmt.Sprintf(".%s%019d", filepath.Base(path), rand.Int64()))
	tmp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	defer os.Remove(name)
	_, err = io.Copy(tmp, data)
	if err := errors.Join(err, tmp.Sync(), tmp.Close()); err != nil {
		return err
	}
	return whileBusy(func() error {
		if ready != nil {
			if err := ready(); err != nil {
				return err
			}
		}
		return os.Rename(name, path)
	})
}

// whileBusy repeats an operation for as long as another process has the file open. It tries often
// and at uneven times, so that it finds a gap between readers that poll.
func whileBusy(operation func() error) error {
	for deadline := time.Now().Add(busyWait); ; time.Sleep(rand.N(20 * time.Millisecond)) {
		err := operation()
		busy := errors.Is(err, windows.ERROR_ACCESS_DENIED) || errors.Is(err, windows.ERROR_SHARING_VIOLATION)
		if !busy || time.Now().After(deadline) {
			return err
		}
	}
}

func hardLinked(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	var info windows.ByHandleFileInformation
	return windows.GetFileInformationByHandle(windows.Handle(f.Fd()), &info) == nil && info.NumberOfLinks > 1
}
