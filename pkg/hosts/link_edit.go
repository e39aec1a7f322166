package hosts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// gainedCallTimeout is what a host is given for a server that it never had, so that the registry's own timeout decides.
const gainedCallTimeout = time.Hour

// A linkEditor edits the entries that one config has for a registry's servers. After save, a new one is needed.
type linkEditor struct {
	plan   *Plan
	host   *Host
	source *Source
	link   *link
	launch Launch // of mcpman's own entry
	access *Access
	editor config.Editor

	// entries are ours, by the name of the server in the registry.
	entries map[string]ownEntry
	// names has the name of every entry in the config.
	names map[string]bool
	// reserved maps the names of the entries that are parked only while they are off to their servers.
	reserved map[string]string
	// managerEnv holds the variables of mcpman's own entry.
	managerEnv map[string]gjson.Result
	// listed has the names to put on the host's list of servers that are off, or to take off it.
	listed map[string]bool
	// direct and siblings find the servers that the host has in another way. They are made when they are first needed.
	direct   *directServers
	siblings *siblingServers
	// overlays has the files of the entries that the host would merge with ours, by name. It is read when it is first needed.
	overlays map[string]string
	// These are the servers whose entries were added, switched on, and switched off or removed.
	added, woken, stopped []string
}

// editLink reads a link's config, with the edits that have been planned so far.
func (p *Plan) editLink(l *link, access *Access) (*linkEditor, error) {
	s, err := p.read(l.place())
	if err != nil {
		return nil, err
	}
	editor, err := p.files.Edit(s.Config)
	if err != nil {
		return nil, err
	}
	le := &linkEditor{
		plan: p, host: s.Place.Host, source: s, link: l, launch: l.launch(), access: access, editor: editor,
		entries: l.entriesIn(s), names: map[string]bool{}, reserved: map[string]string{}, listed: map[string]bool{},
	}
	for _, e := range s.Entries {
		le.names[e.Name] = true
	}
	for server, r := range l.Servers {
		if r.Parked != "" && !r.Removed {
			le.reserved[r.Name] = server
		}
	}
	if manager, found := managerEntry(s); found {
		le.managerEnv = le.host.EnvOf(manager.Value).Map()
	}
	return le, nil
}

// entriesIn returns the config's entries for single servers of the link's registry, by the names of those servers.
func (l *link) entriesIn(s *Source) map[string]ownEntry {
	entries := map[string]ownEntry{}
	// A project's registry is not told by its path, which cannot be found once the file is gone.
	usesProject := ParseLaunch(l.Command).Project
	isLinked := map[string]bool{}
	for _, e := range ownEntries(s) {
		name := e.launch.Server
		if _, twice := entries[name]; name == "" || twice && e.Name != name {
			continue
		}
		if !e.launch.Project || !usesProject {
			path := e.registry()
			if _, known := isLinked[path]; !known {
				isLinked[path] = userfile.Same(path, l.Registry)
			}
			if !isLinked[path] {
				continue
			}
		}
		entries[name] = e
	}
	return entries
}

func (le *linkEditor) save() error {
	if err := le.editor.Save(); err != nil || len(le.listed) == 0 {
		return err
	}
	return le.plan.files.SetListed(le.source.Config, le.host.OffList, le.listed)
}

// gets reports whether the host is to have the server.
func (le *linkEditor) gets(server registry.Server) bool {
	_, present := le.entries[server.Name]
	if present || le.link.Servers[server.Name].Parked != "" {
		return le.access.Gets(le.launch.forServer(server.Name).Viewer(""), server)
	}
	return le.access.Gets(le.launch.Viewer(""), server)
}

// settle makes the config agree with the registry about one server that the registry has.
func (le *linkEditor) settle(server registry.Server, due dueChange) {
	e, present := le.entries[server.Name]
	r, known := le.link.Servers[server.Name]
	switch on := le.access.isOnAnywhere(server); {
	case !le.gets(server):
		le.takeAway(server.Name, due)
	case present && on:
		le.editor.Rewrite(e.raw(), le.refresh(server, e, due.WasOff))
	case present:
		le.switchOff(server.Name, e)
	case !on && due.Given && r.Parked == "":
		delete(le.link.Servers, server.Name) // The host gets a new entry once the server is switched on.
	case !on:
	case due.Given || r.Parked != "" || r.Unconfirmed || !known && due.Offer:
		le.add(server, due)
	}
	// In any other case the user has removed our entry with the host's own means, and it stays removed.
}

