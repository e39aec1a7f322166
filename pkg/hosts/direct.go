package hosts

import (
	"regexp"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// A likeness says how close a server of the registry is to one that a host runs itself.
type likeness int

const (
	unlike likeness = iota
	inAnotherFolder
	identical
)

// directServers finds the servers of a registry that a host runs itself.
type directServers struct {
	// stored has the values in the secret store, which a host's own entry would hold as text.
	stored map[string]string
	// names maps the host's own servers, by how they are invoked and then by their folder, to their entries' names.
	names map[registry.Connection]map[string]string
}

func newDirectServers(sources ...*Source) *directServers {
	store, _ := secret.Load() // Without the store, only servers that have no token are recognized.
	d := &directServers{stored: store.Values, names: map[registry.Connection]map[string]string{}}
	for _, s := range sources {
		for _, e := range s.Entries {
			if dialect.IsForeign(e) {
				name := dialect.RegistryName(e.Name, map[string]int{})
				imported, _, _ := s.Translate(e, name, false)
				adoption := s.Adopt(e, name, map[string]string{})
				d.add(e.Name, imported)
				d.add(e.Name, withValues(adoption.Server, adoption.Secrets))
			}
		}
	}
	return d
}

// siblingServers are those of a host's other configs, such as another profile of DeepSeek Harness.
// The registry only says that they belong to the host, but the user has put them in one config.
type siblingServers struct {
	direct  *directServers
	adopted map[string]bool
}

func (r *reader) siblingServersOf(l *link) *siblingServers {
	var sources []*Source
	place, adopted := l.place(), map[string]bool{}
	read := func(other Place) {
		if s, err := r.read(other); err == nil && !other.Same(place) {
			sources = append(sources, s)
		}
	}
	for _, sibling := range r.memory.links(l.Registry) {
		if sibling == l || IDOf(sibling.place()) != IDOf(place) {
			continue
		}
		for name, record := range sibling.Servers {
			adopted[name] = adopted[name] || record.isAdopted() && !record.Removed
		}
		read(sibling.place())
	}
	if place.Host == dialect.DSH { // A profile that is being adopted has no link yet.
		for _, profile := range place.Host.Places(r.dirs) {
			read(profile)
		}
	}
	return &siblingServers{newDirectServers(sources...), adopted}
}

func (s *siblingServers) has(server registry.Server) bool {
	_, likeness := s.direct.find(server)
	return s.adopted[server.Name] || likeness == identical
}

func (d *directServers) add(name string, server registry.Server) {
	e := withValues(server, d.stored).Entry
	if server.Err != nil {
		return
	}
	if d.names[e.Invocation()] == nil {
		d.names[e.Invocation()] = map[string]string{}
	}
	d.names[e.Invocation()][e.Cwd] = name
}

// find returns the name of the host's own entry that is most like a server.
func (d *directServers) find(server registry.Server) (name string, _ likeness) {
	if len(d.names) == 0 {
		return "", unlike
	}
	e := withValues(server, d.stored).Entry
	byFolder := d.names[e.Invocation()]
	if name, found := byFolder[e.Cwd]; found {
		return name, identical
	}
	if folders := sortedKeys(byFolder); len(folders) > 0 {
		return byFolder[folders[0]], inAnotherFolder
	}
	return "", unlike
}

var referencePattern = regexp.MustCompile(`\$?\$\{\w+\}`)

// withValues returns a server with these values in place of the variables of their names, and with the home's path
// in place of its variable. Other variables stay.
func withValues(server registry.Server, values map[string]string) registry.Server {
	if server = dialect.WithLiteralHome(server); len(values) == 0 || !strings.Contains(string(server.JSON), "${") {
		return server
	}
	text := referencePattern.ReplaceAllStringFunc(string(server.JSON), func(reference string) string {
		value, known := values[strings.TrimSuffix(strings.TrimPrefix(reference, "${"), "}")]
		if !known || value == reference {
			return reference
		}
		quoted := config.ValueOf(registry.Escape(value)).Raw
		return quoted[1 : len(quoted)-1]
	})
	return registry.ParseServer(server.Name, []byte(text))
}
