package upstream

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// relistWait limits how long a result is held back while the tool list that its call changed is fetched.
const relistWait = 5 * time.Second

// A Request is a host's request, on its way to a server.
type Request struct {
	Method string
	// Params is as the host sent it, but with the server's own names.
	Params wire.Object
	// Host tells hosts apart. It is nil for a request of our own, which asks for no log messages.
	Host Host
	// Modern, Capabilities and LogLevel describe the host.
	Modern       bool
	Capabilities wire.Object
	LogLevel     string
	Caller       Caller

	// Timeout, unless it is zero, replaces the server's CallTimeout. A negative one is none.
	Timeout time.Duration
	// Unfiltered lets a call of our own use a tool that the filters hide, though not one that [Config.Withhold] does.
	Unfiltered bool
	// Owned says that Params will not change before the reply, so it need not be copied.
	Owned bool
	// Before, if set, runs once the server is ready, just before the request is sent. No clock runs meanwhile.
	// If it returns false, it has taken the request over: this server neither sends it nor replies.
	Before func(context.Context) (send bool)
	// SentTo, if set, is given the [Run] that got the request, before the reply.
	SentTo *Run
}

// A Caller hears what a server says about one request, in order.
// The objects that it is given are valid only until it returns.
type Caller interface {
	Notify(method string, params wire.Object)
	Ask(ctx context.Context, method string, params wire.Object) (wire.Object, error)
	// Reply is called exactly once. An error from the server itself is a [*wire.Error].
	Reply(result wire.Object, err error)
}

// A call is a [Request] from when it is taken until its reply.
type call struct {
	Request
	ctx           context.Context
	server        *Server
	config        *Config
	timeout       time.Duration
	tool          string
	wasListed     bool        // the tool was listed when the call came, perhaps only by the cache
	meta          wire.Object // of Params
	progressToken json.RawMessage

	resent bool
	rounds int // how often it has been sent again with answers to input_required
}

// Send relays a request, and returns without waiting for the server. If the server is down,
// it tries to connect once. A call of a [Server.Withheld] tool is refused. Ending ctx cancels the request.
func (s *Server) Send(ctx context.Context, request Request) {
	c := &call{Request: request, ctx: ctx, server: s, config: s.config.Load()}
	c.timeout = cmp.Or(c.Timeout, c.config.CallTimeout)
	if !c.Owned {
		c.Params = c.Params.Clone()
	}
	c.meta = c.Params.Child("_meta")
	c.progressToken = c.meta.Get("progressToken")
	if c.Method == "tools/call" {
		c.tool = c.Params.Text("name")
		c.wasListed = s.catalog.Load().byName[c.tool] != nil
		s.counter().calls.Add(1)
		if c.config.NeedsArguments && !bytes.HasPrefix(c.Params.Get("arguments"), []byte("{")) {
			c.Params = c.Params.With("arguments", []byte("{}"))
		}
	}

	s.mu.Lock()
	s.active++
	l, queued := s.link, s.lastQueued != nil
	s.mu.Unlock()
	if l != nil && c.Host != nil {
		l = l.eras.of(c.Modern).Load()
	}
	if l == nil || queued || c.Before != nil || l.needsLevel(c.LogLevel) || l.waitForLogs(c) > 0 {
		c.queue()
	} else {
		c.send(l) // This is the usual case. It stays on the caller's goroutine, since a switch would double its cost.
	}
}

// queue sends the call once a link is ready for it. Calls that wait keep their order.
func (c *call) queue() {
	s, sent := c.server, make(chan struct{})
	s.mu.Lock()
	previous := s.lastQueued
	s.lastQueued = sent
	s.mu.Unlock()
	go func() {
		l, err := c.awaitLink()
		if err != nil {
			c.fail(err, fmt.Sprintf("The server %s is not connected, so the request was not sent.", c.config.Name), ErrNotRun)
		}
		if previous != nil {
			<-previous
		}
		if err == nil {
			c.prepareAndSend(l)
		}
		s.mu.Lock()
		if s.lastQueued == sent {
			s.lastQueued = nil
		}
		s.mu.Unlock()
		close(sent)
	}()
}

func (c *call) awaitLink() (*link, error) {
	if c.timeout <= 0 || c.config.waitsForUse() {
		return c.server.connected(c.ctx)
	}
	ctx, cancel := context.WithTimeoutCause(c.ctx, c.timeout, c.timedOut())
	defer cancel()
	return c.server.connected(ctx)
}

