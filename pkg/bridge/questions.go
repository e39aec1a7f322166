package bridge

import (
	"context"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// capabilityFor names what a host must have declared to be asked each kind of question.
var capabilityFor = map[string]string{"elicitation/create": "elicitation", "sampling/createMessage": "sampling", "roots/list": "roots"}

// checkAnswerable returns an error unless a host with these capabilities may be asked this question.
func checkAnswerable(capabilities wire.Object, method string, params wire.Object) error {
	needed := capabilityFor[method]
	switch {
	case needed != "" && !capabilities.Child(needed).IsObject():
		return wire.Errorf(wire.CodeMethodNotFound, "the host does not support %s", method)
	case needed == "elicitation" && params.Text("mode") == "url" && !capabilities.Child(needed).Child("url").IsObject():
		return wire.Errorf(wire.CodeInvalidParams, "the host does not support elicitation in url mode")
	}
	return nil
}

// Ask implements [upstream.Caller].
func (r *request) Ask(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	in := r.instance.Load()
	if r.isForeignTask(in, params) { // The question names a task of another host's, so it is not for this call.
		return in.Ask(ctx, method, params)
	}
	answer, err := r.askHost(ctx, method, r.shapeQuestion(in.tasks.toPublic(params)))
	if method == "roots/list" && err == nil && r.host != nil && in.mount.instances.needRoots.Load() && !r.isForUnknownHost() {
		r.host.keepRoots(r.modern, answer, nil)
		r.noteInstance(in)
	}
	return answer, err
}

// askHost puts a question to the request's host, in the way that its era requires.
func (r *request) askHost(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	if client := r.view.client.Load(); client != nil && r.local != nil {
		return client.answer(ctx, method, params)
	}
	if err := checkAnswerable(r.capabilities, method, params); err != nil {
		return wire.Object{}, err
	}
	switch {
	case r.local != nil, r.modern && (capabilityFor[method] == "" || !canPark[r.method]):
		return wire.Object{}, wire.Errorf(wire.CodeMethodNotFound, "the host cannot be asked for %s here", method)
	case r.modern:
		return r.park(ctx, method, params)
	}
	return r.host.ask(ctx, method, params, func(m wire.Message) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.outLocked().send(m)
	})
}

// askOutsideCall puts a question to a legacy host on its own stream.
func (h *host) askOutsideCall(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	if err := checkAnswerable(h.declared(), method, params); err != nil {
		return wire.Object{}, err
	}
	return h.ask(ctx, method, params, h.out.send)
}

// declared returns a legacy host's capabilities.
func (h *host) declared() wire.Object {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.capabilities
}

// ask sends a legacy host a request and waits for the answer. If ctx ends first, it tells the host that the request is
// cancelled.
func (h *host) ask(ctx context.Context, method string, params wire.Object, send func(wire.Message)) (wire.Object, error) {
	select {
	case <-h.ready.done:
	case <-ctx.Done():
		return wire.Object{}, context.Cause(ctx)
	}
	answer := make(chan wire.Message, 1)
	h.mu.Lock()
	if h.closed {
		h.mu.Unlock()
		return wire.Object{}, errHostGone
	}
	if h.questions == nil {
		h.questions = map[int64]chan wire.Message{}
	}
	h.lastQuestion++
	id := h.lastQuestion
	h.questions[id] = answer
	h.mu.Unlock()

	send(wire.Message{ID: wire.Number(id), Method: method, Params: params})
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
		send(wire.Message{Method: "notifications/cancelled", Params: wire.Object{}.With("requestId", wire.Number(id))})
		return wire.Object{}, context.Cause(ctx)
	}
}

// takeAnswer hands a host's response to the question that is waiting for it, if there is one.
func (h *host) takeAnswer(m wire.Message) {
	id := wire.AsNumber(m.ID)
	h.mu.Lock()
	defer h.mu.Unlock()
	if answer := h.questions[id]; answer != nil {
		delete(h.questions, id)
		answer <- wire.Message{Result: m.Result.Clone(), Error: m.Error}
	}
}
