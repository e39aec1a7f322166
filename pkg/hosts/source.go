package hosts

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A Source is the servers in one config.
type Source struct {
	Path string
	// Warnings are about what the file or the host holds besides.
	Warnings []string

	place   Place // its Host is nil if no host is known to read the file
	dialect *Host // whose variables and units the entries use; nil if that cannot be told
	layout  layout
	files   []edit.Change // as they were read; the one at Path is last
	entries []entry

	container []string         // in a map, the path to the object that takes new entries
	roots     []settingsFile   // in a map, the data of the files
	patches   []*dshpatch.File // for rows, the file at Path and those that override it
}

// An entry is one server as its host has it.
type entry struct {
	name    string
	value   gjson.Result
	file    string
	path    []string               // in a map
	row     *dshpatch.EffectiveRow // in a patch file
	program string                 // which of ours it is, if any
	losses  []string
	// What the host's other settings say of it. Only a source that is read for its servers has them.
	verdict
}

func (e entry) command() invocation { return commandOf(e.value) }

// disabled reports whether the entry is switched off, by a key of its own or from outside.
func (e entry) disabled() bool {
	return e.off != "" || member(e.value, "enabled").Type == gjson.False || member(e.value, "disabled").Type == gjson.True
}

// ErrNoConfig matches the error for a place that has no file.
var ErrNoConfig = errors.New("has no config")

// ReadPlace reads the servers in a host's config.
func ReadPlace(place Place) (*Source, error) {
	p, d, err := newReader()
	if err != nil {
		return nil, err
	}
	s, err := p.readServers(d, place)
	if err != nil {
		return nil, err
	}
	if !place.named {
		s.Warnings = append(s.Warnings, p.serversElsewhere(d, place)...)
	}
	if !slices.ContainsFunc(place.paths, exists) {
		return nil, fmt.Errorf("%s %w at %s", place.Host.Title, ErrNoConfig, strings.Join(append([]string{place.path}, s.Warnings...), "\n"))
	}
	return s, nil
}

// serversElsewhere tells of the host's other configs that have servers.
func (p *Plan) serversElsewhere(d dirs, place Place) (warnings []string) {
	h := place.Host
	for _, another := range h.places(d) {
		if more, err := p.read(another); err == nil && !another.same(place) && slices.ContainsFunc(more.entries, isForeign) {
			warnings = append(warnings, fmt.Sprintf("%s has more servers in %s; for those, run %s", h.Title, another.path, adoptOrImport(another.String())))
		}
	}
	if h.managerLists == nil {
		return warnings
	}
	for _, path := range h.managerLists(d) {
		if more, err := ReadFile(path); err == nil && more.isManagerList() {
			warnings = append(warnings, fmt.Sprintf("a DSH plugin keeps more servers in %s; for those, run: mcpman import %[1]q", more.Path))
		}
	}
	return warnings
}

func adoptOrImport(place string) string {
	return fmt.Sprintf("'mcpman adopt %s' or 'mcpman import %[1]s'", place)
}

// ReadFile reads the servers in a file of any host, whatever its name.
func ReadFile(path string) (*Source, error) {
	p, d, err := newReader()
	if err != nil {
		return nil, err
	}
	path = absolute(d.work, path)
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	return p.readServers(d, placeOf(d, path))
}

// ReadSnippet reads the servers in a text as a README prints it, in any host's shape.
// An entry that stands alone gets the given name or, if that is empty, its own "name".
func ReadSnippet(text []byte, name string) (*Source, error) {
	const path = "the pasted text"
	if err := checkEncoding(path, text); err != nil {
		return nil, err
	}
	s := &Source{Path: path, layout: jsonMap}
	servers, err := registry.ParseSnippet(text, name)
	if err == nil {
		for _, server := range servers {
			s.entries = append(s.entries, entry{name: server.Name, value: gjson.ParseBytes(server.JSON)})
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
	p := &Plan{files: []*edit.Change{{Path: path, After: unfenced}}}
	if s, otherErr := p.read(Place{path: path}); otherErr == nil && len(s.entries) > 0 {
		return s, nil
	}
	return nil, fmt.Errorf("%s: %w", path, err)
}

func newReader() (*Plan, dirs, error) {
	d, err := currentDirs()
	if err != nil {
		return nil, d, err
	}
	p, err := newPlan()
	return p, d, err
}

// readServers reads a config whose servers are to be copied, with all that the host says of them elsewhere.
func (p *Plan) readServers(d dirs, place Place) (*Source, error) {
	s, err := p.read(place)
	if err != nil {
		return nil, err
	}
	for _, file := range s.files {
		if err := checkEncoding(file.Path, file.After); err != nil {
			return nil, err
		}
	}
	project := "" // For a host, its project here is told of among its other places.
	if place.Host != nil {
		project = projectTop(d.work)
	}
	for _, file := range s.roots {
		if place.Scope != Local {
			s.Warnings = append(s.Warnings, surroundings(file.path, file.root, project)...)
		}
	}
	p.judge(d, s)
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

// read reads a place's entries, as the plan has edited them so far.
func (p *Plan) read(place Place) (*Source, error) {
	s := &Source{Path: place.path, place: place, dialect: place.Host, container: place.container()}
	others := slices.DeleteFunc(slices.Clone(place.paths), func(path string) bool { return path == place.path || !exists(path) })
	for _, path := range append(others, place.path) {
		file, err := p.open(path)
		if err != nil {
			return nil, err
		}
		if s.files = append(s.files, *file); place.Host != nil {
			s.layout = place.Host.layout
		} else {
			s.layout = sniff(file.After)
		}
		if err := s.layout.read(p, s, path); err != nil {
			return nil, err
		}
	}
	for i, e := range s.entries {
		s.entries[i].program = p.ledger.programOf(e.file, e.name, e.value)
	}
	if len(others) > 0 {
		s.dropShadowed()
	}
	return s, nil
}

// dropShadowed keeps one entry of each name, where a place has several files.
func (s *Source) dropShadowed() {
	var kept []entry
	for _, e := range s.entries {
		i := slices.IndexFunc(kept, func(k entry) bool { return k.name == e.name && k.file != e.file })
		if i < 0 {
			kept = append(kept, e)
			continue
		}
		shadowed := kept[i]
		if !isEntry(e.value) {
			e, shadowed = shadowed, e
		}
		if s.place.Host.mergesFiles {
			e.losses = append(e.losses, fmt.Sprintf("%s has more keys for it; join the two entries", shadowed.file))
			if shadowed.disabled() {
				e.off = `"enabled" in ` + shadowed.file
			}
		}
		kept[i] = e
	}
	s.entries = kept
}

func isForeign(e entry) bool { return e.program == "" }

// isManagerList reports whether the servers are the list that other DSH managers keep.
func (s *Source) isManagerList() bool {
	return slices.ContainsFunc(s.entries, func(e entry) bool { return e.row == nil && e.value.Get("serverName").Exists() })
}
