package proc

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

type ends struct{ from, to io.ReadWriteCloser }

// streams returns each kind of stream that a host or a server may give us. Go's poller does not know the blocking ones.
func streams(t *testing.T) map[string]ends {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	files := func(fds [2]int) ends {
		return ends{os.NewFile(uintptr(fds[0]), "from"), os.NewFile(uintptr(fds[1]), "to")}
	}
	var polled, blocking [2]int
	check(unix.Pipe2(polled[:], unix.O_NONBLOCK))
	check(unix.Pipe(blocking[:]))
	sockets, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_NONBLOCK, 0)
	check(err)
	from, to := net.Pipe()
	return map[string]ends{"pipe": files(polled), "blocking pipe": files(blocking), "socket": files(sockets), "in memory": {from, to}}
}

func TestQuickReadsAndWritesKeepEveryByte(t *testing.T) {
	data := make([]byte, 3<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	for name, stream := range streams(t) {
		go func() {
			defer stream.to.Close()
			sizes := rand.New(rand.NewPCG(1, 2))
			for rest := data; len(rest) > 0; {
				part := rest[:min(len(rest), 1<<sizes.IntN(20))]
				_, _ = stream.to.Write(part[QuickWrite(stream.to, part):])
				rest = rest[len(part):]
			}
		}()
		got, err := io.ReadAll(QuickReader(stream.from))
		if err != nil || !bytes.Equal(got, data) {
			t.Errorf("%s: read %d of %d bytes, or other ones, with the error %v", name, len(got), len(data), err)
		}
		stream.from.Close()
	}
}

func TestClosingEndsAQuickRead(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	reader := QuickReader(r)
	go r.Close()
	if _, err := reader.Read(make([]byte, 8)); !errors.Is(err, os.ErrClosed) {
		t.Errorf("the read ended with %v", err)
	}
}

func TestQuickWriteLeavesAWrapperToItsOwnMethod(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	defer w.Close()
	if written := QuickWrite(struct{ *os.File }{w}, []byte("x")); written != 0 {
		t.Errorf("it wrote %d bytes past the wrapper", written)
	}
}

func TestQuickReaderReadsAFileFromWhereItStands(t *testing.T) {
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, []byte("skipped, read"), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	_, _ = file.Read(make([]byte, len("skipped, ")))
	if got, err := io.ReadAll(QuickReader(file)); string(got) != "read" || err != nil {
		t.Errorf("got %q and %v", got, err)
	}
}
