package hosts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
)

// Move plans to take the servers that reached the registry whole out of the source, and marks them
// as Moved. It fails unless the host gets them back through mcpman.
func Move(s *Source, registryPath string, report []Imported) (*Plan, error) {
	p, err := newPlan()
	if err != nil || !slices.ContainsFunc(report, func(r Imported) bool { return r.Whole }) {
		return p, err
	}
	p.Add(s.Config.Files...)
	manager, err := p.managerFor(s, registryPath)
	if err != nil {
		return nil, err
	}
	var moved []dialect.Entry
	var names []string
	var variables []string
	for i, r := range report {
		switch {
		case r.Outcome == Ours:
		case !r.Whole:
			p.notef("%s stays in %s, because it was not carried over whole.", r.Name, r.entry.File)
		case !invocation(config.CommandOf(manager.Value)).serves(r.Name):
			p.notef("%s stays in %s, because mcpman is connected there with --only.", r.Name, s.Path)
		default:
			report[i].Moved = true
			moved, names, variables = append(moved, r.entry), append(names, r.Name), append(variables, r.variables...)
		}
	}
	if s.Place.Dir != "" && manager.source.Place.Dir == "" && len(moved) > 0 {
		p.warnf("%s of this project will now be served in every project; to keep a project's servers to itself, use: mcpman adopt %s",
			strings.Join(names, ", "), s.Place)
	}
	if err := p.forward(manager, variables); err != nil {
		return nil, err
	}
	return p, p.removeEntries(s.Place, moved)
}

// managerFor returns the entry by which every user of the source's servers would get them from the registry.
func (p *Plan) managerFor(s *Source, registryPath string) (connection, error) {
	host, places := s.Place.Host, []Place{s.Place}
	if host == nil && (s.IsManagerList() || s.Config.Patches != nil) {
		host = dialect.DSH
	}
	if host != nil && host.User != nil {
		everywhere, err := host.Place(User, "")
		if err != nil {
			return connection{}, err
		}
		places = append(places, everywhere)
	}
	why := "mcpman is not connected"
	for _, place := range places {
		source, err := p.read(place)
		if err != nil {
			return connection{}, err
		}
		for _, c := range connections(source) {
			switch {
			case !isManager(c.Entry):
			case c.Disabled():
				why = "mcpman is switched off"
			case !c.uses(registryPath):
				why = "mcpman is connected with another registry"
			default:
				return c, nil
			}
		}
	}
	if host == nil {
		return connection{}, fmt.Errorf("the servers were copied but not moved: %s in %s, and we know of no host that reads it; connect your host, and run: mcpman import HOST --move", why, s.Path)
	}
	return connection{}, fmt.Errorf("the servers were copied but not moved: %s in %s, which would lose them; run 'mcpman connect %s', and import again", why, host.Title, host.Name)
}

// forward makes the bridge's entry pass on the variables that the moved servers used to get directly.
func (p *Plan) forward(c connection, variables []string) error {
	h := c.source.Dialect
	if h == nil || config.URLOf(c.Value) != "" {
		return nil
	}
	editor, err := p.files.Edit(c.source.Config)
	if err != nil {
		return err
	}
	value, _ := h.Forward(c.Value, variables)
	editor.Rewrite(c.Entry.Entry, value)
	return editor.Save()
}

func (p *Plan) removeEntries(place Place, moved []dialect.Entry) error {
	source, err := p.read(place) // Forwarding may have edited the file.
	if err != nil {
		return err
	}
	editor, err := p.files.Edit(source.Config)
	if err != nil {
		return err
	}
	for _, e := range moved {
		editor.Remove(e.Entry)
	}
	return editor.Save()
}
