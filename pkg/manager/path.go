package manager

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// RememberPath saves the folders in the PATH of the user's shell, to be searched after
// its own by a bridge that a desktop host starts with a bare one.
func RememberPath(ctx context.Context) error {
	path, err := userfile.StatePath("path")
	if err != nil {
		return err
	}
	unlock, err := userfile.Lock(ctx, path)
	if err != nil {
		return err
	}
	defer unlock()
	before, err := rememberedPath()
	if err != nil {
		return err
	}
	var dirs []string
	for _, dir := range append(filepath.SplitList(os.Getenv("PATH")), before...) {
		if _, err := os.Stat(dir); err == nil && filepath.IsAbs(dir) && !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	if slices.Equal(dirs, before) {
		return nil
	}
	return userfile.Write(path, []byte(strings.Join(dirs, "\n")+"\n"), 0o600)
}

func rememberedPath() ([]string, error) {
	path, err := userfile.StatePath("path")
	if err != nil {
		return nil, err
	}
	text, err := userfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' }), err
}
