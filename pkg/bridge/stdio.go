package bridge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const (
	// silentHostWait is how long servers stay unstarted for a host that has not said what it can do.
	silentHostWait = 500 * time.Millisecond
	// lastAnswersWait is how long requests in flight get after the end of stdin, for scripts that pipe them in.
	lastAnswersWait = time.Second
)

// ServeStdio serves one host, a message a line, until its input or ctx ends. Several may be served
// at once. It returns an error if a server with [StartRequired] fails, or if the host leaves
// after a failed handshake. It leaves the servers to [Bridge.Close].
func (v *View) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	lines := v.bridge.newLineSink(out)
	h := v.newHost(lines, newHostMemory())
	defer v.cancelParked(h)
	defer h.close()
	defer lines.close()
	if lines.isStdout {
		defer v.bridge.Hurry()
	}
	defer time.AfterFunc(silentHostWait, v.startForSilentHost).Stop()
	ended := make(chan error, 1)
	go func() { ended <- h.readLines(in, lines) }()
	select {
	case err := <-ended:
		v.awaitRequiredServers(ctx)
		for deadline := time.Now().Add(lastAnswersWait); (h.busy() || lines.busy()) && time.Now().Before(deadline) && ctx.Err() == nil; {
			time.Sleep(time.Millisecond)
		}
		h.mu.Lock()
		defer h.mu.Unlock()
		return cmp.Or(err, v.bridge.failure(), h.refusal)
	case <-ctx.Done():
		return nil
	case <-v.ctx.Done():
		return v.bridge.failure()
	}
}

// startForSilentHost starts a merged view whose host has said nothing yet, if it has servers that are to run. Any other view
// goes on waiting, because what a server lists may depend on the host's capabilities.
func (v *View) startForSilentHost() {
	if !v.direct() && slices.ContainsFunc(v.shown(), func(l *listing) bool { return l.currentPlan().run }) {
		v.start(wire.Split([]byte(upstream.AnyHostCapabilities)))
	}
}

// awaitRequiredServers waits for the start of the servers that are required, so that their failure is reported even if the
// host left at once.
func (v *View) awaitRequiredServers(ctx context.Context) {
	required := func(s *upstream.Server) bool { return v.bridge.PolicyOf(s.Config().Name).Start == StartRequired }
	if slices.ContainsFunc(v.bridge.Servers(), required) {
		v.start(wire.Object{})
		v.awaitStart(ctx, listWait, required)
	}
}

// failure returns why the bridge had to stop serving, if it had to.
func (b *Bridge) failure() error {
	if cause := context.Cause(b.serving); !errors.Is(cause, context.Canceled) {
		return cause
	}
	return nil
}

func (h *host) readLines(in io.Reader, out *lineSink) error {
	lines := wire.NewReader(in)
	lines.OnLarge = func() { widen(in) }
	for {
		line, err := lines.Line()
		tooLarge, _ := errors.AsType[*wire.BadMessage](err)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil && tooLarge == nil {
			return err
		}
		out.reading.Store(true)
		if tooLarge != nil {
			h.refuse(tooLarge)
		} else if len(bytes.TrimSpace(line)) > 0 {
			h.receiveLine(bytes.TrimPrefix(line, []byte("\ufeff")), out)
		}
		out.reading.Store(false)
	}
}

func (h *host) receiveLine(line []byte, out *lineSink) {
	m, bad := wire.Parse(line)
	if bad == nil {
		h.receive(m, out)
	} else if messages := h.batchOf(line, bad); len(messages) > 0 {
		h.receiveBatch(messages, out)
	} else {
		h.refuse(bad)
	}
}

// refuse answers a malformed message with an error. If the message was meant to answer one of our questions, that question
// fails instead.
func (h *host) refuse(bad *wire.BadMessage) {
	if bad.ID != nil && !bad.IsRequest {
		h.takeAnswer(bad.Response())
	} else {
		h.out.send(bad.Response())
		h.out.end(false)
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
