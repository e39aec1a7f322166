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

// nonBlockingWrite returns a function that writes as much as w takes without waiting. It is not safe for concurrent use.
func nonBlockingWrite(w io.Writer) func([]byte) (int, error) {
	raw := rawConn(w)
	if raw == nil {
		return writeNothing
	}
	// These are made once, so that a write allocates nothing.
	var pending []byte
	var written int
	var failure error
	write := func(fd uintptr) bool {
		written, failure = syscall.Write(int(fd), pending)
		return true
	}
	return func(data []byte) (int, error) {
		pending = data
		closed := raw.Write(write)
		pending = nil
		switch {
		case closed != nil:
			return 0, closed
		case errors.Is(failure, syscall.EAGAIN), errors.Is(failure, syscall.EINTR):
			return 0, nil
		}
		return written, failure
	}
}
