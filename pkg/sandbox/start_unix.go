//go:build linux || darwin

package sandbox

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
)

// A launch is one start of a sandbox, as the process outside it sees it.
type launch struct {
	layout  *layout
	proxy   *proxy // nil if the server has the whole network
	request request
	// cleanups undo what has been set up for the server, when it has ended or has failed to start.
	cleanups []func()
	// watch, if set, is called with the server's process before the server is let run.
	watch func(*proc.Process)
}

func (l *launch) onEnd(cleanup func()) { l.cleanups = append(l.cleanups, cleanup) }

func (l *launch) cleanUp() {
	for _, cleanup := range slices.Backward(l.cleanups) {
		cleanup()
	}
}

func (b Box) start(ctx context.Context, p proc.Program) (*Process, error) {
	l := &launch{}
	cmd, err := l.prepare(b, p)
	if err != nil {
		l.cleanUp()
		return nil, err
	}
	process, err := l.run(ctx, cmd)
	if err != nil {
		return nil, err
	}
	return &Process{Process: process, Refusals: l.refusals}, nil
}

// prepare returns the command that runs the helper in the sandbox, and fills in what the helper is to be told.
func (l *launch) prepare(b Box, p proc.Program) (*exec.Cmd, error) {
	tool, err := findTool()
	if err != nil {
		return nil, err
	}
	program, err := p.Find()
	if err != nil {
		return nil, err
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(b.Home, 0o700); err != nil {
		return nil, err
	}
	b.Protected.Paths = append([]string{tool, self}, b.Protected.Paths...)
	if l.layout, err = newLayout(b, append(runtimeOf(p, b.Home), certificatePaths()...)); err != nil {
		return nil, err
	}
	dir, err := l.layout.workingDir(p.Dir, b.Home)
	if err != nil {
		return nil, err
	}
	temp, err := l.tempDir()
	if err != nil {
		return nil, err
	}
	l.request = request{Args: append([]string{program}, p.Args...), Dir: dir, Env: environment(p, b.Home, temp)}
	l.request.Env["PWD"] = dir
	if base := pythonUserBase(program, l.layout.userHome); base != "" && p.Env["PYTHONUSERBASE"] == "" {
		l.request.Env["PYTHONUSERBASE"] = base
	}
	// A server that an agent has added must get no credential of the user's. Our proxy then logs in to the user's proxy for it.
	hidesPassword := b.Policy.Project != "" && hasProxyPassword(l.request.Env)
	if b.Policy.LimitNetwork || !canShareNetwork() || hidesPassword {
		if l.proxy, err = newProxy(b.Policy, l.request.Env); err != nil {
			return nil, err
		}
		l.onEnd(l.proxy.stop)
	}
	return l.command(tool, self)
}

// workingDir returns where the server starts. If its entry does not say, that is our own
// working directory if the server can read it, and otherwise its project or its home.
func (l *layout) workingDir(named, home string) (string, error) {
	if named != "" {
		if !isDir(named) {
			return "", fmt.Errorf("the working directory %s does not exist", named)
		}
		if dir := realPath(named); l.access(dir) != hidden {
			return dir, nil
		}
		return "", &RefusedError{Cause: fmt.Errorf("its working directory %s is outside its sandbox", named), Refusals: []Refusal{{Read, named}}}
	}
	if here, err := os.Getwd(); err == nil && l.access(realPath(here)) != hidden {
		return realPath(here), nil
	}
	if isDir(l.project) {
		return l.project, nil
	}
	return home, nil
}

// run starts the helper, and lets it become the server if it finds itself confined.
func (l *launch) run(ctx context.Context, cmd *exec.Cmd) (*proc.Process, error) {
	cleanUp := sync.OnceFunc(l.cleanUp)
	ours, theirs, err := socketPair()
	if err != nil {
		cleanUp()
		return nil, err
	}
	defer ours.Close()
	// An empty environment keeps a variable such as LD_PRELOAD from the tool, which runs unconfined.
	cmd.Env, cmd.Dir, cmd.ExtraFiles = []string{}, "/", append([]*os.File{theirs}, cmd.ExtraFiles...)
	process, err := proc.StartCommand(cmd, cleanUp)
	theirs.Close()
	if err != nil {
		cleanUp()
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { ours.Close() })()
	if l.watch != nil {
		l.watch(process)
	}
	if err = l.instruct(ours); err == nil {
		return process, nil
	}
	if err != io.EOF { //nolint:errorlint // The helper's silence is reported by exactly this value.
		process.Abort(err)
	}
	_, complaint, ending := process.Output(ctx, 2000)
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case err != io.EOF: //nolint:errorlint // As above.
		return nil, err
	case complaint == "" && ending != nil:
		complaint = ending.Error()
	}
	return nil, unavailable(setUpFix, "the sandbox could not be set up, so the server was not started: %s", strings.TrimSpace(complaint))
}

// instruct sends the helper its request, and reads its reply. It returns [io.EOF] if the helper never ran.
func (l *launch) instruct(helper *net.UnixConn) error {
	closeTargets, err := l.setTargets()
	defer closeTargets()
	if err != nil {
		return err
	}
	if json.NewEncoder(helper).Encode(l.request) != nil {
		return io.EOF
	}
	answer, listeners, err := receiveReply(helper)
	switch {
	case err != nil:
		return io.EOF
	case answer.Breach != "":
		return unavailable(breachFix, "the sandbox does not hold, so the server was not started: %s", answer.Breach)
	}
	for i, listener := range listeners {
		if i == 0 {
			l.proxy.serve(listener)
		} else {
			l.proxy.forward(listener, answer.Forwarded[i-1])
		}
	}
	// The socket closes when the helper becomes the server. Any text before that says why it could not.
	if failure, _ := io.ReadAll(io.LimitReader(helper, 2000)); len(failure) > 0 {
		return fmt.Errorf("start %s in its sandbox: %s", l.request.Args[0], failure)
	}
	return nil
}

// socketPair returns two connected sockets that no child inherits by accident.
func socketPair() (ours *net.UnixConn, theirs *os.File, err error) {
	syscall.ForkLock.RLock()
	fds, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err == nil {
		syscall.CloseOnExec(fds[0])
		syscall.CloseOnExec(fds[1])
	}
	syscall.ForkLock.RUnlock()
	if err != nil {
		return nil, nil, err
	}
	file, theirs := os.NewFile(uintptr(fds[0]), "helper"), os.NewFile(uintptr(fds[1]), "parent")
	defer file.Close()
	conn, err := net.FileConn(file)
	if err != nil {
		theirs.Close()
		return nil, nil, err
	}
	return conn.(*net.UnixConn), theirs, nil
}
