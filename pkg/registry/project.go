package registry

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// ProjectFile is the name of a project's registry. Relative paths in it start at its folder.
const ProjectFile = ".mcpman.json"

// ProjectPath returns the nearest [ProjectFile] at or above dir, up to the top of dir's git work tree.
// If there is none, it returns where a new one belongs: at that top or, outside a work tree, in dir.
// A file that another user owns is an error, since a registry starts programs.
func ProjectPath(dir string) (string, error) {
	dir, err := realDir(dir)
	if err != nil {
		return "", err
	}
	top, inWorkTree := WorkTree(dir)
	for at := dir; ; at = filepath.Dir(at) {
		path := filepath.Join(at, ProjectFile)
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			return path, checkOwner(path)
		}
		if at == top || at == filepath.Dir(at) {
			break
		}
	}
	if inWorkTree {
		dir = top
	}
	return filepath.Join(dir, ProjectFile), nil
}

// checkOwner returns an error unless the user owns the file. For a symlink it checks both the link and its target,
// since the owner of either controls what is read.
func checkOwner(path string) error {
	for _, stat := range []func(string) (fs.FileInfo, error){os.Lstat, os.Stat} {
		info, err := stat(path)
		if err != nil {
			return err
		}
		if !ownedByUser(path, info) {
			return report.WithFixf(fmt.Errorf("%s belongs to another user, so it was not read", path), "if you trust it, name it with --registry")
		}
	}
	return nil
}

// LocalPath returns this user's own registry for the project that dir is in. It is kept outside the project.
func LocalPath(dir string) (string, error) {
	dir, err := realDir(dir)
	if err != nil {
		return "", err
	}
	if top, ok := WorkTree(dir); ok {
		dir = top
	}
	pathFor := func(dir string) (string, error) {
		sum := sha256.Sum256([]byte(dir))
		return userfile.StatePath("projects", fmt.Sprintf("%.40s-%x.json", filepath.Base(dir), sum[:6]))
	}
	// On a Mac, an earlier release named the file after the folder as the shell had spelt it.
	if spelt, err := pathFor(dir); err == nil {
		if _, err := os.Stat(spelt); err == nil {
			return spelt, nil
		}
	}
	return pathFor(userfile.Canonical(dir))
}

// WorkTree returns the top of the git work tree that holds dir, which must be absolute.
func WorkTree(dir string) (top string, ok bool) {
	for at := dir; ; at = filepath.Dir(at) {
		if _, err := os.Lstat(filepath.Join(at, ".git")); err == nil {
			return at, true
		}
		if at == filepath.Dir(at) {
			return "", false
		}
	}
}

func realDir(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(dir)
}
