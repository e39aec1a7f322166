package hosts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// NamedBy returns the names of the servers in a host's configs, on or off, and of those in the registry that the host
// runs itself under another name. The host is one of [Names], or "other".
// It fails if a config cannot be read, or if none has mcpman with an entry for each server.
func NamedBy(host string, file *registry.File) ([]string, error) {
	h := hostNamed(host)
	if h == nil {
		_, err := Find(host)
		return nil, err
	}
	p, d, err := newReader()
	if err != nil {
		return nil, err
	}
	var places []Place
	if h.user != nil {
		places = h.places(d)
	}
	for _, l := range p.links.Links {
		inReach := l.Dir == "" || slices.ContainsFunc(upToTop(d.work), func(dir string) bool { return samePath(dir, l.Dir) })
		if l.Host == h.Name && samePath(l.Registry, file.Path) && inReach {
			places = append(places, l.place())
		}
	}
	named, direct, linked := map[string]bool{}, map[string]bool{}, false
	for _, place := range places {
		source, err := p.read(place)
		if err != nil {
			return nil, err
		}
		for _, e := range source.entries {
			named[e.name], named[cmp.Or(e.server(), e.name)] = true, true
			linked = linked || e.isManager() && e.command().keepsEach()
		}
		for id := range source.directServers() {
			direct[id] = true
		}
		if l := p.links.find(place); l != nil {
			for name, r := range l.Servers {
				if r.holdsRules() {
					named[name] = true
				}
			}
		}
	}
	if !linked {
		return nil, fmt.Errorf("no config of %s was found that has an entry for each server", h.Title)
	}
	for _, server := range file.Servers {
		if direct[identity(server.Entry)] {
			named[server.Name] = true
		}
	}
	return slices.Sorted(maps.Keys(named)), nil
}

// holdsRules reports whether a parked entry still counts as named: it is only switched off, or has the user's rules.
func (r record) holdsRules() bool {
	parked := entry{value: gjson.Parse(r.Parked)}
	return r.Parked != "" && (r.OffBy != "" || parked.disabled() || hasRules(parked.value))
}
