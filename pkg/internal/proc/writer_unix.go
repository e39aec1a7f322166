//go:build unix

package proc

import (
	"errors"
	"io"
	"net"
	"os"
	"syscall"
)

// rawConn returns nil unless the stream is a plain file or socket. A type that wraps one may do more in its own methods.
func rawConn(stream any) syscall.RawConn {
	switch stream.(type) {
	case *os.File, *net.UnixConn, *net.TCPConn:
		if raw, err := stream.(syscall.Conn).SyscallConn(); err == nil {
			return raw
		}
	}
	return nil
}

// writeNow writes as much as the pipe takes without waiting.
func writeNow(w io.Writer, data []byte) (n int, err error) {
	raw := rawConn(w)
	if raw == nil {
		return 0, nil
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
