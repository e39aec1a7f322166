package unity

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

// inspectProcess relies on the lock file, which no other program can read while its Editor is running.
func inspectProcess(_ context.Context, _ int, p Project) (editorProcess, error) {
	_, err := os.ReadFile(p.path(lockFile))
	return editorProcess{hasProject: err != nil, hasWindow: true, offersToSave: true}, nil
}

// askToQuit closes the Editor's window, as its close button does, so Unity offers to save. Without /F, taskkill kills nothing.
func askToQuit(ctx context.Context, pid int) error {
	return exec.CommandContext(ctx, filepath.Join(os.Getenv("SystemRoot"), "System32", "taskkill.exe"), "/PID", strconv.Itoa(pid)).Run()
}
