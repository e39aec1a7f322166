package proc

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
)

// CommandLine returns the words of another process's command line, or nil if they cannot be read, as on Windows.
// On macOS, an argument with a space in it becomes several words.
func CommandLine(ctx context.Context, pid int) []string {
	if runtime.GOOS == "darwin" {
		line, _ := exec.CommandContext(ctx, "/bin/ps", "-ww", "-o", "args=", "-p", strconv.Itoa(pid)).Output()
		return strings.Fields(string(line))
	}
	line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
	return strings.FieldsFunc(string(line), func(r rune) bool { return r == 0 })
}
