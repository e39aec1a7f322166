package proc

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// endWithParent covers the case that we are killed outright.
func endWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGTERM }

// Widen lets a pipe carry 1 MiB between wake-ups in place of 64 KiB. The kernel charges
// that to a budget of the user's, so it is for pipes that have met a large message.
func Widen(pipe *os.File) {
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _, _ = unix.FcntlInt(fd, unix.F_SETPIPE_SZ, 1<<20) })
	}
}
