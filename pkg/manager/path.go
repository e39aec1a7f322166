package manager

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// RememberPath saves the folders in the PATH of the user's shell. Desktop hosts start the bridge with a minimal PATH,
// so the bridge searches these folders after its own.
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

// addedPaths has the PATH of the shell in which each server was added or edited, by the digest of its connection.
var addedPaths = state.File[map[string][]string]{Name: "paths.json", Disposable: true}

// systemFolders are all that a program has in its PATH when it is started from the desktop.
var systemFolders = []string{"/usr/bin", "/bin", "/usr/sbin", "/sbin", "/usr/local/bin", "/usr/local/sbin", "/usr/games", "/usr/local/games", "/snap/bin"}

func ownPath() []string {
	return slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool { return !filepath.IsAbs(dir) })
}

// ownPathIsWithin reports whether our PATH has only system folders and the given ones.
func ownPathIsWithin(dirs []string) bool {
	return !slices.ContainsFunc(ownPath(), func(dir string) bool { return !slices.Contains(dirs, dir) && !slices.Contains(systemFolders, dir) })
}

// rememberPathFor saves our PATH as the one with which the user has tried a server.
func rememberPathFor(ctx context.Context, e registry.Entry) {
	if e.Type != registry.Stdio || ownPathIsWithin(nil) {
		return
	}
	_ = addedPaths.Update(ctx, func(paths *map[string][]string) error { // Without it, the folders of RememberPath serve.
		if *paths == nil {
			*paths = map[string][]string{}
		}
		(*paths)[e.Connection().Digest()] = ownPath()
		return nil
	})
}

// withSearchPath sets a program's PATH so that it finds the same commands as when the user added it. A desktop host
// passes a minimal PATH, in which the system's python3 would be found before the user's. If the host's PATH has a
// folder of its own, such as a virtual environment, the host's order is kept.
func withSearchPath(program proc.Program, e registry.Entry) proc.Program {
	paths, _ := addedPaths.Load() // If either is missing, the error tells which PATH was searched.
	remembered, _ := rememberedPath()
	first := paths[e.Connection().Digest()]
	// An adopted entry lacks the hosts key if it was imported before it was adopted, or if an earlier release adopted
	// it.
	isAdopted := e.InheritEnv && (e.Hosts != nil || e.ToolCallTimeout == 0)
	if isAdopted && first == nil {
		if _, err := program.Find(); err == nil {
			return program // It has the PATH that it had from its host.
		}
	}
	if first == nil && ownPathIsWithin(nil) {
		first = remembered
	}
	if program.MorePath = remembered; ownPathIsWithin(first) {
		program.FirstPath = first
	}
	return program
}
