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

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// maxRounds limits how often a modern server may ask a legacy host for input in one request.
	maxRounds = 32
	// relistWait limits how long a result is held back for the tool list that it changed.
	relistWait = 5 * time.Second
)

// A Request is a host's request, on its way to a server.
type Request struct {
	Method string
	// Params is as the host sent it, but with the server's own names.
	Params wire.Object
	// Host is comparable and tells hosts apart. It is nil for a request of our own, which
	// asks for no notifications and answers no questions.
	Host any
	// Modern, Capabilities and LogLevel describe the host.
	Modern       bool
	Capabilities wire.Object
	LogLevel     string
	Caller       Caller

	// Timeout, unless it is zero, replaces the server's CallTimeout. A negative one is none.
	Timeout time.Duration
	// Owned says that Params will not change before the reply, so it need not be copied.
	Owned bool
	// Before, if set, runs once the server is ready, just before the request is sent. No clock runs meanwhile.
	Before func(context.Context)
}

// A Caller hears what a server says about one request, in order.
// The objects that it is given are valid only until it returns.
type Caller interface {
	Notify(method string, params wire.Object)
	Ask(ctx context.Context, method string, params wire.Object) (wire.Object, error)
	// Reply is called exactly once. An error from the server itself is a [*wire.Error].
	Reply(result wire.Object, err error)
}

// A call is a request from when it is taken until it is answered.
type call struct {
	Request
	server        *Server
	config        *Config
	tool          string
	meta          wire.Object // of Params
	progressToken json.RawMessage

	ctx    context.Context
	cancel context.CancelCauseFunc
	timer  *time.Timer // nil without a timeout

	resent bool
	rounds int
}

// errAnswered ends the context of a call that the server has answered.
var errAnswered = errors.New("answered")

// Send relays a request, and returns without waiting for the server.
// If the server is down, it tries to connect once. Ending ctx cancels the request.
func (s *Server) Send(ctx context.Context, request Request) {
	c := &call{Request: request, server: s, config: s.config.Load()}
	c.Params = c.Params.Clone()
	c.meta = c.Params.Child("_meta")
	c.progressToken = c.meta.Get("progressToken")
	if c.Method == "tools/call" {
		c.tool = c.Params.Text("name")
		s.calls.Add(1)
		if c.config.NeedsArguments && !bytes.HasPrefix(c.Params.Get("arguments"), []byte("{")) {
			c.Params = c.Params.With("arguments", []byte("{}"))
		}
	}
	c.ctx, c.cancel = context.WithCancelCause(ctx)
	if timeout := cmp.Or(c.Timeout, c.config.CallTimeout); timeout > 0 {
		c.timer = time.AfterFunc(timeout, func() {
			c.cancel(fmt.Errorf("timed out after %v without an answer or progress (toolCallTimeoutMs)", timeout))
		})
	}

	s.mu.Lock()
	s.active++
	l, queued := s.link, s.lastQueued != nil
	s.mu.Unlock()
	if l != nil && c.Host != nil {
		l = l.eras.of(c.Modern).Load()
	}
	if l == nil || c.Before != nil || queued || l.needsLevel(c.LogLevel) {
		c.queue()
	} else {
		c.send(l) // The usual case, on the caller's goroutine: a hand-over would double its cost.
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
		l, err := s.connected(c.ctx)
		if err != nil {
			c.finish(wire.Object{}, fmt.Errorf("%w\n%s", err, c.notSent()))
		}
		if previous != nil {
			<-previous
		}
		if err == nil {
			if c.Host != nil {
				l = l.forHost(c.Modern)
			}
			if l.needsLevel(c.LogLevel) {
				l.setLevel(c.ctx, c.LogLevel)
			}
			if c.Before != nil {
				c.Before(c.ctx)
			}
			c.send(l)
		}
		s.mu.Lock()
		if s.lastQueued == sent {
			s.lastQueued = nil
		}
		s.mu.Unlock()
		close(sent)
	}()
}

func (c *call) notSent() string {
	return fmt.Sprintf("The server %s is not connected, so the request was not sent.", c.config.Name)
}

func (c *call) send(l *link) {
	changes := l.toolChanges()
	done := func(result wire.Object, err error) { c.answered(l, changes, result, err) }
	if err := l.start(c.ctx, c.Method, c.paramsFor(l), c, done); err != nil {
		done(wire.Object{}, err)
	}
}

// paramsFor translates the request into the link's era.
func (c *call) paramsFor(l *link) wire.Object {
	if c.Modern == l.modern.Load() {
		return c.Params
	}
	if c.Modern {
		return wire.WithMeta(c.Params, c.meta.Without(wire.MetaVersion, wire.MetaCapabilities, wire.MetaClientInfo, wire.MetaLogLevel))
	}
	meta := c.meta.With(wire.MetaCapabilities, c.Capabilities.Bytes())
	if c.Host != nil {
		level := c.LogLevel
		if level == "" {
			level = "debug" // A legacy host that has set no level leaves it to the server.
		}
		meta = meta.WithText(wire.MetaLogLevel, level)
	}
	return wire.WithMeta(c.Params, l.modernMeta(meta))
}

