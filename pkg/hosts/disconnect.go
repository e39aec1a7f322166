package hosts

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Disconnect plans to take a bridge out of a host's config, and to put back what [Connect] set aside
// and the servers that [ConnectEach] took over. Of b it reads Program, Name, RowID and IsPinned.
func Disconnect(place Place, b Bridge) (*Plan, error) {
	p, err := newPlan()
	if err != nil {
		return nil, err
	}
	before, err := p.read(place)
	if err != nil {
		return nil, err
	}
	if l := p.linkOf(before); l != nil && b.Program == dialect.Mcpman {
		if err := p.catchUp(l, b); err != nil {
			return nil, err
		}
	}
	if err := p.disconnect(place, b); err != nil {
		return nil, err
	}
	if b.Program == dialect.Mcpman {
		p.tellOfLostServers(before)
	}
	return p, nil
}

// StillConnected tells of the host's configs, other than this one, that have the program.
func StillConnected(place Place, program string) (notes []string) {
	m, _ := loadMemory() // A damaged file has been reported.
	for _, c := range m.configs {
		for _, r := range c.receipts {
			if r.Host == place.Host.Name && r.Program == program && !c.place.Same(place) && config.Exists(r.Path) {
				notes = append(notes, program+" is still connected in "+r.where()+".")
			}
		}
	}
	return notes
}

func (r receipt) where() string {
	if r.Dir == "" || strings.HasPrefix(r.Path, r.Dir) {
		return r.Path
	}
	return r.Path + ", for " + r.Dir
}

// loadOrEmpty reads a registry. What was adopted can be given back without it, so a broken one counts as empty.
func loadOrEmpty(path string) *registry.File {
	file, err := registry.Load(path)
	if err != nil {
		return &registry.File{Path: path}
	}
	return file
}

// catchUp prepares a link for disconnection. It finishes the changes that had missed the config, brings the original
// entries up to date with the registry, and notes which servers the host is letting go of.
func (p *Plan) catchUp(l *link, b Bridge) error {
	file := loadOrEmpty(l.Registry)
	access, _ := LoadAccess(l.Registry) // Saving the notes reports the error.
	if len(l.Due) > 0 {
		if _, err := p.settleDue(l, file, access); err != nil {
			return err
		}
	}
	le, err := p.editLink(l, access)
	if err != nil {
		return err
	}
	store, _ := secret.Load() // Without it, each entry gets the tokens that it had.
	servers, inUse := byName(file), l.isInUse(le.source)
	var givenBack, removed, gone []string
	for _, name := range sortedKeys(l.Servers) {
		r := l.Servers[name]
		server, registered := servers[name]
		_, present := le.entries[name]
		if !r.Gained && b.IsPinned != nil && b.IsPinned(l.Registry, name) {
			p.warnf("%s is pinned in mcpman, and %s will not hold back its new or changed tools", name, le.host.Title)
		}
		switch {
		case present && r.Removed && !registered && len(servers) > 0: // The host has saved an older copy of its file over our edit.
			l.Servers[name] = serverRecord{Gained: true}
		case !present && r.Parked == "":
			if r.isAdopted() || inUse && !r.Unconfirmed {
				removed = append(removed, name)
			}
		case !r.isAdopted():
		case !present && r.Removed && (!registered || !le.gets(server)):
			gone = append(gone, r.Name)
			delete(l.Servers, name)
		case registered:
			r.Removed = false
			l.Servers[name] = le.withLaterChanges(r, server, store)
			if access.HostsOf(server) != nil {
				givenBack = append(givenBack, name)
			}
		}
	}
	if len(gone) > 0 {
		p.notef("%s does not get back %s, which you or an agent removed in mcpman. 'mcpman undo' goes back through such changes.", le.host.Title, strings.Join(gone, ", "))
	}
	host := le.launch.Host
	if len(givenBack)+len(removed) > 0 {
		p.accessChanges = append(p.accessChanges,
			changeNotes(l.Registry, givenBack, func(n *accessNote) { n.GivenBack = withHost(n.GivenBack, host) }),
			changeNotes(l.Registry, removed, func(n *accessNote) { n.RemovedFrom = withHost(n.RemovedFrom, host) }))
	}
	return nil
}

