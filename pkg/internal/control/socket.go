package control

import (
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	// maxSocketPath is the shortest limit of the three systems.
	maxSocketPath = 103
	// checkInterval is how long a lost socket may go unnoticed. Each check wakes an idle bridge.
	checkInterval = 4 * time.Second
	// remakePause keeps a socket that fails at once from being made again in a tight loop.
	remakePause = 100 * time.Millisecond
)

// NextCheck returns when an idle process should next check for changes. All background polling should happen at these
// times, so that the process wakes only once for all of it.
func NextCheck() time.Time {
	now := time.Now()
	return now.Add(now.Truncate(checkInterval).Add(checkInterval).Sub(now)) // The sum keeps the monotonic clock.
}

// keepListening serves the socket at path until stop is called, and recreates the socket whenever it is deleted.
// Temp-file cleaners delete sockets. So does a client that mistakes a refused connection for a dead process, although a
// live socket also refuses between bind and listen and, on macOS, while its queue is full.
func keepListening(path string, answer func(context.Context, net.Conn)) (stop func(), err error) {
	s, err := listen(path)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() {
		for {
			pause := checkInterval
			if s != nil {
				s.serve(ctx, answer)
				pause = remakePause
			}
			select {
			case <-ctx.Done():
				return
			case <-time.After(pause):
				s, _ = listen(path) // After a failure, the next round tries again.
			}
		}
	})
	return func() {
		cancel()
		serving.Wait()
	}, nil
}

// A socket is a listening Unix socket. Its address is normally its path. If the path is too long for a socket address,
// the socket is created in a temporary folder, and path is a symlink to it.
type socket struct {
	listener      *net.UnixListener
	path, address string
}

func listen(path string) (_ *socket, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	discard(path) // A dead process had our number.
	address := path
	if len(path) > maxSocketPath {
		short, err := os.MkdirTemp("", "mcpkit")
		if err != nil {
			return nil, err
		}
		address = filepath.Join(short, "sock")
	}
	s := &socket{path: path, address: address}
	if s.listener, err = net.ListenUnix("unix", &net.UnixAddr{Name: address}); err == nil && address != path {
		err = os.Symlink(address, path)
	}
	if err != nil {
		s.close()
		return nil, err
	}
	_ = os.Chmod(address, 0o600) // The folder already keeps others out.
	return s, nil
}

// serve accepts connections until ctx ends or the socket is lost, and closes it.
func (s *socket) serve(ctx context.Context, answer func(context.Context, net.Conn)) {
	defer s.close()
	defer context.AfterFunc(ctx, func() { s.listener.Close() })()
	for s.listener.SetDeadline(NextCheck()) == nil {
		conn, err := s.listener.Accept()
		if err == nil {
			go answer(ctx, conn)
		} else if !errors.Is(err, os.ErrDeadlineExceeded) || s.lost() {
			return
		}
	}
}

func (s *socket) lost() bool {
	_, err := os.Stat(s.path)
	return errors.Is(err, os.ErrNotExist)
}

func (s *socket) close() {
	s.listener.Close()
	remove(s.path, s.address) // Not discard: the link may be what was lost.
}

// target follows the link that stands for a socket with a long path.
func target(path string) string {
	if address, err := os.Readlink(path); err == nil {
		return address
	}
	return path
}

// discard removes what a dead process has left at path.
func discard(path string) { remove(path, target(path)) }

func remove(path, address string) {
	if address != path {
		os.Remove(address)
		os.Remove(filepath.Dir(address))
	}
	os.Remove(path)
}
