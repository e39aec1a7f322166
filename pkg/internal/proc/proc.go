// Package proc runs a child on pipes, and sees to it that nothing the child started outlives it.
package proc

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

const (
	// saveGrace is how long a child gets to save its work and exit after its stdin has closed.
	saveGrace = 5 * time.Second
	// shortGrace is how long it gets after SIGTERM, and in a hurry also before it: hosts kill
	// a bridge that takes more than a few seconds to stop all its servers.
	shortGrace = 700 * time.Millisecond
)

// A Program is a child to start, directly and without a shell.
type Program struct {
	// Command is looked up in the child's own PATH.
	Command string
	Args    []string
	Dir     string
	// Env is laid over our own environment, which lacks what is [Scrubbed] unless InheritEnv is set.
	Env        map[string]string
	InheritEnv bool
	// MorePath holds folders for the end of PATH.
	MorePath []string
}

// A Process is a running child with its descendants.
type Process struct {
	Stdin          *Writer
	Stdout, Stderr *os.File
	PID            int

	stdin  *os.File
	tree   tree
	exited chan struct{}
	gone   chan struct{}
	ending error // set before exited is closed
}

// An exit is how a child ended.
type exit struct {
	code int
	text string
}

func (e exit) Error() string { return e.text }

// ExitCode returns the child's exit code, or -1 if a signal ended it.
func (e exit) ExitCode() int { return e.code }

// Start starts the program.
func (p Program) Start() (*Process, error) { return Start(p.Command, p.Args, p.environment(), p.Dir) }

// Start starts a program directly, without a shell, looking it up in the PATH of env.
func Start(command string, args, env []string, dir string) (*Process, error) {
	if info, err := os.Stat(dir); dir != "" && (err != nil || !info.IsDir()) {
		return nil, fmt.Errorf("the working directory %s does not exist", dir)
	}
	path, err := lookPath(command, env, dir)
	if err != nil {
		return nil, err
	}
	childIn, stdin, errIn := os.Pipe()
	stdout, childOut, errOut := os.Pipe()
	stderr, childErr, errErr := os.Pipe()
	defer closeAll(childIn, childOut, childErr)

	p := &Process{stdin: stdin, Stdout: stdout, Stderr: stderr, exited: make(chan struct{}), gone: make(chan struct{})}
	cmd := exec.Command(path, args...)
	cmd.Env, cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = env, dir, childIn, childOut, childErr
	if err = errors.Join(errIn, errOut, errErr); err == nil {
		p.tree, err = startTree(cmd)
	}
	if err != nil {
		closeAll(stdin, stdout, stderr)
		return nil, err
	}
	p.Stdin, p.PID = NewWriter(stdin), cmd.Process.Pid
	go func() {
		p.ending = p.tree.wait()
		_ = cmd.Process.Release()
		close(p.exited)
		p.tree.sweep()
		close(p.gone)
	}()
	return p, nil
}

// Exited is closed when the child itself has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Stop is [Process.End] in a hurry.
func (p *Process) Stop() string {
	now := make(chan struct{})
	close(now)
	return p.End(now).Error()
}

// End closes the child's stdin, then asks and at last forces it to end. Closing hurry cuts short its
// time to save. The error is never nil: it says how the child ended, once its descendants are gone too.
func (p *Process) End(hurry <-chan struct{}) error {
	p.stdin.Close()
	if !p.exitsWithin(shortGrace, nil) && !p.exitsWithin(saveGrace-shortGrace, hurry) {
		p.tree.terminate()
	}
	if !p.exitsWithin(shortGrace, nil) {
		p.tree.kill()
	}
	<-p.gone
	return p.ending
}

func (p *Process) exitsWithin(limit time.Duration, hurry <-chan struct{}) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(limit):
	case <-hurry:
	}
	return false
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		f.Close()
	}
}
