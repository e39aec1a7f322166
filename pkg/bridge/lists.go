package bridge

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// This file keeps the lists that hosts get true: it waits for those that are not cached, and has cached ones checked.

const (
	// listWait is how long after the start a list waits for a server that has none cached.
	listWait = 3 * time.Second
	// slowStart is how long a server's last start must have taken for a list not to wait for it, if other tools can stand in.
	// Codex begins without any of our tools unless they are listed within about a second.
	slowStart = 750 * time.Millisecond
	// longestListWait limits that wait for a server which is known to need longer.
	longestListWait = 10 * time.Second
	// awaitMargin keeps a server that answers just as listWait runs out from being neither listed nor announced.
	awaitMargin = 100 * time.Millisecond
	// staleListWait is how long a merged list waits for one server's list whose ttlMs has run out.
	staleListWait = time.Second
	// checkPoll is how often a long conversation looks whether a daily check is due.
	// One timer for a whole day would not count the time that the computer sleeps.
	checkPoll = time.Hour
)

// loadCacheUnlessAwaitingHost gives a new server its cached lists, unless they depend on a host that has yet to introduce itself.
func (m *mount) loadCacheUnlessAwaitingHost() {
	awaitsHost := func(l *listing) bool { return !l.view.opts.Lazy && l.view.started.Load() == nil }
	if m.config.Load().Situation == nil || m.Capabilities().Present() || !slices.ContainsFunc(m.listings(), awaitsHost) {
		m.server().LoadCache()
	}
}

// learn starts the server to fetch its lists, and returns a function that waits for the start.
func (m *mount) learn() (wait func(context.Context) error) { return m.server().Learn(m.isRun) }

// connectToList returns once the server is connected. If the view does not run it, it is soon stopped again.
func (l *listing) connectToList(ctx context.Context) error {
	if l.currentPlan().run {
		return l.server().Connect(ctx)
	}
	return l.learn()(ctx)
}

// isRun reports whether any view that is being served wants the server to run.
func (m *mount) isRun() bool {
	return slices.ContainsFunc(m.listings(), func(l *listing) bool { return l.view.started.Load() != nil && l.currentPlan().run })
}

// checkListsDaily has the lists of the view's listed servers checked when they are due, for as long as the view is served.
func (v *View) checkListsDaily() {
	if v.ctx.Err() != nil {
		return
	}
	for _, l := range v.shown() {
		state := l.server().State()
		if l.currentPlan().listed && (state == upstream.Idle && !hasNoList(l.server()) || state == upstream.Connected) {
			l.server().CheckLists(v.ctx, l.isRun)
		}
	}
	time.AfterFunc(checkPoll, v.checkListsDaily)
}

// prepareLists runs before a host is sent a list, and replaces the known lists that may not be true for it.
func (r *request) prepareLists() {
	r.checkRoots()
	r.view.refreshStale(r.ctx)
}

// checkRoots asks the servers again whose cached lists were given for other roots than the host's.
// Some hosts start their servers in one folder whatever the project, so the folder alone does not tell.
func (r *request) checkRoots() {
	doubtful := slices.DeleteFunc(r.view.shown(), func(l *listing) bool { return !l.server().ListsNeedRoots() || !l.currentPlan().listed })
	if len(doubtful) == 0 || r.modern { // A modern host can be asked only in a call.
		return
	}
	asking, cancel := context.WithCancel(r.ctx) // A host that runs past a deadline would be taken to have no roots.
	defer cancel()
	defer time.AfterFunc(serverRootsWait, cancel).Stop()
	roots, _ := r.fetchRoots(asking) // With no answer, the server is asked.

	ctx, cancel := context.WithTimeout(r.ctx, listWait)
	defer cancel()
	var all sync.WaitGroup
	for _, l := range doubtful {
		if !l.server().CheckRoots(roots.answer) {
			all.Go(func() { _ = l.connectToList(ctx) }) // A failure shows in the server's status.
		}
	}
	all.Wait()
}

