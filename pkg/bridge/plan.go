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

// A plan is what a view wants of a server. Whatever the plan, using a server starts it.
type plan struct {
	// listed offers its tools, instructions, prompts and resources to hosts.
	listed bool
	// run starts it ahead of any use. A server that is listed and not run is started only if the cache cannot stand in for it.
	run bool
}

// decide is the one place that says whether a server is listed and whether it runs.
// The argument called tells whether the server has been called since it was last idle.
func (v *View) decide(policy Policy, called bool) plan {
	run := policy.Start == StartRequired || policy.Start == StartWithView && !v.opts.Lazy
	switch {
	case v.direct(): // A host that names one server wants its tools.
		return plan{listed: true, run: run}
	case policy.List == ListAfterCall:
		return plan{listed: called && !v.opts.Lazy}
	default:
		return plan{listed: !v.opts.Lazy, run: run}
	}
}

// needsLearning reports whether a server that the plan would list from the cache has to be started all the same:
// a list is not cached, or the server cannot wait for a call. Only in the second case does it go on running.
func (p plan) needsLearning(server *upstream.Server) bool {
	return p.listed && !p.run && (!server.FullyListed() || server.WhyCannotWait() != "")
}

// reconcile brings the server in line with the plans of the views that are being served,
// after a change to its settings or to theirs. It needs bridge.mounting.
func (m *mount) reconcile() {
	before, now := m.carriedOut, m.replan()
	m.carriedOut = now
	switch server := m.server(); {
	case now.run && !before.run, now.run && hasNoList(server):
		m.launch()
	case now.needsLearning(server) && server.State() == upstream.Idle:
		m.launched.Store(time.Now().UnixMilli())
		m.learn()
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
		case m.carriedOut != plan{} && server.State() == upstream.Failed:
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
	// Every cache is read before any server starts, since starting servers would take the processors from that work.
	for _, l := range v.shown() {
		l.server().LoadCache()
	}
	for _, l := range v.shown() {
		if p := l.currentPlan(); p.run || p.needsLearning(l.server()) {
			l.makeFirstAttempt()
		}
	}
	v.started.Store(new(time.Now()))
	for _, l := range v.shown() {
		l.carriedOut = l.replan()
	}
	v.checkListsDaily()
}

// makeFirstAttempt connects in the background, in a way that the view's first lists can wait for.
// It needs bridge.mounting.
func (l *listing) makeFirstAttempt() {
	b, server, tried := l.bridge, l.server(), newLatch()
	l.launched.Store(time.Now().UnixMilli())
	l.tried.Store(&tried)
	ctx, cancel := context.WithCancel(b.ctx)
	l.firstAttempts = append(l.firstAttempts, cancel)
	connect := server.Connect
	if !l.currentPlan().run {
		connect = l.learn()
	}
	go func() {
		defer cancel()
		defer tried.set()
		if l.view.listingOf(l.mount) != l || l.currentPlan() == (plan{}) {
			return // It was hidden, removed or edited meanwhile.
		}
		err := connect(ctx)
		stillWanted := ctx.Err() == nil && b.mount(l.name) == l.mount
		if config := l.config.Load(); err != nil && stillWanted && config.Policy.Start == StartRequired {
			err = fmt.Errorf("%w\nThe server %s is required to start", err, config.Name)
			b.stopServing(report.WithFix(err, config.RequiredHint))
		}
	}()
}
