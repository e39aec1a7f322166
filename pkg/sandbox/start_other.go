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
