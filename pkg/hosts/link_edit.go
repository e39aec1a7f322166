package hosts

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// gainedCallTimeout is what a host is given for a server that it never had, so that the registry's own timeout decides.
const gainedCallTimeout = time.Hour

// A linkEditor edits the entries that one config has for a registry's servers.
type linkEditor struct {
	plan    *Plan
	host    *Host
	source  *Source
	link    *link
	editor  editor
	entries map[string]entry // ours, by the name of the server in the registry
	listed  map[string]bool  // the names to put on the host's list of servers that are off, or take off it
	direct  map[string]bool  // the identities of the servers that the host runs itself
	// These are the servers whose entries were added, switched on, and switched off or removed.
	added, woken, stopped []string
}

func (p *Plan) editLink(s *Source, l *link) (*linkEditor, error) {
	editor, err := s.layout.edit(p, s)
	if err != nil {
		return nil, err
	}
	le := &linkEditor{plan: p, host: s.place.Host, source: s, link: l, editor: editor, entries: map[string]entry{}, listed: map[string]bool{}}
	for _, c := range s.connections() {
		name := c.server()
		// A project's registry is not told by its path, which cannot be found once the file is gone.
		isLinked := c.command().usesProject() && l.Command.usesProject() || c.uses(l.Registry)
		if _, twice := le.entries[name]; name != "" && isLinked && (!twice || c.name == name) {
			le.entries[name] = c.entry
		}
	}
	return le, nil
}

func (le *linkEditor) save() error {
	err := le.editor.save()
	for name, listed := range le.listed {
		err = cmp.Or(err, le.source.layout.(mapLayout).setListed(le.plan, le.source.place, name, listed))
	}
	return err
}

// add gives a server an entry, unless that would displace another or the host runs that server itself.
// An entry that it had before comes back with the host's keys.
func (le *linkEditor) add(server registry.Server) {
	r := le.link.Servers[server.Name]
	name := cmp.Or(r.Name, server.Name)
	switch {
	case server.Err != nil || !le.link.Command.serves(server.Name) && r.Parked == "" || le.runsItself(server):
		return
	case name == le.link.Name || slices.ContainsFunc(le.source.entries, func(e entry) bool { return e.name == name }):
		le.plan.warnf("%s is not offered in %s, which has another entry of that name; to have both, run: mcpman rename %[1]s NEW", server.Name, le.host.Title)
		return
	case le.editor.taken(name):
		if le.link.Profile == "" { // For a profile it is the usual case, since the home's rows serve it too.
			le.plan.notef("%s gets no row in %s, because a profile has a row of that name.", server.Name, le.source.Path)
		}
		return
	}
	command := le.link.Command.forServer(server.Name)
	value := le.newEntry(command)
	if r.Parked != "" {
		value = le.host.withCommand(gjson.Parse(r.Parked), command)
	}
	if r.OffBy == byUs {
		value = le.withSwitchRestored(value, r)
	}
	le.editor.add(name, le.forward(value, server, &r))
	r.Gained = r.Gained || r.Parked == ""
	r.Parked, r.Name, r.OffBy, r.Switch = "", "", "", ""
	le.link.Servers[server.Name], le.added = r, append(le.added, server.Name)
}

// runsItself reports whether the host has an entry of its own for this very server, under any name.
func (le *linkEditor) runsItself(server registry.Server) bool {
	if le.direct == nil {
		le.direct = le.source.directServers()
	}
	return le.direct[identity(server.Entry)]
}

// directServers returns the identities of the servers that are not behind one of our programs.
func (s *Source) directServers() map[string]bool {
	found := map[string]bool{}
	for _, e := range s.entries {
		if isForeign(e) {
			name := registryName(e.name, map[string]int{})
			imported, _, _ := s.translate(e, name, false)
			adopted := s.candidate(e, name, map[string]string{}).Server
			found[identity(imported.Entry)], found[identity(adopted.Entry)] = true, true
		}
	}
	return found
}

// identity tells a server from others, whatever its name, folder and limits.
func identity(e registry.Entry) string {
	return fmt.Sprintf("%q", []any{e.URL, e.Headers, e.Command, e.Args, e.Env})
}

// remove takes an entry out of the config, and off the host's list if we put it there.
func (le *linkEditor) remove(e entry, r record) {
	le.editor.remove(e)
	le.stopped = append(le.stopped, e.server())
	if r.OffBy == byUs && le.switchesByList() {
		le.listed[e.name] = false
	}
}

// park takes an entry out of the config, and remembers it.
func (le *linkEditor) park(server string, e entry) {
	r := le.link.Servers[server]
	le.remove(e, r)
	r.Parked, r.Name = e.value.Raw, e.name
	le.link.Servers[server] = r
}

// drop follows the removal of a server. Its entry is remembered only if it has something of the user's.
func (le *linkEditor) drop(server string) {
	if e, present := le.entries[server]; present {
		le.park(server, e)
	}
	r := le.link.Servers[server]
	r.Removed = true
	le.link.Servers[server] = r
	if r.Original == "" && (r.Parked == "" || le.isAsWeWroteIt(r)) {
		delete(le.link.Servers, server)
	}
}

// isAsWeWroteIt reports whether a parked entry has no key but those that a new one would get.
func (le *linkEditor) isAsWeWroteIt(r record) bool {
	parked := le.host.withoutForwarding(gjson.Parse(r.Parked), r.Forwarded)
	return with(parked, nothing, "serverName").Raw == le.newEntry(commandOf(parked)).Raw
}

func (le *linkEditor) newEntry(command []string) gjson.Result {
	return le.source.place.bridgeEntry(Bridge{Command: command, CallTimeout: gainedCallTimeout}, nothing)
}

// rename follows a server's new name.
func (le *linkEditor) rename(old, name string) {
	r := le.link.Servers[old]
	delete(le.link.Servers, old)
	e, present := le.entries[old]
	if r.Name == old {
		r.Name = name
	}
	le.link.Servers[name] = r
	if !present {
		return
	}
	command := slices.Clone(e.command())
	if i := slices.Index(command, "--server"); i >= 0 {
		command[i+1] = name
	} else {
		command = le.link.Command.forServer(name)
	}
	value := le.host.withCommand(e.value, command)
	le.editor.rewrite(e, value)
	if e.name != old { // The host has its own name for it, which its rules use.
		return
	}
	if le.editor.taken(name) {
		le.plan.warnf("%s is still called %s in %s, which has another entry of the new name", name, e.name, le.host.Title)
		return
	}
	e.value = value
	le.editor.rename(e, name)
	if r.OffBy == byUs && le.switchesByList() {
		le.listed[e.name], le.listed[name] = false, true
	}
}
