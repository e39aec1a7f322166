package unity

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	lockFile = "Temp/UnityLockfile"
	// lockWait is how long Open gives a new Editor to lock the project, so that a second Open sees it.
	lockWait = 3 * time.Second
)

// Open starts an Editor on the project, and returns its path, or "" if the project is open already.
// The Editor is the given program or folder, or else the project's own version from Unity Hub.
func (p Project) Open(ctx context.Context, editor string) (started string, err error) {
	if p.editorOpen() {
		return "", nil
	}
	program, err := p.findEditor(editor)
	if err != nil {
		return "", err
	}
	if err := proc.Detach(exec.Command(program, "-projectPath", p.Dir)); err != nil {
		return "", fmt.Errorf("start the Editor: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, lockWait)
	defer cancel()
	for ctx.Err() == nil && !p.editorOpen() {
		pause(ctx, 50*time.Millisecond)
	}
	return program, nil
}

func (p Project) findEditor(given string) (string, error) {
	if given != "" {
		return namedEditor(given)
	}
	const useFlag = "name an Editor with --editor PATH"
	if p.UnityVersion == "" || strings.ContainsAny(p.UnityVersion, `/\`) || p.UnityVersion[0] == '.' {
		return "", report.WithFixf(fmt.Errorf("%s names no version of Unity", p.path(versionFile)), useFlag)
	}
	hub := hubOn(runtime.GOOS)
	roots := hub.roots()
	for _, root := range roots {
		if program := filepath.Join(root, p.UnityVersion, hub.program); exists(program) {
			return program, nil
		}
	}
	// No other version stands in, because it would convert the project.
	return "", report.WithFixf(fmt.Errorf("the project needs Unity %s, which is not in %s", p.UnityVersion, strings.Join(roots, " or ")),
		"install that version with Unity Hub, or "+useFlag)
}

// namedEditor takes the program itself, a version's folder, its Editor folder, or Unity.app.
func namedEditor(given string) (string, error) {
	program := hubOn(runtime.GOOS).program
	_, belowFirstFolder, _ := strings.Cut(program, "/")
	for _, path := range []string{given, filepath.Join(given, program), filepath.Join(given, belowFirstFolder)} {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return filepath.Abs(path)
		}
	}
	return "", report.WithFixf(fmt.Errorf("there is no Unity Editor at %s", given), "name the program, or the folder of its version")
}

// A hub says where Unity Hub installs Editors on one system.
type hub struct {
	defaultRoots []string
	program      string // within a version's folder
}

func hubOn(system string) hub {
	switch system {
	case "windows":
		return hub{[]string{filepath.Join(cmp.Or(os.Getenv("ProgramFiles"), `C:\Program Files`), "Unity/Hub/Editor")}, "Editor/Unity.exe"}
	case "darwin":
		return hub{[]string{"/Applications/Unity/Hub/Editor"}, "Unity.app/Contents/MacOS/Unity"}
	}
	roots := []string{"/opt/unity/hub/Editor"}
	if home, err := os.UserHomeDir(); err == nil {
		roots = append(roots, filepath.Join(home, "Unity/Hub/Editor"))
	}
	return hub{roots, "Editor/Unity"}
}

// roots returns the folders that hold a folder for each version, with the one that the user chose in Unity Hub.
func (h hub) roots() []string {
	roots := h.defaultRoots
	settings, err := os.UserConfigDir()
	if err != nil {
		return roots
	}
	text, _ := userfile.Read(filepath.Join(settings, "UnityHub/secondaryInstallPath.json")) // Most users have chosen none.
	for _, chosen := range gjson.ParseBytes(text).Array() {                                 // It is a string, or a list of them.
		if root := strings.TrimSpace(chosen.Str); root != "" {
			roots = append(roots, root)
		}
	}
	return roots
}

// editorOpen reports whether an Editor seems to have the project open. Its lock file survives a crash,
// so the Editor's process, if that is known, must be alive too.
func (p Project) editorOpen() bool {
	lock, err := os.ReadFile(p.path(lockFile))
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist) // Windows lets nobody read it while the Editor runs.
	}
	if len(lock) >= 4 {
		return alive(int(binary.LittleEndian.Uint32(lock)))
	}
	instance, _ := userfile.Read(p.path("Library/EditorInstance.json")) // Without it, the lock must be believed.
	pid := gjson.GetBytes(instance, "process_id")
	return !pid.Exists() || alive(int(pid.Int()))
}

func alive(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil || pid <= 0 {
		return false
	}
	defer func() { _ = process.Release() }()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
