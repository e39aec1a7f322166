package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
)

// watchProtected arranges for the server to be killed as soon as a protected path stops being protected.
//
// When a program outside the sandbox replaces a file, as git and most editors do to save it, Linux
// drops the read-only mount on that file. The server's next start mounts the new file.
func (l *launch) watchProtected() error {
	known := map[string]os.FileInfo{}
	paths := slices.Clone(l.layout.forbidden)
	for _, p := range l.layout.protected {
		paths = append(paths, p.path)
	}
	if len(paths) == 0 {
		return nil
	}
	fd, err := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	if err != nil {
		return fmt.Errorf("the sandbox cannot watch the files that it keeps read-only: %w", err)
	}
	events := os.NewFile(uintptr(fd), "inotify")
	l.onEnd(func() {
		events.Close()
		for _, path := range l.layout.forbidden {
			os.RemoveAll(path)
		}
	})
	for _, path := range paths {
		if _, err := unix.InotifyAddWatch(fd, filepath.Dir(path), unix.IN_CREATE|unix.IN_DELETE|unix.IN_MOVE); err != nil {
			return fmt.Errorf("the sandbox cannot watch %s: %w", path, err)
		}
	}
	for _, p := range l.layout.protected {
		if known[p.path], err = os.Lstat(p.path); err != nil {
			return err
		}
	}
	l.watch = func(process *proc.Process) {
		go func() {
			for buffer := make([]byte, 4096); ; {
				if _, err := events.Read(buffer); err != nil {
					return
				}
				if err := l.layout.checkProtected(known); err != nil {
					process.Abort(err)
					return
				}
			}
		}()
	}
	return nil
}

// checkProtected returns an error if a protected path is no longer the file that it was, or a forbidden path exists.
func (l *layout) checkProtected(known map[string]os.FileInfo) error {
	for path, before := range known {
		if now, err := os.Lstat(path); err != nil || !os.SameFile(before, now) {
			return fmt.Errorf("it was stopped because %s was replaced, and its sandbox must be set up again to keep that read-only", path)
		}
	}
	for _, path := range l.forbidden {
		if exists(path) {
			return fmt.Errorf("it was stopped for creating %s, which would have git run commands outside the sandbox", path)
		}
	}
	return nil
}
