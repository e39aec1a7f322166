package changelog

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// Erase deletes each earlier text of any registry for which holdsToken is true, and returns the files' paths.
// With dryRun it only returns them. The changes stay listed, but undo stops at a change whose text is gone.
func Erase(holdsToken func(text []byte) bool, dryRun bool) (paths []string, err error) {
	root, err := userfile.StatePath()
	if err != nil {
		return nil, err
	}
	texts, _ := fs.Glob(os.DirFS(root), "changes/*/before-*.json") // The patterns are valid.
	released, _ := fs.Glob(os.DirFS(root), "undo/*.json")
	for _, name := range slices.Concat(texts, released) {
		path := filepath.Join(root, name)
		text, readErr := os.ReadFile(path)
		var record legacyRecord
		if slices.Contains(released, name) && json.Unmarshal(text, &record) == nil {
			text = record.Before
		}
		if readErr != nil || !holdsToken(text) {
			err = errors.Join(err, readErr)
			continue
		}
		if paths = append(paths, path); !dryRun {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return paths, err
}
