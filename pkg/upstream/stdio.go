package upstream

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// drainWait is how long a dead server's pipes are read for, in case a stray descendant holds them open.
const drainWait = 200 * time.Millisecond

func (l *link) dial(ctx context.Context, endpoint Endpoint) error {
	stream, err := endpoint.Dial(ctx)
	if err != nil {
		return err
	}
	l.transport = &lineTransport{writer: proc.NewWriter(stream), stop: sync.OnceFunc(func() { stream.Close() })}
	go func() {
		l.readOutput(wire.NewReader(stream))
		l.end(l.withLastOutput(errors.New("the server closed the connection")))
	}()
	return nil
}

// Program returns the program that the endpoint names.
func (e Endpoint) Program() proc.Program {
	return proc.Program{Command: e.Command, Args: e.Args, Dir: e.Dir, Env: e.Env, InheritEnv: e.InheritEnv}
}

func (l *link) startProcess(ctx context.Context, endpoint Endpoint) (err error) {
	var process *proc.Process
	if endpoint.Starter != nil {
		process, l.adviser, err = endpoint.Starter.Start(ctx, endpoint.Program())
	} else {
		process, err = endpoint.Program().Start()
	}
	if err != nil {
		return err
	}
	hurried, hurry := context.WithCancel(l.server.hurried)
	end := sync.OnceValue(func() error {
		defer hurry()
		// Only a server that was working when we chose to stop it has anything to save.
		if !l.established.Load() || l.unresponsive.Load() || l.ctx.Err() == nil {
			hurry()
		}
		return process.End(hurried.Done())
	})
	l.transport, l.pid = &lineTransport{writer: process.Stdin, stop: func() { _ = end() }}, process.PID

	output := wire.NewReader(process.Stdout)
	output.OnLarge = func() { proc.Widen(process.Stdout) }
	stdoutDone := inBackground(func() { l.readOutput(output) })
	stderrDone := inBackground(func() { l.server.log.copyFrom(process.Stderr) })
	go func() {
		select {
		case <-stdoutDone:
		case <-process.Exited():
		}
		how := end()
		for _, drained := range []<-chan struct{}{stdoutDone, stderrDone} {
			select {
			case <-drained:
			case <-time.After(drainWait):
			}
		}
		l.end(l.withAdvice(l.explainExit(how)))
		for _, pipe := range []io.Closer{process.Stdout, process.Stderr} {
			pipe.Close()
		}
	}()
	return nil
}

// explainExit turns how a process ended into the error of its link.
func (l *link) explainExit(how error) error {
	exit := &ExitError{Code: -1, Output: strings.Join(l.server.log.tail(time.Time{}, tailLines), "\n")}
	var withCode interface{ ExitCode() int }
	if errors.As(how, &withCode) {
		exit.Code = withCode.ExitCode()
	}
	return marked(l.withLastOutput(fmt.Errorf("the server exited: %w", how)), exit)
}

// withLastOutput adds what the server printed last to the error that ends its link. Every host with
// a call in flight gets that error, so the output is left out if it could be about another host's call.
func (l *link) withLastOutput(err error) error {
	if l.hasServedSeveralHosts() {
		return report.WithFixf(err, "see what it printed with: mcpman logs %s", l.server.config.Load().Name)
	}
	return l.server.log.explain(err)
}

// inBackground returns a channel that is closed when work has returned.
func inBackground(work func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	return done
}