// refreshStale fetches again the listed servers' lists whose ttlMs has run out.
func (v *View) refreshStale(ctx context.Context) {
	var stale []*listing
	for _, l := range v.shown() {
		if l.server().IsStale() && l.currentPlan().listed {
			stale = append(stale, l)
		}
	}
	if len(stale) == 0 {
		return
	}
	limit := staleListWait
	if v.direct() {
		limit = longestListWait
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	var all sync.WaitGroup
	for _, l := range stale {
		all.Go(func() { l.server().RefreshStale(ctx, l.isRun) })
	}
	all.Wait()
}

// withTTL passes on what is left of the server's ttlMs. It is for another bridge, which would otherwise keep the tools for good.
func (l *listing) withTTL(list wire.Object) wire.Object {
	expires, hasTTL := l.server().ToolsExpireAt()
	if !hasTTL {
		return list
	}
	return list.With("ttlMs", wire.Marshal(max(time.Until(expires).Milliseconds(), 0)+1))
}

// connectForTool connects to a server in order to look for a tool that is not on its known list. A host's call is
// given the benefit of the doubt by a server that had waited for it: directly, the server would have started long ago.
func (l *listing) connectForTool(ctx context.Context, name string, isHostsCall bool) error {
	server := l.server()
	if err := server.Connect(ctx); err != nil {
		return err
	}
	server.RefreshStale(ctx, l.isRun)
	if slices.Contains(server.History().LateTools, name) || isHostsCall && !l.currentPlan().run && l.currentPlan().listed {
		server.AwaitTool(ctx, name)
	}
	return nil
}

// awaitFirstLists waits for the servers of a merged view that have no cached lists. If a server is too slow, the host gets
// the tools that this server once gave to a client with no capabilities, if those are cached, and does not wait any longer for it.
// A subscriber is a host that has asked to be told when a list changes, and so can be sent the real list later.
func (v *View) awaitFirstLists(ctx context.Context, isSubscriber bool) {
	offerPlainTools := func(leastStartTime time.Duration) {
		for _, l := range v.shown() {
			if hasNoList(l.server()) && l.server().History().StartTime >= leastStartTime {
				l.server().OfferPlainTools()
			}
		}
	}
	v.awaitStart(ctx, helloWait, hasNoList)
	offerPlainTools(slowStart)
	if isSubscriber {
		v.awaitStart(ctx, subscriberWait, offersNoTools)
		offerPlainTools(0)
	}
	v.awaitStart(ctx, listWait, offersNoTools)
	offerPlainTools(0)
}

// awaitFirstTools waits until a merged view's first list of tools is as complete as this host can wait for.
func (r *request) awaitFirstTools() {
	v := r.view
	isSubscriber := r.modern && v.listeners.follows(r.host.memory, "tools")
	v.awaitFirstLists(r.ctx, isSubscriber)
	if isSubscriber {
		return
	}
	// This host may never list again, so a server that is known to be slow gets twice the time of its last start.
	for _, l := range v.shown() {
		if limit := min(2*l.server().History().StartTime, longestListWait); limit > listWait {
			v.awaitStart(r.ctx, limit, func(s *upstream.Server) bool { return s == l.server() && offersNoTools(s) })
		}
	}
}

// awaitInstructions waits a moment for the servers of a merged view that have no cached handshake,
// and longer for one that is known to have instructions and to start in time.
func (v *View) awaitInstructions(ctx context.Context) {
	v.awaitStart(ctx, helloWait, hasNoList)
	v.awaitStart(ctx, listWait, func(s *upstream.Server) bool { return expectsInstructions(s) && s.History().StartTime < listWait })
}

// expectsInstructions reports whether a server has had instructions elsewhere, and has yet to give those for this situation.
func expectsInstructions(s *upstream.Server) bool {
	return hasNoList(s) && s.History().HasInstructions && s.History().Failure == ""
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

// offersNoTools reports whether a server has neither a list of its own nor tools that stand in for one.
func offersNoTools(s *upstream.Server) bool { return hasNoList(s) && len(s.AllTools()) == 0 }
