package hosts

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// A Source is the servers in one config.
type Source struct {
	Path string
	// Warnings are about what the file or the host holds besides.
	Warnings []string

	file    edit.Change
	format  format // nil for a patch file
	place   Place  // its Host is nil if no host is known to read the file
	dialect *Host  // whose variables and units the entries use; nil if that cannot be told
	entries []entry
}

// An entry is one server as its host has it.
type entry struct {
	name    string
	value   gjson.Result
	path    []string      // in a JSON or TOML file
	row     *effectiveRow // in a patch file
	off     bool          // switched off from outside the entry
	program string        // which of ours it is, if any
	losses  []string
}

// ReadPlace reads the servers in a host's config.
func ReadPlace(place Place) (*Source, error) {
	p, err := newPlan()
	if err != nil {
		return nil, err
	}
	s, err := p.read(place)
	if err != nil {
		return nil, err
	}
	d, err := currentDirs()
	for _, other := range place.Host.places(d) {
		if more, err := p.read(other); err == nil && other.String() != place.String() && more.foreign() > 0 {
			s.warnf("%s has more servers in %s; for those, run: mcpman import %s", place.Host.Title, other.path, other)
		}
	}
	for _, path := range place.paths {
		if path != place.path && exists(path) {
			s.warnf("%s may read %s too; for its servers, run: mcpman import %[2]q", place.Host.Title, path)
		}
	}
	for _, name := range []string{"mcp-servers.json", "mcp-manage/servers.json"} {
		if more, err := ReadFile(filepath.Join(d.dshHome, name)); place.Host == dsh && err == nil && more.isManagerList() {
			s.warnf("a DSH plugin keeps more servers in %s; for those, run: mcpman import %[1]q", more.Path)
		}
	}
	if s.file.Before == nil {
		return nil, errors.New(strings.Join(append([]string{fmt.Sprintf("%s has no config at %s", place.Host.Title, place.path)}, s.Warnings...), "\n"))
	}
	return s, err
}

// ReadFile reads the servers in a file of any host, whatever its name.
func ReadFile(path string) (*Source, error) {
	p, err := newPlan()
	if err != nil {
		return nil, err
	}
	d, err := currentDirs()
	if err != nil {
		return nil, err
	}
	path = absolute(d.work, path)
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	return p.read(placeOf(d, path))
}

// placeOf returns the place whose config is at path, or one without a host.
func placeOf(d dirs, path string) Place {
	for _, h := range all {
		places := h.places(d)
		for _, name := range h.project {
			if dir, ok := strings.CutSuffix(path, filepath.FromSlash("/"+name)); ok {
				places = append(places, Place{Host: h, Scope: Project, paths: []string{path}, dir: filepath.Clean(dir + "/")})
			}
		}
		for _, place := range places {
			if slices.ContainsFunc(place.paths, func(p string) bool { return p == path || SameFile(p, path) }) {
				place.path = path
				return place
			}
		}
	}
	return Place{path: path}
}

// SameFile reports whether two paths lead to one file that exists.
func SameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func (p *Plan) read(place Place) (*Source, error) {
	file, err := p.open(place.path)
	if err != nil {
		return nil, err
	}
	s := &Source{Path: file.Path, file: *file, place: place, dialect: place.Host}
	if place.Host != nil {
		s.format = place.Host.format
	} else {
		s.format = sniff(file.After)
	}
	if s.format == nil {
		err = s.readRows(p)
	} else {
		err = s.readEntries()
	}
	for i, e := range s.entries {
		s.entries[i].program = p.ledger.programOf(s.Path, e.name, e.value)
	}
	return s, err
}

// sniff tells the formats apart by how a text begins, and returns nil for a patch file.
func sniff(text []byte) format {
	start := text[splice.SkipComments(text, 0):]
	line := bytes.TrimSpace(start[:splice.NextLine(start, 0)])
	switch {
	case len(start) == 0 && bytes.Contains(text, []byte("#")), bytes.HasPrefix(start, []byte("-")), bytes.HasPrefix(start, []byte("%")):
		return nil
	case bytes.HasPrefix(start, []byte("[")):
		if inner := bytes.TrimSpace(line[1:]); len(inner) == 0 || inner[0] == '{' || inner[0] == ']' {
			return nil
		}
		return tomlFormat{}
	case len(start) > 0 && start[0] != '{' && start[0] != '/' && bytes.Contains(line, []byte("=")):
		return tomlFormat{}
	}
	return jsonFormat{}
}

func (s *Source) readRows(p *Plan) error {
	s.dialect = dsh
	own, err := p.openPatch(s.Path)
	files := []*patchFile{own}
	if err == nil && s.place.Profile != "" {
		files, err = p.openPatches(s.place.Profile) // The home's file may override a profile's row.
	}
	if err != nil {
		return err
	}
	for _, row := range effectiveRows(files) {
		if row.inserted.file.Path != s.Path || row.plugin != dshClient && row.serverName() == "" {
			continue
		}
		e := entry{name: row.serverName(), value: row.entry(), row: &row, off: row.disabled}
		for key, value := range gjson.ParseBytes(yamlToJSON(row.inserted.node, 1)).ForEach {
			if !slices.Contains([]string{"id", "name", "config", "disabled"}, key.Str) || key.Str == "disabled" && value.IsObject() {
				e.losses = append(e.losses, fmt.Sprintf("the row's %q has no counterpart", key.Str))
			}
		}
		if row.inserted.holder == nil || row.inserted.holder.holder != nil || row.plugin != dshClient {
			e.losses = append(e.losses, "the row belongs to a group or another plugin, whose settings are not carried over")
		}
		s.entries = append(s.entries, e)
	}
	return nil
}

