package hosts

import (
	"cmp"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A reader reads hosts' configs, and tells our entries from the hosts' own. It reads each file once.
type reader struct {
	files  *config.Files
	dirs   dialect.Dirs
	memory *memory
	// damage is the error for a file of the memory that could not be read. What that file held is then missing.
	damage error
}

func newReader() (*reader, error) {
	dirs, err := dialect.CurrentDirs()
	if err != nil {
		return nil, err
	}
	r := &reader{files: new(config.Files), dirs: dirs}
	r.memory, r.damage = loadMemory()
	return r, nil
}

func (r *reader) dialect() dialect.Reader {
	return dialect.Reader{Files: r.files, Recognize: r.memory.programOf}
}

// read reads a place's entries, with the edits that have been planned so far.
func (r *reader) read(place Place) (*Source, error) { return r.dialect().Read(place) }

// ReadPlace reads the servers in a host's config, with all that the host's other files say of them.
func ReadPlace(place Place) (*Source, error) {
	r, err := newReader()
	if err != nil {
		return nil, err
	}
	return r.dialect().ReadPlace(r.dirs, place)
}

// ReadFile reads the servers in a file of any host, whatever its name.
func ReadFile(path string) (*Source, error) {
	r, err := newReader()
	if err != nil {
		return nil, err
	}
	return r.dialect().ReadFile(r.dirs, path)
}

// ReadSnippet reads the servers in a text as a README prints it, in any host's shape.
// An entry that stands alone gets the given name or, if that is empty, its own "name".
func ReadSnippet(text []byte, name string) (*Source, error) { return dialect.ReadSnippet(text, name) }

// Export returns a config of the host that runs the servers itself, and warnings of what the host cannot express.
// The host is one of [Names], or "" for the registry's own shape.
func Export(host string, servers []registry.Server) (text []byte, warnings []string, err error) {
	return dialect.Export(host, servers)
}

// knownPlaces returns the configs that we have edited, and those that hosts read in the working directory.
func (r *reader) knownPlaces() (places []Place) {
	add := func(place Place) {
		if place.Host != nil && !slices.ContainsFunc(places, place.Same) {
			places = append(places, place)
		}
	}
	for _, l := range r.memory.links("") { // Two hosts may read one file, and a link says which of them it is for.
		add(l.place())
	}
	for _, h := range dialect.All {
		for _, place := range h.Places(r.dirs) {
			add(place)
		}
	}
	for _, c := range r.memory.configs {
		add(c.place)
	}
	return places
}

// sourcesServing reads the known configs in which mcpman serves this registry. It leaves out those that cannot be read.
func (r *reader) sourcesServing(registryPath string) (sources []*Source) {
	for _, place := range r.knownPlaces() {
		source, err := r.read(place)
		if err == nil && slices.ContainsFunc(ownEntries(source), func(e ownEntry) bool { return e.serves(registryPath) }) {
			sources = append(sources, source)
		}
	}
	return sources
}

// linkOf returns the link of a config, or nil. A link that we have no memory of, as in a clone of a project,
// is made from the config's own entries.
func (r *reader) linkOf(s *Source) *link {
	if l := r.memory.linkAt(s.Place); l != nil {
		return l
	}
	for _, e := range ownEntries(s) {
		if e.isManager() && e.launch.KeepsEach() {
			place := s.Place
			if told, err := Find(e.launch.Host); err == nil && place.Scope == Project { // Two hosts may read this file.
				place.Host = told
			}
			return r.memory.addLink(place, e.Name, config.CommandOf(e.Value), e.registry())
		}
	}
	return nil
}

// An ownEntry is an entry that starts or reaches one of our programs.
type ownEntry struct {
	dialect.Entry
	source *Source
	// launch is the command line, if the program is mcpman. For an entry with a URL, it has what the URL says.
	launch Launch
}

func ownEntries(s *Source) (found []ownEntry) {
	for _, e := range s.Entries {
		own := ownEntry{Entry: e, source: s}
		switch {
		case dialect.IsForeign(e):
			continue
		case e.Program == dialect.Mcpman && own.isRemote():
			own.launch = Launch{Host: hostInURL(config.URLOf(e.Value)), Merged: true}
		case e.Program == dialect.Mcpman:
			own.launch = launchOf(e.Value)
		}
		found = append(found, own)
	}
	return found
}

// managerEntry returns mcpman's own entry in a config, if there is one.
func managerEntry(s *Source) (ownEntry, bool) {
	entries := ownEntries(s)
	if i := slices.IndexFunc(entries, ownEntry.isManager); i >= 0 {
		return entries[i], true
	}
	return ownEntry{}, false
}

// raw returns the entry as an editor takes it.
func (e ownEntry) raw() config.Entry { return e.Entry.Entry }

func (e ownEntry) isRemote() bool { return config.URLOf(e.Value) != "" }

// isManager reports whether the entry is mcpman's own, and not that of one server.
func (e ownEntry) isManager() bool { return e.Program == dialect.Mcpman && e.launch.Server == "" }

func (e ownEntry) isOff() bool { return e.Disabled() || e.source.IsListedOff(e.Name) }

// registry returns the path of the registry that an entry of mcpman serves, or "" if that cannot be told.
func (e ownEntry) registry() string {
	if e.launch.Project {
		path, _ := ProjectRegistry(cmp.Or(e.source.Place.Dir, "."))
		return path
	}
	if named := cmp.Or(e.launch.Registry, config.Member(e.Value, "env", "environment").Get("MCPMAN_REGISTRY").Str); named != "" {
		return named
	}
	path, _ := registry.DefaultPath()
	return path
}

// serves reports whether the entry is mcpman's, and serves this registry. Of a bridge at a URL, we must suppose so.
func (e ownEntry) serves(registryPath string) bool {
	return e.Program == dialect.Mcpman && (e.isRemote() || userfile.Same(e.registry(), registryPath))
}
