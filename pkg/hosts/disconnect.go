package hosts

import (
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Disconnect plans to take a bridge out of a host's config, and to put back what [Connect] set aside
// and the servers that [ConnectEach] took over. Of b it reads Program, Name and RowID.
func Disconnect(place Place, b Bridge) (*Plan, error) {
	p, err := newPlan()
	if err != nil {
		return nil, err
	}
	before, err := p.read(place)
	if err == nil {
		err = p.disconnect(place, b)
	}
	if err != nil {
		return nil, err
	}
	if b.Program == dialect.Mcpman {
		p.tellOfLostServers(before)
	}
	for _, r := range p.ledger.Connections {
		if r.Host == place.Host.Name && r.Program == b.Program && config.Exists(r.Path) {
			p.notef("%s is still connected in %s.", b.Program, r.where())
		}
	}
	return p, nil
}

func (r receipt) where() string {
	if r.Dir == "" || strings.HasPrefix(r.Path, r.Dir) {
		return r.Path
	}
	return r.Path + ", for " + r.Dir
}

func (p *Plan) disconnect(place Place, b Bridge) error {
	sets := []undos{p.ledger.Undos}
	if l := p.links.find(place); l != nil && b.Program == dialect.Mcpman {
		sets = slices.Insert(sets, 0, l.Undos)
	}
	err := p.takeOut(place, b)
	p.restoreOriginals(sets...)
	return err
}

// takeOut is disconnect, short of mending the layout.
func (p *Plan) takeOut(place Place, b Bridge) error {
	if b.Program != dialect.Mcpman {
		return p.removeOwnEntry(place, b)
	}
	source, err := p.read(place)
	if err != nil {
		return err
	}
	if l := p.linkOf(source); l != nil {
		le, err := p.editLink(source, l)
		if err == nil {
			err = le.giveAllBack(b)
		}
		if err != nil {
			return err
		}
		b.Name = l.Name
		p.links.remove(l)
	}
	return p.removeOwnEntry(place, b)
}

// giveAllBack gives the host its own entries for the servers that were adopted, and removes the others' entries.
func (le *linkEditor) giveAllBack(b Bridge) error {
	file, err := registry.Load(le.link.Registry)
	if err != nil {
		file = &registry.File{} // What was adopted is given back without it.
	}
	servers := byName(file)
	for _, name := range slices.Sorted(maps.Keys(le.link.Servers)) {
		if !le.link.Servers[name].Gained && b.IsPinned != nil && b.IsPinned(le.link.Registry, name) {
			le.plan.warnf("%s is pinned in mcpman, and %s will not hold back its new or changed tools", name, le.host.Title)
		}
	}
	var back []string
	for _, name := range slices.Sorted(maps.Keys(le.entries)) {
		e, r := le.entries[name], le.link.Servers[name]
		switch server, registered := servers[name]; {
		case r.Original != "":
			le.giveBack(e, r)
			back = append(back, e.Name)
			if registered {
				le.warnOfChanges(server, r)
			}
		case r.Gained:
			le.remove(e, r)
		case registered && server.Err == nil: // It may have been adopted on another machine.
			le.writeFromRegistry(e, server)
			back = append(back, e.Name)
		default:
			le.plan.warnf("%s stays, and needs mcpman: there is no record of what it was, and %s does not have it", e.Name, le.link.Registry)
		}
	}
	if back = append(back, le.giveParkedBack(servers)...); len(back) > 0 {
		le.plan.notef("%s runs %s itself again.", le.host.Title, strings.Join(back, ", "))
	}
	return le.save()
}

// giveParkedBack gives back the adopted entries that are out of the config, unless their servers were removed. It returns their names.
func (le *linkEditor) giveParkedBack(servers map[string]registry.Server) (back []string) {
	for _, name := range slices.Sorted(maps.Keys(le.link.Servers)) {
		r := le.link.Servers[name]
		_, registered := servers[name]
		if r.Original == "" || r.Parked == "" || r.Removed && !registered || le.editor.Taken(r.Name) {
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

// writeFromRegistry makes an entry run its server as the registry has it.
func (le *linkEditor) writeFromRegistry(e dialect.Entry, server registry.Server) {
	connection, warnings := le.host.ExportConnection(e.Name, server.Entry)
	le.plan.Warnings = append(le.plan.Warnings, warnings...)
	le.editor.Rewrite(e.Entry, le.host.WithConnectionOf(e.Value, connection))
	if names := server.Entry.Variables(); len(names) > 0 {
		le.plan.warnf("%s needs %s where you start %s, which cannot read mcpman's secret store", e.Name, strings.Join(names, ", "), le.host.Title)
	}
	if hasLimits(server.Entry) {
		le.plan.warnf("%s no longer has the registry's limits on its tools", e.Name)
	}
}

func hasLimits(e registry.Entry) bool {
	return e.ReadOnly || len(e.IncludeTools)+len(e.ExcludeTools) > 0
}

func (le *linkEditor) giveBack(e dialect.Entry, r record) {
	le.editor.Rewrite(e.Entry, le.original(e.Value, r))
	if le.link.Scope == Project && len((registry.Server{JSON: []byte(r.Original)}).Literals()) > 0 {
		le.plan.warnf("%s has its token in %s again, so take care before you commit that", e.Name, e.File)
	}
	if r.OffBy == byUs {
		le.plan.notef("%s was off in mcpman, and stays off in %s.", e.Name, le.host.Title)
	}
}

// original returns an adopted entry as it was, with what the user has changed in the host's own keys since.
func (le *linkEditor) original(value gjson.Result, r record) gjson.Result {
	h, original := le.host, gjson.Parse(r.Original)
	value = h.WithoutForwarding(value, r.Forwarded)
	added := h.EnvOf(value)
	value = h.WithConnectionOf(value, original)
	for name, text := range added.ForEach {
		if added.IsObject() && config.URLOf(original) == "" {
			value = h.Set(value, text, h.EnvKey, name.Str)
		}
	}
	return value
}

// warnOfChanges says so when the registry has settings for a server that its original entry lacks.
func (le *linkEditor) warnOfChanges(server registry.Server, r record) {
	now, adopted := gjson.ParseBytes(server.Entry.JSON()), gjson.Parse(r.Adopted)
	var keys []string
	for _, s := range config.StepsBetween(adopted, now, nil) {
		if s.Path[0] != "enabled" && !slices.Contains(keys, s.Path[0]) {
			keys = append(keys, s.Path[0])
		}
	}
	if len(keys) > 0 {
		le.plan.warnf("%s is back as it was when it was adopted, without the later changes to %s; to see it with them, run: mcpman export %s --format %s",
			server.Name, strings.Join(keys, ", "), server.Name, le.host.Name)
	}
}

// tellOfLostServers names the servers that the host had through mcpman, and has no longer.
func (p *Plan) tellOfLostServers(before *Source) {
	after, err := p.read(before.Place)
	if err != nil {
		return
	}
	has := func(name string) bool {
		return slices.ContainsFunc(after.Entries, func(e dialect.Entry) bool { return e.Name == name })
	}
	var lost []string
	for _, c := range connections(before) {
		if c.Program != dialect.Mcpman || config.URLOf(c.Value) != "" || has(c.Name) && !isManager(c.Entry) {
			continue
		}
		if serverOf(c.Entry) != "" {
			lost = append(lost, serverOf(c.Entry))
			continue
		}
		file, err := registry.Load(c.registry())
		if err != nil || invocation(config.CommandOf(c.Value)).keepsEach() || slices.ContainsFunc(after.Entries, isManager) {
			continue
		}
		for _, server := range file.Servers {
			if server.Entry.Enabled && invocation(config.CommandOf(c.Value)).serves(server.Name) && !has(server.Name) {
				lost = append(lost, server.Name)
			}
		}
	}
	if h := before.Place.Host; len(lost) > 0 {
		p.notef("%s no longer has %s, which mcpman served. For entries to paste into %s, run: mcpman export %s --format %s --reveal",
			h.Title, strings.Join(lost, ", "), before.Path, strings.Join(lost, " "), h.Name)
	}
}

func (p *Plan) removeOwnEntry(place Place, b Bridge) error {
	if place.Host.Layout == config.PatchRows {
		return p.disconnectRow(place, b)
	}
	return p.disconnectInMap(place, b)
}