// containers are the places where files keep their servers, with the host that each gives away.
var containers = []struct {
	path    []string
	dialect *Host
}{
	{[]string{"mcpServers"}, nil},
	{[]string{"mcp_servers"}, codex},
	{[]string{"context_servers"}, zed},
	{[]string{"servers"}, vscode},
	{[]string{"mcp", "servers"}, vscode},
	{[]string{"mcp.servers"}, vscode},
	{[]string{"settings", "mcp", "servers"}, vscode},
	{[]string{"customizations", "vscode", "mcp", "servers"}, vscode},
	{[]string{"mcp"}, opencode},
}

func (s *Source) readEntries() error {
	data, duplicates, err := s.format.read(s.file.After)
	if err != nil {
		return fmt.Errorf("%s: %w", s.Path, err)
	}
	root := gjson.ParseBytes(data)
	if !root.IsObject() {
		return fmt.Errorf("%s: the top level is not an object", s.Path)
	}
	if s.place.Scope == Local {
		path := []string{"projects", filepath.ToSlash(s.place.dir), "mcpServers"}
		list, spelled := descend(root, path)
		s.addEntries(list, spelled)
		return nil
	}
	found := false
	for _, c := range containers {
		list, spelled := descend(root, c.path)
		if !list.IsObject() && !list.IsArray() || isEntry(list) { // A bare map may have a server of this name.
			continue
		}
		found = true
		if s.addEntries(list, spelled); s.dialect == nil && list.IsObject() && len(s.entries) > 0 {
			s.dialect = c.dialect
		}
	}
	if !found && (s.place.Host == nil || s.place.Host == claudeCode && s.place.Scope == Project) {
		s.addEntries(root, nil)
		if !slices.ContainsFunc(s.entries, func(e entry) bool { return isEntry(e.value) }) {
			s.entries = nil
		}
	}
	s.readSurroundings(root, duplicates)
	if !found && len(s.entries) == 0 && s.place.Host == nil && len(s.Warnings) == 0 {
		return fmt.Errorf(`%s holds no MCP servers: expected "mcpServers", "servers", "mcp", "context_servers", "mcp_servers", or a map of servers`, s.Path)
	}
	return nil
}

func (s *Source) addEntries(list gjson.Result, path []string) {
	if !list.IsObject() && !list.IsArray() {
		return
	}
	mixed := len(path) == 0 || strings.EqualFold(path[len(path)-1], "mcp") // Here servers stand among settings.
	for key, value := range list.ForEach {
		name := key.String()
		switch {
		case list.IsArray():
			name = member(value, "serverName", "name", "id").String()
		case mixed && !isEntry(value) && !member(value, "type", "args", "enabled").Exists():
			continue
		case !value.IsObject() && strings.IndexAny(name, "_$/#") == 0: // A comment, where JSON has none.
			continue
		}
		s.entries = append(s.entries, entry{name: name, value: value, path: append(slices.Clip(path), key.String())})
	}
}

// readSurroundings notes what else in a file bears on its servers.
func (s *Source) readSurroundings(root gjson.Result, duplicates []jsonedit.Duplicate) {
	allowed, excluded := root.Get("mcp.allowed"), texts(root.Get("mcp.excluded"))
	names := texts(allowed)
	for i := range s.entries {
		e := &s.entries[i]
		e.off = slices.Contains(excluded, e.name) || len(names) > 0 && !slices.Contains(names, e.name)
		if s.dialect == nil && member(e.value, "httpUrl").Exists() {
			s.dialect = gemini
		}
		for _, d := range duplicates {
			if n := min(len(d.Path), len(e.path)); slices.Equal(d.Path[:n], e.path[:n]) {
				e.losses = append(e.losses, fmt.Sprintf("%s, and only the last was read; keep one of the two", d))
			}
		}
	}
	if len(root.Get("overrides").Map()) > 0 {
		s.warnf(`the "overrides" in %s change DSH's own rows, and are not carried over`, s.Path)
	}
	for dir, project := range root.Get("projects").ForEach {
		if len(project.Get("mcpServers").Map()) > 0 && (s.place.Host == nil || !SameFile(dir.Str, ".")) {
			s.warnf("%s has more servers for %s; in that folder, run: mcpman import claude-code --scope local", s.Path, dir.Str)
		}
	}
}

// descend follows keys in any letter case, and returns them as they are spelled.
func descend(value gjson.Result, path []string) (found gjson.Result, spelled []string) {
	for _, want := range path {
		found = gjson.Result{}
		name := want
		for key, child := range value.ForEach {
			if key.Str == want || !found.Exists() && strings.EqualFold(key.Str, want) {
				name, found = key.Str, child
			}
		}
		value, spelled = found, append(spelled, name)
	}
	return found, spelled
}

func isEntry(value gjson.Result) bool {
	return value.IsObject() && (target(value) != "" || target(member(value, "transport")) != "")
}

// foreign counts the entries that are not ours.
func (s *Source) foreign() (count int) {
	for _, e := range s.entries {
		if e.program == "" {
			count++
		}
	}
	return count
}

// isManagerList reports whether the servers are the list that other DSH managers keep.
func (s *Source) isManagerList() bool {
	return slices.ContainsFunc(s.entries, func(e entry) bool { return e.row == nil && e.value.Get("serverName").Exists() })
}

func (s *Source) warnf(format string, args ...any) {
	s.Warnings = append(s.Warnings, fmt.Sprintf(format, args...))
}
