package bridge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const (
	// greetingWait is how long servers stay unstarted for a host that has not said what it can do.
	greetingWait = 500 * time.Millisecond
	// lastAnswersWait is how long requests in flight get after the end of stdin, for scripts that pipe them in.
	lastAnswersWait = time.Second
	largeLineBytes  = 64 << 10
)

// ServeStdio serves one host, a message a line, until its input or ctx ends. It returns an
// error if a server with FailOnStartupError fails. It leaves the servers to [Bridge.Close].
func (v *View) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	h := v.newHost(&lineSink{out: out}, newMemory())
	defer h.close()
	defer time.AfterFunc(greetingWait, v.startForAnyHost).Stop()
	ended := make(chan error, 1)
	go func() { ended <- h.readLines(in) }()
	select {
	case err := <-ended:
		if mustStart := func(s *upstream.Server) bool { return s.Config().FailOnStartupError }; slices.ContainsFunc(v.bridge.Servers(), mustStart) {
			v.start(wire.Object{})
			v.awaitStart(ctx, listWait, mustStart)
		}
		for deadline := time.Now().Add(lastAnswersWait); h.busy() && time.Now().Before(deadline) && ctx.Err() == nil; {
			time.Sleep(5 * time.Millisecond)
		}
		h.mu.Lock()
		defer h.mu.Unlock()
		return cmp.Or(err, v.failure(), h.refusal)
	case <-ctx.Done():
		return nil
	case <-v.ctx.Done():
		return v.failure()
	}
}

// failure returns why the bridge had to stop serving, if it had to.
func (v *View) failure() error {
	if cause := context.Cause(v.bridge.serving); !errors.Is(cause, context.Canceled) {
		return cause
	}
	return nil
}

func (h *host) readLines(in io.Reader) error {
	lines := wire.NewReader(in)
	lines.OnLarge = func() { widen(in) }
	for {
		line, err := lines.Line()
		bad, tooLarge := errors.AsType[*wire.BadMessage](err)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !tooLarge:
			return err
		case len(bytes.TrimSpace(line)) == 0 && !tooLarge:
			continue
		case !tooLarge:
			var m wire.Message
			if m, bad = wire.Parse(bytes.TrimPrefix(line, []byte("\ufeff"))); bad == nil {
				h.receive(m, h.out)
				continue
			}
		}
		if bad.ID != nil && !bad.IsRequest {
			h.takeAnswer(bad.Response())
		} else {
			h.out.send(bad.Response())
		}
	}
}

// busy reports whether the host is owed an answer.
func (h *host) busy() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.requests {
		if r.method != "subscriptions/listen" {
			return true
		}
	}
	return false
}

// A lineSink writes on the sender's goroutine. A host that does not read holds up only its own servers.
type lineSink struct {
	mu      sync.Mutex
	out     io.Writer
	widened bool
}

func (s *lineSink) send(m wire.Message) {
	line := m.Line()
	defer wire.Release(line)
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(line) > largeLineBytes && !s.widened {
		s.widened = true
		widen(s.out)
	}
	_, _ = s.out.Write(line) // A host that has gone also ends our input.
}

func (*lineSink) end() {}

func widen(stream any) {
	if pipe, ok := stream.(*os.File); ok {
		proc.Widen(pipe)
	}
}
