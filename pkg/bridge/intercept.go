package bridge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// An Interceptor sees each call of a server's tool. It passes the call on with next, any number of times but one at a time,
// and calls reply exactly once. The interceptor runs on the goroutine that reads from the host, and the function that it
// gives to next runs on the goroutine that reads from the server. Neither may block: to wait, start a goroutine.
type Interceptor func(call *Call, next func(*Call, func(Answer)), reply func(Answer))

// A Call is a call of a server's tool, on its way there.
type Call struct {
	// Host is the name that the caller gave itself.
	Host string
	// Server and Tool are the names in the pool and on the server, whatever the host called them.
	Server, Tool string
	// Definition is the tool's JSON. It is nil if the server has not listed the tool.
	Definition json.RawMessage
	// Arguments is nil if there are none. To edit them, assign new bytes.
	Arguments json.RawMessage

	request *request
	listing *listing
	params  wire.Object
	unsent  error // why the call cannot be sent, if that is known already
}

// Context ends when the caller cancels the call or leaves. It serves [ReportProgress], [Roots] and [HostID].
func (c *Call) Context() context.Context { return c.request.context() }

// An Answer is a call's result or its error.
type Answer struct {
	// Result is valid only until the function that was given it returns. To edit it, assign new bytes.
	Result json.RawMessage
	Err    error

	parsed wire.Object // Result as it came, so that it need not be read again
}

// An Outcome says how a call ended.
type Outcome string

// The outcomes. A result with isError has Failed.
const (
	OK        Outcome = "ok"
	Failed    Outcome = "error"
	Cancelled Outcome = "cancelled"
	TimedOut  Outcome = "timeout"
)

// Outcome says how the call ended.
func (a Answer) Outcome() Outcome {
	result, err := a.object()
	switch {
	case err == nil && string(result.Get("isError")) != "true":
		return OK
	case errors.Is(err, upstream.ErrTimeout), errors.Is(err, context.DeadlineExceeded):
		return TimedOut
	case errors.Is(err, upstream.ErrCancelled), errors.Is(err, context.Canceled):
		return Cancelled
	}
	return Failed
}

func (a Answer) object() (wire.Object, error) {
	if a.Err != nil {
		return wire.Object{}, a.Err
	}
	if a.parsed.Present() && sameMemory(a.Result, a.parsed.Bytes()) {
		return a.parsed, nil
	}
	result, err := wire.ParseObject(a.Result)
	if err != nil {
		return wire.Object{}, fmt.Errorf("an interceptor's result was refused: %w", err)
	}
	return result, nil
}

func sameMemory(a, b []byte) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// Refusal returns the JSON-RPC error object in err, as its author wrote it, or nil if there is none.
func Refusal(err error) json.RawMessage {
	if refusal, ok := errors.AsType[*wire.Error](err); ok {
		return wire.Split(wire.Message{Error: refusal}.Append(nil)).Get("error")
	}
	return nil
}

type callHandler = func(*Call, func(Answer))

// Intercept adds an interceptor for the calls of every view. The first one added is outermost.
func (b *Bridge) Intercept(interceptor Interceptor) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.interceptors = append(b.interceptors, interceptor)
	path := sendCall
	for _, outer := range slices.Backward(b.interceptors) {
		next := path
		path = func(call *Call, reply func(Answer)) { outer(call, next, reply) }
	}
	b.callPath.Store(&path)
}

// callServer sends a tool call through the interceptors to its server. Every such call comes this way. If unsent is not nil,
// the call is not sent, and the interceptors see it fail with that error. That is for a tool that is hidden, or whose server
// could not be reached.
func (r *request) callServer(l *listing, tool upstream.Tool, params wire.Object, unsent error) {
	r.watch(&l.version)
	r.calledTool = tool.Definition
	if unsent == nil {
		l.noteCall()
	}
	if !r.view.direct() { // A direct view's names are the server's own.
		params = params.WithText("name", tool.Name)
	}
	path := r.view.bridge.callPath.Load()
	switch {
	case path != nil:
		params = params.Clone()
		(*path)(&Call{
			Host: r.hostName, Server: l.name, Tool: tool.Name, Definition: tool.Definition, Arguments: params.Get("arguments"),
			request: r, listing: l, params: params, unsent: unsent,
		}, func(a Answer) { r.Reply(a.object()) })
	case unsent != nil:
		r.Reply(wire.Object{}, unsent)
	default:
		r.relay(l, params, r)
	}
}

// sendCall is the end of the interceptors' path.
func sendCall(call *Call, reply func(Answer)) {
	if err := call.unsent; err != nil {
		call.unsent = nil // A second try may reach the server.
		reply(Answer{Err: err})
		return
	}
	params := call.params
	switch {
	case sameMemory(call.Arguments, params.Get("arguments")):
	case call.Arguments == nil:
		params = params.Without("arguments")
	case json.Valid(call.Arguments):
		params = params.With("arguments", call.Arguments)
	default:
		reply(Answer{Err: errBadArguments})
		return
	}
	call.request.relay(call.listing, params, intercepted{call.request, reply})
}

// intercepted is a request whose answer goes back through the interceptors.
type intercepted struct {
	*request
	reply func(Answer)
}

// Reply implements [upstream.Caller].
func (c intercepted) Reply(result wire.Object, err error) {
	if err != nil {
		c.reply(Answer{Err: err})
		return
	}
	c.reply(Answer{Result: result.Bytes(), parsed: result})
}
