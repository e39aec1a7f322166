package registry

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// maxEditAttempts is how often an edit is made again when another program has saved the file meanwhile.
const maxEditAttempts = 5

var errChanged = errors.New("keeps being changed by another program, so nothing was saved")

// Lock takes the registry's lock. Other mcpkit processes cannot change the registry until unlock is called.
func Lock(ctx context.Context, path string) (unlock func(), err error) {
	if filepath.Base(path) == ProjectFile {
		return userfile.LockExternal(ctx, path) // A lock file beside it would litter the repository.
	}
	return userfile.Lock(ctx, path)
}

// Edit loads the registry, lets change edit it, and saves it atomically with mode 0600. The caller holds the [Lock].
// Nothing is written if the file is broken, or if change fails or changes nothing.
//
// Editors do not take the lock. If one saves the file after it was loaded, Edit loads it again and
// calls change again, so change must start afresh each time.
func Edit(path string, change func(*File) error) error {
	for attempt := 1; ; attempt++ {
		f, err := Load(path)
		if err != nil {
			return err
		}
		before := f.Text()
		if err := change(f); err != nil || bytes.Equal(before, f.Text()) {
			return err
		}
		if err := f.save(); !errors.Is(err, errChanged) || attempt == maxEditAttempts {
			return err
		}
	}
}

func (f *File) save() error {
	text := f.Text()
	if len(text) > maxFileBytes {
		return fmt.Errorf("%s would grow past the limit of %d MiB", f.Path, maxFileBytes>>20)
	}
	if _, err := Parse(f.Path, text); err != nil {
		return fmt.Errorf("the edit was not saved, as it could not be read back: %w", err)
	}
	if err := userfile.CheckReplaceable(f.Path); err != nil {
		return err
	}
	if err := f.write(text); err != nil {
		return err
	}
	f.writeLastGood()
	return nil
}

func (f *File) write(text []byte) error {
	if info, err := os.Lstat(f.Path); len(text) == 0 && err == nil && info.Mode().IsRegular() {
		// The change that created the file is being undone.
		if err := f.checkUnchanged(); err != nil {
			return err
		}
		return os.Remove(f.Path)
	}
	if info, err := os.Stat(f.Path); err == nil && info.Mode().Perm()&0o077 != 0 {
		if err := os.Chmod(f.Path, info.Mode().Perm()&^0o077); err != nil {
			return err
		}
	}
	return userfile.WriteIf(f.Path, text, 0o600, f.checkUnchanged)
}

// checkUnchanged returns an error unless the file on disk is still the one that was loaded.
func (f *File) checkUnchanged() error {
	text, err := userfile.Read(f.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if exists := err == nil; exists != f.existed || !bytes.Equal(text, f.read) {
		return report.WithFix(fmt.Errorf("%s %w", f.Path, errChanged), "try again")
	}
	return nil
}
