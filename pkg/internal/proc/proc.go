// Package proc runs a child process on pipes, and ensures that none of the child's descendants outlives it.
package proc

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"time"
)

const (
	// saveGrace is how long a child gets to save its work and exit after its stdin has closed.
	saveGrace = 5 * time.Second
	// shortGrace is how long a child gets to exit after SIGTERM. When we must hurry, it also replaces saveGrace,
	// because hosts kill a bridge that takes more than a few seconds to stop all its servers.
	shortGrace = 700 * time.Millisecond
)

// A Program is a child to start, directly and without a shell.
type Program struct {
	// Command is looked up in the child's own PATH.
	Command string
	Args    []string
	Dir     string
	// Env is added to the variables that the child inherits from us. Unless InheritEnv is set, the child does not
	// inherit those that are [Scrubbed].
	Env        map[string]string
	InheritEnv bool
	// Unset names more variables of ours that the child does not inherit.
	Unset []string
	// FirstPath and MorePath hold folders for the start and for the end of PATH.
	FirstPath, MorePath []string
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
	// aborted is the cause that was given to [Process.Abort].
	aborted atomic.Pointer[error]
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
func (p Program) Start() (*Process, error) {
	if info, err := os.Stat(p.Dir); p.Dir != "" && (err != nil || !info.IsDir()) {
		return nil, fmt.Errorf("the working directory %s does not exist", p.Dir)
	}
	env := p.environment()
	path, err := lookPath(p.Command, env, p.Dir)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, p.Args...)
	cmd.Env, cmd.Dir = env, p.Dir
	return StartCommand(cmd, func() {})
}

// StartCommand starts a command with exactly the environment and the extra files that it has.
// If it succeeds, cleanUp is called once the child and its descendants are gone, before [Process.End] returns.
func StartCommand(cmd *exec.Cmd, cleanUp func()) (*Process, error) {
	childIn, stdin, errIn := os.Pipe()
	stdout, childOut, errOut := os.Pipe()
	stderr, childErr, errErr := os.Pipe()
	defer closeAll(childIn, childOut, childErr)

	p := &Process{stdin: stdin, Stdout: stdout, Stderr: stderr, exited: make(chan struct{}), gone: make(chan struct{})}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = childIn, childOut, childErr
	err := errors.Join(errIn, errOut, errErr)
	if err == nil {
		p.tree, err = startTree(cmd)
	}
	if err != nil {
		closeAll(stdin, stdout, stderr)
		return nil, err
	}
	p.Stdin, p.PID = NewWriter(stdin), cmd.Process.Pid
	go func() {
		p.ending = p.tree.wait()
		if cause := p.aborted.Load(); cause != nil {
			p.ending = *cause
		}
		_ = cmd.Process.Release()
		close(p.exited)
		p.tree.sweep()
		cleanUp()
		close(p.gone)
	}()
	return p, nil
}

// Exited is closed when the child itself has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Abort kills the child and its descendants at once. The cause is then reported as how it ended.
func (p *Process) Abort(cause error) {
	p.aborted.CompareAndSwap(nil, &cause)
	select {
	case <-p.gone: // Its process id may be another's by now.
	default:
		p.tree.kill()
	}
}

// End closes the child's stdin, then asks the child to terminate, and finally kills it. Closing hurry shortens the time
// that the child gets to save its work. End returns after the child's descendants are gone too. The error is never nil,
// and says how the child ended.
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
