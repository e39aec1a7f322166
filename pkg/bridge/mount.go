package bridge

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A mount is a server's place in the bridge, and its [upstream.Owner].
type mount struct {
	bridge   *Bridge
	name     string
	upstream atomic.Pointer[upstream.Server] // nil only while the server loads its cache
	onDemand atomic.Bool
	called   atomic.Bool                   // since it was last idle
	tried    atomic.Pointer[chan struct{}] // closed after the first attempt, if it started with the bridge
	launched atomic.Int64                  // when it was last started, in Unix milliseconds
	version  atomic.Int64                  // the bridge's, when this server last changed the list

	// Guarded by bridge.mu.
	generation *generation
	listed     bool
	removed    bool

	reporting sync.Mutex
	reported  upstream.Status
	offering  bool // its prompts and resources
}

func (m *mount) server() *upstream.Server { return m.upstream.Load() }

// dormant reports whether the server is neither listed nor started until it is needed.
func (m *mount) dormant() bool { return m.bridge.opts.Lazy || m.onDemand.Load() && !m.called.Load() }

func (m *mount) start(withBridge bool) {
	b, server := m.bridge, m.server()
	m.launched.Store(time.Now().UnixMilli())
	switch {
	case m.dormant():
	case !withBridge:
		server.Start()
	default:
		tried := make(chan struct{})
		m.tried.Store(&tried)
		go func() {
			defer close(tried)
			if !hasNoList(server) {
				<-b.released
			}
			if err := server.Connect(b.ctx); err != nil && server.Config().FailOnStartupError && b.mount(m.name) == m {
				b.stopServing(fmt.Errorf("%w\nThe server %s has failOnStartupError set", err, m.name))
			}
		}()
	}
}

// use notes a call, which lists an on-demand server.
func (m *mount) use() {
	if m.onDemand.Load() && !m.called.Swap(true) {
		m.republish()
	}
}

func (m *mount) republish() {
	m.bridge.mu.Lock()
	defer m.bridge.mu.Unlock()
	if m.generation != nil && !m.removed {
		m.swapLocked(m.generation)
	}
}

func (m *mount) remove() {
	b := m.bridge
	b.mu.Lock()
	m.swapLocked(m.newGeneration(nil))
	m.removed = true
	b.mounts = slices.DeleteFunc(b.mounts, func(other *mount) bool { return other == m })
	b.mu.Unlock()
	m.Changed()
}

// awaited reports whether any tool list that a host has asked for so far is still waiting for this server.
func (m *mount) awaited(started time.Time) bool {
	tried := m.tried.Load()
	if tried == nil || time.Since(started) > listWait-headStart {
		return false
	}
	select {
	case <-*tried:
		return false
	default:
		return true
	}
}

// Changed implements [upstream.Owner].
func (m *mount) Changed() {
	m.reporting.Lock()
	defer m.reporting.Unlock()
	b, status := m.bridge, m.server().Status()
	if status.State == upstream.Idle && m.called.Swap(false) {
		m.republish()
	}
	if status.Error != "" && (status.Error != m.reported.Error || status.State == upstream.Failed) && status.State != upstream.Connecting {
		b.opts.Log.Warn(status.Error, "server", m.name, "state", status.State)
	}
	if !slices.Equal(status.Warnings, m.reported.Warnings) {
		for _, warning := range status.Warnings {
			b.opts.Log.Warn(warning, "server", m.name)
		}
	}
	m.reported = status

	offering := m.offering && status.State != upstream.Failed && status.State != upstream.NeedsLogin || status.State == upstream.Connected
	offering = offering && b.mount(m.name) == m && !m.dormant()
	if offering != m.offering && (b.directory.listed.Load() || !m.awaited(b.startTime())) {
		for _, kind := range []string{"prompts", "resources"} {
			if m.server().Hello().Offers(kind) {
				b.listeners.announce(kind)
			}
		}
	}
	m.offering = offering
}

// Capabilities implements [upstream.Owner].
func (m *mount) Capabilities() wire.Object {
	m.bridge.mu.RLock()
	defer m.bridge.mu.RUnlock()
	return m.bridge.capabilities
}

// Notify implements [upstream.Owner].
func (m *mount) Notify(method string, params wire.Object) {
	switch listeners := &m.bridge.listeners; method {
	case "notifications/tools/list_changed":
		if !m.dormant() {
			listeners.announce("tools")
		}
	case "notifications/prompts/list_changed":
		listeners.announce("prompts")
	case "notifications/resources/list_changed":
		listeners.announce("resources")
	default:
		listeners.broadcast(method, params)
	}
}

// Ask implements [upstream.Owner].
func (m *mount) Ask(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	h := m.bridge.listeners.soleLegacyHost()
	if h == nil {
		return wire.Object{}, wire.Errorf(wire.CodeMethodNotFound, "no host can be asked for %s outside a call", method)
	}
	return h.ask(ctx, h.out, method, params)
}
