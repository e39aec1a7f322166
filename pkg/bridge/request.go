package bridge

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A request is what a host has asked, until it is answered. It is the [upstream.Caller] of a relayed one.
type request struct {
	view   *View
	method string
	// Either a host made it, or a local caller.
	host  *host
	local *localCaller

	first address // a parked request is later answered at another

	hostName     string
	modern       bool
	capabilities wire.Object
	logLevel     string

	ctx    context.Context
	cancel context.CancelCauseFunc

	server atomic.Pointer[listing] // that it was last sent to

	// definition is that of the tool which the host called by its listed name. It is nil for any other request.
	definition json.RawMessage

	// watched is the version of the tool list that a call may change, and before is what it was.
	watched *atomic.Int64
	before  int64

	mu            sync.Mutex
	to            *address // nil once answered, and while parked
	ended         sink     // see unlock
	answered      bool     // for good, and not only with input_required
	progressToken json.RawMessage
	progress      float64 // the last count that the host was told
	ownProgress   bool    // see ReportProgress
	parking
}

// An address is where an answer goes.
type address struct {
	host *host
	id   json.RawMessage
	out  sink
}

func (r *request) address() *address {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.to
}

// has reports whether the host has declared a capability.
func (r *request) has(capability string) bool {
	value := r.capabilities.Get(capability)
	return len(value) > 0 && value[0] == '{'
}

func (r *request) hasExtension(name string) bool {
	return r.capabilities.Child("extensions").Child(name).IsObject()
}

func (r *request) watch(version *atomic.Int64) { r.watched, r.before = version, version.Load() }

// relay sends the request to a server, which answers through caller.
func (r *request) relay(l *listing, params wire.Object, caller upstream.Caller) {
	relayed := upstream.Request{
		Method: r.method, Params: params, Caller: caller,
		Modern: r.modern, Capabilities: r.capabilities, LogLevel: r.logLevel,
	}
	_, relayed.Owned = caller.(intercepted) // Interceptors have been given a copy.
	if r.host != nil {
		relayed.Host = r.host
	} else {
		relayed.Timeout, relayed.Unfiltered = r.local.opts.Timeout, r.local.opts.Unlisted
	}
	if r.method == "tasks/result" {
		relayed.Timeout = -1 // It waits for the task, which may take any time.
	}
	// A server that has this host's roots now may be given another's while the request waits its turn.
	if lacks := r.mayLackRoots(l.mount); lacks || l.roots.wanted.Load() && canPark[r.method] {
		relayed.Before, relayed.BeforeIfQueued = func(ctx context.Context) { r.giveRoots(ctx, l.mount) }, !lacks
	}
	r.server.Store(l)
	l.audience.join(r.host)
	l.server().Send(r.ctx, relayed)
}

// Notify implements [upstream.Caller].
func (r *request) Notify(method string, params wire.Object) {
	l := r.server.Load()
	if r.isForeignTask(l, params) {
		l.Notify(method, params)
		return
	}
	params = l.tasks.toPublic(params)
	// A modern host gets logs only when it asks for them.
	if !wantsLog(r.logLevel, method, params) || r.modern && r.logLevel == "" && method == "notifications/message" {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.notifyLocked(method, params)
}

func (r *request) notifyLocked(method string, params wire.Object) {
	wanted := true
	if method == "notifications/progress" {
		params, wanted = r.progressLocked(params)
	}
	switch {
	case !wanted:
	case r.local != nil && r.ctx.Err() == nil:
		r.local.notify(method, params)
	case r.to != nil || !r.modern && r.host != nil && method != "notifications/progress":
		r.outLocked().send(wire.Message{Method: method, Params: params})
	}
}

// outLocked returns where to send what the server says about this request. A log or a question
// may come after the answer, and then goes to a legacy host's own stream.
func (r *request) outLocked() sink {
	if r.to != nil {
		return r.to.out
	}
	return r.host.out
}

// Reply implements [upstream.Caller].
func (r *request) Reply(result wire.Object, err error) {
	limit := r.exceededLimit(result, err)
	if limit == 0 {
		r.finish(result, err)
		return
	}
	result = result.Clone() // The server's reader reuses its buffer, and must not wait for the disk.
	go func() { r.finish(r.saveAnswer(result, err, limit)) }()
}

// finish shapes an answer for the host, and delivers it.
func (r *request) finish(result wire.Object, err error) {
	if l := r.server.Load(); l != nil && r.host != nil {
		result, err = r.shapeAnswer(l, result, err)
	}
	switch {
	case r.local != nil:
		r.local.reply(result, err)
	case r.watched != nil && r.watched.Load() != r.before:
		result, version := result.Clone(), r.watched.Load()
		go func() {
			r.view.listeners.awaitRelist(r.host.memory, version)
			r.deliver(r.response(result, err), false)
		}()
	default:
		r.deliver(r.response(result, err), err == nil && r.server.Load() != nil)
	}
}

func (r *request) fail(err error) { r.Reply(wire.Object{}, err) }

// deliver answers the host. FromServer says that the response is a server's, and so was not made by the host's reader.
func (r *request) deliver(response wire.Message, fromServer bool) {
	r.mu.Lock()
	defer r.unlock(fromServer)
	r.answered = true
	if r.to == nil {
		r.held = &wire.Message{Result: response.Result.Clone(), Error: response.Error}
		return
	}
	r.answerLocked(response)
	r.cancel(nil)
}

// answerLocked ends the host's request. The lock must be given up with [request.unlock].
func (r *request) answerLocked(response wire.Message) {
	to := r.to
	r.to, r.ended = nil, to.out
	if _, cancelled := context.Cause(r.ctx).(cancellation); !cancelled { //nolint:errorlint // A cause is never wrapped.
		response.ID = to.id
		to.out.send(response)
	}
	to.host.forget(to.id, r)
}

// unlock gives up r.mu, and then ends the sink that has been given an answer, if there is one.
func (r *request) unlock(mayWait bool) {
	out := r.ended
	r.ended = nil
	r.mu.Unlock()
	if out != nil {
		out.end(mayWait)
	}
}

// response puts an outcome in the form that the host's era wants.
func (r *request) response(result wire.Object, err error) wire.Message {
	if err != nil {
		if _, refused := errors.AsType[*wire.Error](err); refused || r.method != "tools/call" {
			return wire.Message{Error: wire.AsError(err)}
		}
		result = wire.TextResult(err.Error(), true) // As a result, it reaches the model, which can act on it.
	}
	if r.modern {
		result = result.WithDefault("resultType", `"complete"`)
		cacheable := strings.HasSuffix(r.method, "/list") || r.method == "resources/read" || r.method == "server/discover"
		if cacheable && result.Text("resultType") == "complete" {
			result = result.WithDefault("ttlMs", "0").WithDefault("cacheScope", `"private"`)
		}
	}
	return wire.Message{Result: result}
}
