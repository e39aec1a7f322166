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

	first address // where the first answer goes; after parking, the retry has another

	hostName     string
	modern       bool
	capabilities wire.Object
	logLevel     string

	ctx    context.Context
	cancel context.CancelCauseFunc

	// server and instance are where it was last sent, and run is the run of the server that got it.
	server   atomic.Pointer[listing]
	instance atomic.Pointer[instance]
	run      upstream.Run
	// calledTool is the definition of the server's tool that a call is for, however the host named it.
	calledTool json.RawMessage

	// definition is that of the tool which the host called by its listed name. It is nil for any other request.
	definition json.RawMessage

	// watched is the version of the tool list that this call may change, and before is its value when the call began.
	watched *atomic.Int64
	before  int64

	mu            sync.Mutex
	to            *address // nil once answered, and while parked
	ended         sink     // the sink to end when the lock is given up; see unlock
	answered      bool     // it has its final answer, and not only input_required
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

// Notify implements [upstream.Caller].
func (r *request) Notify(method string, params wire.Object) {
	in := r.instance.Load()
	if r.isForeignTask(in, params) {
		in.Notify(method, params)
		return
	}
	params = in.tasks.toPublic(params)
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
		r.local.notify(r.server.Load(), method, params)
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
	in := r.instance.Load()
	if in != nil && !in.answered.Load() {
		in.answered.Store(true)
	}
	if in != nil && r.host != nil {
		result, err = r.shapeAnswer(r.server.Load(), result, err)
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

// deliver sends the host its answer. If fromServer is set, the caller is a server's reader and not the host's, so it may
// block in the write.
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

// response turns a result or an error into the message that the host's era expects.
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
