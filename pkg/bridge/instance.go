package bridge

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A server that asks for roots keeps one set of them, so hosts with different roots cannot share its
// process. Each server therefore has one or more instances. The first instance serves every host until
// the server asks for roots. From then on, each instance serves the hosts of one set of roots.

const (
	// maxInstances limits the sets of roots for which one server runs at a time.
	maxInstances = 100
	// unusedInstanceWait is how long an instance other than the first is kept after its last host has left.
	unusedInstanceWait = 10 * time.Minute
)

// An instance is one process or session of a server.
type instance struct {
	mount *mount
	copy  atomic.Pointer[upstream.Server] // nil for the first instance, which is the mount's own server

	reporting sync.Mutex // held while a copy's state is read and noted
	audience  audience
	tasks     taskTable

	// These spare the usual call a lock.
	connected atomic.Bool
	answered  atomic.Bool // it has answered a request
	hasRoots  atomic.Bool // its process has had time to apply its roots

	// Guarded by instances.mu.
	state     upstream.State
	roots     instanceRoots
	firstHost *host     // who made the first request
	firstAt   time.Time // and when

	// ownTools is nil unless its tools may depend on its roots. It is guarded by bridge.mu.
	ownTools []upstream.Tool
}

// instances holds the instances of one server.
type instances struct {
	first instance
	// needRoots is set once the server has asked for roots in a way that makes them part of its state.
	needRoots atomic.Bool
	// asksOutsideCalls is set once it has asked with no call in flight, as the official filesystem server does.
	asksOutsideCalls atomic.Bool

	mu      sync.Mutex
	copies  []*instance
	changed chan struct{} // closed and dropped when the roots of an instance change
}

func (s *instances) all() []*instance {
	s.mu.Lock()
	defer s.mu.Unlock()
	return append([]*instance{&s.first}, s.copies...)
}

func (s *instances) signalLocked() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}

// awaitLocked waits until done is true, which it reports, or until ctx ends. It gives up the lock meanwhile.
func (s *instances) awaitLocked(ctx context.Context, done func() bool) bool {
	for !done() && ctx.Err() == nil {
		if s.changed == nil {
			s.changed = make(chan struct{})
		}
		changed := s.changed
		s.mu.Unlock()
		select {
		case <-changed:
		case <-ctx.Done():
		}
		s.mu.Lock()
	}
	return done()
}

func (in *instance) isFirst() bool { return in == &in.mount.instances.first }

func (in *instance) server() *upstream.Server {
	if in.isFirst() {
		return in.mount.server()
	}
	return in.copy.Load()
}

// noteState follows the instance from one state to the next. Its callers take turns.
func (in *instance) noteState(state upstream.State) {
	s := &in.mount.instances
	s.mu.Lock()
	defer s.mu.Unlock()
	in.connected.Store(state == upstream.Connected)
	if state != in.state && state != upstream.Connected { // The next process has been told nothing.
		in.hasRoots.Store(false)
		in.roots.told = ""
	}
	in.state = state
}

// instanceFor returns the instance for a host with these roots, and makes one if there is none.
func (m *mount) instanceFor(ctx context.Context, h *host, roots rootSet) (*instance, error) {
	ctx, cancel := context.WithTimeout(ctx, rootsWait)
	defer cancel()
	oneHost := !m.servesManyHosts()
	s, first := &m.instances, &m.instances.first
	s.mu.Lock()
	defer s.mu.Unlock()
	s.awaitLocked(ctx, func() bool { return first.roots.beingAsked == 0 }) // The answer may be these very roots.
	for _, in := range append([]*instance{first}, s.copies...) {
		if in.roots.key == roots.key {
			in.audience.join(h)
			return in, nil
		}
	}
	// A host that has the server to itself keeps its process when its roots change, as it would without us.
	if first.roots.key == "" && first.roots.beingAsked == 0 || oneHost && first.audience.isOnly(h) {
		first.assignLocked(roots)
		first.audience.join(h)
		return first, nil
	}
	if len(s.copies)+1 >= maxInstances {
		err := fmt.Errorf("the server %s already runs for %d different sets of roots, so the request was not sent", m.name, maxInstances)
		return nil, report.WithFixf(err, "close some conversations, and try again in %v", unusedInstanceWait)
	}
	in := &instance{mount: m, roots: instanceRoots{rootSet: roots}}
	in.audience.join(h)
	in.copy.Store(m.server().NewCopy(copyOwner{in, roots.answer.Present()}))
	s.copies = append(s.copies, in)
	go in.closeWhenUnused()
	return in, nil
}

// closeWhenUnused ends an instance other than the first, some time after its last host has left.
func (in *instance) closeWhenUnused() {
	s := &in.mount.instances
	for unused := false; !unused; {
		select {
		case <-in.mount.bridge.ctx.Done():
			return
		case <-time.After(unusedInstanceWait / 10):
		}
		s.mu.Lock()
		if unused = in.audience.emptyFor() >= unusedInstanceWait && !in.server().IsWorking(); unused {
			s.copies = slices.DeleteFunc(s.copies, func(other *instance) bool { return other == in })
		}
		s.mu.Unlock()
	}
	in.server().Close()
}

// A copyOwner is the [upstream.Owner] of an instance other than the first.
type copyOwner struct {
	*instance
	declaresRoots bool
}

// Capabilities declares roots only for hosts that have some, so that the server treats the others as it would without us.
func (o copyOwner) Capabilities() wire.Object {
	capabilities := o.mount.Capabilities()
	if !o.declaresRoots {
		return capabilities.Without("roots")
	}
	return capabilities
}

func (o copyOwner) ClientInfo() wire.Object { return o.mount.ClientInfo() }

func (o copyOwner) Publish(tools []upstream.Tool) error {
	o.mount.bridge.mu.Lock()
	defer o.mount.bridge.mu.Unlock()
	o.setOwnToolsLocked(tools)
	return nil
}

func (o copyOwner) Changed() {
	if server := o.server(); server != nil {
		o.reporting.Lock()
		defer o.reporting.Unlock()
		o.noteState(server.State())
	}
}

// Roots implements [upstream.Owner].
func (m *mount) Roots(ctx context.Context, askCaller func() (wire.Object, error)) (wire.Object, error) {
	return m.instances.first.Roots(ctx, askCaller)
}

// Notify implements [upstream.Owner].
func (m *mount) Notify(method string, params wire.Object) { m.instances.first.Notify(method, params) }

// Ask implements [upstream.Owner].
func (m *mount) Ask(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	if client := m.client(); client != nil {
		return client.answer(ctx, method, params)
	}
	return m.instances.first.Ask(ctx, method, params)
}

// ClientInfo implements [upstream.Owner]. A server that only one host uses, through a direct view,
// is told that host's own clientInfo, since some servers offer more to a client that they know.
func (m *mount) ClientInfo() (info wire.Object) {
	m.bridge.mu.RLock()
	defer m.bridge.mu.RUnlock()
	for _, v := range m.bridge.views {
		switch {
		case v.listings[m] == nil || !v.capabilities.Present() && !v.clientInfo.Present():
		case !v.direct() || v.manyHosts.Load() || info.Present():
			return wire.Object{}
		default:
			info = v.clientInfo
		}
	}
	return info
}

// servesManyHosts reports whether the server is in a view that any number of hosts may use.
func (m *mount) servesManyHosts() bool {
	m.bridge.mu.RLock()
	defer m.bridge.mu.RUnlock()
	return slices.ContainsFunc(m.bridge.views, func(v *View) bool { return v.manyHosts.Load() && v.listings[m] != nil })
}
