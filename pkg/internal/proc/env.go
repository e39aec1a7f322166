package proc

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Environment returns our own environment without what looks like a credential or belongs
// to DeepSeek Harness, with extra laid on top and morePath added to the end of PATH.
func Environment(extra map[string]string, morePath []string) []string {
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(strings.ToUpper(entry), "=")
		return strings.HasPrefix(name, "DSH_") || slices.ContainsFunc([]string{"KEY", "TOKEN", "SECRET", "PASSWORD"},
			func(word string) bool { return strings.Contains(name, word) })
	})
	dirs := filepath.SplitList(searchPath(env))
	for _, dir := range morePath {
		if !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	env = append(env, "PATH="+strings.Join(dirs, string(filepath.ListSeparator)))
	for _, name := range slices.Sorted(maps.Keys(extra)) {
		env = append(env, name+"="+extra[name])
	}
	return env
}

func searchPath(env []string) string {
	for _, entry := range slices.Backward(env) {
		name, value, _ := strings.Cut(entry, "=")
		if name == "PATH" || runtime.GOOS == "windows" && strings.EqualFold(name, "PATH") {
			return value
		}
	}
	return ""
}

// lookPath is exec.LookPath for the child's PATH and working directory instead of ours.
func lookPath(command string, env []string, dir string) (string, error) {
	if filepath.Base(command) != command {
		if !filepath.IsAbs(command) {
			command, _ = filepath.Abs(filepath.Join(dir, command))
		}
		path, err := exec.LookPath(command)
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, exec.ErrNotFound) {
			return "", fmt.Errorf("command not found: %s", command)
		}
		return path, err
	}
	for _, dir := range filepath.SplitList(searchPath(env)) {
		if !filepath.IsAbs(dir) {
			continue // It would run whatever the host's project holds under that name.
		}
		if path, err := exec.LookPath(filepath.Join(dir, command)); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("command not found: %s (searched PATH %s)", command, searchPath(env))
}
