//go:build unix

package proc

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// A tree is a process group. The child stays in our session, where macOS can ask the user for consent.
type tree int

func startTree(cmd *exec.Cmd) (tree, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	endWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	return tree(cmd.Process.Pid), nil
}

func (t tree) signal(s syscall.Signal) (delivered bool) { return syscall.Kill(-int(t), s) == nil }

func (t tree) terminate() { t.signal(syscall.SIGTERM) }

func (t tree) kill() { t.signal(syscall.SIGKILL) }

// sweep ends what the child left behind.
func (t tree) sweep() {
	deadline := time.Now().Add(grace / 2)
	for alive := t.signal(syscall.SIGTERM); alive; alive = t.signal(0) {
		if time.Now().After(deadline) {
			t.kill()
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// writeNow writes as much as the pipe takes without waiting.
func writeNow(pipe *os.File, data []byte) (n int, err error) {
	raw, err := pipe.SyscallConn()
	if err != nil {
		return 0, err
	}
	if closed := raw.Write(func(fd uintptr) bool {
		n, err = syscall.Write(int(fd), data)
		return true
	}); closed != nil {
		return 0, closed
	}
	if errors.Is(err, syscall.EAGAIN) || errors.Is(err, syscall.EINTR) {
		return 0, nil
	}
	return n, err
}
