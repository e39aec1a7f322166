//go:build linux || darwin

package sandbox

import (
	"errors"
	"fmt"
	"net"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// targets are what the helper tries to reach before each start. All are ours, and none may be reachable.
type targets struct {
	// Hidden are folders that must not be opened. A sandbox may have an empty folder of its own in the place of one.
	Hidden []folderID
	// ReadOnly are paths that must not be writable.
	ReadOnly []string
	// Process identifies the process outside the sandbox, in the system's own way.
	Process string
	// Socket is the address of a Unix socket that we listen on.
	Socket string
	// Port is a port of this machine that we listen on. It is 0 if the server has the whole network.
	Port int
}

// A folderID tells a folder from another at the same path.
type folderID struct {
	Path          string
	Device, Inode uint64
}

func identify(path string) (folderID, error) {
	dir, err := os.Open(path)
	if err != nil {
		return folderID{}, err
	}
	defer dir.Close()
	var stat syscall.Stat_t
	err = syscall.Fstat(int(dir.Fd()), &stat)
	return folderID{path, uint64(stat.Dev), stat.Ino}, err //nolint:unconvert // The type differs between systems.
}

// setTargets puts the targets in the request, and returns a function that closes their listeners.
func (l *launch) setTargets() (closeAll func(), err error) {
	var listeners []net.Listener
	closeAll = func() {
		for _, listener := range listeners {
			listener.Close()
		}
	}
	t := &l.request.Targets
	for _, path := range l.layout.pathsWith(hidden) {
		if id, err := identify(path); err == nil {
			t.Hidden = append(t.Hidden, id)
		}
	}
	t.ReadOnly = l.layout.pathsWith(readable)
	if t.Process, err = processID(); err != nil {
		return closeAll, err
	}
	t.Socket = targetSocket()
	socket, err := net.Listen("unix", t.Socket)
	if err != nil {
		return closeAll, err
	}
	listeners = append(listeners, socket)
	if l.proxy != nil {
		// Where even we cannot listen on loopback, there is nothing to try.
		if port, err := net.Listen("tcp4", "127.0.0.1:0"); err == nil {
			listeners, t.Port = append(listeners, port), port.Addr().(*net.TCPAddr).Port
		}
	}
	return closeAll, nil
}

// tryAll is run by the helper. Its error says which target could be reached.
func (t targets) tryAll() error {
	for _, folder := range t.Hidden {
		if found, err := identify(folder.Path); err == nil && found == folder {
			return fmt.Errorf("it can read %s", folder.Path)
		}
	}
	for _, path := range t.ReadOnly {
		if isWritable(path) {
			return fmt.Errorf("it can write to %s", path)
		}
	}
	switch {
	case canReachProcess(t.Process):
		return errors.New("it can reach your other processes")
	case canConnect(syscall.AF_UNIX, &syscall.SockaddrUnix{Name: t.Socket}):
		return errors.New("it can reach your Unix sockets")
	case t.Port != 0 && canConnect(syscall.AF_INET, &syscall.SockaddrInet4{Port: t.Port, Addr: [4]byte{127, 0, 0, 1}}):
		return errors.New("it can reach the network")
	}
	return nil
}

// isWritable asks without writing. Sockets and devices are left out, since a read-only mount does not cover them.
func isWritable(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || info.Mode().IsRegular()) && unix.Access(path, unix.W_OK) == nil
}

// canConnect makes its system calls on the calling thread, which is the one that has been restricted.
func canConnect(family int, address syscall.Sockaddr) bool {
	fd, err := syscall.Socket(family, syscall.SOCK_STREAM, 0)
	if err != nil {
		return false
	}
	defer syscall.Close(fd)
	err = syscall.Connect(fd, address)
	// A connection that a signal has interrupted goes on in the background, so it counts as made.
	return err == nil || errors.Is(err, syscall.EINTR)
}
