package edit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// The newest backups are kept, up to these limits.
const (
	maxBackupsOfOneFile = 10
	maxBackups          = 500
	maxBackupBytes      = 256 << 20
)

// backUp copies a file to the private folder of backups, and returns the copy's path.
func backUp(path string) (string, error) {
	original, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer original.Close()
	dir, err := userfile.StatePath("backups")
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	// The hash tells apart the many files that are named mcp.json.
	sum := sha256.Sum256([]byte(path))
	suffix := fmt.Sprintf("-%x-%s", sum[:4], filepath.Base(path))
	prune(dir, suffix)
	f, err := os.CreateTemp(dir, time.Now().UTC().Format("20060102-150405.000000")+"-*"+suffix)
	if err != nil {
		return "", err
	}
	_, err = io.Copy(f, original)
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		os.Remove(f.Name()) // Half a backup would pass for a whole one.
		return "", err
	}
	return f.Name(), nil
}

// prune makes room for one more backup whose name ends in suffix. Names start with their time.
func prune(dir, suffix string) {
	entries, _ := os.ReadDir(dir) // Tidying up is no reason to fail.
	count, ofThisFile, size := 1, 1, int64(0)
	for _, entry := range slices.Backward(entries) {
		info, err := entry.Info()
		if err != nil || entry.IsDir() {
			continue
		}
		sameFile := strings.HasSuffix(entry.Name(), suffix)
		if sameFile && ofThisFile >= maxBackupsOfOneFile || count >= maxBackups || size+info.Size() > maxBackupBytes {
			os.Remove(filepath.Join(dir, entry.Name()))
			continue
		}
		count, size = count+1, size+info.Size()
		if sameFile {
			ofThisFile++
		}
	}
}

// EraseBackups deletes every backup, also those that [KeepBackup] has kept, and returns their paths. With dryRun it only returns them.
func EraseBackups(dryRun bool) (paths []string, err error) {
	dir, err := userfile.StatePath("backups")
	if err != nil {
		return nil, err
	}
	var errs []error
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error { // The errors are gathered instead.
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			errs = append(errs, err)
		case !entry.IsDir():
			if paths = append(paths, path); !dryRun {
				errs = append(errs, os.Remove(path))
			}
		}
		return nil
	})
	return paths, errors.Join(errs...)
}