// takeAway removes the entry of a server that the host is no longer to have.
func (le *linkEditor) takeAway(server string, due dueChange) {
	if e, present := le.entries[server]; present && due.GiveBack {
		le.release(server, e)
	} else {
		le.drop(server)
	}
}

// add gives a server an entry, unless that would displace another or the host has that server in another way.
// An entry that it had before comes back with the host's keys.
func (le *linkEditor) add(server registry.Server, due dueChange) {
	r := le.link.Servers[server.Name]
	name := cmp.Or(r.Name, server.Name)
	// An adopted entry was the host's own, so it returns even if the host has the same server under another name too.
	returns := r.isAdopted() && r.Parked != "" && !r.Removed
	if server.Err != nil || !returns && le.hasAlready(server, due) || !le.isFree(name, server.Name) {
		return
	}
	if le.overlays == nil {
		le.overlays = le.plan.dialect().Overlays(le.plan.dirs, le.source)
	}
	if file := le.overlays[name]; file != "" {
		le.plan.warnf("%s is not offered in %s, which would merge it with the entry of that name in %s; to have both, run: mcpman rename %[1]s NEW", server.Name, le.host.Title, file)
		return
	}
	if r.Parked == "" {
		r = le.removedTwinOf(server, name)
	}
	command := le.launch.forServer(server.Name).Args()
	value := le.newEntry(command)
	if r.Parked != "" {
		value = le.host.WithCommand(gjson.Parse(r.Parked), command)
	}
	if r.OffBy == byUs {
		value = le.withSwitchRestored(value, r)
	}
	le.editor.Add(name, le.forward(value, server, &r))
	r.Parked, r.Name, r.OffBy, r.Switch = "", "", "", ""
	le.link.Servers[server.Name], le.names[name], le.added = r, true, append(le.added, server.Name)
}

// removedTwinOf returns the record for a server that is new to the host. If the host once had the same server under
// this name, and the registry knew it by another, the record holds that removed entry, so that its rules come back.
func (le *linkEditor) removedTwinOf(server registry.Server, name string) serverRecord {
	for _, other := range sortedKeys(le.link.Servers) {
		r := le.link.Servers[other]
		if !r.isAdopted() || r.Parked == "" || r.Name != name {
			continue
		}
		store, _ := secret.Load() // Without the store, only servers that have no token are recognized.
		if withValues(registry.ParseServer(other, []byte(r.Adopted)), r.Secrets).Entry.Invocation() == withValues(server, store.Values).Entry.Invocation() {
			return serverRecord{Gained: true, Parked: r.Parked, Forwarded: r.Forwarded, OffBy: r.OffBy, Switch: r.Switch}
		}
	}
	return serverRecord{Gained: true}
}

// hasAlready reports whether a new entry would give the host a server twice, the second time without its rules.
// A server that the host runs in another folder counts too, unless the user has asked for this one by name.
func (le *linkEditor) hasAlready(server registry.Server, due dueChange) bool {
	if le.direct == nil {
		le.direct, le.siblings = newDirectServers(le.source), le.plan.siblingServersOf(le.link)
	}
	name, likeness := le.direct.find(server)
	switch {
	case likeness == inAnotherFolder && !due.Asked:
		cause, fix := describeNearDouble(server.Name, name, le.source.Place)
		le.plan.warnf("%s; %s", cause, fix)
		return true
	case likeness == unlike:
		return !due.Asked && le.link.Servers[server.Name].Parked == "" && le.access.HostsOf(server) != nil && le.siblings.has(server)
	case likeness == identical && due.Asked:
		le.plan.notef("%s runs %s itself, as %s, so it gets no second entry.", le.host.Title, server.Name, name)
	}
	return likeness == identical
}

