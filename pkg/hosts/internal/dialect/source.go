package dialect

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A Source is the servers in one config, together with the host that gives them their meaning.
type Source struct {
	Path string
	// Warnings are about what the file or the host holds besides.
	Warnings []string

	// Place has no Host if no host is known to read the file.
	Place Place
	// Dialect is the host whose variables and units the entries use, or nil if that cannot be told.
	Dialect *Host
	Config  *config.Config
	Entries []Entry
}

// An Entry is one server as its host has it.
type Entry struct {
	config.Entry
	// Program is the name of the program of ours that the entry starts or reaches, or "".
	Program string
	// The hostSettings is filled in only by [Reader.ReadPlace] and [Reader.ReadFile].
	hostSettings
}

// Disabled reports whether the entry is switched off, by a key of its own or from outside.
func (e Entry) Disabled() bool {
	return e.off != "" || config.Member(e.Value, "enabled").Type == gjson.False || config.Member(e.Value, "disabled").Type == gjson.True
}

// ErrNoConfig matches the error for a place that has no file.
var ErrNoConfig = errors.New("has no config")

// A Reader reads hosts' configs. It sees the edits that have been planned in Files.
type Reader struct {
	Files *config.Files
	// Recognize returns which of our programs an entry starts or reaches, or "". If it is nil, [ProgramOf] decides.
	Recognize func(file, name string, entry gjson.Result) string
}

// ReadPlace reads the servers in a host's config, with all that the host's other files say of them.
func (r Reader) ReadPlace(d Dirs, place Place) (*Source, error) {
	s, err := r.readServers(d, place)
	if err != nil {
		return nil, err
	}
	if !place.Named {
		s.Warnings = append(s.Warnings, r.serversElsewhere(d, place)...)
	}
	if !slices.ContainsFunc(place.Paths, config.Exists) {
		return nil, fmt.Errorf("%s %w at %s", place.Host.Title, ErrNoConfig, strings.Join(append([]string{place.Path}, s.Warnings...), "\n"))
	}
	return s, nil
}

// ReadFile reads the servers in a file of any host, whatever its name.
func (r Reader) ReadFile(d Dirs, path string) (*Source, error) {
	path = absolute(d.Work, path)
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	return r.readServers(d, placeOf(d, path))
}

// serversElsewhere tells of the host's other configs that have servers.
func (r Reader) serversElsewhere(d Dirs, place Place) (warnings []string) {
	h := place.Host
	for _, another := range h.Places(d) {
		if more, err := r.Read(another); err == nil && !another.Same(place) && slices.ContainsFunc(more.Entries, IsForeign) {
			warnings = append(warnings, fmt.Sprintf("%s has more servers in %s; for those, run %s", h.Title, another.Path, adoptOrImport(another.String())))
		}
	}
	for _, named := range h.alsoReads {
		name, scope, _ := strings.Cut(named, " --scope ")
		another, _ := HostNamed(name).PlaceIn(d, Scope(cmp.Or(scope, string(User))), "") // The table names only places that exist.
		if more, err := r.Read(another); err == nil && slices.ContainsFunc(more.Entries, IsForeign) {
			warnings = append(warnings, fmt.Sprintf("%s also runs the servers in %s; for those, run %s", h.Title, another.Path, adoptOrImport(named)))
		}
	}
	if h.managerLists == nil {
		return warnings
	}
	for _, path := range h.managerLists(d) {
		if more, err := r.ReadFile(d, path); err == nil && more.IsManagerList() {
			warnings = append(warnings, fmt.Sprintf("a DSH plugin keeps more servers in %s; for those, run: mcpman import %[1]q", more.Path))
		}
	}
	return warnings
}

func adoptOrImport(place string) string {
	return fmt.Sprintf("'mcpman adopt %s' or 'mcpman import %[1]s'", place)
}

// ReadSnippet reads the servers in a text as a README prints it, in any host's shape.
// An entry that stands alone gets the given name or, if that is empty, its own "name".
func ReadSnippet(text []byte, name string) (*Source, error) {
	const path = "the pasted text"
	if err := checkEncoding(path, text); err != nil {
		return nil, err
	}
	s := &Source{Path: path, Config: &config.Config{}}
	servers, err := registry.ParseSnippet(text, name)
	if err == nil {
		for _, server := range servers {
			s.Entries = append(s.Entries, Entry{Entry: config.Entry{Name: server.Name, Value: gjson.ParseBytes(server.JSON)}})
		}
		return s, nil
	}
	// It may be the TOML of Codex, or rows of DeepSeek Harness.
	var unfenced []byte
	for line := range bytes.Lines(bytes.TrimPrefix(text, []byte("\ufeff"))) {
		if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("```")) {
			unfenced = append(unfenced, line...)
		}
	}
	r := Reader{Files: new(config.Files).Fork(edit.Change{Path: path, After: unfenced})}
	if s, otherErr := r.Read(Place{Path: path}); otherErr == nil && len(s.Entries) > 0 {
		return s, nil
	}
	return nil, fmt.Errorf("%s: %w", path, err)
}

