//go:build linux || darwin

package sandbox

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// IsProject reports whether a sandboxed server that is started in dir may read dir as its project.
// The home, the folders above it, ~/.mcpkit and the system's temporary folders are no projects.
func IsProject(dir string) bool {
	home, homeErr := os.UserHomeDir()
	stateDir, stateErr := userfile.StatePath()
	if !filepath.IsAbs(dir) || homeErr != nil || stateErr != nil {
		return false
	}
	dir = realPath(dir)
	isShared := slices.ContainsFunc([]string{os.TempDir(), "/tmp", "/var/tmp"}, func(temp string) bool { return within(realPath(temp), dir) })
	return !isShared && !holdsHome(dir, realPath(home)) && !within(dir, realPath(stateDir)) && !isKernelPath(dir) && !within(dir, "/run/user")
}

func isKernelPath(path string) bool { return within(path, "/proc") || path == "/dev" }
