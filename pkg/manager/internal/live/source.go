// Package live keeps a running process in step with the registry. A [Source] rereads the file when it changes, and a
// [Pool] mounts and unmounts a bridge's servers to match a list of entries.
package live

import (
	"errors"
	"log/slog"
	"os"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A Stamp tells one version of a file from the next.
type Stamp struct {
	info os.FileInfo // nil for a missing file
}

// StampOf returns the stamp of the file as it is now.
func StampOf(path string) Stamp {
	info, _ := os.Stat(path) // Reading the file reports the fault.
	return Stamp{info}
}

// Equal reports whether two stamps are of the same version of a file.
func (s Stamp) Equal(other Stamp) bool {
	if s.info == nil || other.info == nil {
		return s.info == other.info
	}
	return os.SameFile(s.info, other.info) && s.info.ModTime().Equal(other.info.ModTime()) && s.info.Size() == other.info.Size()
}

// Changed returns a function that reports whether any of the files or folders has changed since it was last called.
// Polling works alike through symlinks, on network drives, and before a file's folder exists.
func Changed(paths ...string) func() bool {
	seen := make([]Stamp, len(paths))
	poll := func() (changed bool) {
		for i, path := range paths {
			now := StampOf(path)
			changed, seen[i] = changed || !now.Equal(seen[i]), now
		}
		return changed
	}
	poll()
	return poll
}

// A Source reads a registry again when the file has changed, and remembers the last version that could be read.
// It is not safe for concurrent use.
type Source struct {
	Path string
	Log  *slog.Logger
	// ForOneServer is set in a bridge that serves a single server. Such a bridge must survive a typo in the registry,
	// so it starts from the last good copy if the file is broken or has its servers under the wrong key.
	ForOneServer bool

	// File is the last version that could be read, or nil. Err says why the present one cannot be.
	File *registry.File
	Err  error

	stamp Stamp
}

// Refresh reads the file if it has changed or if force is set, and reports whether it did.
func (s *Source) Refresh(force bool) (read bool) {
	now := StampOf(s.Path)
	neverRead := s.File == nil && s.Err == nil
	if !force && !neverRead && now.Equal(s.stamp) {
		return false
	}
	s.stamp = now
	file, err := registry.Load(s.Path)
	if err == nil && s.ForOneServer && file.HasOnlyMisplacedServers() {
		err = errors.New(file.Warnings[0])
	}
	if err != nil && (s.Err == nil || err.Error() != s.Err.Error()) {
		s.Log.Error(err.Error())
	}
	s.Err = err
	switch {
	case err == nil:
		file.KeepAsLastGood()
		s.take(file)
	case s.File == nil && s.ForOneServer:
		s.takeLastGood()
	}
	return true
}

func (s *Source) take(file *registry.File) {
	if s.File == nil || !slices.Equal(file.Warnings, s.File.Warnings) {
		for _, warning := range file.Warnings {
			s.Log.Warn(warning)
		}
	}
	s.File = file
}

func (s *Source) takeLastGood() {
	if file, err := registry.LoadLastGood(s.Path); err == nil {
		path, _ := registry.LastGoodPath(registry.Identity(s.Path))
		s.Log.Warn("the registry is broken, so its last good copy is used until it is mended: " + path)
		s.take(file)
	}
}
