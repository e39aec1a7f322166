//go:build !windows && !darwin

package unity

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

func inspectProcess(_ context.Context, pid int, p Project) (editorProcess, error) {
	dir := fmt.Sprint("/proc/", pid)
	command, err := os.ReadFile(dir + "/cmdline")
	if err != nil {
		return editorProcess{}, fmt.Errorf("look at the Editor's process: %w", err)
	}
	arguments := strings.Split(string(command), "\x00")
	namesProject := slices.ContainsFunc(arguments, func(argument string) bool { return filepath.IsAbs(argument) && p.isAt(argument) })
	// Unity makes the project its working directory, which tells even if the project was given as a relative path.
	worksInProject := filepath.Base(arguments[0]) == "Unity" && p.isAt(dir+"/cwd")

	environment, err := os.ReadFile(dir + "/environ")
	hasDisplay := err != nil || slices.ContainsFunc(strings.Split(string(environment), "\x00"), func(variable string) bool {
		name, value, _ := strings.Cut(variable, "=")
		return value != "" && (name == "DISPLAY" || name == "WAYLAND_DISPLAY")
	})
	return editorProcess{hasProject: namesProject || worksInProject, hasWindow: hasDisplay && indexOfOption(arguments, "-batchmode") < 0}, nil
}

// askToQuit sends the signal that asks a process to end. Unity is not known to offer to save when it gets it.
func askToQuit(_ context.Context, pid int) error { return syscall.Kill(pid, syscall.SIGTERM) }