// prepareAndSend chooses the link for the call's host, makes it ready for the call, and sends the call.
func (c *call) prepareAndSend(l *link) {
	if c.wasListed {
		c.server.AwaitTool(c.ctx, c.tool)
	}
	if c.Host != nil {
		l = l.forHost(c.Modern)
	}
	if l.needsLevel(c.LogLevel) {
		l.setLevel(c.ctx, c.LogLevel)
	}
	if c.Before != nil && !c.Before(c.ctx) {
		if c.tool != "" {
			c.server.counter().calls.Add(-1) // Whoever has taken the call over counts it.
		}
		c.server.endUse()
		return
	}
	if wait := l.waitForLogs(c); wait > 0 {
		sleep(c.ctx, wait)
	}
	c.send(l)
}

func (c *call) send(l *link) {
	// This is asked only now, because a start may have brought another definition of the tool.
	if c.Method == "tools/call" {
		config := c.server.config.Load()
		err := c.server.catalog.Load().refusal(c.tool, config, c.Unfiltered)
		if err == nil && !c.Unfiltered {
			err = config.hidesTarget(c.Params)
		}
		if err != nil {
			c.finish(wire.Object{}, marked(err, ErrNotRun))
			return
		}
	}
	l.recordCall()
	l.start(c.ctx, &request{method: c.Method, call: c}, wire.Object{})
}

// settled handles the result or error of one attempt to send the call. It runs on the link's reader, so it must not block.
func (c *call) settled(l *link, r *request, result wire.Object, err error) {
	if _, unsent := err.(unsentError); c.SentTo != nil && !unsent { //nolint:errorlint // Only the outermost type is about this request.
		*c.SentTo = l.currentRun()
	}
	switch {
	case err != nil && l.needsProbe(err):
		go func() { c.handleFailure(l, r, l.diagnose(c.ctx, r, err)) }()
	case err != nil:
		c.handleFailure(l, r, l.diagnose(c.ctx, r, err))
	case !c.Modern && l.modern.Load() && result.Text("resultType") == "input_required":
		go c.supplyInput(l, result.Clone())
	default:
		c.finishAfterList(l, r, result, nil)
	}
}

// handleFailure sends a failed call again, or replies with its error, as the diagnosis says.
func (c *call) handleFailure(l *link, r *request, v diagnosis) {
	_, answered := v.err.(*wire.Error) //nolint:errorlint // A wrapped one answered another request.
	_, unsent := v.err.(unsentError)   //nolint:errorlint // The same goes for this.
	switch name := c.config.Name; {
	case v.resend && !c.resent:
		c.resent = true
		go func() {
			if unsent {
				<-l.ctx.Done() // The transport is ending the link, with the better cause.
			}
			c.queue()
		}()
	case answered:
		c.finishAfterList(l, r, wire.Object{}, v.err)
	case unsent:
		c.fail(v.err, fmt.Sprintf("The request was not sent to %s.", name), ErrNotRun)
	case v.notRun:
		c.fail(v.err, fmt.Sprintf("The request to %s did not run.", name), ErrNotRun)
	default:
		c.fail(v.err, fmt.Sprintf("The request to %s may have run, and was not sent again.", name), nil)
	}
}

// finishAfterList holds an answer back until the tools that the call may have changed are in place.
func (c *call) finishAfterList(l *link, r *request, result wire.Object, err error) {
	result, err = l.adviseOnAnswer(result, err)
	if slices.Contains(c.config.ResyncAfterTools, c.tool) {
		l.relist()
	}
	listed := l.listAfter(r.toolChanges)
	if listed == nil {
		c.finish(result, err)
		return
	}
	kept := result.Clone()
	go func() {
		select {
		case <-listed:
		case <-time.After(relistWait):
		}
		c.finish(kept, err)
	}()
}

// fail replies with an error that gives the cause, and then says what became of the request. If mark is not nil, the error
// also matches it.
func (c *call) fail(cause error, consequence string, mark error) {
	err := fmt.Errorf("%w\n%s", cause, consequence)
	if mark != nil {
		err = marked(err, mark)
	}
	c.finish(wire.Object{}, err)
}

func (c *call) finish(result wire.Object, err error) {
	s := c.server
	if _, answered := err.(*wire.Error); err != nil && !answered { //nolint:errorlint // A wrapped one answered another request.
		if cause := context.Cause(c.ctx); cause != nil && errors.Is(err, cause) {
			err = marked(err, ErrCancelled)
		}
		err = s.log.mask(err)
	}
	if c.tool != "" && (err != nil || string(result.Get("isError")) == "true") {
		s.counter().failures.Add(1)
	}
	c.Caller.Reply(result, err)
	s.endUse()
}

// endUse notes that a call is no longer under way, which starts the idle timeout anew.
func (s *Server) endUse() {
	s.mu.Lock()
	s.active--
	s.lastUsed = time.Now()
	s.mu.Unlock()
}
