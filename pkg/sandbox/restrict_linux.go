package sandbox

import (
	"fmt"
	"unsafe"

	"golang.org/x/sys/unix"
)

// These are the first versions of Landlock that close abstract Unix sockets (Linux 6.12), and those that have a path.
const (
	landlockAbstractSockets = 6
	landlockSocketPaths     = 9
)

// landlockVersion returns the version that the kernel has, or 0. Tests replace it to act as an older kernel.
var landlockVersion = func() int {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return 0
	}
	return int(version)
}

// canShareNetwork reports whether a server can be given our network without the abstract
// Unix sockets that come with it, on which X11 and D-Bus may listen.
func canShareNetwork() bool { return landlockVersion() >= landlockAbstractSockets }

// restrictSelf is run by the helper, and takes away what bubblewrap has left.
func restrictSelf(r request) error {
	// Through our terminal, the server could read what the user types, and type commands itself.
	if terminal, err := unix.Open("/dev/tty", unix.O_RDONLY|unix.O_CLOEXEC, 0); err == nil {
		if err := unix.IoctlSetInt(terminal, unix.TIOCNOTTY, 0); err != nil {
			return fmt.Errorf("it cannot give up the terminal: %w", err)
		}
	}
	// A new session keyring hides the user's keys. Where this call is forbidden, so are those that read a key.
	_, _ = unix.KeyctlInt(unix.KEYCTL_JOIN_SESSION_KEYRING, 0, 0, 0, 0)
	if r.Landlock < landlockAbstractSockets {
		return nil
	}
	if err := closeSockets(r); err != nil {
		return fmt.Errorf("it cannot apply Landlock: %w", err)
	}
	return nil
}

// closeSockets keeps the calling thread from the Unix sockets and the signals of processes outside the sandbox.
// A read-only mount does not do that: a socket in the project could still be connected to.
func closeSockets(r request) error {
	attr := unix.LandlockRulesetAttr{Scoped: unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET | unix.LANDLOCK_SCOPE_SIGNAL}
	rights := map[string]uint64{}
	if r.Landlock >= landlockSocketPaths {
		// A ruleset about files forbids moving a file between folders, unless it grants that right.
		attr.Handled_access_fs = unix.LANDLOCK_ACCESS_FS_RESOLVE_UNIX | unix.LANDLOCK_ACCESS_FS_REFER
		rights["/"] = unix.LANDLOCK_ACCESS_FS_REFER
		for _, path := range r.Sockets {
			rights[path] |= unix.LANDLOCK_ACCESS_FS_RESOLVE_UNIX
		}
	}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attr)), unsafe.Sizeof(attr), 0)
	if errno != 0 {
		return errno
	}
	for path, allowed := range rights {
		fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
		if err != nil {
			return err
		}
		rule := unix.LandlockPathBeneathAttr{Allowed_access: allowed, Parent_fd: int32(fd)}
		if _, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0); errno != 0 {
			return errno
		}
		unix.Close(fd)
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0); errno != 0 {
		return errno
	}
	return nil
}
