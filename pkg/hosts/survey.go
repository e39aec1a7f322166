package hosts

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// A Connection is a config in which a host has mcpman.
type Connection struct {
	// Host is a [HostID].
	Host  string `json:"host"`
	Title string `json:"title"`
	Scope Scope  `json:"scope"`
	Path  string `json:"path"`
	// Each says that the host has an entry for each server.
	Each    bool `json:"each"`
	Enabled bool `json:"enabled"`
}

// Connections returns the configs that serve this registry, among the user's, the working directory's,
// and those that connect has edited. One that cannot be read is left out: [Diagnose] reports it.
func Connections(registryPath string) []Connection {
	found := []Connection{}
	r, err := newReader()
	if err != nil {
		return found // Without a home there are no hosts.
	}
	for _, s := range r.sourcesServing(registryPath) {
		for _, e := range ownEntries(s) {
			if place := s.Place; e.isManager() && e.serves(registryPath) {
				found = append(found, Connection{IDOf(place), place.Host.Title, place.Scope, e.File, e.launch.KeepsEach(), !e.Disabled()})
			}
		}
	}
	return found
}

// IsConnected reports whether we have connected a host to a registry.
func IsConnected(registryPath, host string) bool {
	m, _ := loadMemory() // What a damaged file holds counts as not connected.
	return hasHost(m.connectedHosts(registryPath), host)
}

// ConnectedPlaces returns every known config that has an entry of one of our programs, or had one when it could last be read.
func ConnectedPlaces(program string) (places []Place, err error) {
	r, err := newReader()
	if err != nil {
		return nil, err
	}
	for _, place := range r.knownPlaces() {
		record := r.memory.find(place)
		known := record != nil && (record.link != nil && program == dialect.Mcpman ||
			slices.ContainsFunc(record.receipts, func(r receipt) bool { return r.Program == program }))
		// A project's config that we did not connect on this machine is the team's.
		if s, err := r.read(place); known || err == nil && place.Scope != Project &&
			slices.ContainsFunc(s.Entries, func(e dialect.Entry) bool { return e.Program == program }) {
			places = append(places, place)
		}
	}
	slices.Reverse(places) // A profile of DeepSeek Harness relies on the home's rows, so it goes first.
	return places, r.damage
}

// Manager returns the command of mcpman's own entry in a config, with the path of its registry filled in.
// It is the zero value if there is none, or the config cannot be read.
func Manager(place Place) Launch {
	r, err := newReader()
	if err != nil {
		return Launch{}
	}
	return r.managerIn(place)
}

func (r *reader) managerIn(place Place) Launch {
	s, err := r.read(place)
	if err != nil {
		return Launch{}
	}
	manager, found := managerEntry(s)
	if l := r.linkOf(s); l != nil && (found && manager.launch.KeepsEach() || !found && len(l.entriesIn(s)) > 0) {
		if !found { // Without mcpman's own entry, those of the servers are still there.
			manager.launch = l.launch()
		}
		manager.launch.Host, manager.launch.Registry = IDOf(l.place()), l.Registry
		return manager.launch
	}
	if !found || manager.isRemote() {
		return Launch{}
	}
	manager.launch.Registry = manager.registry()
	return manager.launch
}

// FirstBackups returns, by file, the copies of a config from before its first adoption.
func FirstBackups(place Place) map[string]string {
	m, _ := loadMemory() // A damaged file has no backups to tell of.
	if l := m.linkAt(place); l != nil {
		return l.Backups
	}
	return nil
}

// A Found is a config of a host that is installed.
type Found struct {
	Place Place
	// Servers names the servers that the host runs itself, and Served counts those that have an entry of mcpman.
	Servers []string
	Served  int
	// Connected says that mcpman is in the config.
	Connected bool
	// Err says why the config cannot be read.
	Err error
}

// Installed returns the user's configs of the hosts on this machine, with DeepSeek Harness's profiles and
// Claude Code's servers for single projects. It leaves out the configs in projects, which teams share.
func Installed() (found []Found, err error) {
	r, err := newReader()
	if err != nil {
		return nil, err
	}
	for _, h := range dialect.All {
		places := slices.DeleteFunc(h.Places(r.dirs), func(p Place) bool { return p.Scope != User })
		for _, place := range append(places, r.localPlaces(places[0])...) {
			if !r.isInstalled(place) {
				continue
			}
			f := Found{Place: place}
			var s *Source
			if s, f.Err = r.read(place); f.Err == nil {
				f.count(s)
			}
			found = append(found, f)
		}
	}
	return found, nil
}

