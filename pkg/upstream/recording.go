package upstream

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/listcache"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A recording tells the cache what a server does during one attempt to connect, and the connection that follows.
type recording struct {
	*listcache.Recorder
	// called is set once a host's request has been sent.
	called atomic.Bool
	// changedByCall holds the capabilities, such as "resources", whose lists the server announced after a call.
	changedByCall sync.Map
	pushed        atomic.Bool
	// toldOneHostsRoots is set once a server that is there for any host has been told the roots of one of them.
	// What it lists from then on is for that host alone, and is not saved.
	toldOneHostsRoots atomic.Bool
}

// beginRecording is the first step of an attempt to connect.
func (sup *supervisor) beginRecording() {
	sup.recording.Store(&recording{Recorder: sup.slot().Record(sup.config.Load().Host, sup.isBusy())})
}

// recordFailure tells the cache of a start that failed. A setting that cannot be used is no start,
// and may be at fault only in this process, as with a variable that is not set in the shell.
func (sup *supervisor) recordFailure(err error) {
	final, isFinal := errors.AsType[finalError](err)
	if sup.ctx.Err() == nil && (!isFinal || final.state == NeedsLogin || sup.reachedServer(err)) {
		sup.noteHistory(sup.recording.Load().Failed(sup.log.mask(err).Error()))
	}
}

func (*supervisor) reachedServer(err error) bool {
	_, refused := errors.AsType[*refusal](err)
	return refused || errors.Is(err, errHandshake) || errors.Is(err, errEndless)
}

func (s *Server) noteHistory(history listcache.History) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cache.entry.History = history
}

// record saves a list that came through this link. It needs s.publishing.
func (l *link) record(capability, key string, list fetchedList, isFirst bool) {
	s, r := l.server, l.supervisor.recording.Load()
	if live := s.liveLink(); l.ctx.Err() != nil || live != nil && live != l || r.toldOneHostsRoots.Load() {
		return // A link beside the live one is for hosts of the other era.
	}
	s.noteTTL(list.ttl)
	// The first list of prompts or resources is often fetched just after the call that started the server.
	// Unless the server has said that the call changed it, it counts as the list of a new process.
	_, afterCall := r.changedByCall.Load(capability)
	history, isNews := r.Listed(listcache.List{
		Kind: key, Hello: wire.Marshal(l.hello), Items: list.items, TTL: list.ttl, AfterCall: afterCall && isFirst || !isFirst && l.followsCall(),
	})
	if isNews {
		s.noteHistory(history)
	}
}

// recordCall notes that a host's request is about to be sent. That is also a time to replace tools that have gone stale.
func (l *link) recordCall() {
	l.supervisor.recording.Load().called.Store(true)
	if l.toolsAreStale(false) && l.lister.expiry.Swap(nil) != nil {
		l.relist()
	}
}

// followsCall reports whether a host's request may be the cause of what the server does now.
func (l *link) followsCall() bool {
	s := l.server
	s.mu.Lock()
	defer s.mu.Unlock()
	return l.supervisor.recording.Load().called.Load() && (s.active > 0 || time.Since(s.lastUsed) < listcache.SettleTime)
}

// recordNotice looks at a notification for signs that the server cannot wait for a call. It does not block.
func (l *link) recordNotice(method string) {
	r := l.supervisor.recording.Load()
	family, event, _ := strings.Cut(strings.TrimPrefix(method, "notifications/"), "/")
	switch {
	case event == "list_changed" && l.followsCall():
		r.changedByCall.Store(family, true)
	case event == "list_changed", r.called.Load():
	case family == "message", family == "progress", family == "cancelled", family == "subscriptions", family == "initialized":
	case !r.pushed.Swap(true):
		go func() { l.server.noteHistory(r.Pushed()) }()
	}
}

// askForRoots answers a question for roots, and tells the cache that the server's lists may depend on them.
func (l *link) askForRoots(ctx context.Context, q *question) (wire.Object, error) {
	s, r := l.server, l.supervisor.recording.Load()
	if !s.History().AsksForRoots {
		s.noteHistory(r.AskedForRoots())
	}
	answer, err := s.owner.Roots(ctx, func() (wire.Object, error) { return l.ask(ctx, q) })
	switch {
	case err != nil:
	case string(l.capabilities.Bytes()) == AnyHostCapabilities:
		r.toldOneHostsRoots.Store(true)
	default:
		r.GaveRoots(answer.Bytes())
	}
	return answer, err
}
