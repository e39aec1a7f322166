package proc

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// endWithParent makes the kernel send SIGTERM to the child if this process is killed.
func endWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGTERM }

// Widen enlarges a pipe's buffer from 64 KiB to 1 MiB. The kernel counts the buffer against a per-user limit, so call
// Widen only for pipes that have carried a large message.
func Widen(pipe *os.File) {
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _, _ = unix.FcntlInt(fd, unix.F_SETPIPE_SZ, 1<<20) })
	}
}
