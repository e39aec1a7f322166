package bridge

import (
	"bytes"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A mount is a server's place in the pool, and its [upstream.Owner].
type mount struct {
	bridge   *Bridge
	name     string
	config   atomic.Pointer[ServerConfig]
	upstream atomic.Pointer[upstream.Server] // nil only while the server loads its cache
	called   atomic.Bool                     // since it was last idle, if it is on demand
	launched atomic.Int64                    // when it was last started, in Unix milliseconds

	// These are copies of what the server's status says, so that a call can read them without a lock. They lag by a moment.
	connected, hasResources atomic.Bool

	instances instances
	common    atomic.Pointer[commonLists] // nil until the first instance is told one of many hosts' roots

	lastStart atomic.Int64 // how long its last start took

	// Guarded by bridge.mounting.
	carriedOut    plan
	firstAttempts []context.CancelFunc

	// Guarded by bridge.mu.
	tools     []upstream.Tool
	refused   []upstream.Tool // the last list, if it had a name that was taken
	offers    []string        // of "prompts" and "resources"
	reachable bool            // its prompts and resources can be listed
	removed   bool

	reporting sync.Mutex
	reported  upstream.Status
	startedAt time.Time
}

func (m *mount) server() *upstream.Server { return m.upstream.Load() }

func (m *mount) startTime() time.Duration { return time.Duration(m.lastStart.Load()) }

// noteCall records a call. From its first call, a server that is listed only after a call appears in the views.
func (m *mount) noteCall() {
	if m.policy().List != ListAfterCall {
		return
	}
	calledBefore := m.called.Swap(true)
	if !calledBefore {
		m.bridge.mu.Lock()
		defer m.bridge.mu.Unlock()
		m.relistLocked()
	}
}

func (m *mount) relistLocked() {
	for _, v := range m.bridge.views {
		v.relistLocked(m)
	}
}

func (m *mount) remove() {
	b := m.bridge
	b.mu.Lock()
	defer b.mu.Unlock()
	m.removed = true
	m.relistLocked()
	b.mounts = slices.DeleteFunc(b.mounts, func(other *mount) bool { return other == m })
}

// listings returns the server's place in each view that shows it.
func (m *mount) listings() []*listing {
	m.bridge.mu.RLock()
	defer m.bridge.mu.RUnlock()
	var listings []*listing
	for _, v := range m.bridge.views {
		if l := v.listings[m]; l != nil {
			listings = append(listings, l)
		}
	}
	return listings
}

// Publish implements [upstream.Owner]. It refuses a list that no view can take because of a name conflict.
// If only some views have a conflict, those keep the server's previous list.
func (m *mount) Publish(listed []upstream.Tool) error {
	b, tools := m.bridge, m.commonTools(listed)
	b.mu.Lock()
	defer b.mu.Unlock()
	if err := m.conflictEverywhereLocked(tools); err != nil {
		m.refused = tools
		return err
	}
	if len(tools) > 0 {
		m.refused = nil
	}
	if m.common.Load() != nil {
		m.instances.first.setOwnToolsLocked(listed)
	}
	m.tools = tools
	m.relistLocked()
	b.relistConflictsLocked()
	return nil
}

// conflictEverywhereLocked returns a name conflict if each view that shows the server would have one with these tools.
func (m *mount) conflictEverywhereLocked(tools []upstream.Tool) (conflict error) {
	for _, v := range m.bridge.views {
		if !v.showsLocked(m.name) {
			continue
		}
		if conflict = v.conflictLocked(m.name, tools); conflict == nil {
			return nil
		}
	}
	return conflict
}

// Changed implements [upstream.Owner].
func (m *mount) Changed() {
	m.reporting.Lock()
	defer m.reporting.Unlock()
	server := m.server()
	if server == nil {
		return // It is loading its cache, and addMount looks again.
	}
	status, hello := server.Status(), server.Hello()
	m.report(status)
	m.noteStatus(status)
	m.hasResources.Store(hello.Offers("resources"))
	listedFromCache := server.FullyListed()

	m.bridge.mu.Lock()
	defer m.bridge.mu.Unlock()
	m.reachable = status.State == upstream.Connected || listedFromCache || m.reachable && !hasFailed(status.State)
	if hello.ProtocolVersion != "" {
		m.offers = slices.DeleteFunc([]string{"prompts", "resources"}, func(kind string) bool { return !hello.Offers(kind) })
	}
	m.relistLocked()
}

// noteStatus follows the server from one state to the next. It needs m.reporting.
func (m *mount) noteStatus(status upstream.Status) {
	before := m.reported.State
	m.reported = status
	m.connected.Store(status.State == upstream.Connected)
	m.instances.first.noteState(status.State)
	if before == status.State {
		return
	}
	switch status.State {
	case upstream.Idle:
		m.called.Store(false)
	case upstream.Connecting:
		m.startedAt = time.Now()
	case upstream.Connected:
		if before == upstream.Connecting {
			m.lastStart.Store(int64(time.Since(m.startedAt)))
		}
	}
}

func hasFailed(state upstream.State) bool {
	return state == upstream.Failed || state == upstream.NeedsLogin
}

// report logs the errors and warnings that are new in a status. It needs m.reporting.
func (m *mount) report(status upstream.Status) {
	log := m.bridge.opts.Log
	isNews := status.Error != m.reported.Error || status.State == upstream.Failed
	if status.Error != "" && isNews && status.State != upstream.Connecting {
		log.Warn(status.Error, "server", m.name, "state", status.State)
	}
	if !slices.Equal(status.Warnings, m.reported.Warnings) {
		for _, warning := range status.Warnings {
			log.Warn(warning, "server", m.name)
		}
	}
}

// Capabilities implements [upstream.Owner]. The server is told what the hosts of the started views that
// show it can do. If those differ, it is told that its client can do everything.
func (m *mount) Capabilities() (declared wire.Object) {
	m.bridge.mu.RLock()
	defer m.bridge.mu.RUnlock()
	for _, v := range m.bridge.views {
		switch {
		case v.listings[m] == nil || !v.capabilities.Present():
		case !declared.Present():
			declared = v.capabilities
		case !bytes.Equal(declared.Bytes(), v.capabilities.Bytes()):
			return wire.Split([]byte(upstream.AnyHostCapabilities))
		}
	}
	return declared
}
