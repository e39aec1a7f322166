package bridge

import (
	"cmp"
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
		v.listeners.sending.Lock() // The acknowledgement must be the first notice, and no change may be missed after it.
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

// A resource is identified by its server and that server's own URI for it.
type resource struct {
	mount *mount
	uri   string
}

// subscribe starts or ends a listener's interest in a resource.
func (v *View) subscribe(ctx context.Context, l *listener, uri string, on bool) error {
	ctx, cancel := context.WithTimeout(ctx, 2*listWait)
	defer cancel()
	if !on {
		return v.unsubscribe(ctx, l, func(public string) bool { return public == uri })
	}
	var err error = resourceNotFound(uri)
	for _, owner := range l.host.resourceOwners(ctx, uri) {
		followed := resource{owner.mount, owner.own}
		v.listeners.mu.Lock() // This comes first, since the server may send a notice before its answer.
		if l.resources == nil {
			l.resources = map[resource]string{}
		}
		l.resources[followed] = uri
		v.listeners.mu.Unlock()
		if err = l.host.serverOf(owner.mount).Subscribe(ctx, owner.own, true); err == nil {
			return nil
		}
		v.listeners.mu.Lock()
		delete(l.resources, followed)
		v.listeners.mu.Unlock()
	}
	return err
}

// unsubscribe ends a listener's interest in the resources that match. A server is told to stop only by the last listener.
func (v *View) unsubscribe(ctx context.Context, l *listener, match func(public string) bool) (err error) {
	var dropped []resource
	v.listeners.mu.Lock()
	for followed, public := range l.resources {
		if match(public) {
			delete(l.resources, followed)
			dropped = append(dropped, followed)
		}
	}
	v.listeners.mu.Unlock()
	for _, followed := range dropped {
		if len(followed.subscribers()) == 0 {
			for _, in := range followed.mount.instances.all() {
				err = cmp.Or(err, in.server().Subscribe(ctx, followed.uri, false))
			}
		}
	}
	return err
}

// subscribers returns the listeners of all views that follow the resource, each with its URI for it.
func (r resource) subscribers() map[*listener]string {
	subscribers := map[*listener]string{}
	for _, shown := range r.mount.listings() {
		listeners := &shown.view.listeners
		listeners.mu.Lock()
		for l := range listeners.all {
			if public, follows := l.resources[r]; follows {
				subscribers[l] = public
			}
		}
		listeners.mu.Unlock()
	}
	return subscribers
}

// subscriptionsOn returns the URIs of a server's resources that the host follows.
func (h *host) subscriptionsOn(m *mount) (uris []string) {
	listeners := &h.view.listeners
	listeners.mu.Lock()
	defer listeners.mu.Unlock()
	for l := range listeners.all {
		for followed := range l.resources {
			if l.host == h && followed.mount == m {
				uris = append(uris, followed.uri)
			}
		}
	}
	return uris
}

// serves reports whether a host may hear of the instance's resources, which may be in its roots.
func (in *instance) serves(h *host) bool {
	if own := h.instanceOf(in.mount); own != nil {
		return own == in
	}
	return in.isFirst() && in.mount.common.Load() == nil
}

// tellSubscribers passes on a notice that a resource has changed.
func (in *instance) tellSubscribers(method string, params wire.Object) {
	uri := params.Text("uri")
	for l, public := range (resource{in.mount, uri}).subscribers() {
		switch {
		case !in.serves(l.host):
		case public == uri:
			l.notify(method, params)
		default:
			l.notify(method, params.WithText("uri", public))
		}
	}
}

func (v *View) stopListening(l *listener) {
	v.listeners.mu.Lock()
	defer v.listeners.mu.Unlock()
	delete(v.listeners.all, l)
	if len(l.resources) > 0 {
		go v.unsubscribe(v.bridge.ctx, l, func(string) bool { return true }) //nolint:errcheck // Nobody is left to tell of a failure.
	}
}
