package upstream

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// The cache has a file for each CacheKey, which holds the server's handshake and lists as it wrote them.
// These may depend on the project and on the host, so the file keeps a few variants, each with the
// settings in which it was seen. The latest is the file's top level, where the first release looks
// for "hello" and "tools", and the others are under "older". Whatever goes wrong is only a miss.

const (
	maxVariants = 4
	maxSettings = 32 // of one variant
	// maxCachedBytes limits the offers of one variant, and the older variants of one file.
	maxCachedBytes = 4 << 20
)

// A setting is what a server's lists may depend on, beside its connection.
type setting struct {
	Scope string `json:"scope,omitempty"`
	// Capabilities are the host's, as sorted names such as "elicitation" and "elicitation.url".
	Capabilities []string `json:"capabilities,omitempty"`
}

func settingOf(scope string, capabilities wire.Object) setting {
	var names []string
	for name, details := range capabilities.All() {
		names = append(names, name)
		for detail := range wire.Split(details).All() {
			names = append(names, name+"."+detail)
		}
	}
	slices.Sort(names)
	return setting{scope, names}
}

// distance is 0 for the same setting. Another project is farther off than any other host.
func (s setting) distance(other setting) int {
	distance := len(s.Capabilities) + len(other.Capabilities)
	for _, name := range s.Capabilities {
		if slices.Contains(other.Capabilities, name) {
			distance -= 2
		}
	}
	if s.Scope != other.Scope {
		distance += 1000
	}
	return distance
}

type variant struct {
	lists wire.Object // hello, tools, and the offers that are known
	seen  []setting   // latest first
}

func hashedName(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:16])
}

func cachePath(key string) string {
	if key == "" {
		return ""
	}
	path, _ := userfile.StatePath("cache", hashedName(key)+".json")
	return path
}

func readVariants(path string) (variants []variant) {
	data, _ := os.ReadFile(path)
	file := wire.Split(data)
	add := func(o wire.Object) {
		if wire.Split(o.Get("hello")).IsObject() && bytes.HasPrefix(o.Get("tools"), []byte("[")) {
			v := variant{lists: o.Without("seen", "older")}
			_ = json.Unmarshal(o.Get("seen"), &v.seen) // The first release wrote none.
			variants = append(variants, v)
		}
	}
	add(file)
	for _, older := range wire.Elements(file.Get("older")) {
		add(wire.Split(older))
	}
	return variants
}

func decodeLists(lists wire.Object, config *Config) (hello Hello, tools *catalog, ok bool) {
	if json.Unmarshal(wire.MendUnicode(lists.Get("hello")), &hello) != nil {
		return hello, nil, false
	}
	return hello, newCatalog(wire.Elements(lists.Get("tools")), config), true
}

func encodeVariants(variants []variant) []byte {
	encode := func(v variant) wire.Object { return v.lists.With("seen", wire.Marshal(v.seen)) }
	var older []json.RawMessage
	room := maxCachedBytes
	for _, v := range variants[1:min(len(variants), maxVariants)] {
		room -= v.lists.Size()
		if room >= 0 {
			older = append(older, encode(v).Bytes())
		}
	}
	return encode(variants[0]).With("older", wire.Array(older)).Bytes()
}

// nearest returns the variant that was seen closest to a setting, and of equals the latest.
func nearest(variants []variant, to setting) variant {
	distance := func(v variant) int {
		least := math.MaxInt32
		for _, seen := range v.seen {
			least = min(least, seen.distance(to))
		}
		return least
	}
	return slices.MinFunc(variants, func(a, b variant) int { return distance(a) - distance(b) })
}

// withSighting returns the variants with these lists as the ones for this setting, and whether that is news.
func withSighting(variants []variant, lists wire.Object, in setting) (updated []variant, news bool) {
	here := func(seen setting) bool { return seen.distance(in) == 0 }
	latest := variant{lists, []setting{in}}
	for _, v := range variants {
		same := bytes.Equal(v.lists.Bytes(), lists.Bytes())
		if same && slices.ContainsFunc(v.seen, here) {
			return variants, false
		}
		v.seen = slices.DeleteFunc(slices.Clone(v.seen), here)
		if same {
			latest.seen = append(latest.seen, v.seen[:min(len(v.seen), maxSettings-1)]...)
		} else if len(v.seen) > 0 {
			updated = append(updated, v)
		}
	}
	return append([]variant{latest}, updated...), true
}

// saveCache keeps what is known through this link. It needs s.publishing.
func (s *Server) saveCache(l *link) {
	config := s.config.Load()
	path := cachePath(config.CacheKey)
	if path == "" || l.ctx.Err() != nil {
		return
	}
	lists := wire.Object{}.With("hello", wire.Marshal(l.hello)).With("tools", wire.Array(s.catalog.Load().listed))
	s.mu.Lock()
	offers := maps.Clone(s.offers)
	s.mu.Unlock()
	for _, kind := range offerKinds {
		list, known := offers[kind.key]
		if items := wire.Array(list.items); known && l.hello.Offers(kind.capability) && len(items) <= maxCachedBytes {
			lists = lists.With(kind.key, items)
		}
	}
	old := readVariants(path)
	variants, news := withSighting(old, lists, settingOf(config.CacheScope, l.capabilities))
	if news && userfile.WritePrivate(path, encodeVariants(variants)) == nil && len(old) == 0 {
		pruneCache(path, config.Name+"\x00"+config.CacheScope)
	}
}
