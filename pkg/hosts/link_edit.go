package hosts

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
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
	editor  config.Editor
	entries map[string]dialect.Entry // ours, by the name of the server in the registry
	listed  map[string]bool          // the names to put on the host's list of servers that are off, or take off it
	direct  map[string]bool          // the identities of the servers that the host runs itself
	// These are the servers whose entries were added, switched on, and switched off or removed.
	added, woken, stopped []string
}

func (p *Plan) editLink(s *Source, l *link) (*linkEditor, error) {
	editor, err := p.files.Edit(s.Config)
	if err != nil {
		return nil, err
	}
	le := &linkEditor{plan: p, host: s.Place.Host, source: s, link: l, editor: editor, entries: map[string]dialect.Entry{}, listed: map[string]bool{}}
	for _, c := range connections(s) {
		name := serverOf(c.Entry)
		// A project's registry is not told by its path, which cannot be found once the file is gone.
		isLinked := invocation(config.CommandOf(c.Value)).usesProject() && l.Command.usesProject() || c.uses(l.Registry)
		if _, twice := le.entries[name]; name != "" && isLinked && (!twice || c.Name == name) {
			le.entries[name] = c.Entry
		}
	}
	return le, nil
}

func (le *linkEditor) save() error {
	if err := le.editor.Save(); err != nil || len(le.listed) == 0 {
		return err
	}
	return le.plan.files.SetListed(le.source.Config, le.host.OffList, le.listed)
}

// add gives a server an entry, unless that would displace another or the host runs that server itself.
// An entry that it had before comes back with the host's keys.
func (le *linkEditor) add(server registry.Server) {
	r := le.link.Servers[server.Name]
	name := cmp.Or(r.Name, server.Name)
	switch {
	case server.Err != nil || !le.link.Command.serves(server.Name) && r.Parked == "" || le.runsItself(server):
		return
	case name == le.link.Name || slices.ContainsFunc(le.source.Entries, func(e dialect.Entry) bool { return e.Name == name }):
		le.plan.warnf("%s is not offered in %s, which has another entry of that name; to have both, run: mcpman rename %[1]s NEW", server.Name, le.host.Title)
		return
	case le.editor.Taken(name):
		if le.link.Profile == "" { // For a profile it is the usual case, since the home's rows serve it too.
			le.plan.notef("%s gets no row in %s, because a profile has a row of that name.", server.Name, le.source.Path)
		}
		return
	}
	command := le.link.Command.forServer(server.Name)
	value := le.newEntry(command)
	if r.Parked != "" {
		value = le.host.WithCommand(gjson.Parse(r.Parked), command)
	}
	if r.OffBy == byUs {
		value = le.withSwitchRestored(value, r)
	}
	le.editor.Add(name, le.forward(value, server, &r))
	r.Gained = r.Gained || r.Parked == ""
	r.Parked, r.Name, r.OffBy, r.Switch = "", "", "", ""
	le.link.Servers[server.Name], le.added = r, append(le.added, server.Name)
}

// runsItself reports whether the host has an entry of its own for this very server, under any name.
func (le *linkEditor) runsItself(server registry.Server) bool {
	if le.direct == nil {
		le.direct = directServers(le.source)
	}
	return le.direct[identity(server.Entry)]
}

// directServers returns the identities of the servers that are not behind one of our programs.
func directServers(s *Source) map[string]bool {
	found := map[string]bool{}
	for _, e := range s.Entries {
		if dialect.IsForeign(e) {
			name := dialect.RegistryName(e.Name, map[string]int{})
			imported, _, _ := s.Translate(e, name, false)
			adopted := s.Adopt(e, name, map[string]string{}).Server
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
func (le *linkEditor) remove(e dialect.Entry, r record) {
	le.editor.Remove(e.Entry)
	le.stopped = append(le.stopped, serverOf(e))
	if r.OffBy == byUs && le.switchesByList() {
		le.listed[e.Name] = false
	}
}

// park takes an entry out of the config, and remembers it.
func (le *linkEditor) park(server string, e dialect.Entry) {
	r := le.link.Servers[server]
	le.remove(e, r)
	r.Parked, r.Name = e.Value.Raw, e.Name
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
	parked := le.host.WithoutForwarding(gjson.Parse(r.Parked), r.Forwarded)
	return config.With(parked, config.Nothing, "serverName").Raw == le.newEntry(config.CommandOf(parked)).Raw
}

func (le *linkEditor) newEntry(command []string) gjson.Result {
	return bridgeEntry(le.source.Place, Bridge{Command: command, CallTimeout: gainedCallTimeout}, config.Nothing)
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
	command := slices.Clone(invocation(config.CommandOf(e.Value)))
	if i := slices.Index(command, "--server"); i >= 0 {
		command[i+1] = name
	} else {
		command = le.link.Command.forServer(name)
	}
	value := le.host.WithCommand(e.Value, command)
	le.editor.Rewrite(e.Entry, value)
	if e.Name != old { // The host has its own name for it, which its rules use.
		return
	}
	if le.editor.Taken(name) {
		le.plan.warnf("%s is still called %s in %s, which has another entry of the new name", name, e.Name, le.host.Title)
		return
	}
	e.Value = value
	le.editor.Rename(e.Entry, name)
	if r.OffBy == byUs && le.switchesByList() {
		le.listed[e.Name], le.listed[name] = false, true
	}
}
