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

	"github.com/mcpkit/mcpkit/pkg/report"
)

// Scrubbed reports whether a variable is withheld from a child that does not set InheritEnv. That is so if the variable
// looks like a credential, belongs to DeepSeek Harness, or is useless without another variable that is withheld.
func Scrubbed(name string) bool {
	name = strings.ToUpper(name)
	holds := func(word string) bool { return strings.Contains(name, word) }
	return strings.HasPrefix(name, "DSH_") || slices.ContainsFunc(credentialWords, holds) || inNumberedSet(name)
}

var credentialWords = []string{"KEY", "TOKEN", "SECRET", "PASSWORD"}

// inNumberedSet reports whether name is the X_COUNT or an X_VALUE_n that goes with X_KEY_0.
// Git, for one, dies when it is given a count without the keys.
func inNumberedSet(name string) bool {
	set, found := strings.CutSuffix(name, "_COUNT")
	if !found {
		set, found = strings.CutSuffix(strings.TrimRight(name, "0123456789"), "_VALUE_")
	}
	return found && os.Getenv(set+"_KEY_0") != ""
}

// inherits reports whether the child gets a variable of ours.
func (p Program) inherits(name string) bool {
	isIt := func(unset string) bool {
		return unset == name || runtime.GOOS == "windows" && strings.EqualFold(unset, name)
	}
	return (p.InheritEnv || !Scrubbed(name)) && !slices.ContainsFunc(p.Unset, isIt)
}

func (p Program) environment() []string {
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return !p.inherits(name)
	})
	own := searchPath(env)
	dirs := filepath.SplitList(own)
	if len(p.FirstPath) > 0 {
		dirs = slices.Concat(p.FirstPath, slices.DeleteFunc(dirs, func(dir string) bool { return slices.Contains(p.FirstPath, dir) }))
	}
	for _, dir := range p.MorePath {
		if !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	if path := strings.Join(dirs, string(filepath.ListSeparator)); path != own {
		env = append(env, "PATH="+path)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Env)) {
		env = append(env, name+"="+p.Env[name])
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
			return "", notFound(command)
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
	return "", notFound(fmt.Sprintf("%s (searched PATH %s)", command, searchPath(env)))
}

func notFound(what string) error {
	return report.WithFixf(fmt.Errorf("command not found: %s", what), "install it, or give its full path")
}
