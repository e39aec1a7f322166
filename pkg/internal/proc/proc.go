// Package proc runs a child on pipes, and sees to it that nothing the child started outlives it.
package proc

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// grace is how long each step of stopping waits before the next, harsher one. Hosts
// kill a bridge that takes more than a few seconds to stop all its servers.
const grace = 700 * time.Millisecond

// A Process is a running child with its descendants.
type Process struct {
	Stdin          *Writer
	Stdout, Stderr *os.File
	PID            int

	tree   tree
	exited chan struct{}
	gone   chan struct{}
	state  *os.ProcessState
}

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

	p := &Process{Stdout: stdout, Stderr: stderr, exited: make(chan struct{}), gone: make(chan struct{})}
	cmd := exec.Command(path, args...)
	cmd.Env, cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = env, dir, childIn, childOut, childErr
	if err = errors.Join(errIn, errOut, errErr); err == nil {
		p.tree, err = startTree(cmd)
	}
	if err != nil {
		closeAll(stdin, stdout, stderr)
		return nil, err
	}
	p.Stdin, p.PID = &Writer{pipe: stdin}, cmd.Process.Pid
	go func() {
		_ = cmd.Wait() // The state tells.
		p.state = cmd.ProcessState
		close(p.exited)
		p.tree.sweep()
		close(p.gone)
	}()
	return p, nil
}

// Exited is closed when the child itself has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Stop closes the child's stdin, then asks and at last forces it to end.
// It returns how the child ended, once its descendants are gone too.
func (p *Process) Stop() string {
	p.Stdin.pipe.Close()
	for _, harsher := range []func(){p.tree.terminate, p.tree.kill} {
		select {
		case <-p.exited:
		case <-time.After(grace):
			harsher()
		}
	}
	<-p.gone
	return p.state.String()
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		f.Close()
	}
}
