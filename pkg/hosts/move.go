package hosts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Move plans to take the imported servers that reached the registry whole out of their source, and marks them
// as Moved. It fails unless the host gets them back through mcpman.
func Move(s *Source, registryPath string, candidates []Candidate) (*Plan, error) {
	p, err := newPlan()
	if err != nil || !slices.ContainsFunc(candidates, func(c Candidate) bool { return c.Whole }) {
		return p, err
	}
	access, err := LoadAccess(registryPath)
	if err != nil {
		return nil, err
	}
	p.Add(s.Config.Files...)
	manager, err := p.managerFor(s, registryPath)
	if err != nil {
		return nil, err
	}
	var moved []dialect.Entry
	var names, variables []string
	for i, c := range candidates {
		switch {
		case c.Outcome == Ours:
		case !c.Whole:
			p.notef("%s stays in %s, because it was not carried over whole.", c.Name, c.entry.File)
		case !access.Gets(manager.launch.Viewer(""), c.Server):
			p.notef("%s stays in %s, because mcpman would not serve it there: see --only in its entry, and the server's hosts.", c.Name, s.Path)
		default:
			candidates[i].Moved = true
			moved, names, variables = append(moved, c.entry), append(names, c.Name), append(variables, c.Server.Entry.Variables()...)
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
func (p *Plan) managerFor(s *Source, registryPath string) (ownEntry, error) {
	host, places := s.Place.Host, []Place{s.Place}
	if host == nil && (s.IsManagerList() || s.Config.Patches != nil) {
		host = dialect.DSH
	}
	if host != nil && host.User != nil {
		everywhere, err := host.Place(User, "")
		if err != nil {
			return ownEntry{}, err
		}
		places = append(places, everywhere)
	}
	why := "mcpman is not connected"
	for _, place := range places {
		source, err := p.read(place)
		if err != nil {
			return ownEntry{}, err
		}
		for _, e := range ownEntries(source) {
			switch {
			case !e.isManager():
			case e.Disabled():
				why = "mcpman is switched off"
			case !e.serves(registryPath):
				why = "mcpman is connected with another registry"
			default:
				return e, nil
			}
		}
	}
	if host == nil {
		return ownEntry{}, fmt.Errorf("the servers were copied but not moved: %s in %s, and we know of no host that reads it; connect your host, and run: mcpman import HOST --move", why, s.Path)
	}
	return ownEntry{}, fmt.Errorf("the servers were copied but not moved: %s in %s, which would lose them; run 'mcpman connect %s', and import again", why, host.Title, host.Name)
}

// forward makes the bridge's entry pass on the variables that the moved servers used to get directly.
func (p *Plan) forward(manager ownEntry, variables []string) error {
	h := manager.source.Dialect
	if h == nil || manager.isRemote() {
		return nil
	}
	editor, err := p.files.Edit(manager.source.Config)
	if err != nil {
		return err
	}
	value, _ := h.Forward(manager.Value, variables)
	editor.Rewrite(manager.raw(), value)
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

// Convert plans to rewrite a source, which is another manager's list, as a registry.
func Convert(s *Source, candidates []Candidate, forHosts []string) (*Plan, error) {
	p, err := newPlan()
	if err != nil {
		return nil, err
	}
	file, err := registry.Parse(s.Path, nil)
	if err != nil {
		return nil, err
	}
	admission, err := NewAdmission(file)
	if err != nil {
		return nil, err
	}
	admission.Import(candidates, forHosts)
	p.Add(edit.Change{Path: s.Path, Before: s.Config.Files[0].Before, After: append([]byte{}, file.Text()...), Private: true})
	p.private = append(p.private, s.Path)
	p.notef("%s is now mcpman's registry: the plugin that owned it can no longer read it, so remove that plugin from DSH. Its list is in the backup.", s.Path)
	return p, nil
}