// answered takes the outcome of one sending. It runs on the link's reader, which it must not hold up.
func (c *call) answered(l *link, changesBefore int, result wire.Object, err error) {
	_, unsent := errors.AsType[unsentError](err)
	_, refused := err.(*wire.Error) //nolint:errorlint // A wrapped one answered another request.
	switch {
	case unsent && !c.resent:
		c.resent = true
		go func() {
			<-l.ctx.Done() // The transport is ending the link, with the better cause.
			c.queue()
		}()
	case unsent:
		c.finish(result, fmt.Errorf("%w\n%s", err, c.notSent()))
	case errors.Is(err, proc.ErrBacklog):
		c.finish(result, fmt.Errorf("the server %s was not sent the request: %w", c.config.Name, err))
	case err != nil && !refused:
		c.finish(result, fmt.Errorf("%w\nThe request to %s may have run, and was not sent again.", err, c.config.Name))
	case !c.Modern && l.modern.Load() && result.Text("resultType") == "input_required":
		go c.supplyInput(l, result.Clone())
	default:
		if slices.Contains(c.config.ResyncAfterTools, c.tool) {
			l.relist()
		}
		if listed := l.listAfter(changesBefore); listed != nil {
			result := result.Clone()
			go func() {
				select {
				case <-listed:
				case <-time.After(relistWait):
				}
				c.finish(result, err)
			}()
			return
		}
		c.finish(result, err)
	}
}

// supplyInput asks a legacy host what a modern server wants to know, and sends the request again with the answers.
func (c *call) supplyInput(l *link, required wire.Object) {
	if c.rounds++; c.rounds > maxRounds {
		c.finish(wire.Object{}, fmt.Errorf("the server asked for input more than %d times in one request", maxRounds))
		return
	}
	var answers wire.Object
	for key, question := range required.Child("inputRequests").All() {
		question := wire.Split(question)
		answer, err := c.ask(c.ctx, question.Text("method"), question.Child("params"))
		if err != nil {
			c.finish(wire.Object{}, fmt.Errorf("the server's question got no answer: %w", err))
			return
		}
		answers = answers.With(key, answer.Bytes())
	}
	c.Params = c.Params.Without("inputResponses", "requestState")
	if answers.Present() {
		c.Params = c.Params.With("inputResponses", answers.Bytes())
	}
	if state := required.Get("requestState"); state != nil {
		c.Params = c.Params.With("requestState", state)
	}
	c.send(l)
}

// ask puts a question to the call's host. A person may take any time to answer.
func (c *call) ask(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	if c.timer != nil {
		c.timer.Stop()
		defer c.renew()
	}
	return c.Caller.Ask(ctx, method, params)
}

func (c *call) renew() {
	if c.timer != nil && c.ctx.Err() == nil {
		c.timer.Reset(cmp.Or(c.Timeout, c.config.CallTimeout))
	}
}

func (c *call) finish(result wire.Object, err error) {
	s := c.server
	if _, refused := err.(*wire.Error); err != nil && !refused { //nolint:errorlint // As in answered.
		c.cancel(err)
		err = s.log.mask(err)
	}
	if c.tool != "" && (err != nil || string(result.Get("isError")) == "true") {
		s.failures.Add(1)
	}
	if c.tool != "" && err == nil && c.config.EditResult != nil {
		result, err = wire.ParseObject(c.config.EditResult(c.tool, result.Bytes()))
	}
	c.Caller.Reply(result, err)

	c.cancel(errAnswered)
	if c.timer != nil {
		c.timer.Stop()
	}
	s.mu.Lock()
	s.active--
	s.lastUsed = time.Now()
	s.mu.Unlock()
}

// Call calls a tool by the server's name for it, listed or not, and returns the result as the server
// wrote it. A result with isError is not an error here.
func (s *Server) Call(ctx context.Context, tool string, arguments json.RawMessage) (json.RawMessage, error) {
	if len(arguments) == 0 {
		arguments = json.RawMessage("{}")
	} else if !json.Valid(arguments) {
		return nil, errors.New("the arguments are not valid JSON")
	}
	w := waiter{done: make(chan error, 1)}
	s.Send(ctx, Request{Method: "tools/call", Params: wire.Object{}.WithText("name", tool).With("arguments", arguments), Caller: &w})
	if err := <-w.done; err != nil {
		return nil, err
	}
	return w.result.Bytes(), nil
}

// A waiter is the caller of a request of our own.
type waiter struct {
	nobody
	result wire.Object
	done   chan error
}

func (w *waiter) Reply(result wire.Object, err error) {
	w.result = result.Clone()
	w.done <- err
}