// disconnect takes a bridge out of a config, and restores the bytes of the files if nothing else has changed in them.
func (p *Plan) disconnect(place Place, b Bridge) error {
	sets := []undos{p.memory.undos}
	if l := p.memory.linkAt(place); l != nil && b.Program == dialect.Mcpman {
		sets = slices.Insert(sets, 0, l.Undos)
	}
	err := p.takeOut(place, b)
	p.restoreOriginals(sets...)
	return err
}

// takeOut removes a bridge's entries, and puts back those that they replaced.
func (p *Plan) takeOut(place Place, b Bridge) error {
	source, err := p.read(place)
	if err != nil {
		return err
	}
	if l := p.linkOf(source); l != nil && b.Program == dialect.Mcpman {
		le, err := p.editLink(l, nil)
		if err != nil {
			return err
		}
		if err := le.giveAllBack(); err != nil {
			return err
		}
		b.Name = l.Name
		p.memory.removeLink(place)
	}
	if place.Host.Layout == config.PatchRows {
		return p.disconnectRow(place, b)
	}
	return p.disconnectInMap(place, b)
}

// giveAllBack gives the host its own entries for the servers that were adopted, and removes the others' entries.
func (le *linkEditor) giveAllBack() error {
	var servers map[string]registry.Server
	var back []string
	for _, name := range sortedKeys(le.entries) {
		e, r := le.entries[name], le.link.Servers[name]
		if !r.isAdopted() && !r.Gained && servers == nil {
			servers = byName(loadOrEmpty(le.link.Registry))
		}
		switch server, registered := servers[name]; {
		case r.isAdopted():
			le.giveBack(e, r)
			back = append(back, e.Name)
		case r.Gained:
			le.remove(e, r)
		case registered && server.Err == nil: // It may have been adopted on another machine.
			le.writeFromRegistry(e, server)
			back = append(back, e.Name)
		default:
			le.plan.warnf("%s stays, and needs mcpman: there is no record of what it was, and %s does not have it", e.Name, le.link.Registry)
		}
	}
	back = append(back, le.giveParkedBack()...)
	if len(back) > 0 {
		le.plan.notef("%s runs %s itself again.", le.host.Title, strings.Join(back, ", "))
	}
	return le.save()
}

// giveParkedBack gives back the adopted entries that are out of the config only because they are off. It returns their names.
func (le *linkEditor) giveParkedBack() (back []string) {
	for _, name := range sortedKeys(le.link.Servers) {
		r := le.link.Servers[name]
		if _, present := le.entries[name]; present || !r.isAdopted() || r.Parked == "" || r.Removed || le.editor.Taken(r.Name) {
			continue
		}
		le.editor.Add(r.Name, le.original(gjson.Parse(r.Parked), r))
		back = append(back, r.Name)
		if r.OffBy == byUs {
			le.plan.warnf("%s was off in mcpman, and is on again: its entry in %s has no switch", r.Name, le.host.Title)
		}
	}
	return back
}

// tellOfLostServers names the servers that the host had through mcpman, and has no longer.
func (p *Plan) tellOfLostServers(before *Source) {
	after, err := p.read(before.Place)
	if err != nil {
		return
	}
	remains := after.TakenNames()
	_, stillMerged := managerEntry(after)
	var lost []string
	for _, e := range ownEntries(before) {
		switch {
		case e.Program != dialect.Mcpman || e.isRemote():
		case !e.isManager() && remains[e.Name] == 0:
			lost = append(lost, e.launch.Server)
		case e.isManager() && !e.launch.KeepsEach() && !stillMerged:
			access, _ := LoadAccess(e.registry()) // With an error, fewer servers are named.
			for _, server := range loadOrEmpty(e.registry()).Servers {
				if access.Standing(e.launch.Viewer(""), server) == On && remains[server.Name] == 0 {
					lost = append(lost, server.Name)
				}
			}
		}
	}
	if h := before.Place.Host; len(lost) > 0 {
		p.notef("%s no longer has %s, which mcpman served. For entries to paste into %s, run: mcpman export %s --format %s --reveal",
			h.Title, strings.Join(lost, ", "), before.Path, strings.Join(lost, " "), h.Name)
	}
}
