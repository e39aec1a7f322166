package sandbox

import (
	"crypto/rand"
	"net"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

const (
	setUpFix  = "sandbox-exec does not work inside another sandbox, so start your host outside one"
	breachFix = "report this to mcpkit's makers, with your version of macOS"
)

func findTool() (string, error) {
	const path = "/usr/bin/sandbox-exec"
	if !exists(path) {
		return "", unavailable(breachFix, "the sandbox needs %s, which this version of macOS lacks", path)
	}
	return path, nil
}

// tempDir makes a folder that lasts as long as the server. It is not in the private home, whose path is too long for a socket's.
func (l *launch) tempDir() (string, error) {
	dir, err := os.MkdirTemp("/private/tmp", "mcpkit")
	if err != nil {
		return "", err
	}
	l.onEnd(func() { os.RemoveAll(dir) })
	l.layout.grant(dir, writable)
	return dir, nil
}

func canShareNetwork() bool { return true }

// command returns the sandbox-exec command for the layout. The sandbox has no network of its own, so the proxy listens on ours.
func (l *launch) command(sandboxExec, self string) (*exec.Cmd, error) {
	var ports []string
	if l.proxy != nil {
		listener, err := net.Listen("tcp4", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		l.proxy.serve(listener)
		useProxy(l.request.Env, listener.Addr().String())
		ports = append(l.proxy.localPorts(), strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	}
	l.layout.grant(self, readable)
	return exec.Command(sandboxExec, "-p", l.layout.profile(ports), self, helperArgument), nil
}

// restrictSelf has nothing to do, since the profile says everything.
func restrictSelf(request) error { return nil }

func processID() (string, error) { return strconv.Itoa(os.Getpid()), nil }

func canReachProcess(outside string) bool {
	pid, err := strconv.Atoi(outside)
	return err != nil || syscall.Kill(pid, syscall.SIGCONT) == nil // That signal does nothing to a running process.
}

// targetSocket returns a path that the profile denies, even if the server can write to the folder.
func targetSocket() string { return profileTarget + rand.Text() }
