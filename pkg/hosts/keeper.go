package hosts

import (
	"cmp"
	"fmt"
	"os"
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

// networkVariables tell a program how to reach the network.
var networkVariables = []string{
	"HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY", "https_proxy", "http_proxy", "all_proxy", "no_proxy",
	"NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE",
}

// keychainVariable leads to the keychain on Linux.
const keychainVariable = "DBUS_SESSION_BUS_ADDRESS"

// AmbientVariables returns the variables that mcpman needs for proxies, private certificate authorities and the keychain.
// Where the host would pass an unset one as empty, only those that are set are among them.
func (h *Host) AmbientVariables() []string {
	names := append(slices.Clone(networkVariables), keychainVariable)
	return slices.DeleteFunc(names, func(name string) bool {
		return h.forwardKey == "" && (os.Getenv(name) == "" || name == keychainVariable && !h.canForward())
	})
}

// forward makes an entry pass on the variables that its server needs.
func (k *keeper) forward(value gjson.Result, server registry.Server, r *record) gjson.Result {
	names := server.Entry.Variables()
	// A program that inherits our environment must not see more than the host would have shown it.
	if !server.Entry.InheritEnv || server.Entry.Type != registry.Stdio {
		names = append(names, k.host.AmbientVariables()...)
	}
	value, added := k.host.forward(value, names)
	r.Forwarded = slices.Compact(slices.Sorted(slices.Values(append(r.Forwarded, added...))))
	return value
}

// add gives a server an entry, unless that would displace another or the host runs that server itself.
// An entry that it had before comes back with the host's keys.
func (k *keeper) add(server registry.Server) {
	r := k.link.Servers[server.Name]
	name := cmp.Or(r.Name, server.Name)
	switch {
	case server.Err != nil || !k.link.Command.serves(server.Name) && r.Parked == "" || k.runsItself(server):
		return
	case name == k.link.Name || k.editor.taken(name):
		if k.link.Profile == "" { // A profile also sees the entries that the home has from us.
			k.plan.warnf("%s is not offered in %s, which has another entry of that name; to have both, run: mcpman rename %[1]s NEW", server.Name, k.host.Title)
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

// switchesByList reports whether the config switches servers off by a list. A project's list would replace the user's.
func (k *keeper) switchesByList() bool { return k.host.offList != nil && k.link.Scope == User }

func (k *keeper) isOff(e entry) bool { return e.disabled() || k.source.isListedOff(e.name) }

// switchOff keeps the host from starting a server, and keeps the keys of its entry.
func (k *keeper) switchOff(server string, e entry) {
	r := k.link.Servers[server]
	if r.OffBy != "" {
		return
	}
	r.OffBy = byUs
	switch key := k.host.switchKey; {
	case k.isOff(e):
		r.OffBy = byHost
	case key != "":
		r.Switch, k.stopped = at(e.value, key).Raw, append(k.stopped, server)
		k.editor.rewrite(e, with(e.value, key == "disabled", key))
	case k.switchesByList():
		k.listed[e.name] = true
	case k.link.Scope == Project && hasRules(e.value): // Parked, they would be on this machine alone.
		r.OffBy = ""
		k.plan.notef("%s keeps its entry in %s for the rules in it, and %s shows it as failed while it is off.", server, e.file, k.host.Title)
	default:
		k.link.Servers[server] = r
		k.park(server, e)
		return
	}
	k.link.Servers[server] = r
}

// refresh returns the entry of an enabled server, with the variables that it needs and without a switch that we set.
func (k *keeper) refresh(server registry.Server, e entry, wasOff bool) gjson.Result {
	r, value := k.link.Servers[server.Name], e.value
	// In a project, a teammate's mcpman may have set the switch.
	switch ours := r.OffBy == byUs || r.OffBy == "" && wasOff && k.link.Scope == Project && k.isOff(e); {
	case ours && k.switchesByList():
		k.listed[e.name] = false
	case ours:
		value, k.woken = k.withSwitchRestored(value, r), append(k.woken, server.Name)
	case wasOff && k.isOff(e):
		k.plan.warnf("%s stays off in %s, where it was switched off in %s", server.Name, k.host.Title, e.file)
	}
	value = k.forward(value, server, &r)
	r.OffBy, r.Switch, r.Parked, r.Name = "", "", "", ""
	k.link.Servers[server.Name] = r
	return value
}

func (k *keeper) withSwitchRestored(value gjson.Result, r record) gjson.Result {
	if k.host.switchKey == "" {
		return value
	}
	return with(value, gjson.Parse(r.Switch), k.host.switchKey)
}

// rename follows a server's new name.
func (k *keeper) rename(old, name string) {
	r := k.link.Servers[old]
	delete(k.link.Servers, old)
	e, present := k.entries[old]
	if r.Parked != "" {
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
	if k.editor.taken(name) {
		if e.name != name {
			k.plan.warnf("%s is still called %s in %s, which has another entry of the new name", name, e.name, k.host.Title)
		}
		return
	}
	e.value = value
	k.editor.rename(e, name)
	if r.OffBy == byUs && k.switchesByList() {
		k.listed[e.name], k.listed[name] = false, true
	}
}
