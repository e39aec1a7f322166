package bridge

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

var errBadArguments = errors.New("the arguments are not valid JSON")

// CallOptions describe the caller of [View.Call]. The zero value is usable.
type CallOptions struct {
	// Host is the caller's name for interceptors, such as "shell".
	Host string
	// Timeout, unless it is zero, replaces the server's CallTimeout. A negative one is none.
	Timeout time.Duration
	// Unlisted sends the name as it is given, whether or not the server lists it or a filter hides it.
	Unlisted bool
	// Progress, if set, hears of the call's progress. It must not block.
	Progress func(Progress)
	// Log, if set, hears the log messages that the server sends about the call, with secrets masked. It must not block.
	Log func(message string)
}

// Progress is how far a call has come. Total is zero if it is not known.
type Progress struct {
	Progress, Total float64
	Message         string
}

// Call calls a tool by the same path as a host's call, listed or not, and returns the result as
// the server wrote it. A result with isError is not an error here. The server's questions go to the view's [Client], or are refused.
func (v *View) Call(ctx context.Context, server, tool string, arguments json.RawMessage, opts CallOptions) (json.RawMessage, error) {
	if len(arguments) == 0 {
		arguments = json.RawMessage("{}")
	} else if !json.Valid(arguments) {
		return nil, errBadArguments
	}
	params := wire.Object{}.WithText("name", tool).With("arguments", arguments)
	return v.awaitLocal(ctx, "tools/call", params, opts, func(r *request, params wire.Object) {
		if l, err := v.findListing(server); err == nil && opts.Unlisted {
			r.callServer(l, upstream.Tool{Name: tool}, params, nil)
		} else {
			r.callByName(server, tool, params, nil)
		}
	})
}

// awaitLocal makes a request for a caller in this process, has send route it, and waits for its answer.
func (v *View) awaitLocal(ctx context.Context, method string, params wire.Object, opts CallOptions, send func(*request, wire.Object)) (json.RawMessage, error) {
	caller := &localCaller{opts: opts, answer: make(chan Answer, 1)}
	r := &request{view: v, method: method, hostName: opts.Host, local: caller, capabilities: v.client.Load().capabilities()}
	r.ctx, r.cancel = context.WithCancelCause(ctx)
	defer r.cancel(nil)
	if opts.Progress != nil {
		r.progressToken = wire.Number(1)
		params = wire.WithMeta(params, wire.Object{}.With("progressToken", r.progressToken))
	}
	send(r, params)
	answer := <-caller.answer
	return answer.Result, answer.Err
}

// IsInternal reports whether this program makes the call for itself: through [View.Call], with no [CallOptions.Host].
func (c *Call) IsInternal() bool { return c.request.local != nil && c.Host == "" }

// A localCaller waits in [View.Call].
type localCaller struct {
	opts   CallOptions
	answer chan Answer
}

func (c *localCaller) notify(from *listing, method string, params wire.Object) {
	if method == "notifications/message" && c.opts.Log != nil {
		data := cmp.Or(params.Text("data"), string(params.Get("data")))
		c.opts.Log(redact.Text(from.server().Mask(params.Text("level") + ": " + data)))
	}
	if method == "notifications/progress" && c.opts.Progress != nil {
		c.opts.Progress(Progress{number(params.Get("progress")), number(params.Get("total")), params.Text("message")})
	}
}

func (c *localCaller) reply(result wire.Object, err error) {
	if err != nil {
		c.answer <- Answer{Err: err}
		return
	}
	c.answer <- Answer{Result: bytes.Clone(result.Bytes())}
}

func number(value json.RawMessage) float64 { return gjson.ParseBytes(value).Num }
