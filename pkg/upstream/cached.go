package upstream

import (
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A CachedList is a server's tools as some hosts or projects last saw them.
type CachedList struct {
	Hello Hello
	// Tools pass the filters, and All also holds those that do not.
	Tools, All []Tool
	// Warnings name the tools that were repaired or withheld.
	Warnings []string
}

// Cached returns the different lists that the cache holds for a server, the latest first.
func Cached(config Config) (lists []CachedList) {
	for _, v := range readVariants(cachePath(config.CacheKey)) {
		if hello, c, ok := decodeLists(v.lists, &config); ok {
			lists = append(lists, CachedList{hello, c.visible, c.all, c.warnings})
		}
	}
	return lists
}

// A pick is the variant that a server takes from the cache.
type pick struct {
	hello  Hello
	tools  *catalog
	offers map[string]offerList
	isSole bool // there was no other to pick
}

// pickVariant returns the lists that are nearest to a host's capabilities, or nil if there are none.
func pickVariant(config *Config, capabilities wire.Object) *pick {
	path := cachePath(config.CacheKey)
	variants := readVariants(path)
	if len(variants) == 0 {
		return nil
	}
	lists := nearest(variants, settingOf(config.CacheScope, capabilities)).lists
	if len(variants) > 1 {
		lists = lists.Clone() // The other variants need not stay in memory.
	}
	hello, tools, ok := decodeLists(lists, config)
	if !ok {
		return nil
	}
	markUsed(path)
	offers := map[string]offerList{}
	for _, kind := range offerKinds {
		if items := lists.Get(kind.key); items != nil {
			offers[kind.key] = offerList{items: wire.Elements(items)}
		}
	}
	return &pick{hello, tools, offers, len(variants) == 1}
}

// PickCache takes the cached lists that are nearest to [Owner.Capabilities], for an owner that did not
// know those when the server was made. It does nothing once the server itself has been heard.
func (s *Server) PickCache() {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	s.mu.Lock()
	heard := s.heardHello || s.err != nil
	s.mu.Unlock()
	if !heard && !s.soleVariant {
		s.loadCache()
	}
}

// loadCache reports whether it found lists. It needs s.publishing, or a server that is not shared yet.
func (s *Server) loadCache() bool {
	return s.takePick(pickVariant(s.config.Load(), s.owner.Capabilities()))
}

func (s *Server) takePick(p *pick) (taken bool) {
	taken = p != nil && s.publish(p.tools) == nil
	s.soleVariant = taken && p.isSole
	if taken {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.hello, s.offers = p.hello, p.offers
	}
	return taken
}
