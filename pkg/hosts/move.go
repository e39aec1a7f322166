package hosts

import (
	"fmt"
	"slices"
	"strings"
)

// Move plans to take the servers that reached the registry whole out of the source, and marks them
// as Moved. It fails unless the host gets them back through mcpman.
func (s *Source) Move(registryPath string, report []Imported) (*Plan, error) {
	p, err := newPlan()
	if err != nil || !slices.ContainsFunc(report, func(r Imported) bool { return r.Whole }) {
		return p, err
	}
	p.Add(s.files...)
	manager, err := p.managerFor(s, registryPath)
	if err != nil {
		return nil, err
	}
	var moved []entry
	var names []string
	var variables []string
	for i, r := range report {
		switch {
		case r.Outcome == Ours:
		case !r.Whole:
			p.notef("%s stays in %s, because it was not carried over whole.", r.Name, r.entry.file)
		case !manager.command().serves(r.Name):
			p.notef("%s stays in %s, because mcpman is connected there with --only.", r.Name, s.Path)
		default:
			report[i].Moved = true
			moved, names, variables = append(moved, r.entry), append(names, r.Name), append(variables, r.variables...)
		}
	}
	if s.place.dir != "" && manager.source.place.dir == "" && len(moved) > 0 {
		p.warnf("%s of this project will now be served in every project; to keep a project's servers to itself, use: mcpman adopt %s",
			strings.Join(names, ", "), s.place)
	}
	if err := p.forward(manager, variables); err != nil {
		return nil, err
	}
	return p, p.removeEntries(s.place, moved)
}

// managerFor returns the entry by which every user of the source's servers would get them from the registry.
func (p *Plan) managerFor(s *Source, registryPath string) (connection, error) {
	host, places := s.place.Host, []Place{s.place}
	if host == nil && (s.isManagerList() || s.patches != nil) {
		host = dsh
	}
	if host != nil && host.user != nil {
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
		for _, c := range source.connections() {
			switch {
			case !c.isManager():
			case c.disabled():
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
	h := c.source.dialect
	if h == nil || urlOf(c.value) != "" {
		return nil
	}
	editor, err := c.source.layout.edit(p, c.source)
	if err != nil {
		return err
	}
	value, _ := h.forward(c.value, variables)
	editor.rewrite(c.entry, value)
	return editor.save()
}

func (p *Plan) removeEntries(place Place, moved []entry) error {
	source, err := p.read(place) // Forwarding may have edited the file.
	if err != nil {
		return err
	}
	editor, err := source.layout.edit(p, source)
	if err != nil {
		return err
	}
	for _, e := range moved {
		editor.remove(e)
	}
	return editor.save()
}
