package edit

import (
	"os"
	"path/filepath"
)

// keptFolder is the folder, within that of the backups, whose files are never pruned.
const keptFolder = "kept"

// KeepBackup moves a backup to where it is never pruned, and returns its new path.
func KeepBackup(backup string) (string, error) {
	dir := filepath.Join(filepath.Dir(backup), keptFolder)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return backup, err
	}
	kept := filepath.Join(dir, filepath.Base(backup))
	if err := os.Rename(backup, kept); err != nil {
		return backup, err
	}
	return kept, nil
}

// ReleaseBackup undoes [KeepBackup], so that the backup is eventually pruned like any other.
func ReleaseBackup(kept string) {
	dir := filepath.Dir(kept)
	if filepath.Base(dir) != keptFolder {
		return
	}
	_ = os.Rename(kept, filepath.Join(filepath.Dir(dir), filepath.Base(kept))) // The user may have deleted it.
	_ = os.Remove(dir)                                                         // This fails unless the folder is empty.
}