// readServers reads a config whose servers are to be copied, with all that the host says of them elsewhere.
func (r Reader) readServers(d Dirs, place Place) (*Source, error) {
	s, err := r.Read(place)
	if err != nil {
		return nil, err
	}
	for _, file := range s.Config.Files {
		if err := checkEncoding(file.Path, file.After); err != nil {
			return nil, err
		}
	}
	project := "" // For a host, its project here is told of among its other places.
	if place.Host != nil {
		project = MainCheckout(d.Work)
	}
	for _, file := range s.Config.Roots {
		if place.Scope != Local {
			s.Warnings = append(s.Warnings, surroundings(file.Path, file.Root, project)...)
		}
	}
	r.judge(d, s)
	return s, nil
}

// checkEncoding refuses a text whose paths and arguments would be garbled on their way to the registry.
func checkEncoding(path string, text []byte) error {
	number := 0
	for line := range bytes.Lines(text) {
		if number++; !utf8.Valid(line) {
			return fmt.Errorf("%s: line %d is not UTF-8; save the file as UTF-8, and try again", path, number)
		}
	}
	return nil
}

// Read reads a place's entries, and nothing of the host's other files.
func (r Reader) Read(place Place) (*Source, error) {
	c, err := r.Files.Read(place.location())
	if err != nil {
		return nil, err
	}
	if place.Host == nil && !c.Found && len(surroundings(c.Path, c.Roots[0].Root, "")) == 0 {
		return nil, fmt.Errorf(`%s holds no MCP servers: expected "mcpServers", "servers", "mcp", "context_servers", "mcp_servers", or a map of servers`, c.Path)
	}
	s := &Source{Path: place.Path, Place: place, Dialect: cmp.Or(place.Host, HostNamed(c.WrittenFor)), Config: c}
	for _, e := range c.Entries {
		program := ProgramOf(e.Name, e.Value)
		if r.Recognize != nil {
			program = r.Recognize(e.File, e.Name, e.Value)
		}
		s.Entries = append(s.Entries, Entry{Entry: e, Program: program})
	}
	if len(c.Files) > 1 {
		s.dropShadowed()
	}
	return s, nil
}

// dropShadowed keeps one entry of each name, where a place has several files.
func (s *Source) dropShadowed() {
	var kept []Entry
	for _, e := range s.Entries {
		i := slices.IndexFunc(kept, func(k Entry) bool { return k.Name == e.Name && k.File != e.File })
		if i < 0 {
			kept = append(kept, e)
			continue
		}
		shadowed := kept[i]
		if !config.IsEntry(e.Value) {
			e, shadowed = shadowed, e
		}
		if s.Place.Host.mergesFiles {
			e.Losses = append(e.Losses, fmt.Sprintf("%s has more keys for it; join the two entries", shadowed.File))
			if shadowed.Disabled() {
				e.off = `"enabled" in ` + shadowed.File
			}
		}
		kept[i] = e
	}
	s.Entries = kept
}

// IsForeign reports whether the host runs the entry's server itself, and not through one of our programs.
func IsForeign(e Entry) bool { return e.Program == "" }

// IsManagerList reports whether the servers are the list that other DSH managers keep.
func (s *Source) IsManagerList() bool {
	return slices.ContainsFunc(s.Entries, func(e Entry) bool { return e.Row == nil && e.Value.Get("serverName").Exists() })
}

// surroundings tells of what else a file holds that bears on servers. The servers of one project are left out.
func surroundings(path string, root gjson.Result, project string) (warnings []string) {
	if len(root.Get("overrides").Map()) > 0 {
		warnings = append(warnings, fmt.Sprintf(`the "overrides" in %s change DSH's own rows, and are not carried over`, path))
	}
	for dir, settings := range root.Get("projects").ForEach {
		isDirect := func(e config.Entry) bool { return ProgramOf(e.Name, e.Value) == "" }
		if slices.ContainsFunc(config.EntriesIn(settings.Get("mcpServers"), nil), isDirect) && !SameFile(dir.Str, project) {
			warnings = append(warnings, fmt.Sprintf("%s has more servers for %s; in that folder, run %s", path, dir.Str, adoptOrImport("claude-code --scope local")))
		}
	}
	return warnings
}

// Servers returns the source's servers as a registry would have them, with valid names.
// What was changed or lost is in each one's Warnings. Our own bridges are left out.
func (s *Source) Servers() []registry.Server {
	var servers []registry.Server
	taken := s.TakenNames()
	for _, e := range s.Entries {
		if IsForeign(e) {
			server, losses, notes := s.Translate(e, RegistryName(e.Name, taken), false)
			server.Warnings = slices.Concat(losses, notes)
			servers = append(servers, server)
		}
	}
	return servers
}
