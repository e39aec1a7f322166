//go:build !windows

package userfile

import (
	"io/fs"
	"path/filepath"

	"github.com/google/renameio/v2"
)

func replace(path string, data []byte, perm fs.FileMode) error {
	return renameio.WriteFile(path, data, perm, renameio.WithTempDir(filepath.Dir(path)))
}
