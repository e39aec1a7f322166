package upstream

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// ambiguityWait is how long a question waits for other hosts' calls to finish, which shows whose it is.
const ambiguityWait = 10 * time.Second

// notification routes a server's notice. It runs on the reader, so notices stay in order with results.
func (l *link) notification(m wire.Message, origin *pending) {
	params := m.Params
	if meta := params.Child("_meta"); meta.Get(wire.MetaSubscription) != nil {
		params = wire.WithMeta(params, meta.Without(wire.MetaSubscription))
	}
	switch m.Method {
	case "notifications/progress":
		l.mu.Lock()
		p := l.pending[wire.AsNumber(params.Get("progressToken"))]
		l.mu.Unlock()
		if p != nil && p.call != nil {
			if p.call.renew(); p.call.progressToken != nil {
				p.call.Caller.Notify(m.Method, params.With("progressToken", p.call.progressToken))
			}
		}
	case "notifications/cancelled":
		l.mu.Lock()
		if cancel := l.questions[string(params.Get("requestId"))]; cancel != nil {
			cancel()
		}
		l.mu.Unlock()
	case "notifications/tools/list_changed":
		l.lister.announced.Store(true)
		l.relist()
	case "notifications/subscriptions/acknowledged":
	case "notifications/prompts/list_changed", "notifications/resources/list_changed", "notifications/resources/updated":
		l.server.owner.Notify(m.Method, params)
	default: // Logs and the like may tell of a call, so they go to its host or to nobody.
		if calls := l.suspects(origin); len(calls) == 0 {
			l.server.owner.Notify(m.Method, params)
		} else if sameHost(calls) {
			calls[0].Caller.Notify(m.Method, params)
		}
	}
}

// suspects returns the calls that may have caused a message from the server, latest first.
// Only an HTTP stream says which it was.
func (l *link) suspects(origin *pending) []*call {
	if origin != nil && origin.call != nil {
		return []*call{origin.call}
	}
	var inFlight []*pending
	l.mu.Lock()
	for _, p := range l.pending {
		if p.call != nil {
			inFlight = append(inFlight, p)
		}
	}
	l.mu.Unlock()
	slices.SortFunc(inFlight, func(a, b *pending) int { return cmp.Compare(b.id, a.id) })
	calls := make([]*call, len(inFlight))
	for i, p := range inFlight {
		calls[i] = p.call
	}
	return calls
}

func sameHost(calls []*call) bool {
	return !slices.ContainsFunc(calls, func(c *call) bool { return c.Host != calls[0].Host })
}

// question answers a legacy server's request, without holding up the reader.
func (l *link) question(m wire.Message, origin *pending) {
	id, params, suspects := bytes.Clone(m.ID), m.Params.Clone(), l.suspects(origin)
	ctx, cancel := context.WithCancel(l.ctx)
	l.mu.Lock()
	l.questions[string(id)] = cancel
	l.mu.Unlock()
	go func() {
		defer cancel()
		answer := wire.Message{ID: id}
		var err error
		if m.Method != "ping" {
			answer.Result, err = l.askHost(ctx, suspects, m.Method, params)
		}
		if err != nil {
			answer.Error = wire.AsError(err)
		}
		l.mu.Lock()
		delete(l.questions, string(id))
		l.mu.Unlock()
		if ctx.Err() == nil {
			_ = l.transport.send(answer, nil) // If the server is gone, the link finds out.
		}
	}()
}

// askHost never lets one host see a question that another's call may have caused.
func (l *link) askHost(ctx context.Context, suspects []*call, method string, params wire.Object) (wire.Object, error) {
	// The call that asked is waiting for the answer, so one that the server answers meanwhile is cleared.
	cleared := func(c *call) bool { return errors.Is(context.Cause(c.ctx), errAnswered) }
	for deadline := time.Now().Add(ambiguityWait); !sameHost(suspects); suspects = slices.DeleteFunc(suspects, cleared) {
		if ctx.Err() != nil || time.Now().After(deadline) {
			return wire.Object{}, errors.New("several hosts have calls in flight on this server, and its question does not say which it is for")
		}
		time.Sleep(10 * time.Millisecond)
	}
	if len(suspects) == 0 {
		return l.server.owner.Ask(ctx, method, params)
	}
	return suspects[0].ask(ctx, method, params)
}
