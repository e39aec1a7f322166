package hosts

import (
	"cmp"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
)

// links are the configs that have an entry for each server of a registry.
type links struct {
	Links []*link `json:"configs"`
}

// A link ties one config to a registry. It holds whole paths, since a bridge may not see the variables that lead to them.
type link struct {
	Host     string   `json:"host"`
	Scope    Scope    `json:"scope"`
	Profile  string   `json:"profile,omitempty"`
	Dir      string   `json:"project,omitempty"`
	Path     string   `json:"path"`
	Paths    []string `json:"paths"`
	Named    bool     `json:"named,omitempty"`
	Registry string   `json:"registry"`
	// Name and Command are those of mcpman's own entry. The servers' commands are made from that one.
	Name    string     `json:"name"`
	Command invocation `json:"command"`
	// Servers are by their names in the registry.
	Servers map[string]record `json:"servers"`
	Undos   undos             `json:"undos"`
}

// A record is what a config cannot tell of one server's entry. Entries are kept as JSON.
type record struct {
	// Original is the entry that the host had before adopt, and Adopted the registry's entry at that time.
	Original string `json:"original,omitempty"`
	Adopted  string `json:"adopted,omitempty"`
	// Gained says that the host had no such server before we gave it one.
	Gained bool `json:"gained,omitempty"`
	// Forwarded are the variables that we added to the entry.
	Forwarded []string `json:"forwarded,omitempty"`

	// OffBy says who switched the entry off, while the registry has the server off.
	OffBy switcher `json:"offBy,omitempty"`
	// Switch is the value that the entry's switch had before we set it.
	Switch string `json:"switch,omitempty"`

	// Parked is the entry while it is out of the config, so that the host's keys come back with it. Name is its key there.
	Parked string `json:"parked,omitempty"`
	Name   string `json:"name,omitempty"`
	// Removed says that the server has left the registry at some time since it was adopted.
	Removed bool `json:"removed,omitempty"`
}

type switcher string

const (
	byUs   switcher = "mcpman"
	byHost switcher = "host"
)

func newLink(place Place, name string, command invocation, registryPath string) *link {
	return &link{
		Host: place.Host.Name, Scope: place.Scope, Profile: place.Profile, Dir: place.Dir, Path: place.Path, Paths: place.Paths, Named: place.Named,
		Registry: registryPath, Name: name, Command: command, Servers: map[string]record{}, Undos: undos{},
	}
}

// place returns the link's config. Its Host is nil if that is one of a later release.
func (l *link) place() Place {
	return Place{Host: dialect.HostNamed(l.Host), Scope: l.Scope, Profile: l.Profile, Dir: l.Dir, Path: l.Path, Paths: l.Paths, Named: l.Named}
}

func (l *link) bridge() Bridge {
	return Bridge{Program: dialect.Mcpman, Name: l.Name, RowID: dialect.Mcpman, Command: l.Command}
}

// keepLosses takes over what an earlier state of the link remembered, and this one does not.
func (l *link) keepLosses(old *link) {
	for name, was := range old.Servers {
		now, known := l.Servers[name]
		if !known {
			now = was
		}
		now.Parked, now.Name, now.Original = cmp.Or(now.Parked, was.Parked), cmp.Or(now.Name, was.Name), cmp.Or(now.Original, was.Original)
		now.OffBy, now.Switch = cmp.Or(now.OffBy, was.OffBy), cmp.Or(now.Switch, was.Switch)
		l.Servers[name] = now
	}
}

func (ls *links) find(place Place) *link {
	for _, l := range ls.Links {
		if l.place().Same(place) || place.Same(l.place()) {
			return l
		}
	}
	return nil
}

func (ls *links) remove(l *link) {
	ls.Links = slices.DeleteFunc(ls.Links, func(other *link) bool { return other == l })
}

// linkOf returns the link of a config, or nil. One that we have no memory of, as in a clone of a project,
// is made from the config's own entries.
func (p *Plan) linkOf(s *Source) *link {
	if l := p.links.find(s.Place); l != nil {
		return l
	}
	ours := connections(s)
	i := slices.IndexFunc(ours, func(c connection) bool {
		return isManager(c.Entry) && invocation(config.CommandOf(c.Value)).keepsEach()
	})
	if i < 0 {
		return nil
	}
	c := ours[i]
	l := newLink(s.Place, c.Name, invocation(config.CommandOf(c.Value)), c.registry())
	p.links.Links = append(p.links.Links, l)
	return l
}
