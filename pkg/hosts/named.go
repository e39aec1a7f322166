package hosts

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// NamedBy returns the servers that mcpman's own entry must leave alone in a host that has an entry for each server,
// because the host's rules go by those entries. They are the names in the host's configs, on or off, the servers whose
// entries the user has removed there, and those that the host runs itself under another name.
// It returns none for a host that has no entry for each server, and fails if that cannot be told.
func NamedBy(host string, file *registry.File) ([]string, error) {
	r, err := newReader()
	if err != nil {
		return nil, err
	}
	if r.damage != nil {
		return nil, r.damage
	}
	var sources []*Source
	named, linked := map[string]bool{}, false
	for _, place := range r.placesInReach(host, file.Path) {
		s, err := r.read(place)
		if err != nil {
			return nil, err
		}
		sources = append(sources, s)
		for _, e := range s.Entries {
			named[e.Name] = true
		}
		for _, e := range ownEntries(s) {
			named[e.launch.Server] = true
		}
		if l := r.linkOf(s); l != nil {
			linked = true
			for name, record := range l.Servers {
				named[name] = named[name] || record.bindsHost() || l.Due[name].From != ""
				// A parked entry may come back under its name in the host, so another server of that name must go on waiting.
				named[record.Name] = named[record.Name] || record.bindsHost() || record.Name != name
			}
		}
	}
	if !linked {
		return nil, nil
	}
	for _, l := range r.memory.links(file.Path) { // What was adopted from another project of this host stays in that project.
		for name, record := range l.Servers {
			named[name] = named[name] || record.isAdopted() && !record.Removed && SameHost(IDOf(l.place()), host)
		}
	}
	direct := newDirectServers(sources...)
	for _, server := range file.Servers {
		if _, likeness := direct.find(server); likeness != unlike {
			named[server.Name] = true
		}
	}
	return slices.DeleteFunc(sortedKeys(named), func(name string) bool { return name == "" || !named[name] }), nil
}

// placesInReach returns the configs that a host reads in the working directory.
func (r *reader) placesInReach(host, registryPath string) (places []Place) {
	h := hostOfID(host)
	for _, l := range r.memory.links(registryPath) {
		inReach := l.Dir == "" || slices.ContainsFunc(dialect.UpToTop(r.dirs.Work), func(dir string) bool { return userfile.Same(dir, l.Dir) })
		// An earlier release told a bridge the kind of its host, and not the file.
		if (SameHost(IDOf(l.place()), host) || l.Host == host) && inReach {
			places = append(places, l.place())
		}
	}
	if h.User != nil {
		return append(places, h.Places(r.dirs)...)
	}
	if place, err := FilePlace(nil, ExpandHome(host)); err == nil && len(places) == 0 && isPath(host) {
		places = append(places, place)
	}
	return places
}

// bindsHost reports whether a server must not reach the host by another way than its own entry. That holds for all
// but one whose entry we took out because the server was removed, and in which the user had no rules.
func (r serverRecord) bindsHost() bool {
	if r.Parked == "" {
		return !r.Unconfirmed
	}
	parked := dialect.Entry{Entry: config.Entry{Value: gjson.Parse(r.Parked)}}
	return r.OffBy != "" || parked.Disabled() || dialect.HasRules(parked.Value)
}
