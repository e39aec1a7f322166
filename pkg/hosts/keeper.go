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

// A keeper edits the entries that one config has for a registry's servers.
type keeper struct {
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

func (p *Plan) keeper(s *Source, l *link) (*keeper, error) {
	editor, err := s.layout.edit(p, s)
	if err != nil {
		return nil, err
	}
	k := &keeper{plan: p, host: s.place.Host, source: s, link: l, editor: editor, entries: map[string]entry{}, listed: map[string]bool{}}
	for _, c := range s.connections() {
		name := c.server()
		if _, twice := k.entries[name]; name != "" && c.uses(l.Registry) && (!twice || c.name == name) {
			k.entries[name] = c.entry
		}
	}
	return k, nil
}

func (k *keeper) save() error {
	err := k.editor.save()
	for name, listed := range k.listed {
		err = cmp.Or(err, k.source.layout.(mapLayout).setListed(k.plan, k.source.place, name, listed))
	}
	return err
}

// add gives a server an entry, unless that would displace another or the host runs that server itself.
// An entry that it had before comes back with the host's keys.
func (k *keeper) add(server registry.Server) {
	r := k.link.Servers[server.Name]
	name := cmp.Or(r.Name, server.Name)
	switch {
	case server.Err != nil || !k.link.Command.serves(server.Name) && r.Parked == "" || k.runsItself(server):
		return
	case name == k.link.Name || slices.ContainsFunc(k.source.entries, func(e entry) bool { return e.name == name }):
		k.plan.warnf("%s is not offered in %s, which has another entry of that name; to have both, run: mcpman rename %[1]s NEW", server.Name, k.host.Title)
		return
	case k.editor.taken(name):
		if k.link.Profile == "" { // For a profile it is the usual case, since the home's rows serve it too.
			k.plan.notef("%s gets no row in %s, because a profile has a row of that name.", server.Name, k.source.Path)
		}
		return
	}
	command := k.link.Command.forServer(server.Name)
	value := k.newEntry(command)
	if r.Parked != "" {
		value = k.host.withCommand(gjson.Parse(r.Parked), command)
	}
	if r.OffBy == byUs {
		value = k.withSwitchRestored(value, r)
	}
	k.editor.add(name, k.forward(value, server, &r))
	r.Gained = r.Gained || r.Parked == ""
	r.Parked, r.Name, r.OffBy, r.Switch = "", "", "", ""
	k.link.Servers[server.Name], k.added = r, append(k.added, server.Name)
}

// runsItself reports whether the host has an entry of its own for this very server, under any name.
func (k *keeper) runsItself(server registry.Server) bool {
	if k.direct == nil {
		k.direct = k.source.directServers()
	}
	return k.direct[identity(server.Entry)]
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
func (k *keeper) remove(e entry, r record) {
	k.editor.remove(e)
	k.stopped = append(k.stopped, e.server())
	if r.OffBy == byUs && k.switchesByList() {
		k.listed[e.name] = false
	}
}

// park takes an entry out of the config, and remembers it.
func (k *keeper) park(server string, e entry) {
	r := k.link.Servers[server]
	k.remove(e, r)
	r.Parked, r.Name = e.value.Raw, e.name
	k.link.Servers[server] = r
}

// drop follows the removal of a server. Its entry is remembered only if it has something of the user's.
func (k *keeper) drop(server string) {
	if e, present := k.entries[server]; present {
		k.park(server, e)
	}
	r := k.link.Servers[server]
	r.Removed = true
	k.link.Servers[server] = r
	if r.Original == "" && (r.Parked == "" || k.isAsWeWroteIt(r)) {
		delete(k.link.Servers, server)
	}
}

// isAsWeWroteIt reports whether a parked entry has no key but those that a new one would get.
func (k *keeper) isAsWeWroteIt(r record) bool {
	parked := k.host.withoutForwarding(gjson.Parse(r.Parked), r.Forwarded)
	return with(parked, nothing, "serverName").Raw == k.newEntry(commandOf(parked)).Raw
}

func (k *keeper) newEntry(command []string) gjson.Result {
	return k.source.place.bridgeEntry(Bridge{Command: command, CallTimeout: gainedCallTimeout}, nothing)
}

// rename follows a server's new name.
func (k *keeper) rename(old, name string) {
	r := k.link.Servers[old]
	delete(k.link.Servers, old)
	e, present := k.entries[old]
	if r.Name == old {
		r.Name = name
	}
	k.link.Servers[name] = r
	if !present {
		return
	}
	command := slices.Clone(e.command())
	if i := slices.Index(command, "--server"); i >= 0 {
		command[i+1] = name
	} else {
		command = k.link.Command.forServer(name)
	}
	value := k.host.withCommand(e.value, command)
	k.editor.rewrite(e, value)
	if e.name != old { // The host has its own name for it, which its rules use.
		return
	}
	if k.editor.taken(name) {
		k.plan.warnf("%s is still called %s in %s, which has another entry of the new name", name, e.name, k.host.Title)
		return
	}
	e.value = value
	k.editor.rename(e, name)
	if r.OffBy == byUs && k.switchesByList() {
		k.listed[e.name], k.listed[name] = false, true
	}
}
