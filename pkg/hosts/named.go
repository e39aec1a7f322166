package hosts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// NamedBy returns the names of the servers in a host's configs, on or off, and of those in the registry that the host
// runs itself under another name. The host is one of [Names], or "other".
// It fails if a config cannot be read, or if none has mcpman with an entry for each server.
func NamedBy(host string, file *registry.File) ([]string, error) {
	h := dialect.HostNamed(host)
	if h == nil {
		_, err := dialect.Find(host)
		return nil, err
	}
	p, d, err := newReader()
	if err != nil {
		return nil, err
	}
	var places []Place
	if h.User != nil {
		places = h.Places(d)
	}
	for _, l := range p.links.Links {
		inReach := l.Dir == "" || slices.ContainsFunc(dialect.UpToTop(d.Work), func(dir string) bool { return dialect.SamePath(dir, l.Dir) })
		if l.Host == h.Name && dialect.SamePath(l.Registry, file.Path) && inReach {
			places = append(places, l.place())
		}
	}
	named, direct, linked := map[string]bool{}, map[string]bool{}, false
	for _, place := range places {
		source, err := p.read(place)
		if err != nil {
			return nil, err
		}
		for _, e := range source.Entries {
			named[e.Name], named[cmp.Or(serverOf(e), e.Name)] = true, true
			linked = linked || isManager(e) && invocation(config.CommandOf(e.Value)).keepsEach()
		}
		for id := range directServers(source) {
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
	parked := dialect.Entry{Entry: config.Entry{Value: gjson.Parse(r.Parked)}}
	return r.Parked != "" && (r.OffBy != "" || parked.Disabled() || dialect.HasRules(parked.Value))
}
