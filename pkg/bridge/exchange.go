package bridge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// An exchange is a host's request until it is answered, and the [upstream.Caller] of a relayed one.
type exchange struct {
	bridge       *Bridge
	method       string
	modern       bool
	capabilities wire.Object
	logLevel     string

	ctx    context.Context
	cancel context.CancelCauseFunc

	// watched is the version that a tool call may change, and before is what it was.
	watched *atomic.Int64
	before  int64

	mu sync.Mutex
	to *address // nil once answered, and while parked
	parking
}

// An address is where an answer goes.
type address struct {
	host *host
	id   json.RawMessage
	out  sink
}

func (x *exchange) address() *address {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.to
}

// relay sends the request to a server, which answers through caller.
func (x *exchange) relay(m *mount, params wire.Object, caller upstream.Caller) {
	request := upstream.Request{
		Method: x.method, Params: params, Host: x, Caller: caller,
		Modern: x.modern, Capabilities: x.capabilities, LogLevel: x.logLevel,
	}
	if to := x.address(); to != nil {
		request.Host = to.host
	}
	m.server().Send(x.ctx, request)
}

// Notify implements [upstream.Caller].
func (x *exchange) Notify(method string, params wire.Object) {
	// A modern host gets logs only when it asks for them.
	if !wantsLog(x.logLevel, method, params) || x.modern && x.logLevel == "" && method == "notifications/message" {
		return
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if method == "notifications/progress" && x.resumed {
		if x.progressToken == nil {
			return
		}
		params = params.With("progressToken", x.progressToken)
	}
	if x.to != nil {
		x.to.out.send(wire.Message{Method: method, Params: params})
	}
}

// Reply implements [upstream.Caller].
func (x *exchange) Reply(result wire.Object, err error) {
	if to := x.address(); to != nil && x.watched != nil && x.watched.Load() != x.before {
		result, version := result.Clone(), x.watched.Load()
		go func() {
			x.bridge.listeners.awaitRelist(to.host.view, version)
			x.deliver(x.response(result, err))
		}()
		return
	}
	x.deliver(x.response(result, err))
}

func (x *exchange) deliver(response wire.Message) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.to == nil {
		response.Result = response.Result.Clone()
		x.held = &response
		return
	}
	x.answerLocked(response)
	x.cancel(nil)
}

// answerLocked ends the host's request.
func (x *exchange) answerLocked(response wire.Message) {
	to := x.to
	x.to = nil
	if _, cancelled := errors.AsType[cancellation](context.Cause(x.ctx)); !cancelled {
		response.ID = to.id
		to.out.send(response)
	}
	to.host.mu.Lock()
	if to.host.exchanges[string(to.id)] == x {
		delete(to.host.exchanges, string(to.id))
	}
	to.host.mu.Unlock()
	to.out.end()
}

// response puts an outcome in the form that the host's era wants.
func (x *exchange) response(result wire.Object, err error) wire.Message {
	refusal, refused := errors.AsType[*wire.Error](err)
	size := result.Size()
	if refused {
		size = refusal.Size()
	}
	// Our own lists and handshakes are not what the limit is for.
	limited := x.method == "tools/call" || x.method == "resources/read" || x.method == "prompts/get"
	if limit := x.bridge.opts.MaxResultBytes; limited && limit > 0 && size > limit {
		refused = false
		err = fmt.Errorf("the result has %d bytes, more than the limit of %d (--max-result-bytes). The call did run; ask for less", size, limit)
	}
	switch {
	case err != nil && (refused || x.method != "tools/call"):
		return wire.Message{Error: wire.AsError(err)}
	case err != nil:
		result = wire.TextResult(err.Error(), true) // As a result, it reaches the model, which can act on it.
	}
	if x.modern {
		result = result.WithDefault("resultType", `"complete"`)
		cacheable := strings.HasSuffix(x.method, "/list") || x.method == "resources/read" || x.method == "server/discover"
		if cacheable && result.Text("resultType") == "complete" {
			result = result.WithDefault("ttlMs", "0").WithDefault("cacheScope", `"private"`)
		}
	}
	return wire.Message{Result: result}
}
