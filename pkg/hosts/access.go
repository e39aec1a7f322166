package hosts

import (
	"cmp"
	"slices"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A Viewer is whoever an entry, or a view of a bridge, serves.
type Viewer struct {
	// Host is a [HostID], or "" for a bridge that is not told its host.
	Host string
	// Only, unless empty, limits the viewer to these servers.
	Only []string
	// Server is set if the viewer asks for this one server by name.
	Server string
	// Dir is the folder that the host works in, or "" if that is not known.
	Dir string
}

// A Standing says what a viewer gets of a server.
type Standing int

// The standings.
const (
	// NotGiven is a server that the viewer's host does not have. Nothing of it may be shown.
	NotGiven Standing = iota
	// Off is a server that is switched off everywhere.
	Off
	// OffHere is a server that is off in the viewer's project, or that its host's agent has switched off, but is on elsewhere.
	// Its entry stays, and lists no tools.
	OffHere
	// On is a server that is served.
	On
)

// Access decides which of a registry's servers each host gets. It is the only place that does,
// for the entries that we write in hosts and for every view of a bridge. It is safe for concurrent use.
type Access struct {
	notes map[string]accessNote
	// inherited is read only when a server without a hosts key needs it.
	inherited func() (map[string]accessNote, error)
	// damage is set if the notes could be read neither from their file nor from its last good copy.
	damage error
}

// LoadAccess reads what is known of a registry's servers besides their entries. The result can be used
// even with an error. It then holds the last good state or, if that is lost too, serves no server: see [Access.Lost].
func LoadAccess(registryPath string) (*Access, error) {
	stored, known, err := accessFile.LoadOrCopy()
	key := accessKey(registryPath)
	inherited := sync.OnceValues(func() (map[string]accessNote, error) {
		m, err := loadMemory()
		return inheritedAccess(m)[key], err
	})
	access := &Access{notes: stored.Registries[key], inherited: inherited}
	if !known {
		access.damage = err
	}
	return access, err
}

// Lost returns an error that names the damaged file if the restrictions are unknown. Any server may then have one, so none is served.
func (a *Access) Lost() error { return a.damage }

// Standing applies the rule to one server.
func (a *Access) Standing(v Viewer, server registry.Server) Standing {
	on := server.Entry.Enabled
	if here, decided := a.SwitchIn(v.Dir, server.Name); decided {
		on = here
	}
	switch {
	case a.damage != nil, !a.Gets(v, server):
		return NotGiven
	case on && a.IsOffByAgent(v.Host, server.Name):
		return OffHere
	case on:
		return On
	case a.isOnAnywhere(server):
		return OffHere
	}
	return Off
}

// Gets reports whether the viewer's host has the server, on or off.
func (a *Access) Gets(v Viewer, server registry.Server) bool {
	host, listed := cmp.Or(v.Host, Other), slices.Contains(v.Only, server.Name)
	switch {
	case v.Server != "" && v.Server != server.Name, len(v.Only) > 0 && !listed:
		return false
	case v.Host == "" && (listed || v.Server != ""):
		return true // Whoever wrote this command by hand has named the server.
	case v.Server != "":
		// The host has an entry for this very server, so only the registry itself can deny it.
		return server.Entry.Hosts == nil || hasHost(server.Entry.Hosts, host)
	}
	note := a.notes[server.Name]
	if hasHost(note.RemovedFrom, host) || hasHost(note.GivenBack, host) {
		return false
	}
	owners := a.HostsOf(server)
	return owners == nil || hasHost(owners, host)
}

// HostsOf returns the hosts that a server belongs to, or nil if it is for every host.
func (a *Access) HostsOf(server registry.Server) []string {
	if server.Entry.Hosts != nil {
		return server.Entry.Hosts
	}
	note, err := a.adoptionOf(server.Name)
	switch {
	case note.isInherited():
		return slices.Concat(note.AdoptedBy, note.GainedBy)
	case err != nil && server.Entry.ToolCallTimeout == 0:
		return []string{} // That timeout marks an adopted server. With our records damaged, we cannot tell which host it belongs to.
	}
	return nil
}

// EnvironmentHosts returns the hosts whose filters apply to a server's environment when no host starts it.
// Those are the hosts that it belongs to or, if it belongs to all or to none, the hosts that it was adopted from.
func (a *Access) EnvironmentHosts(server registry.Server) []string {
	if len(server.Entry.Hosts) > 0 || !server.Entry.InheritEnv {
		return server.Entry.Hosts
	}
	if a.damage != nil {
		return []string{Other} // That host passes on no credentials.
	}
	hosts := a.notes[server.Name].InheritsFrom
	if note, _ := a.adoptionOf(server.Name); note.isInherited() {
		return slices.Concat(hosts, note.AdoptedBy, note.GainedBy)
	}
	return hosts
}

// InheritsCredentials reports whether a server's inheritEnv holds in a host. It does not if it was set only by another host's adoption.
func (a *Access) InheritsCredentials(host, server string) bool {
	note := a.notes[server]
	return a.damage == nil && (!note.InheritsOnlyThere || hasHost(note.InheritsFrom, host))
}

// BelongsToOthers reports whether a server belongs to some hosts, of which this is not one.
func (a *Access) BelongsToOthers(host string, server registry.Server) bool {
	owners := a.HostsOf(server)
	return len(owners) > 0 && !hasHost(owners, host)
}

// adoptionOf returns the note that says whether the server was adopted before servers belonged to hosts.
func (a *Access) adoptionOf(server string) (accessNote, error) {
	if note := a.notes[server]; len(note.AdoptedBy) > 0 {
		return note, nil
	}
	inherited, err := a.inherited()
	return inherited[server], cmp.Or(a.damage, err)
}

// SwitchIn returns the server's switch for the project that the folder dir is in, if the user has set one.
// Outside a git work tree, the switch of the nearest folder at or above dir counts.
func (a *Access) SwitchIn(dir, server string) (on, decided bool) {
	switches := a.notes[server].Projects
	if dir == "" || len(switches) == 0 {
		return false, false
	}
	for _, folder := range foldersOfProject(dir) {
		if on, decided = switches[abbreviateHome(folder)]; decided {
			break
		}
	}
	return on, decided
}

// isOnAnywhere reports whether the server is on in some project, so that hosts need an entry for it.
func (a *Access) isOnAnywhere(server registry.Server) bool {
	for _, on := range a.notes[server.Name].Projects {
		if on {
			return true
		}
	}
	return server.Entry.Enabled
}
