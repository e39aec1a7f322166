//go:build unix

package serve

import (
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// pollStdin returns a stdin that Go's poller waits for, so that one thread can serve the host and the servers.
// It reports false, and changes nothing, unless stdin is a pipe or socket that we do not also write to.
func pollStdin() (in *os.File, restore func(), ok bool) {
	info, err := os.Stdin.Stat()
	if err != nil || info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) == 0 || isAlso(info, os.Stdout) || isAlso(info, os.Stderr) {
		return nil, nil, false
	}
	// The new File gets a copy of the descriptor, which it may close and our children do not inherit.
	original := os.Stdin.Fd()
	fd, err := unix.FcntlInt(original, unix.F_DUPFD_CLOEXEC, 0)
	if err != nil || syscall.SetNonblock(fd, true) != nil {
		return nil, nil, false
	}
	return os.NewFile(uintptr(fd), os.Stdin.Name()), func() { _ = syscall.SetNonblock(int(original), false) }, true
}

func isAlso(info fs.FileInfo, f *os.File) bool {
	other, err := f.Stat()
	return err == nil && os.SameFile(info, other)
}
