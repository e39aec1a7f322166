package upstream

import (
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/listcache"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file serves lists from the cache. recording.go fills it, and package listcache has the rules.

// cacheState is what a server knows of its cache. It is guarded by Server.mu.
type cacheState struct {
	// situation is the one whose lists were last looked up, or nil before the first lookup.
	situation *listcache.Situation
	// entry is what was found. Its lists are left out, and its history follows what this server has seen since.
	entry listcache.Entry
}

// slot returns the place in the cache for the lists that the server would give now, to the owner's host.
func (s *Server) slot() listcache.Slot {
	config := s.config.Load()
	slot := listcache.Slot{Server: listcache.Of(config.CacheKey)}
	if config.Situation != nil && slot.Exists() {
		slot.Situation = config.Situation()
	}
	if !slot.Situation.Shared && config.ToolsOnlyVersion == "" { // Any other server is told nothing of the host.
		slot.Situation.Client = s.owner.ClientInfo().Text("name")
		slot.Situation.Capabilities = listcache.CapabilityNames(s.owner.Capabilities())
	}
	return slot
}

// Situation returns what the server's lists depend on, beside its connection.
func (s *Server) Situation() listcache.Situation { return s.slot().Situation }

func (s *Server) readSlot(slot listcache.Slot) listcache.Entry {
	if s.config.Load().NoUnaskedStart {
		return slot.ReadAny()
	}
	return slot.Read()
}

// LoadCache takes the lists that the server has given before in its present situation, and drops those of any other.
// Call it again once the owner's host is known. It does nothing after the server itself has been heard.
func (s *Server) LoadCache() {
	s.publishing.Lock()
	slot := s.slot()
	s.mu.Lock()
	settled := s.heardHello || s.err != nil || reflect.DeepEqual(s.cache.situation, &slot.Situation)
	s.mu.Unlock()
	if !settled && !s.loadSlot(slot) {
		s.forgetLists()
	}
	s.publishing.Unlock()
	if !settled {
		s.changed()
	}
}

// loadSlot takes a slot's lists, and reports whether it had any. It needs s.publishing.
func (s *Server) loadSlot(slot listcache.Slot) (loaded bool) {
	entry := s.readSlot(slot)
	hello, isValid := decodeHello(entry.Hello)
	loaded = isValid && s.publish(newCatalog(entry.Lists[listcache.Tools], s.config.Load())) == nil
	s.mu.Lock()
	defer s.mu.Unlock()
	if loaded {
		s.hello, s.offers = hello, map[string]offerList{}
		for _, kind := range offerKinds {
			if items, known := entry.Lists[kind.key]; known {
				s.offers[kind.key] = offerList{items: items}
			}
		}
	}
	entry.Hello, entry.Lists = nil, nil
	s.cache = cacheState{&slot.Situation, entry}
	return loaded
}

// forgetLists withdraws whatever came from the cache. It needs s.publishing.
func (s *Server) forgetLists() {
	s.withdraw()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hello = Hello{}
	clear(s.offers)
}

// ListsNeedRoots reports whether the server's lists are from the cache, and hold only for hosts with certain roots.
func (s *Server) ListsNeedRoots() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.heardHello && s.cache.entry.DependsOnRoots()
}

// CheckRoots withdraws the cached lists unless they are for a host that gives this answer to roots/list, and reports whether they stay.
func (s *Server) CheckRoots(answer wire.Object) (suited bool) {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	s.mu.Lock()
	suited = s.heardHello || s.cache.entry.SuitsRoots(answer.Bytes())
	if !suited {
		s.cache.entry = listcache.Entry{History: s.cache.entry.History}
		clear(s.offers)
	}
	s.mu.Unlock()
	if !suited {
		s.withdraw()
	}
	return suited
}

func decodeHello(text json.RawMessage) (hello Hello, ok bool) {
	return hello, text != nil && json.Unmarshal(wire.MendUnicode(text), &hello) == nil
}

// OfferPlainTools is for a server that is too slow for a host's first list. Until its own list comes, it offers the
// tools that it gave in the same folder to a client with no capabilities, if those are cached. Any host can use them.
func (s *Server) OfferPlainTools() {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	if current := s.catalog.Load(); current.known || len(current.all) > 0 || s.State() != Connecting {
		return
	}
	slot := s.slot()
	slot.Situation.Capabilities = nil
	if tools := s.readSlot(slot).Lists[listcache.Tools]; len(tools) > 0 {
		plain := newCatalog(tools, s.config.Load())
		plain.known = false
		_ = s.publish(plain) // A name conflict is reported when the server's own list comes.
	}
}

// History returns what has been seen of the server, in any situation.
func (s *Server) History() listcache.History {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.cache.entry.History
}

// A CachedList is a server's tools as it last gave them in one situation.
type CachedList struct {
	Hello Hello
	// Tools pass the filters, and All also holds those that do not.
	Tools, All []Tool
	// Warnings name the tools that were repaired or withheld.
	Warnings []string

	Situation listcache.Situation
	// Host names the host that got the list, if any did.
	Host string
	// ChangedTools names the tools that have lately come, gone or changed in this same situation.
	ChangedTools []string
}

// ForAnyHost reports whether the list is for no host in particular. The server was then told
// that its client can do everything, and so may have listed tools that no one host would get.
func (l CachedList) ForAnyHost() bool {
	everything := listcache.CapabilityNames(wire.Split([]byte(AnyHostCapabilities)))
	return l.Situation.Shared || slices.Equal(l.Situation.Capabilities, everything)
}

// AnyHostCapabilities are declared to a server on behalf of hosts that are not known yet.
const AnyHostCapabilities = `{"elicitation":{"form":{},"url":{}},"sampling":{},"roots":{"listChanged":true},` +
	`"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}}}`

// Cached returns the different lists that the server has given in any situation, the latest first.
// They are for showing to the user, and must not be served to a host.
func Cached(config Config) (lists []CachedList) {
	cache := listcache.Of(config.CacheKey)
	for _, seen := range cache.Sightings(cache.History()) {
		if hello, ok := decodeHello(seen.Hello); ok {
			c := newCatalog(seen.Tools, &config)
			lists = append(lists, CachedList{hello, c.visible, c.all, c.warnings, seen.Situation, seen.Host, seen.ChangedTools})
		}
	}
	return lists
}

// isStale reports whether the ttlMs of a list has run out.
func isStale(expires time.Time) bool { return !expires.IsZero() && time.Now().After(expires) }
