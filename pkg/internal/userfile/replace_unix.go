//go:build !windows

package userfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/google/renameio/v2"
)

// replace writes data to a temporary file and, unless ready is set and fails, renames that to path.
func replace(path string, data io.Reader, perm fs.FileMode, ready func() error) error {
	tmp, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)),
		renameio.WithPermissions(perm), renameio.WithExistingPermissions())
	if err != nil {
		return err
	}
	defer func() { _ = tmp.Cleanup() }()
	if err := keepOwner(path, tmp.File); err != nil {
		return err
	}
	_, err = io.Copy(tmp, data)
	// The slow flush comes first, so that the rename follows the check at once.
	if err := errors.Join(err, tmp.Sync()); err != nil {
		return err
	}
	if ready == nil {
		err = os.Rename(tmp.Name(), path)
	} else {
		err = renameIf(tmp.Name(), path, ready)
	}
	if errors.Is(err, syscall.EBUSY) {
		return fmt.Errorf("%s is mounted by itself, as into a container, so it cannot be replaced safely; mount its folder instead", path)
	}
	return err
}

// renameIf moves the file tmp to path, unless ready returns an error. A plain rename can be delayed by another
// program's rename in the same folder, and would then overwrite what that program has just saved. So the two files are
// swapped atomically instead, and swapped back if the displaced file is not the version that ready checked. The caller
// removes whatever is left at tmp.
func renameIf(tmp, path string, ready func() error) error {
	for {
		checked, _ := os.Lstat(path) // A missing file has no version.
		if err := ready(); err != nil {
			return err
		}
		if exchange(tmp, path) != nil { // There is no file yet, or the file system cannot exchange.
			return os.Rename(tmp, path)
		}
		if replaced, _ := os.Lstat(tmp); SameVersion(checked, replaced) {
			return nil
		}
		if err := exchange(tmp, path); err != nil {
			return errors.Join(err, os.Rename(tmp, path))
		}
	}
}

// keepOwner gives the new file the old one's owner and group, which matters under sudo.
func keepOwner(path string, tmp *os.File) error {
	var old syscall.Stat_t
	if syscall.Stat(path, &old) != nil {
		return nil
	}
	if tmp.Chown(int(old.Uid), int(old.Gid)) != nil && int(old.Uid) != os.Geteuid() {
		return fmt.Errorf("%s belongs to another user, and was left alone; run this as its owner", path)
	}
	return nil
}

func hardLinked(path string) bool {
	var stat syscall.Stat_t
	return syscall.Stat(path, &stat) == nil && stat.Nlink > 1
}
