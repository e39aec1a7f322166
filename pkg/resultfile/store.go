package resultfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

const (
	folderName = "results"
	// A saved result is deleted after maxAge, or sooner if the newer ones take up maxFolderBytes.
	maxAge         = 24 * time.Hour
	maxFolderBytes = 256 << 20
)

// save writes a new file that only the user can read, and returns its path.
func save(data []byte) (path string, err error) {
	dir, err := userfile.StatePath(folderName)
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return "", err
	}
	Prune()
	extension := ".txt"
	if isJSON(data) {
		extension = ".json"
	}
	file, err := os.CreateTemp(dir, "*"+extension)
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}

// Prune deletes the saved results that are too old, and the oldest of the rest if the folder is too large.
// A file that cannot be deleted is tried again the next time.
func Prune() {
	dir, err := userfile.StatePath(folderName)
	if err != nil {
		return
	}
	entries, _ := os.ReadDir(dir) // Without the folder, nothing has been saved.
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, file := range files {
		total += file.Size()
		if total > maxFolderBytes || time.Since(file.ModTime()) > maxAge {
			os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}
