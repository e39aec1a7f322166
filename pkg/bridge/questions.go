package bridge

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A legacy host is asked a server's question by a request. A modern host cannot be, so a legacy
// server's call is parked: the host gets input_required, and its retry resumes the same call.

const (
	parkedPrefix = "mcpkit-parked-"
	parkedExpiry = 10 * time.Minute
)

// capabilityFor names what a host must have declared to be asked each kind of question.
var capabilityFor = map[string]string{"elicitation/create": "elicitation", "sampling/createMessage": "sampling", "roots/list": "roots"}

func cannotAnswer(method string) error {
	return wire.Errorf(wire.CodeMethodNotFound, "the host does not support %s", method)
}

// Ask implements [upstream.Caller].
func (x *exchange) Ask(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	if x.modern {
		return x.park(ctx, method, params)
	}
	to := x.address()
	if to == nil {
		return wire.Object{}, errHostGone
	}
	return to.host.ask(ctx, to.out, method, params)
}

func (h *host) ask(ctx context.Context, out sink, method string, params wire.Object) (wire.Object, error) {
	select {
	case <-h.ready:
	case <-ctx.Done():
		return wire.Object{}, context.Cause(ctx)
	}
	answer := make(chan wire.Message, 1)
	h.mu.Lock()
	if needed := capabilityFor[method]; h.closed || needed != "" && h.capabilities.Get(needed) == nil {
		h.mu.Unlock()
		return wire.Object{}, cannotAnswer(method)
	}
	if h.questions == nil {
		h.questions = map[int64]chan wire.Message{}
	}
	h.lastQuestion++
	id := h.lastQuestion
	h.questions[id] = answer
	h.mu.Unlock()

	out.send(wire.Message{ID: wire.Number(id), Method: method, Params: params})
	select {
	case m, answered := <-answer:
		if !answered {
			return wire.Object{}, errHostGone
		} else if m.Error != nil {
			return wire.Object{}, m.Error
		}
		return m.Result, nil
	case <-ctx.Done():
		h.takeAnswer(wire.Message{ID: wire.Number(id)})
		out.send(wire.Message{Method: "notifications/cancelled", Params: wire.Object{}.With("requestId", wire.Number(id))})
		return wire.Object{}, context.Cause(ctx)
	}
}

func (h *host) takeAnswer(m wire.Message) {
	id := wire.AsNumber(m.ID)
	h.mu.Lock()
	defer h.mu.Unlock()
	if answer := h.questions[id]; answer != nil {
		delete(h.questions, id)
		answer <- wire.Message{Result: m.Result.Clone(), Error: m.Error}
	}
}

// parking is the state of an exchange whose server has asked a modern host something.
// It is guarded by exchange.mu.
type parking struct {
	open          []*question
	asked         int
	expiry        *time.Timer
	held          *wire.Message // an answer that came while it was parked
	resumed       bool
	progressToken json.RawMessage // of the request that resumed it
}

type question struct {
	key     string
	request json.RawMessage
	answer  chan wire.Object
}

func (x *exchange) park(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	if x.capabilities.Get(capabilityFor[method]) == nil || x.method == "completion/complete" {
		return wire.Object{}, cannotAnswer(method)
	}
	q := &question{request: wire.Object{}.WithText("method", method).With("params", params.Bytes()).Bytes(), answer: make(chan wire.Object, 1)}
	x.mu.Lock()
	x.asked++
	q.key = capabilityFor[method] + "-" + strconv.Itoa(x.asked)
	x.open = append(x.open, q)
	x.requireInputLocked()
	x.mu.Unlock()
	select {
	case answer := <-q.answer:
		return answer, nil
	case <-ctx.Done():
	case <-x.ctx.Done():
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	x.open = slices.DeleteFunc(x.open, func(other *question) bool { return other == q })
	return wire.Object{}, errors.New("the host did not answer")
}

// requireInputLocked answers the host's request with the open questions, if there are both.
func (x *exchange) requireInputLocked() {
	if x.to == nil || len(x.open) == 0 {
		return
	}
	var requests wire.Object
	for _, q := range x.open {
		requests = requests.With(q.key, q.request)
	}
	state := parkedPrefix + rand.Text()
	x.bridge.parked.Store(state, x)
	x.expiry = time.AfterFunc(parkedExpiry, func() {
		if _, waiting := x.bridge.parked.LoadAndDelete(state); waiting {
			x.cancel(errors.New("the host did not answer the server's question"))
		}
	})
	x.answerLocked(wire.Message{Result: wire.Object{}.WithText("resultType", "input_required").
		With("inputRequests", requests.Bytes()).WithText("requestState", state)})
}

// resume hands this request's answers to the parked exchange, which takes over answering it.
func (x *exchange) resume(state string, params wire.Object) {
	found, _ := x.bridge.parked.LoadAndDelete(state)
	parked, ok := found.(*exchange)
	if !ok {
		x.Reply(wire.Object{}, wire.Errorf(wire.CodeInvalidParams, "the requestState is unknown, used or expired"))
		return
	}
	x.cancel(nil)
	parked.mu.Lock()
	defer parked.mu.Unlock()
	parked.expiry.Stop()
	parked.to, parked.resumed = x.to, true
	parked.progressToken = bytes.Clone(params.Child("_meta").Get("progressToken"))
	x.to.host.mu.Lock()
	x.to.host.exchanges[string(x.to.id)] = parked
	x.to.host.mu.Unlock()

	answers := params.Child("inputResponses")
	parked.open = slices.DeleteFunc(parked.open, func(q *question) bool {
		answer := answers.Child(q.key)
		if answer.Present() {
			q.answer <- answer.Clone()
		}
		return answer.Present()
	})
	if parked.held != nil {
		parked.answerLocked(*parked.held)
		parked.cancel(nil)
	}
	parked.requireInputLocked()
}
