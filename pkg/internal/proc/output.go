package proc

import (
	"context"
	"errors"
	"io"
	"os"
	"time"
)

// Output runs the program with no input until it exits or ctx ends, and returns the first limit bytes of
// its stdout and of its stderr. The error says how it failed, or is the cause of ctx.
func (p Program) Output(ctx context.Context, limit int64) (stdout, stderr string, err error) {
	child, err := p.Start()
	if err != nil {
		return "", "", err
	}
	return child.Output(ctx, limit)
}

// Output closes the child's stdin, waits until the child exits or ctx ends, and returns the first limit bytes of its
// stdout and of its stderr.
func (p *Process) Output(ctx context.Context, limit int64) (stdout, stderr string, err error) {
	p.stdin.Close()
	readStdout, readStderr := collect(p.Stdout, limit), collect(p.Stderr, limit)
	select {
	case <-p.exited:
		if ended, ok := errors.AsType[exit](p.ending); !ok || ended.code != 0 {
			err = p.ending
		}
	case <-ctx.Done():
		err = context.Cause(ctx)
		// Npm, for one, leaves its lock behind if it is killed outright.
		if p.tree.terminate(); !p.exitsWithin(shortGrace, nil) {
			p.tree.kill()
		}
	}
	<-p.gone
	return readStdout(), readStderr(), err
}

// collect reads a pipe in the background. The function that it returns waits for the text, but
// not for long, since a daemon that the child has started may hold the pipe open.
func collect(pipe *os.File, limit int64) func() string {
	done := make(chan string, 1)
	go func() {
		defer pipe.Close()
		text, _ := io.ReadAll(io.LimitReader(pipe, limit)) // What came before an error is still of use.
		done <- string(text)
	}()
	return func() string {
		timer := time.AfterFunc(shortGrace, func() { pipe.Close() })
		defer timer.Stop()
		return <-done
	}
}
