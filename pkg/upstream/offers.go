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
		l.refreshOffers(ctx, offerKind{capability, method, key}, false)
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
// a server with [Config.StartOnCall] need not be started to list them.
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
		all.Go(func() { l.refreshOffers(ctx, kind, verifying) })
	}
	all.Wait()
}

// refreshOffers fetches one list and keeps it. If it differs from what hosts may have been given before this link, they are told.
func (l *link) refreshOffers(ctx context.Context, kind offerKind, verifying bool) {
	s := l.server
	items, ok := l.fetchOffers(ctx, kind)
	if !ok {
		return
	}
	s.mu.Lock()
	old, known := s.offers[kind.key]
	current := s.link == l
	if current {
		s.offers[kind.key] = offerList{items, l}
	}
	s.mu.Unlock()
	differs := !slices.EqualFunc(old.items, items, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) })
	if current && (differs || !known) {
		s.publishing.Lock()
		s.saveCache(l)
		s.publishing.Unlock()
	}
	if current && differs && old.from != l && (known || verifying) {
		s.owner.Notify("notifications/"+kind.capability+"/list_changed", wire.Object{})
	}
}

// fetchOffers returns a list, and whether it is to replace the last one.
func (l *link) fetchOffers(ctx context.Context, kind offerKind) (items []json.RawMessage, ok bool) {
	if !l.hello.Offers(kind.capability) || l.toolsOnly() {
		return nil, true
	}
	items, err := l.listPages(ctx, kind.method, kind.key, maxOffers, wire.MaxMessageBytes/2)
	refused, answered := errors.AsType[*wire.Error](err)
	if overHTTP, ok := errors.AsType[*refusal](err); ok && overHTTP.rpc != nil {
		refused, answered = overHTTP.rpc, true
	}
	switch {
	case err == nil, answered && refused.Code() == wire.CodeMethodNotFound: // Many servers have resources and no templates.
		l.server.warn(kind.key, "")
		return items, true
	case errors.Is(err, errEndless), ctx.Err() == nil && l.ctx.Err() == nil:
		l.server.warn(kind.key, fmt.Sprintf("its list of %s was refused: %v", kind.key, l.server.log.mask(err)))
	}
	return nil, false
}
