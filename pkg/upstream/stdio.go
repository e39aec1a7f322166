package upstream

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// drainWait is how long a dead server's pipes are read for, in case a stray descendant holds them open.
const drainWait = 200 * time.Millisecond

// A stdioTransport is a child process that speaks a message a line.
type stdioTransport struct {
	link    *link
	process *proc.Process
	stop    func() (how string)
}

func startStdio(l *link, endpoint Endpoint) error {
	process, err := proc.Start(endpoint.Command, endpoint.Args, proc.Environment(endpoint.Env, endpoint.MorePath), endpoint.Dir)
	if err != nil {
		return err
	}
	t := &stdioTransport{l, process, sync.OnceValue(process.Stop)}
	l.transport, l.pid = t, process.PID
	stdoutDone, stderrDone := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stdoutDone)
		t.read()
	}()
	go func() {
		defer close(stderrDone)
		l.server.log.copyFrom(process.Stderr)
	}()
	go func() {
		select {
		case <-stdoutDone:
		case <-process.Exited():
		}
		how := t.stop()
		for _, drained := range []chan struct{}{stdoutDone, stderrDone} {
			select {
			case <-drained:
			case <-time.After(drainWait):
			}
		}
		l.end(l.server.log.explain(fmt.Errorf("the server exited: %s", how), ""))
		process.Stdout.Close()
		process.Stderr.Close()
	}()
	return nil
}

func (t *stdioTransport) read() {
	lines := wire.NewReader(t.process.Stdout)
	lines.OnLarge = func() { proc.Widen(t.process.Stdout) }
	for {
		line, err := lines.Line()
		if bad, ok := errors.AsType[*wire.BadMessage](err); ok {
			t.link.refuse(bad, nil)
			continue
		} else if err != nil {
			return
		}
		// Servers print to stdout by mistake, at times without ending the line.
		// Half a message is not logged: it would pass for the cause of a crash.
		start := bytes.IndexByte(line, '{')
		if start < 0 || !t.link.receive(line[start:], nil) && !bytes.Contains(line, []byte(`"jsonrpc"`)) {
			start = len(line)
		}
		if start > 0 {
			t.link.server.log.add(line[:start])
		}
	}
}

func (t *stdioTransport) send(m wire.Message, p *pending) error {
	err := t.process.Stdin.Send(m.Line())
	if err == nil || errors.Is(err, proc.ErrBacklog) {
		return err
	}
	go t.stop() // It has closed its stdin, so it is of no more use.
	if p == nil || p.call == nil {
		return nil // The link is about to fail the request, with the server's last words.
	}
	return unsentError{err}
}

func (t *stdioTransport) close() { t.stop() }
