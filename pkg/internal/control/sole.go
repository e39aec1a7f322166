package control

import (
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// ErrTaken is the error of [Claim] for a name that another process holds.
var ErrTaken = errors.New("another process holds the name")

// A Name is a socket that only one process at a time may serve.
type Name struct {
	path string
	lock *flock.Flock
}

func pathOf(name string) (string, error) { return userfile.StatePath("run", name+".sock") }

// Claim takes a name until it is released, or this process dies.
func Claim(name string) (*Name, error) {
	path, err := pathOf(name)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(path + ".lock")
	locked, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked || !stillNamed(lock) {
		_ = lock.Close()
		return nil, ErrTaken
	}
	return &Name{path, lock}, nil
}

// stillNamed reports whether the locked file is still the file at its path. The previous holder deletes the file when
// it releases the lock.
func stillNamed(lock *flock.Flock) bool {
	held, errHeld := lock.Stat()
	named, errNamed := os.Stat(lock.Path())
	return errHeld == nil && errNamed == nil && os.SameFile(held, named)
}

// Serve hands each connection to answer, on a goroutine of its own, until stop is called.
func (n *Name) Serve(answer func(context.Context, net.Conn)) (stop func(), err error) {
	return keepListening(n.path, answer)
}

// Release lets another process claim the name.
func (n *Name) Release() {
	os.Remove(n.lock.Path())
	_ = n.lock.Close()
}

// Dial connects to the process that serves a name.
func Dial(ctx context.Context, name string) (net.Conn, error) {
	path, err := pathOf(name)
	if err != nil {
		return nil, err
	}
	return new(net.Dialer).DialContext(ctx, "unix", target(path))
}
