package proc

import (
	"io"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Go wakes its monitor thread at the first system call after a pause, in case that call blocks.
// A bridge pauses between any two messages, and those wake-ups would be a fifth of a small call's time.
// So a read or a write is first tried in a form that cannot block, of which Go need not be told.
// If that fails, as it does on pipes before Linux 6.4, the usual call follows and reports any real error.

// transferNow is preadv2 or pwritev2, without waiting.
func transferNow(call, fd uintptr, data []byte) (n int, wouldWait bool) {
	const atCurrentOffset = ^uintptr(0)
	vector := unix.Iovec{Base: unsafe.SliceData(data)}
	vector.SetLen(len(data))
	count, _, errno := unix.RawSyscall6(call, fd, uintptr(unsafe.Pointer(&vector)), 1, atCurrentOffset, atCurrentOffset, unix.RWF_NOWAIT)
	if errno != 0 {
		return 0, errno == unix.EAGAIN
	}
	return int(count), false
}

// QuickWrite writes as much as a pipe or socket takes at once, which may be nothing. The caller writes the rest.
func QuickWrite(w io.Writer, data []byte) (written int) {
	if raw := rawConn(w); raw != nil {
		_ = raw.Control(func(fd uintptr) { written, _ = transferNow(unix.SYS_PWRITEV2, fd, data) })
	}
	return written
}

// QuickReader returns a reader of r that costs less for small messages, if r is a pipe or socket.
func QuickReader(r io.Reader) io.Reader {
	if raw := rawConn(r); raw != nil {
		return &quickReader{usual: r, raw: raw}
	}
	return r
}

type quickReader struct {
	usual io.Reader
	raw   syscall.RawConn
	// flooded says that the last read filled its buffer. The monitor must then be awake, to give other goroutines their turn.
	flooded bool
}

func (q *quickReader) Read(p []byte) (n int, err error) {
	if !q.flooded {
		n = q.readWhenReady(p)
	}
	if n == 0 {
		n, err = q.usual.Read(p)
	}
	q.flooded = n == len(p)
	return n, err
}

func (q *quickReader) readWhenReady(p []byte) (n int) {
	_ = q.raw.Read(func(fd uintptr) (done bool) {
		var wouldWait bool
		n, wouldWait = transferNow(unix.SYS_PREADV2, fd, p)
		if wouldWait {
			ownTraffic.watch()
		} else {
			ownTraffic.noteRead(fd)
		}
		return !wouldWait
	})
	return n
}
