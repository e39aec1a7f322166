//go:build !linux && !darwin

package sandbox

import (
	"context"
	"runtime"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
)

func (Box) start(context.Context, proc.Program) (*Process, error) {
	system := runtime.GOOS
	if system == "windows" {
		system = "Windows"
	}
	return nil, unavailable("run it on Linux, in WSL 2 or on macOS", "there is no sandbox on %s, so the server was not started", system)
}

// IsProject reports whether a sandboxed server may read dir as its project, which none does on this system.
func IsProject(string) bool { return false }
