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
		all.Go(func() { l.refreshOffers(ctx, verifying, kind) })
	}
	all.Wait()
}

// refreshOffers fetches one list and keeps it. If it differs from what hosts may have been given before this link, they are told.
func (l *link) refreshOffers(ctx context.Context, verifying bool, kind offerKind) {
	s := l.server
	items, err := l.fetchOffers(ctx, kind)
	_, answered := errors.AsType[*wire.Error](err)
	switch {
	case err == nil:
		s.warn(kind.key, "")
	case errors.Is(err, errEndless), ctx.Err() == nil && l.ctx.Err() == nil:
		s.warn(kind.key, fmt.Sprintf("its list of %s was refused: %v", kind.key, s.log.mask(err)))
	}

	s.publishing.Lock()
	s.mu.Lock()
	old, known := s.offers[kind.key]
	// A list that the server will not give counts as empty, or the server would be started for it again and again.
	keep := s.link == l && (err == nil || !known && (answered || errors.Is(err, errEndless)))
	if keep {
		s.offers[kind.key] = offerList{items, l}
	}
	s.mu.Unlock()
	differs := keep && !slices.EqualFunc(old.items, items, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) })
	if differs || keep && !known && l.hello.Offers(kind.capability) {
		s.saveCache(l)
	}
	s.publishing.Unlock()

	if differs && old.from != l && (known || verifying) {
		s.owner.Notify("notifications/"+kind.capability+"/list_changed", wire.Object{})
	}
}

func (l *link) fetchOffers(ctx context.Context, kind offerKind) ([]json.RawMessage, error) {
	if !l.hello.Offers(kind.capability) || l.toolsOnly() {
		return nil, nil
	}
	items, err := l.listPages(ctx, kind.method, kind.key, maxOffers, wire.MaxMessageBytes/2)
	if refused, ok := errors.AsType[*refusal](err); ok && refused.rpc != nil {
		err = refused.rpc
	}
	if failure, ok := errors.AsType[*wire.Error](err); ok && failure.Code() == wire.CodeMethodNotFound {
		return nil, nil // Many servers have resources and no templates.
	}
	return items, err
}
