package bridge

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// listWait is how long after the start a list waits for servers that have none cached.
const listWait = 3 * time.Second

// awaitMargin keeps a server that answers just as listWait runs out from being neither listed nor announced.
const awaitMargin = 100 * time.Millisecond

// A plan is what a view wants of a server. Whatever the plan, using a server starts it.
type plan struct {
	// listed offers its tools, instructions, prompts and resources to hosts.
	listed bool
	// run starts it ahead of any use. A server that is listed and not run is started only if no list is known.
	run bool
}

// decide is the one place that says whether a server is listed and whether it runs.
// Called is whether it has been called since it was last idle.
func (v *View) decide(config *upstream.Config, called bool) plan {
	switch {
	case v.direct(): // A host that names one server wants its tools.
		waitsForUse := config.StartOnCall || config.OnDemand || v.opts.Lazy
		return plan{listed: true, run: !waitsForUse || config.FailOnStartupError}
	case config.OnDemand:
		return plan{listed: called && !v.opts.Lazy}
	case v.opts.Lazy:
		return plan{run: config.FailOnStartupError}
	default:
		return plan{listed: true, run: !config.StartOnCall || config.FailOnStartupError}
	}
}

// needsList reports whether the server has to be started to learn what the plan would list.
func (p plan) needsList(server *upstream.Server) bool {
	return p.run && hasNoList(server) || p.listed && !p.run && !server.FullyListed()
}

// reconcile brings the server in line with the plans of the views that are being served,
// after a change to its settings or to theirs. It needs bridge.mounting.
func (m *mount) reconcile() {
	before, now := m.carriedOut, m.replan()
	m.carriedOut = now
	switch server := m.server(); {
	case now.run && !before.run, now.needsList(server):
		m.launch()
	case now == plan{} && before != plan{}:
		m.stop()
	}
}

// stop first calls off the views' first attempts, which like any use would start the server again.
func (m *mount) stop() {
	for _, cancel := range m.firstAttempts {
		cancel()
	}
	m.firstAttempts = nil
	m.server().Stop()
}

// replan lists the server anew in every view, and returns what those that are being served want together.
func (m *mount) replan() (joint plan) {
	b := m.bridge
	b.mu.Lock()
	defer b.mu.Unlock()
	m.relistLocked()
	for _, v := range b.views {
		if l := v.listings[m]; l != nil && v.started.Load() != nil {
			joint.listed, joint.run = joint.listed || l.plan.listed, joint.run || l.plan.run
		}
	}
	return joint
}

func (m *mount) launch() {
	m.launched.Store(time.Now().UnixMilli())
	m.server().Start()
}

// retryConflicts lists again the servers whose tools were refused over a name, if that name is now
// free or the server is the one that has just been edited. It needs bridge.mounting.
func (b *Bridge) retryConflicts(edited *mount) {
	var freed []*mount
	b.mu.Lock()
	b.relistConflictsLocked()
	for _, m := range b.mounts {
		if m.refused != nil && (m == edited || m.conflictEverywhereLocked(m.refused) == nil) {
			m.refused, freed = nil, append(freed, m)
		}
	}
	b.mu.Unlock()
	for _, m := range freed {
		switch server := m.server(); {
		case m.connected.Load():
			go server.Refresh(b.ctx) //nolint:errcheck // A failure shows in the server's status.
		case m.carriedOut != plan{} && server.Status().State == upstream.Failed:
			server.Restart()
		}
	}
}

// start starts the view's servers, once, for hosts with these capabilities.
func (v *View) start(capabilities wire.Object) {
	if v.started.Load() != nil {
		return
	}
	b := v.bridge
	b.mounting.Lock()
	defer b.mounting.Unlock()
	if v.started.Load() != nil {
		return
	}
	b.mu.Lock()
	v.capabilities = wire.Split(slices.Clone(capabilities.Bytes()))
	b.mu.Unlock()
	for _, l := range v.shown() {
		l.server().PickCache()
		if p := l.currentPlan(); p.run || p.needsList(l.server()) {
			l.makeFirstAttempt()
		}
	}
	v.started.Store(new(time.Now()))
	for _, l := range v.shown() {
		l.carriedOut = l.replan()
	}
}

// makeFirstAttempt connects in the background, in a way that the view's first lists can wait for.
// It needs bridge.mounting.
func (l *listing) makeFirstAttempt() {
	b, server, tried := l.bridge, l.server(), newLatch()
	l.launched.Store(time.Now().UnixMilli())
	l.tried.Store(&tried)
	ctx, cancel := context.WithCancel(b.ctx)
	l.firstAttempts = append(l.firstAttempts, cancel)
	go func() {
		defer cancel()
		defer tried.set()
		if l.view.listingOf(l.mount) != l || l.currentPlan() == (plan{}) {
			return // It was hidden, removed or edited meanwhile.
		}
		err := server.Connect(ctx)
		stillWanted := ctx.Err() == nil && b.mount(l.name) == l.mount
		if config := server.Config(); err != nil && stillWanted && config.FailOnStartupError {
			err = fmt.Errorf("%w\nThe server %s is required to start", err, config.Name)
			b.stopServing(report.WithFix(err, config.Hints.FailOnStartupError))
		}
	}()
}

// awaitStart waits until the servers for which needed is true have had their first attempt,
// but no longer than limit after the view's start.
func (v *View) awaitStart(ctx context.Context, limit time.Duration, needed func(*upstream.Server) bool) {
	started := v.started.Load()
	if started == nil {
		return
	}
	ctx, cancel := context.WithDeadline(ctx, started.Add(limit))
	defer cancel()
	for _, l := range v.shown() {
		if tried := l.tried.Load(); tried != nil && ctx.Err() == nil && needed(l.server()) {
			select {
			case <-tried.done:
			case <-ctx.Done():
			}
		}
	}
}

// awaited reports whether any list that a host has asked for so far is still waiting for this server.
func (l *listing) awaited() bool {
	started, tried := l.view.started.Load(), l.tried.Load()
	return started == nil || tried != nil && !tried.isSet() && time.Since(*started) < listWait-awaitMargin
}

func hasNoList(s *upstream.Server) bool {
	_, known := s.Tools()
	return !known
}
