package bridge

import (
	"context"
	"errors"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// This file sends a request to the instance of its server that serves the request's host.

// firstCallWait is how long other hosts' requests wait behind the very first one that an instance gets.
// Many servers ask for roots in their first call, and that question would not say whose call it is for.
const firstCallWait = 250 * time.Millisecond

// relay sends the request to a server, which answers through caller.
func (r *request) relay(l *listing, params wire.Object, caller upstream.Caller) {
	relayed := r.relayed(params, caller)
	r.server.Store(l)
	in, ready := r.chooseInstance(l.mount)
	if ready {
		r.send(in, relayed)
		return
	}
	if !relayed.Owned {
		relayed.Params, relayed.Owned = params.Clone(), true
	}
	if in != nil {
		r.sendWhenReady(in, relayed)
		return
	}
	go func() {
		if in, err := r.findInstance(r.ctx, l.mount); err != nil {
			caller.Reply(wire.Object{}, err)
		} else {
			r.sendWhenReady(in, relayed)
		}
	}()
}

// relayed returns the request as a server is to get it.
func (r *request) relayed(params wire.Object, caller upstream.Caller) upstream.Request {
	relayed := upstream.Request{
		Method: r.method, Params: params, Caller: caller, SentTo: &r.run,
		Modern: r.modern, Capabilities: r.capabilities, LogLevel: r.logLevel,
	}
	_, relayed.Owned = caller.(intercepted) // Interceptors have been given a copy.
	if r.host != nil {
		relayed.Host = r.host
	} else {
		relayed.Timeout, relayed.Unfiltered = r.local.opts.Timeout, r.local.opts.Unlisted
	}
	return relayed
}

func (r *request) send(in *instance, relayed upstream.Request) {
	r.instance.Store(in)
	in.audience.join(r.host)
	in.server().Send(r.ctx, relayed)
}

// chooseInstance returns the instance that is likely to serve the request, and whether it can be sent
// there at once. It returns nil if that depends on roots which the host has yet to be asked for.
func (r *request) chooseInstance(m *mount) (in *instance, ready bool) {
	s, first := &m.instances, &m.instances.first
	switch {
	case r.local != nil && r.hostName == "": // This is a call that the program makes for itself.
		return first, true
	case !s.needRoots.Load() && first.connected.Load() && first.answered.Load():
		return first, true
	case !s.needRoots.Load():
		return first, m.Capabilities().Get("roots") == nil || first.connected.Load() && !m.servesManyHosts()
	}
	if in := r.lastInstance(m); in != nil {
		roots, known := r.knownRoots()
		// The status is asked as well, because a server that was just restarted still counts as connected for a moment.
		return in, known && in.hasRoots.Load() && in.assigned().key == roots.key && in.server().State() == upstream.Connected
	}
	if first.assigned().key == "" || !m.servesManyHosts() {
		return first, false
	}
	return nil, false
}

// sendWhenReady queues the request on an instance. Once that is connected, it is given the host's roots
// or, if it proves to be for other roots, the request moves on to the right instance.
func (r *request) sendWhenReady(in *instance, relayed upstream.Request) {
	m, queued := in.mount, relayed
	queued.Before = func(ctx context.Context) bool {
		if !m.instances.needRoots.Load() {
			in.awaitFirstQuestion(ctx, r.host)
		}
		target, err := in, error(nil)
		if m.instances.needRoots.Load() {
			target, err = r.findInstance(ctx, m)
		}
		switch {
		case err != nil:
			relayed.Caller.Reply(wire.Object{}, err)
		case target != in:
			r.sendWhenReady(target, relayed)
		case m.instances.needRoots.Load():
			in.awaitRoots(ctx)
		default:
			in.audience.join(r.host)
		}
		return target == in && err == nil
	}
	r.instance.Store(in)
	in.server().Send(r.ctx, queued)
}

// awaitFirstQuestion gives a server that has only just started the time to ask for roots.
func (in *instance) awaitFirstQuestion(ctx context.Context, h *host) {
	m, s := in.mount, &in.mount.instances
	s.mu.Lock()
	if in.firstAt.IsZero() {
		in.firstHost, in.firstAt = h, time.Now()
	}
	followsOtherHost, firstAt := in.firstHost != h, in.firstAt
	s.mu.Unlock()
	for !s.needRoots.Load() && ctx.Err() == nil {
		justStarted := time.Since(in.server().Status().ConnectedAt) < m.questionDelay()
		firstCallIsNew := followsOtherHost && !in.answered.Load() && time.Since(firstAt) < firstCallWait
		if !justStarted && !firstCallIsNew {
			return
		}
		time.Sleep(time.Millisecond)
	}
}

// findInstance returns the instance for the host's roots, and asks the host for those if need be.
func (r *request) findInstance(ctx context.Context, m *mount) (*instance, error) {
	roots, err := r.fetchRoots(ctx)
	if err != nil && r.host != nil && r.address() == nil {
		// The host has had input_required and has not come back, so it does not expect the call to run.
		return nil, errors.New("the host did not name its roots, which the server needs, so the request was not sent")
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	in, err := m.instanceFor(ctx, r.host, roots)
	if err == nil {
		r.noteInstance(in)
	}
	return in, err
}

// lastInstance returns the instance that was last found for the host's roots, or nil.
func (r *request) lastInstance(m *mount) *instance {
	if r.host == nil || r.isForUnknownHost() {
		return nil
	}
	return r.host.instanceOf(m)
}

// instanceOf returns the instance that was last found for the host's roots, or nil.
func (h *host) instanceOf(m *mount) *instance {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.instances[m]
}

// noteInstance remembers which instance serves the host, and moves the host's subscriptions there.
func (r *request) noteInstance(in *instance) {
	h, m := r.host, in.mount
	if h == nil || r.isForUnknownHost() {
		return
	}
	h.mu.Lock()
	previous := h.instances[m]
	if h.instances == nil {
		h.instances = map[*mount]*instance{}
	}
	h.instances[m] = in
	h.mu.Unlock()
	if previous != nil && previous != in {
		previous.audience.leave(h)
	}
	if previous != in && !h.memory.isShared() && m.servesManyHosts() { // A host with no session lasts for one request.
		go in.welcome(h)
	}
}
