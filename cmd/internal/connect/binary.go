package connect

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// stablePath returns an absolute path to this binary that outlives an upgrade, or a warning that it found none.
// Package managers keep a link in one place, and move the file behind it.
func stablePath() (path, warning string, err error) {
	executable, err := os.Executable()
	if err != nil {
		return "", "", err
	}
	self, err := os.Stat(executable)
	if err != nil {
		return "", "", err
	}
	var candidates []string
	for _, name := range []string{os.Args[0], filepath.Base(executable)} {
		found, _ := exec.LookPath(name) // What is not found is not this file.
		found, _ = filepath.Abs(found)
		candidates = append(candidates, found)
	}
	if resolved, err := filepath.EvalSymlinks(executable); err == nil {
		if prefix, formula, versioned := homebrew(resolved); versioned {
			name := filepath.Base(resolved)
			candidates = append(candidates, filepath.Join(prefix, "bin", name), filepath.Join(prefix, "opt", formula, "bin", name))
		}
	}
	for _, candidate := range append(candidates, executable) {
		_, _, versioned := homebrew(candidate)
		info, err := os.Stat(candidate)
		if err == nil && os.SameFile(info, self) && !versioned && !strings.Contains(filepath.ToSlash(candidate), "/go-build") {
			return candidate, "", nil
		}
	}
	return executable, fmt.Sprintf("%s will be gone after an upgrade or a clean-up; install it on your PATH, and connect again", executable), nil
}

// homebrew splits a path into one version's folder, such as PREFIX/Cellar/FORMULA/1.0/bin/NAME.
func homebrew(path string) (prefix, formula string, ok bool) {
	for _, store := range []string{"/Cellar/", "/Caskroom/"} {
		if prefix, rest, ok := strings.Cut(path, store); ok {
			formula, _, _ := strings.Cut(rest, "/")
			return prefix, formula, true
		}
	}
	return "", "", false
}
