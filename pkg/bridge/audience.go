package bridge

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file decides which host gets a notice or question that a server sends outside any call. Such a message may be about
// an earlier call. So it goes to a host only if no other host has used the server lately.

// departedWait is how long after a host has left the server may still send messages about that host's calls.
const departedWait = time.Minute

// An audience is the hosts that have used an instance of a server.
type audience struct {
	latest atomic.Pointer[host] // spares the lock while one host makes call after call

	mu       sync.Mutex
	present  map[*host]bool
	departed time.Time // when a user last left
}

// join adds the host of a request. A local caller has a nil host, and counts as leaving at once.
func (a *audience) join(h *host) {
	if h != nil && a.latest.Load() == h {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if h == nil || !h.remember(a) {
		a.departed = time.Now()
		return
	}
	if a.present == nil {
		a.present = map[*host]bool{}
	}
	a.present[h] = true
	a.latest.Store(h)
}

func (a *audience) leave(h *host) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.present, h)
	a.latest.CompareAndSwap(h, nil)
	a.departed = time.Now()
}

// isOnly reports whether no other host than this one is present.
func (a *audience) isOnly(h *host) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.present) == 0 || len(a.present) == 1 && a.present[h]
}

// emptyFor returns for how long no host has been present.
func (a *audience) emptyFor() time.Duration {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.present) > 0 {
		return 0
	}
	return time.Since(a.departed)
}

// remember arranges for the host to leave the audience when it closes. It reports false if the host has closed already.
func (h *host) remember(a *audience) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.closed {
		h.audiences[a] = true
	}
	return !h.closed
}

// legacyHosts returns the hosts that see the server and have a stream of their own.
func (m *mount) legacyHosts() (hosts []*host) {
	for _, l := range m.listings() {
		hosts = append(hosts, l.view.listeners.legacyHosts()...)
	}
	return hosts
}

// recipients returns the hosts that may hear a message which belongs to no call.
func (in *instance) recipients(params wire.Object) []*host {
	if t, ok := in.tasks.about(params); ok {
		return t.host.ifLegacy()
	}
	hosts, a := in.mount.legacyHosts(), &in.audience
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.present) == 0 && a.departed.IsZero() {
		return hosts // No host has made a call yet, so the message is about nobody's.
	}
	if len(a.present) == 1 && time.Since(a.departed) > departedWait {
		for h := range a.present {
			return h.ifLegacy()
		}
	}
	return nil
}

// ifLegacy returns a list of just this host if it can be sent a message outside a request, and else nil. Only a legacy host
// can.
func (h *host) ifLegacy() []*host {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.listener == nil || h.closed {
		return nil
	}
	return []*host{h}
}

// Notify implements [upstream.Owner].
func (in *instance) Notify(method string, params wire.Object) {
	if kind, isListChange := listChanges[method]; isListChange {
		for _, l := range in.mount.listings() {
			if kind != "tools" || l.currentPlan().listed {
				l.view.listeners.announce(kind)
			}
		}
		return
	}
	if method == "notifications/resources/updated" {
		in.tellSubscribers(method, params)
		return
	}
	for _, h := range in.recipients(params) {
		h.mu.Lock()
		level := h.logLevel
		h.mu.Unlock()
		if h.ready.isSet() && wantsLog(level, method, params) {
			h.out.send(wire.Message{Method: method, Params: in.tasks.toPublic(params)})
		}
	}
}

var listChanges = map[string]string{
	"notifications/tools/list_changed":     "tools",
	"notifications/prompts/list_changed":   "prompts",
	"notifications/resources/list_changed": "resources",
}

// Ask implements [upstream.Owner].
func (in *instance) Ask(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	hosts := in.recipients(params)
	if len(hosts) != 1 {
		return wire.Object{}, nobodyToAsk(method)
	}
	return hosts[0].askOutsideCall(ctx, method, in.tasks.toPublic(params))
}

func nobodyToAsk(method string) error {
	return wire.Errorf(wire.CodeMethodNotFound, "no host can be asked for %s outside a call", method)
}
