package hosts

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
)

// ownPath returns an absolute path to this binary that outlives an upgrade, or a warning that it found none.
// Package managers keep a link in one place, and move the file behind it.
func ownPath() (path, warning string, err error) {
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

// Binary returns how a host's config is to name the running program, which has the given name, and what may not work.
// A portable config, which others use too, names it without a path.
func Binary(place Place, program string, portable bool) (path string, warnings []string, err error) {
	if portable {
		if _, err := exec.LookPath(program); err != nil {
			warnings = []string{fmt.Sprintf("%s is not on your PATH, where %s will look for it", program, place.Host.Title)}
		}
		return program, warnings, nil
	}
	path, warning, err := ownPath()
	if warning != "" {
		warnings = []string{warning}
	}
	return path, warnings, err
}

// WarnOfMachinePaths returns a warning if a command that goes into a project's config holds an absolute path.
func WarnOfMachinePaths(place Place, command []string) []string {
	isAbsolute := func(word string) bool {
		_, value, _ := strings.Cut(word, "=")
		return filepath.IsAbs(word) || filepath.IsAbs(value)
	}
	if place.Scope != Project || !slices.ContainsFunc(command, isAbsolute) {
		return nil
	}
	return []string{place.Path + " holds a path of this machine, and will not work in a clone"}
}

// installedPath returns where one of our programs is now: beside the running one, or on the PATH. It returns "" if it is in neither.
func installedPath(program string) string {
	own, _, err := ownPath()
	if err == nil && program == dialect.Mcpman {
		return own // Only mcpman repairs entries, and its file may have any name.
	}
	for _, name := range []string{filepath.Join(filepath.Dir(own), program), program} {
		if path, err := exec.LookPath(name); err == nil && filepath.IsAbs(path) {
			return path
		}
	}
	return ""
}
