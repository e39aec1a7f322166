package upstream

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// Offers are what a server lists beside its tools: prompts, resources and resource templates.

const (
	maxOffers = 100_000
	// firstCallWait is how long the check of cached offers gives way to the call that started the server.
	firstCallWait = time.Second
)

// An offerKind is one of those lists: what a server must declare, how it is asked, and where its answer has the items.
type offerKind struct{ capability, method, key string }

var offerKinds = []offerKind{
	{"prompts", "prompts/list", "prompts"},
	{"resources", "resources/list", "resources"},
	{"resources", "resources/templates/list", "resourceTemplates"},
}

// An offerList is the last list of one kind.
type offerList struct {
	items []json.RawMessage
	from  *link // nil if it came from the cache
}

// List returns every item of a list such as "prompts/list", whose result keeps them under key.
// If the server is down or too slow for ctx, it returns the last list that it gave, which may be
// a cached one. It starts nothing. A list that could not be taken is named in [Status.Warnings].
func (s *Server) List(ctx context.Context, capability, method, key string) []json.RawMessage {
	if l := s.liveLink(); l != nil {
		l.refreshOffers(ctx, false, offerKind{capability, method, key})
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.offers[key].items
}

// FullyListed reports whether the tools and every other list that the server offers are known, live or cached.
func (s *Server) FullyListed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, kind := range offerKinds {
		if _, known := s.offers[kind.key]; !known && s.hello.Offers(kind.capability) && s.config.Load().ToolsOnlyVersion == "" {
			return false
		}
	}
	return s.catalog.Load().known
}

// FillCache is [Server.Connect], and then fetches the prompts, resources and templates, so that
// a server with [WaitForUse] need not be started to list them.
func (s *Server) FillCache(ctx context.Context) error {
	l, err := s.connected(ctx)
	if err == nil {
		l.refreshAllOffers(ctx, false)
	}
	return err
}

// verifyOffers checks the cached offers against the server's own, and announces those that differ.
func (l *link) verifyOffers() {
	for began := time.Now(); l.server.isBusy() && time.Since(began) < firstCallWait; {
		if !sleep(l.ctx, 20*time.Millisecond) {
			return
		}
	}
	l.refreshAllOffers(l.ctx, true)
}

func (l *link) refreshAllOffers(ctx context.Context, verifying bool) {
	ctx, cancel := context.WithTimeout(ctx, inquiryTimeout)
	defer cancel()
	var all sync.WaitGroup
	for _, kind := range offerKinds {
		all.Go(func() { l.refreshOffers(ctx, verifying, kind) })
	}
	all.Wait()
}

// refreshOffers fetches one list and keeps it. Hosts are told if it differs from one that they may have been given
// before this link. With verifying set, that includes the empty list that they got while none was known.
func (l *link) refreshOffers(ctx context.Context, verifying bool, kind offerKind) {
	s := l.server
	list, err := l.fetchOffers(ctx, kind)
	switch {
	case err == nil:
		s.warn(kind.key, "")
	case errors.Is(err, errEndless), ctx.Err() == nil && l.ctx.Err() == nil:
		s.warn(kind.key, fmt.Sprintf("its list of %s was refused: %v", kind.key, s.log.mask(err)))
	}
	_, answered := errors.AsType[*wire.Error](err)
	refused := answered || errors.Is(err, errEndless)
	if err != nil && !refused {
		return // The server may yet give the list, so whatever is known stays.
	}
	old, wasKnown, replaced := l.keepOffers(kind, list, refused)
	hostsMayHaveOld := old.from != l && (wasKnown || verifying)
	if replaced && hostsMayHaveOld && !sameItems(old.items, list.items) {
		s.announce(kind.capability)
	}
}

// keepOffers makes a list the known one of its kind, and returns the one before. A list that the server has refused
// replaces no known one. Otherwise it counts as empty, or the server would be started for it again and again.
func (l *link) keepOffers(kind offerKind, list fetchedList, refused bool) (old offerList, wasKnown, replaced bool) {
	s := l.server
	s.publishing.Lock()
	defer s.publishing.Unlock()
	s.mu.Lock()
	old, wasKnown = s.offers[kind.key]
	replaced = l.ctx.Err() == nil && (!refused || !wasKnown)
	if replaced {
		s.offers[kind.key] = offerList{list.items, l}
	}
	s.mu.Unlock()
	if replaced && l.hello.Offers(kind.capability) {
		l.record(kind.capability, kind.key, list, old.from != l)
	}
	return old, wasKnown, replaced
}

// announce tells hosts that the lists of a capability, such as "resources", have changed.
func (s *Server) announce(capability string) {
	s.owner.Notify("notifications/"+capability+"/list_changed", wire.Object{})
}

func sameItems(a, b []json.RawMessage) bool {
	return slices.EqualFunc(a, b, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) })
}

func (l *link) fetchOffers(ctx context.Context, kind offerKind) (fetchedList, error) {
	if !l.hello.Offers(kind.capability) || l.toolsOnly() {
		return fetchedList{}, nil
	}
	list, err := l.listPages(ctx, kind.method, kind.key, maxOffers, wire.MaxMessageBytes/2)
	if refused, ok := errors.AsType[*refusal](err); ok && refused.rpc != nil {
		err = refused.rpc
	}
	if failure, ok := errors.AsType[*wire.Error](err); ok && failure.Code() == wire.CodeMethodNotFound {
		return fetchedList{}, nil // Many servers have resources and no templates.
	}
	return list, err
}
