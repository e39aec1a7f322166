//go:build unix

package proc

import (
	"errors"
	"io"
	"syscall"
)

// writeNow writes as much as the pipe takes without waiting.
func writeNow(w io.Writer, data []byte) (n int, err error) {
	pipe, ok := w.(syscall.Conn)
	if !ok {
		return 0, nil
	}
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
