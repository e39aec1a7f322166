package hosts

import (
	"cmp"
	"fmt"
	"slices"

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
		for _, c := range source.connections() {
			if place := source.place; c.isManager() && c.uses(registryPath) {
				found = append(found, Connection{place.Host.Name, place.Host.Title, place.Scope, c.file, c.command().keepsEach(), !c.disabled()})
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
func (p Place) Manager() ManagerEntry {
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
	for _, c := range source.connections() {
		if command := c.command(); c.isManager() && command != nil {
			return ManagerEntry{command.keepsEach(), c.registry(), command.value("--manage"), command.only(), slices.Contains(command, "--lazy")}
		}
	}
	// Without that entry, those of the servers may still be there.
	if l := p.links.find(place); l != nil && slices.ContainsFunc(source.entries, func(e entry) bool { return e.server() != "" }) {
		return ManagerEntry{Each: true, Registry: l.Registry, Manage: l.Command.value("--manage"), Only: l.Command.only()}
	}
	return ManagerEntry{}
}

// connectedSources reads the known configs in which mcpman serves this registry.
func connectedSources(registryPath string) (sources []*Source) {
	p, err := newPlan()
	d, dirsErr := currentDirs()
	if err != nil || dirsErr != nil {
		return nil // Without a home there are no hosts.
	}
	for _, place := range p.knownPlaces(d) {
		source, err := p.read(place)
		if err == nil && slices.ContainsFunc(source.connections(), func(c connection) bool { return c.program == mcpman && c.uses(registryPath) }) {
			sources = append(sources, source)
		}
	}
	return sources
}

// knownPlaces returns the configs that hosts read in the working directory, and those that connect has edited.
func (p *Plan) knownPlaces(d dirs) (places []Place) {
	add := func(place Place) {
		if place.Host != nil && !slices.ContainsFunc(places, place.same) {
			places = append(places, place)
		}
	}
	for _, h := range all {
		for _, place := range h.places(d) {
			add(place)
		}
	}
	for _, l := range p.links.Links {
		add(l.place())
	}
	for _, r := range p.ledger.Connections {
		place := Place{Host: hostNamed(r.Host), Scope: User, paths: []string{r.Path}, path: r.Path, dir: r.Dir, named: r.Dir == ""}
		if r.Dir != "" {
			place.Scope = Project
		}
		add(place)
	}
	return places
}

// hostNamed returns the host of a name that we have stored, or nil if it is one of a later release.
func hostNamed(name string) *Host {
	if name == other.Name {
		return other
	}
	h, _ := Find(name)
	return h
}

// A connection is an entry that starts or reaches one of our programs.
type connection struct {
	entry
	source *Source
}

func (s *Source) connections() []connection {
	var found []connection
	for _, e := range s.entries {
		if e.program != "" {
			found = append(found, connection{e, s})
		}
	}
	return found
}

// isManager reports whether the entry is mcpman's own, and not that of one server.
func (e entry) isManager() bool { return e.program == mcpman && e.server() == "" }

// server returns the one server of a registry that the entry serves, or "".
func (e entry) server() string {
	if e.program != mcpman {
		return ""
	}
	return e.command().value("--server")
}

// registry returns the path of the registry that the entry serves, or "" if that cannot be told.
func (c connection) registry() string {
	if c.command().usesProject() {
		path, _ := registry.ProjectPath(cmp.Or(c.source.place.dir, "."))
		return path
	}
	byDefault, _ := registry.DefaultPath()
	return cmp.Or(c.command().value("--registry"), member(c.value, "env", "environment").Get("MCPMAN_REGISTRY").Str, byDefault)
}

// uses reports whether the bridge serves this registry. Of one that is reached by URL, we must suppose so.
func (c connection) uses(registryPath string) bool {
	return urlOf(c.value) != "" || samePath(c.registry(), registryPath)
}

// reconnect returns the command that writes the entry anew, with the flags that it has.
func (c connection) reconnect() string {
	command := c.program + " connect " + c.source.place.String()
	switch flags := c.command().serveFlags(); {
	case urlOf(c.value) != "":
		command += " --http " + urlOf(c.value)
	case c.program == mcpman && (c.command().keepsEach() || c.server() != ""):
		command += " --each"
	case len(flags) > 0:
		command += " -- " + shellWords(flags)
	}
	return c.source.place.run(redact.Text(command))
}

// run returns the instruction to run a command for this place.
func (p Place) run(command string) string {
	if p.dir != "" {
		return fmt.Sprintf("in %s, run: %s", p.dir, command)
	}
	return "run: " + command
}