func describeNearDouble(server, entry string, place Place) (cause, fix string) {
	return fmt.Sprintf("%s is not offered in %s, whose own %s differs only in its folder, and may have rules that would not hold for this one", server, place.Host.Title, entry),
		fmt.Sprintf("to have both, run: mcpman enable %s --host %s", server, report.ShellWord(IDOf(place)))
}

// isFree reports whether a new entry may have this name, and otherwise says why the server gets none.
func (le *linkEditor) isFree(name, server string) bool {
	switch {
	case name == le.link.Name || le.names[name] || cmp.Or(le.reserved[name], server) != server:
		le.plan.warnf("%s is not offered in %s, which has another entry of that name; to have both, run: mcpman rename %[1]s NEW", server, le.host.Title)
	case !le.editor.Taken(name):
		return true
	case le.link.Profile == "": // For a profile it is the usual case, since the home's rows serve it too.
		le.plan.notef("%s gets no row in %s, because a profile has a row of that name.", server, le.source.Path)
	}
	return false
}

// remove takes an entry out of the config, and off the host's list if we put it there.
func (le *linkEditor) remove(e ownEntry, r serverRecord) {
	le.editor.Remove(e.raw())
	le.stopped = append(le.stopped, e.launch.Server)
	if r.OffBy == byUs && le.switchesByList() {
		le.listed[e.Name] = false
	}
}

// park takes an entry out of the config, and keeps it in the link so that it can come back with the host's own keys.
func (le *linkEditor) park(server string, e ownEntry) {
	r := le.link.Servers[server]
	le.remove(e, r)
	r.Parked, r.Name = e.Value.Raw, e.Name
	le.link.Servers[server] = r
}

// drop takes out the entry of a server that is gone. The entry is remembered only if it has something of the user's.
func (le *linkEditor) drop(server string) {
	if e, present := le.entries[server]; present {
		le.park(server, e)
	}
	r, known := le.link.Servers[server]
	switch {
	case !known:
	case !r.isAdopted() && (r.Unconfirmed || r.Parked != "" && le.isAsWeWroteIt(server, r)):
		delete(le.link.Servers, server)
	default:
		r.Removed = true
		le.link.Servers[server] = r
	}
}

// isAsWeWroteIt reports whether a parked entry has no name and no key but those that a new one would get.
func (le *linkEditor) isAsWeWroteIt(server string, r serverRecord) bool {
	parked := le.host.WithoutForwarding(gjson.Parse(r.Parked), r.Forwarded)
	if r.OffBy == byUs {
		parked = le.withSwitchRestored(parked, r)
	}
	return r.Name == server && config.With(parked, config.Nothing, "serverName").Raw == le.newEntry(config.CommandOf(parked)).Raw
}

func (le *linkEditor) newEntry(command []string) gjson.Result {
	return bridgeEntry(le.source.Place, Bridge{Command: command, CallTimeout: gainedCallTimeout}, config.Nothing)
}

// rename points the entry of a server that was called old at its new name. The entry itself is renamed only if
// we chose its name. An adopted one keeps the name that the host's rules and the model know it by.
func (le *linkEditor) rename(old, name string) {
	e, present := le.entries[old]
	if !present {
		return
	}
	command := config.CommandOf(e.Value)
	if i := slices.Index(command, "--server"); i >= 0 {
		command[i+1] = name
	} else {
		command = le.launch.forServer(name).Args()
	}
	value := le.host.WithCommand(e.Value, command)
	le.editor.Rewrite(e.raw(), value)
	r := le.link.Servers[name]
	switch {
	case e.Name != old || r.isAdopted() || strings.HasSuffix(name, displacedSuffix):
	case le.editor.Taken(name) || le.reserved[name] != "":
		le.plan.warnf("%s is still called %s in %s, which has another entry of the new name", name, e.Name, le.host.Title)
	default:
		e.Value = value
		le.editor.Rename(e.raw(), name)
		if r.OffBy == byUs && le.switchesByList() {
			le.listed[e.Name], le.listed[name] = false, true
		}
	}
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func byName(file *registry.File) map[string]registry.Server {
	servers := make(map[string]registry.Server, len(file.Servers))
	for _, server := range file.Servers {
		servers[server.Name] = server
	}
	return servers
}
