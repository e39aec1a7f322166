package bridge

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// listen opens a modern subscription, which lasts until the host cancels it.
func (r *request) listen(params wire.Object) {
	v, to, wanted := r.view, r.address(), params.Child("notifications")
	l := &listener{host: to.host, out: to.out, subscription: to.id}
	var granted wire.Object
	for _, kind := range listKinds {
		if key := kind + "ListChanged"; string(wanted.Get(key)) == "true" {
			l.kinds, granted = append(l.kinds, kind), granted.With(key, []byte("true"))
		}
	}
	resources := wire.Elements(wanted.Get("resourceSubscriptions"))
	open := func() {
		resources = slices.DeleteFunc(resources, func(uri json.RawMessage) bool { return v.subscribe(r.ctx, l, wire.Unquote(uri), true) != nil })
		if len(resources) > 0 {
			granted = granted.With("resourceSubscriptions", wire.Array(resources))
		}
		v.listeners.sending.Lock() // No change may slip between the two, or come first.
		l.notify("notifications/subscriptions/acknowledged", wire.Object{}.With("notifications", granted.Bytes()))
		v.listeners.add(l)
		v.listeners.sending.Unlock()
		context.AfterFunc(r.ctx, func() {
			v.stopListening(l)
			r.Reply(wire.Object{}, nil)
		})
	}
	if len(resources) > 0 {
		go open()
	} else {
		open()
	}
}

// subscribe starts or ends a listener's interest in a resource. The server is told to stop only by the last one.
func (v *View) subscribe(ctx context.Context, l *listener, uri string, on bool) error {
	ctx, cancel := context.WithTimeout(ctx, 2*listWait)
	defer cancel()
	set := func(on bool) {
		v.listeners.mu.Lock()
		defer v.listeners.mu.Unlock()
		if l.resources == nil {
			l.resources = map[string]bool{}
		}
		if delete(l.resources, uri); on {
			l.resources[uri] = true
		}
	}
	set(on) // First, since the server may send a notice before its answer.
	if !on && len(v.listeners.matching(func(l *listener) bool { return l.resources[uri] })) > 0 {
		return nil
	}
	var err error = resourceNotFound(uri)
	for _, m := range v.resourceOwners(ctx, uri) {
		if err = m.server().Subscribe(ctx, uri, on); err == nil {
			return nil
		}
	}
	set(false)
	return err
}

func (v *View) stopListening(l *listener) {
	v.listeners.mu.Lock()
	defer v.listeners.mu.Unlock()
	delete(v.listeners.all, l)
	for uri := range l.resources {
		go func() { _ = v.subscribe(v.ctx, l, uri, false) }() // Nobody is left to tell of a failure.
	}
}