func (f *Found) count(s *Source) {
	for _, e := range s.Entries {
		if dialect.IsForeign(e) {
			f.Servers = append(f.Servers, e.Name)
		}
	}
	for _, e := range ownEntries(s) {
		f.Connected = f.Connected || e.Program == dialect.Mcpman
		if e.launch.Server != "" {
			f.Served++
		}
	}
}

// isInstalled reports whether a host has left its config, or the folder for it. The home folder tells nothing,
// and neither does that of DeepSeek Harness, in which we keep the registry.
func (r *reader) isInstalled(place Place) bool {
	dir := filepath.Dir(place.Path)
	home, _ := os.UserHomeDir() // The reader was made with it.
	return slices.ContainsFunc(place.Paths, config.Exists) || dir != home && place.Host != dialect.DSH && config.Exists(dir)
}

// localPlaces returns the places of the servers that a user's config has for single projects that still exist.
func (r *reader) localPlaces(user Place) (places []Place) {
	local, err := user.Host.PlaceIn(r.dirs, Local, "")
	if err != nil || local.Path != user.Path {
		return nil
	}
	doc, err := r.files.Parse(user.Path, user.Host.Layout)
	if err != nil {
		return nil // The user's place reports it.
	}
	for dir, settings := range doc.Root.Get("projects").ForEach {
		if local.Dir = filepath.FromSlash(dir.Str); len(settings.Get("mcpServers").Map()) > 0 && config.Exists(local.Dir) {
			places = append(places, local)
		}
	}
	return places
}

// A Survey tells how the connected hosts stand with one registry.
type Survey struct {
	// Hosts lists, by server, the hosts that have it, on or off.
	Hosts map[string][]string
	// Notices tell of what the user should act on, such as a server that was added to a host since it was adopted.
	Notices []report.Check
}

// TakeSurvey reads the connected hosts' configs. It changes nothing.
func TakeSurvey(file *registry.File) Survey {
	survey := Survey{Hosts: map[string][]string{}}
	r, err := newReader()
	if err != nil {
		return survey
	}
	access, accessErr := LoadAccess(file.Path)
	survey.Notices = damageChecks(r.damage, accessErr)
	var connected []string
	for _, s := range r.sourcesServing(file.Path) {
		host, has := r.holdingsOf(s, access)
		connected = withHost(connected, host)
		for _, server := range file.Servers {
			if has(server) {
				survey.Hosts[server.Name] = withHost(survey.Hosts[server.Name], host)
			}
		}
	}
	survey.Notices = slices.Concat(survey.Notices, unknownHosts(file), r.notices())
	for _, server := range file.Servers { // A host that the entry names has the server as soon as it is connected.
		for _, host := range server.Entry.Hosts {
			if !hasHost(connected, host) && access.Gets(Viewer{Host: host}, server) {
				survey.Hosts[server.Name] = withHost(survey.Hosts[server.Name], host)
			}
		}
	}
	for _, list := range survey.Hosts {
		slices.Sort(list)
	}
	return survey
}

// holdingsOf returns the host of a config that serves a registry, and a function that reports whether it has a server there.
func (r *reader) holdingsOf(s *Source, access *Access) (host string, has func(registry.Server) bool) {
	l := r.linkOf(s)
	if l == nil {
		entries := ownEntries(s)
		return IDOf(s.Place), func(server registry.Server) bool {
			return slices.ContainsFunc(entries, func(e ownEntry) bool { return e.Program == dialect.Mcpman && access.Gets(e.launch.Viewer(""), server) })
		}
	}
	entries, launch := l.entriesIn(s), l.launch()
	return launch.Host, func(server registry.Server) bool {
		record, known := l.Servers[server.Name]
		if _, present := entries[server.Name]; present || record.Parked != "" {
			return access.Gets(launch.forServer(server.Name).Viewer(""), server)
		}
		return !known && !access.isOnAnywhere(server) && access.Gets(launch.Viewer(""), server)
	}
}
