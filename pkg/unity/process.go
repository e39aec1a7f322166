package unity

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"syscall"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// lockFile exists while an Editor has the project open. It survives a crash.
const lockFile = "Temp/UnityLockfile"

// editorOpen reports whether an Editor seems to have the project open: the project is locked,
// and the Editor's process, if it is known, is alive.
func (p Project) editorOpen() bool {
	if _, err := os.ReadFile(p.path(lockFile)); err != nil {
		return !errors.Is(err, fs.ErrNotExist) // Windows lets nobody read the file while the Editor runs.
	}
	pid, known := p.editorPID()
	return !known || alive(pid)
}

// editorPID returns the process id that the project's latest Editor has left in its files.
func (p Project) editorPID() (pid int, known bool) {
	if lock, _ := os.ReadFile(p.path(lockFile)); len(lock) >= 4 {
		return int(binary.LittleEndian.Uint32(lock)), true
	}
	instance, _ := userfile.Read(p.path("Library/EditorInstance.json")) // Not every version writes it.
	id := gjson.GetBytes(instance, "process_id")
	return int(id.Int()), id.Exists()
}

func alive(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil || pid <= 0 {
		return false
	}
	defer func() { _ = process.Release() }()
	// In a Linux container without an init process, an orphan that has ended stays a zombie for good.
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	return !strings.Contains(string(status), "\nState:\tZ") && !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
