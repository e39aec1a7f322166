package bridge

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A legacy server asks its questions by sending requests, which a modern host does not accept. So the call is parked: the
// host gets an input_required result while the server goes on waiting, and the host's retry resumes the same call.

const (
	// ownStatePrefix starts every requestState that a bridge makes.
	ownStatePrefix = "mcpkit-"
	parkedPrefix   = ownStatePrefix + "parked-"
	// relayedPrefix is put before the requestState of a server that is itself a bridge, such as a keeper.
	relayedPrefix = ownStatePrefix + "relayed-"
	parkedExpiry  = 10 * time.Minute
)

// canPark holds the methods that may be answered with input_required.
var canPark = map[string]bool{"tools/call": true, "prompts/get": true, "resources/read": true}

// parking is the state of a request whose server has asked a modern host something.
// It is guarded by request.mu.
type parking struct {
	open   []*question
	asked  int
	expiry *time.Timer
	held   *wire.Message // an answer that came while it was parked
}

type question struct {
	key     string
	request json.RawMessage
	answer  chan wire.Object
}

// park puts a question to a modern host, and waits until the host's retry brings the answer.
func (r *request) park(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	q := &question{request: inputRequest(method, params), answer: make(chan wire.Object, 1)}
	r.mu.Lock()
	if r.answered {
		r.mu.Unlock()
		return wire.Object{}, errors.New("the host's request has been answered, so it can no longer be asked")
	}
	r.asked++
	q.key = capabilityFor[method] + "-" + strconv.Itoa(r.asked)
	r.open = append(r.open, q)
	r.requireInputLocked()
	r.unlock(false)
	select {
	case answer := <-q.answer:
		return answer, nil
	case <-ctx.Done():
	case <-r.ctx.Done():
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.open = slices.DeleteFunc(r.open, func(other *question) bool { return other == q })
	return wire.Object{}, errors.New("the host did not answer")
}

// requireInputLocked answers the host's request with input_required, if the host is waiting for an answer and a question is
// open.
func (r *request) requireInputLocked() {
	if r.to == nil || len(r.open) == 0 {
		return
	}
	var requests wire.Object
	for _, q := range r.open {
		requests = requests.With(q.key, q.request)
	}
	state := parkedPrefix + rand.Text()
	r.view.parked.Store(state, r)
	r.expiry = time.AfterFunc(parkedExpiry, func() {
		if _, waiting := r.view.parked.LoadAndDelete(state); waiting {
			r.cancel(errors.New("the host did not answer the server's question"))
		}
	})
	r.answerLocked(wire.Message{Result: inputRequired(requests, state)})
}

func inputRequest(method string, params wire.Object) json.RawMessage {
	return wire.Object{}.WithText("method", method).With("params", params.Bytes()).Bytes()
}

func inputRequired(requests wire.Object, state string) wire.Object {
	return wire.Object{}.WithText("resultType", "input_required").With("inputRequests", requests.Bytes()).WithText("requestState", state)
}

// withRelayedState marks a server's requestState if it looks like one of ours, so that we do not take it for that.
func withRelayedState(result wire.Object) wire.Object {
	if state := result.Text("requestState"); strings.HasPrefix(state, ownStatePrefix) {
		return result.WithText("requestState", relayedPrefix+state)
	}
	return result
}

// cancelParked cancels the parked requests of a host that has left and so cannot come back to them.
func (v *View) cancelParked(h *host) {
	for state, parked := range v.parked.Range {
		if r := parked.(*request); r.host == h {
			v.parked.Delete(state)
			r.cancel(cancellation(errHostGone.Error()))
		}
	}
}

// resume handles a host's retry. It gives the host's answers to the parked request, which will then answer the retry.
func (r *request) resume(state string, params wire.Object) {
	found, _ := r.view.parked.LoadAndDelete(state)
	parked, ok := found.(*request)
	if !ok {
		r.fail(wire.Errorf(wire.CodeInvalidParams, "the requestState is unknown, used or expired"))
		return
	}
	r.cancel(nil)
	parked.mu.Lock()
	defer parked.unlock(false)
	parked.expiry.Stop()
	parked.to, parked.progressToken = r.to, r.progressToken
	r.host.track(r.to.id, parked)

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
