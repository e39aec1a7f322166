package upstream

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/listcache"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file starts a server for the sake of its lists: to learn them, to check them, or because no cache can stand in for it.

const (
	// firstOffersWait is how long a start that is made to list waits for the prompts and resources before it
	// counts as done. A short conversation then leaves the cache complete, and a slow list holds up nothing.
	firstOffersWait = 250 * time.Millisecond
	// slowStart is the shortest start that is compared with the host's timeout for a call.
	slowStart = time.Second
	// lateToolWait is how long after a start a call waits for a tool that the server has yet to list.
	lateToolWait = listcache.SettleTime + time.Second
	lateToolPoll = 20 * time.Millisecond
)

// Learn starts the server to fetch its lists, and returns a function that waits for the outcome of the start. A few
// seconds later the server is stopped again, unless it has been used, cannot wait for a call, or isWanted returns true.
// A server that is running already only has its prompts and resources fetched.
func (s *Server) Learn(isWanted func() bool) (wait func(context.Context) error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if l := s.link; l != nil {
		go l.refreshAllOffers(l.ctx, true)
		return func(context.Context) error { return nil }
	}
	if s.supervisor == nil {
		if err := s.obstacleLocked(context.Background(), 0); err != nil {
			return func(context.Context) error { return err }
		}
		s.startLocked()
		s.supervisor.isWanted = isWanted
	}
	attempt := s.supervisor.next
	attempt.wanted = true
	s.supervisor.wake()
	return func(ctx context.Context) error {
		select {
		case <-attempt.done:
			return attempt.err
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// takeIsWanted returns the function that was given to [Server.Learn], the first time only. It is nil after any other start.
func (sup *supervisor) takeIsWanted() (isWanted func() bool) {
	sup.mu.Lock()
	defer sup.mu.Unlock()
	isWanted, sup.isWanted = sup.isWanted, nil
	return isWanted
}

// fetchFirstOffers fetches the prompts and resources of a server that was started to list, and waits a moment for them.
func (l *link) fetchFirstOffers() {
	select {
	case <-inBackground(func() { l.refreshAllOffers(l.ctx, true) }):
	case <-time.After(firstOffersWait):
	}
}

// stopOnceSettled watches a server that was started to list for changes that come late, and then stops it if nothing needs it.
func (l *link) stopOnceSettled(isWanted func() bool) {
	s := l.server
	if config := s.config.Load(); config.NoUnaskedStart || config.CacheKey == "" {
		return // Stopping it would only bring on another start.
	}
	if !sleep(l.ctx, listcache.SettleTime) || l.supervisor.recording.Load().called.Load() {
		return
	}
	l.refreshEverything()
	if isWanted() || s.WhyCannotWait() != "" {
		return
	}
	s.mu.Lock()
	unused := s.link == l && s.active == 0 && !l.supervisor.recording.Load().called.Load()
	if unused {
		s.stopLocked()
	}
	s.mu.Unlock()
	if unused {
		s.changed()
	}
}

func (l *link) refreshEverything() {
	listed := l.relist()
	l.refreshAllOffers(l.ctx, true)
	<-listed
}

// CheckLists asks the server for its lists in the background, if that was last done a day ago and no other process is
// at it. A server that is not running is started as by [Server.Learn].
func (s *Server) CheckLists(ctx context.Context, isWanted func() bool) {
	config := s.config.Load()
	s.mu.Lock()
	l, isDue := s.link, !time.Now().Before(s.cache.entry.DueAt)
	s.mu.Unlock()
	if !isDue || config.CacheKey == "" || config.NoUnaskedStart {
		return
	}
	if l != nil {
		s.postponeCheck()
		go l.refreshEverything()
		return
	}
	go func() {
		slot := s.slot()
		release, claimed := slot.ClaimCheck()
		if !claimed {
			return
		}
		defer release()
		if !s.takeCheckedLists(slot) {
			s.postponeCheck()
			_ = s.Learn(isWanted)(ctx) // A failure shows in the server's status.
		}
	}()
}

func (s *Server) postponeCheck() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cache.entry.DueAt = time.Now().Add(listcache.CheckInterval)
}

// takeCheckedLists loads the lists if another process has checked them since they were loaded, and reports whether it did.
func (s *Server) takeCheckedLists(slot listcache.Slot) (taken bool) {
	s.publishing.Lock()
	s.mu.Lock()
	before, isIdle := s.offers, s.state == Idle
	s.mu.Unlock()
	taken = isIdle && time.Now().Before(slot.Read().DueAt) && s.loadSlot(slot)
	var changed []string
	s.mu.Lock()
	for _, kind := range offerKinds {
		if taken && !sameItems(before[kind.key].items, s.offers[kind.key].items) {
			changed = append(changed, kind.capability)
		}
	}
	s.mu.Unlock()
	s.publishing.Unlock()
	for _, capability := range slices.Compact(changed) {
		s.announce(capability)
	}
	return taken && s.FullyListed()
}

// IsStale reports whether the time has passed for which the server said that its known lists hold.
func (s *Server) IsStale() bool {
	s.mu.Lock()
	l, expires := s.link, s.cache.entry.Expires
	s.mu.Unlock()
	if l != nil {
		return l.toolsAreStale(true)
	}
	return isStale(expires) && !s.config.Load().NoUnaskedStart
}

// ToolsExpireAt returns the end of the ttlMs that the running server chose for its tools, or false if it chose none.
func (s *Server) ToolsExpireAt() (time.Time, bool) {
	if l := s.liveLink(); l != nil {
		if e := l.lister.expiry.Load(); e != nil && !e.isDefault {
			return e.at, true
		}
	}
	return time.Time{}, false
}

// RefreshStale fetches the lists again if [Server.IsStale], and returns when they are in place or ctx ends.
// After a failure the old ones stay. A server that is not running is started as by [Server.Learn].
func (s *Server) RefreshStale(ctx context.Context, isWanted func() bool) {
	if !s.IsStale() {
		return
	}
	if l := s.liveLink(); l != nil {
		select {
		case <-l.relist():
		case <-ctx.Done():
		}
		return
	}
	s.mu.Lock()
	s.cache.entry.Expires = time.Time{}
	s.mu.Unlock()
	_ = s.Learn(isWanted)(ctx) // A failure shows in the server's status.
}

// noteTTL notes when a list that has just come will be stale, should the server be stopped before then.
func (s *Server) noteTTL(ttl time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	expires, earliest := time.Now().Add(ttl), &s.cache.entry.Expires
	if ttl > 0 && (earliest.IsZero() || isStale(*earliest) || expires.Before(*earliest)) {
		*earliest = expires
	}
}

// AwaitTool gives a server that has just started a few seconds to list a tool. Some register theirs after the handshake.
func (s *Server) AwaitTool(ctx context.Context, name string) {
	for s.catalog.Load().byName[name] == nil {
		s.mu.Lock()
		isYoung := s.link != nil && time.Since(s.since) < lateToolWait
		s.mu.Unlock()
		if !isYoung || !sleep(ctx, lateToolPoll) {
			return
		}
	}
}

// WhyCannotWait returns why the server has to run from the start of a conversation, or "" if it can wait for a call.
func (s *Server) WhyCannotWait() string {
	config, tools := s.config.Load(), s.catalog.Load()
	if config.NoUnaskedStart {
		return ""
	}
	return WhyCannotWait(s.History(), s.Hello(), tools.known && len(tools.listed) == 0, config.HostTimeout)
}

// WhyCannotWait is [Server.WhyCannotWait] for a caller that has only the server's cache. For hostTimeout, see [Config.HostTimeout].
func WhyCannotWait(history listcache.History, hello Hello, listsNoTools bool, hostTimeout func() time.Duration) string {
	hasOnlyOffers := !hello.Offers("tools") && (hello.Offers("prompts") || hello.Offers("resources"))
	switch {
	case pushes(history, hello):
		return "it pushes messages"
	case history.IsLate():
		return "its lists are complete only some time after it has started"
	case history.ChangesByItself():
		return "its lists have been seen to change by themselves"
	case listsNoTools && !hasOnlyOffers:
		return "its list of tools is empty"
	case history.CallDelay < slowStart || hostTimeout == nil:
		return ""
	}
	// The call itself is left at least half of its time.
	if timeout := hostTimeout(); timeout > 0 && history.CallDelay > timeout/2 {
		return fmt.Sprintf("it needs %v to start, and the host allows %v for a call", history.CallDelay.Round(100*time.Millisecond), timeout)
	}
	return ""
}

func (s *Server) pushes() bool { return pushes(s.History(), s.Hello()) }

// pushes reports whether a server has been seen to send messages unasked, or declares that it will, as Claude Code's channels do.
func pushes(history listcache.History, hello Hello) bool {
	for name := range wire.Split(hello.Capabilities).Child("experimental").All() {
		if strings.HasSuffix(name, "/channel") {
			return true
		}
	}
	return history.Pushes()
}
