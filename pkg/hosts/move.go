package hosts

import (
	"fmt"
	"slices"
)

// Move plans to take the servers that reached the registry whole out of the source, and marks them
// as Moved. It fails unless the host gets them back through mcpman.
func (s *Source) Move(registryPath string, report []Imported) (*Plan, error) {
	p, err := newPlan()
	if err != nil || !slices.ContainsFunc(report, func(r Imported) bool { return r.Whole }) {
		return p, err
	}
	p.Add(s.file)
	manager, err := p.managerFor(s, registryPath)
	if err != nil {
		return nil, err
	}
	var moved []entry
	var variables []string
	for i, r := range report {
		switch {
		case r.Outcome == Ours:
		case !r.Whole:
			p.notef("%s stays in %s, because it was not carried over whole.", r.Name, s.Path)
		case !manager.serves(r.Name):
			p.notef("%s stays in %s, because mcpman is connected there with --only.", r.Name, s.Path)
		default:
			report[i].Moved = true
			moved, variables = append(moved, r.entry), append(variables, r.variables...)
		}
	}
	// Forwarding comes first, while the rows and entries are where they were read.
	if err := p.forward(manager, variables); err != nil {
		return nil, err
	}
	if s.format == nil {
		return p, p.removeRows(s.Path, moved)
	}
	return p, p.removeEntries(s, moved)
}

// managerFor returns the entry by which every user of the source's servers would get them from the registry.
func (p *Plan) managerFor(s *Source, registryPath string) (connection, error) {
	host, places := s.place.Host, []Place{s.place}
	if host == nil && (s.isManagerList() || s.format == nil) {
		host = dsh
	}
	if host != nil {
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
			case c.program != "mcpman":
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
	settings := h.forward(variables, c.value)
	if len(settings) == 0 {
		return nil
	}
	if c.row != nil {
		f := c.row.file
		return f.update(slices.IndexFunc(f.rows, func(r *dshRow) bool { return r.node == c.row.node }), settings)
	}
	file := p.config(c.source.Path, c.source.format)
	for _, s := range settings {
		file.set(marshal(s.value), slices.Concat(c.path, s.path)...)
	}
	return file.err
}

func (p *Plan) removeEntries(s *Source, moved []entry) error {
	file := p.config(s.Path, s.format)
	for len(moved) > 0 { // One edit for each object or list that they are in.
		parent := moved[0].path[:len(moved[0].path)-1]
		var keys []string
		for ; len(moved) > 0 && slices.Equal(moved[0].path[:len(moved[0].path)-1], parent); moved = moved[1:] {
			keys = append(keys, moved[0].path[len(parent)])
		}
		file.remove(slices.Clip(parent), keys...)
	}
	return file.err
}

// removeRows removes rows along with their overrides in the same file.
func (p *Plan) removeRows(path string, moved []entry) error {
	f, err := p.openPatch(path)
	if err == nil {
		err = f.reveal()
	}
	if err != nil {
		return err
	}
	type identity struct{ id, serverName string }
	identify := func(r *dshRow) identity {
		if r.id != "" {
			return identity{id: r.id}
		}
		return identity{serverName: r.serverName()}
	}
	doomed := map[identity]bool{}
	for _, e := range moved {
		doomed[identify(e.row.inserted)] = true
	}
	var remove, hide []*dshRow
	for _, row := range f.rows {
		if row.hidden {
			hide = append(hide, row)
		} else if doomed[identify(row)] {
			remove = append(remove, row)
		}
	}
	return f.drop(remove, hide)
}
