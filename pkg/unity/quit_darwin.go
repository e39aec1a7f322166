package unity

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

func inspectProcess(ctx context.Context, pid int, p Project) (editorProcess, error) {
	out, err := exec.CommandContext(ctx, "/bin/ps", "-ww", "-o", "args=", "-p", strconv.Itoa(pid)).Output()
	if err != nil {
		return editorProcess{}, fmt.Errorf("look at the Editor's process, %d: %w", pid, err)
	}
	command := strings.ToLower(strings.TrimSpace(string(out))) + " "
	resolved, _ := filepath.EvalSymlinks(p.Dir)
	names := func(dir string) bool {
		dir = " " + strings.ToLower(dir)
		return strings.Contains(command, dir+" ") || strings.Contains(command, dir+"/ ")
	}
	hasWindow := !strings.Contains(command, " -batchmode ")
	return editorProcess{hasProject: names(p.Dir) || resolved != "" && names(resolved), hasWindow: hasWindow, offersToSave: hasWindow}, nil
}

// askToQuit does what Quit in the Dock does, so Unity offers to save. macOS does not treat a headless Editor as an
// application, so that gets SIGTERM instead.
func askToQuit(ctx context.Context, pid int) error {
	script := fmt.Sprintf(`ObjC.import("AppKit"); var app = $.NSRunningApplication.runningApplicationWithProcessIdentifier(%d);`+
		`app.isNil() ? "headless" : app.terminate`, pid)
	out, err := exec.CommandContext(ctx, "/usr/bin/osascript", "-l", "JavaScript", "-e", script).Output()
	if err == nil && strings.TrimSpace(string(out)) == "headless" {
		return syscall.Kill(pid, syscall.SIGTERM)
	}
	return err
}
