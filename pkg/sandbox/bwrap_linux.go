package sandbox

import (
	"crypto/rand"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
)

const (
	setUpFix = "bubblewrap needs user namespaces: a container must allow them, " +
		"and Ubuntu 23.10 and later need an AppArmor profile that gives bwrap the userns right"
	breachFix = "check that the bwrap on your PATH is your system's bubblewrap"
)

// findTool searches our own PATH, and never the one in the server's entry.
func findTool() (string, error) {
	path, err := proc.Program{Command: "bwrap"}.Find()
	if err != nil {
		return "", unavailable("install it, as with: sudo apt install bubblewrap", "the sandbox needs bubblewrap (bwrap), which is not on the PATH")
	}
	return realPath(path), nil
}

// tempDir returns /tmp, where the sandbox has a file system of its own unless the policy has put ours there.
func (l *launch) tempDir() (string, error) {
	if l.layout.access("/tmp") == readable {
		return "/dev/shm", nil
	}
	return "/tmp", nil
}

// command returns the bubblewrap command for the layout.
//
// The server stays in our process group, so that it is asked to end as any other server is. When the
// group is killed, the first process of the sandbox's PID namespace dies, and takes all others with it.
func (l *launch) command(bwrap, _ string) (*exec.Cmd, error) {
	if err := l.holdPlaceholders(); err != nil {
		return nil, err
	}
	if err := l.watchProtected(); err != nil {
		return nil, err
	}
	// The helper is run from a descriptor, which still is this very program after an upgrade has replaced the file.
	self, err := os.Open("/proc/self/exe")
	if err != nil {
		return nil, err
	}
	l.onEnd(func() { self.Close() })
	args := []string{"--unshare-all", "--unshare-user", "--cap-drop", "ALL"}
	if l.watch != nil {
		// Without us, nothing would watch the protected paths, so the server gets no time to end by itself.
		args = append(args, "--die-with-parent")
	}
	if l.proxy == nil {
		args = append(args, "--share-net")
	} else {
		l.request.Listen, l.request.Forward = true, l.proxy.localPorts()
	}
	l.request.Landlock, l.request.Sockets = landlockVersion(), l.layout.pathsWith(writable)
	args = append(args, l.layout.mounts(l.request.Landlock < landlockSocketPaths)...)
	cmd := exec.Command(bwrap, append(args, "--", "/proc/self/fd/4", helperArgument)...)
	cmd.ExtraFiles = []*os.File{self}
	return cmd, nil
}

// mounts returns the arguments with which bubblewrap builds the layout.
// With coverSockets, the sockets that now listen in read-only folders are covered up.
func (l *layout) mounts(coverSockets bool) (args []string) {
	own := map[string]string{"/proc": "--proc", "/dev": "--dev"}
	var sealed []string // These are made read-only last, when everything in them has been mounted.
	if l.access("/") == hidden {
		sealed = append(sealed, "/")
	}
	paths := append(l.paths(), "/proc", "/dev")
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		switch rule, hasRule := l.rules[path]; {
		case !hasRule:
			args = append(args, own[path], path)
		case rule == hidden && path != "/":
			args, sealed = append(args, "--tmpfs", path), append(sealed, path)
		case rule == readable:
			args = append(args, "--ro-bind", path, path)
		case rule == writable && within(path, "/dev"):
			args = append(args, "--dev-bind", path, path)
		case rule == writable:
			args = append(args, "--bind", path, path)
		}
	}
	for _, through := range l.links {
		if l.access(through.path) == hidden && !within(through.path, "/proc") && !within(through.path, "/dev") {
			args = append(args, "--symlink", through.target, through.path)
		}
	}
	if coverSockets {
		for _, socket := range listeningSockets() {
			if l.access(socket) == readable {
				args = append(args, "--ro-bind", os.DevNull, socket)
			}
		}
	}
	for _, path := range sealed {
		if path != "/tmp" {
			args = append(args, "--remount-ro", path)
		}
	}
	return args
}

// listeningSockets returns the paths to which Unix sockets are bound.
func listeningSockets() (paths []string) {
	table, _ := os.ReadFile("/proc/net/unix")
	for line := range strings.Lines(string(table)) {
		if _, path, found := strings.Cut(strings.TrimSuffix(line, "\n"), " /"); found {
			path = realPath(filepath.Join("/", path))
			if info, err := os.Stat(path); err == nil && info.Mode()&os.ModeSocket != 0 {
				paths = append(paths, path)
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// processID names our PID namespace. A process in another one cannot name our processes.
func processID() (string, error) { return os.Readlink("/proc/self/ns/pid") }

func canReachProcess(outside string) bool {
	inside, err := processID()
	return err != nil || inside == outside
}

// targetSocket returns an abstract address. Those belong to the network, so no layout hides them.
func targetSocket() string { return "@mcpkit-" + rand.Text() }
