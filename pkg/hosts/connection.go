package hosts

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A Connection is a config in which a host has mcpman.
type Connection struct {
	Host  string `json:"host"`
	Title string `json:"title"`
	Scope Scope  `json:"scope"`
	Path  string `json:"path"`
	// Each says that the host has an entry for each server.
	Each    bool `json:"each"`
	Enabled bool `json:"enabled"`
}

// Connections returns the configs that serve this registry, among the user's, the working directory's,
// and those that connect has edited. One that cannot be read is left out: [Diagnose] reports it.
func Connections(registryPath string) []Connection {
	found := []Connection{}
	for _, source := range connectedSources(registryPath) {
		for _, c := range connections(source) {
			if place := source.Place; isManager(c.Entry) && c.uses(registryPath) {
				found = append(found, Connection{place.Host.Name, place.Host.Title, place.Scope, c.File, invocation(config.CommandOf(c.Value)).keepsEach(), !c.Disabled()})
			}
		}
	}
	return found
}

// A ManagerEntry is what mcpman's own entry in a config says, by its flags.
type ManagerEntry struct {
	// Each says that the host has an entry for each server.
	Each     bool
	Registry string
	Manage   string
	Only     []string
	Lazy     bool
}

// Manager returns mcpman's own entry in the config. It is the zero value if there is none, or the config cannot be read.
func Manager(p Place) ManagerEntry {
	plan, err := newPlan()
	if err != nil {
		return ManagerEntry{}
	}
	return plan.managerIn(p)
}

func (p *Plan) managerIn(place Place) ManagerEntry {
	source, err := p.read(place)
	if err != nil {
		return ManagerEntry{}
	}
	for _, c := range connections(source) {
		if command := invocation(config.CommandOf(c.Value)); isManager(c.Entry) && command != nil {
			return ManagerEntry{command.keepsEach(), c.registry(), command.value("--manage"), command.only(), slices.Contains(command, "--lazy")}
		}
	}
	// Without that entry, those of the servers may still be there.
	if l := p.links.find(place); l != nil && slices.ContainsFunc(source.Entries, func(e dialect.Entry) bool { return serverOf(e) != "" }) {
		return ManagerEntry{Each: true, Registry: l.Registry, Manage: l.Command.value("--manage"), Only: l.Command.only()}
	}
	return ManagerEntry{}
}

// connectedSources reads the known configs in which mcpman serves this registry.
func connectedSources(registryPath string) (sources []*Source) {
	p, err := newPlan()
	d, dirsErr := dialect.CurrentDirs()
	if err != nil || dirsErr != nil {
		return nil // Without a home there are no hosts.
	}
	for _, place := range p.knownPlaces(d) {
		source, err := p.read(place)
		if err == nil && slices.ContainsFunc(connections(source), func(c connection) bool { return c.Program == dialect.Mcpman && c.uses(registryPath) }) {
			sources = append(sources, source)
		}
	}
	return sources
}

// knownPlaces returns the configs that hosts read in the working directory, and those that connect has edited.
func (p *Plan) knownPlaces(d dialect.Dirs) (places []Place) {
	add := func(place Place) {
		if place.Host != nil && !slices.ContainsFunc(places, place.Same) {
			places = append(places, place)
		}
	}
	for _, h := range dialect.All {
		for _, place := range h.Places(d) {
			add(place)
		}
	}
	for _, l := range p.links.Links {
		add(l.place())
	}
	for _, r := range p.ledger.Connections {
		place := Place{Host: dialect.HostNamed(r.Host), Scope: User, Paths: []string{r.Path}, Path: r.Path, Dir: r.Dir, Named: r.Dir == ""}
		if r.Dir != "" {
			place.Scope = Project
		}
		add(place)
	}
	return places
}

// A connection is an entry that starts or reaches one of our programs.
type connection struct {
	dialect.Entry
	source *Source
}

func connections(s *Source) []connection {
	var found []connection
	for _, e := range s.Entries {
		if e.Program != "" {
			found = append(found, connection{e, s})
		}
	}
	return found
}

// isManager reports whether the entry is mcpman's own, and not that of one server.
func isManager(e dialect.Entry) bool { return e.Program == dialect.Mcpman && serverOf(e) == "" }

// serverOf returns the one server of a registry that the entry serves, or "".
func serverOf(e dialect.Entry) string {
	if e.Program != dialect.Mcpman {
		return ""
	}
	return invocation(config.CommandOf(e.Value)).value("--server")
}

// registry returns the path of the registry that the entry serves, or "" if that cannot be told.
func (c connection) registry() string {
	if invocation(config.CommandOf(c.Value)).usesProject() {
		path, _ := registry.ProjectPath(cmp.Or(c.source.Place.Dir, "."))
		return path
	}
	byDefault, _ := registry.DefaultPath()
	return cmp.Or(invocation(config.CommandOf(c.Value)).value("--registry"), config.Member(c.Value, "env", "environment").Get("MCPMAN_REGISTRY").Str, byDefault)
}

// uses reports whether the bridge serves this registry. Of one that is reached by URL, we must suppose so.
func (c connection) uses(registryPath string) bool {
	return config.URLOf(c.Value) != "" || dialect.SamePath(c.registry(), registryPath)
}

// reconnect returns the command that writes the entry anew, with the flags that it has.
func (c connection) reconnect() string {
	command := c.Program + " connect " + c.source.Place.String()
	switch flags := invocation(config.CommandOf(c.Value)).serveFlags(); {
	case config.URLOf(c.Value) != "":
		command += " --http " + config.URLOf(c.Value)
	case c.Program == dialect.Mcpman && (invocation(config.CommandOf(c.Value)).keepsEach() || serverOf(c.Entry) != ""):
		command += " --each"
	case len(flags) > 0:
		command += " -- " + shellWords(flags)
	}
	return runIn(c.source.Place, redact.Text(command))
}

// runIn returns the instruction to run a command for this place.
func runIn(p Place, command string) string {
	if p.Dir != "" {
		return fmt.Sprintf("in %s, run: %s", p.Dir, command)
	}
	return "run: " + command
}
