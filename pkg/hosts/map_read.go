package hosts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// A mapLayout keeps entries by name in an object of a JSON or TOML file.
type mapLayout struct{ format format }

var (
	jsonMap = mapLayout{jsonFormat{}}
	tomlMap = mapLayout{tomlFormat{}}
)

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

// withContainersOnly returns the top level of a file without the keys that lead to no container.
func withContainersOnly(root gjson.Result) gjson.Result {
	kept := nothing
	for key, value := range root.ForEach {
		for _, c := range containers {
			if strings.EqualFold(key.Str, c.path[0]) {
				kept = with(kept, value, key.Str)
			}
		}
	}
	return kept
}

func (l mapLayout) read(p *Plan, s *Source, path string) error {
	doc, err := p.parse(path, l.format)
	if err != nil {
		return err
	}
	if !doc.root.IsObject() {
		return fmt.Errorf("%s: the top level is not an object", path)
	}
	var entries []entry
	if s.place.Scope == Local {
		entries = entriesIn(descend(doc.root, s.container))
	} else if entries, err = s.findEntries(doc); err != nil {
		return err
	}
	for _, e := range entries {
		e.file, e.losses = path, ambiguities(e, doc.duplicates)
		if s.dialect == nil && member(e.value, "httpUrl").Exists() {
			s.dialect = gemini
		}
		s.entries = append(s.entries, e)
	}
	s.roots = append(s.roots, settingsFile{path, doc.root})
	return nil
}

// findEntries looks under every host's key for servers, and failing that takes the file for a bare map of them.
func (s *Source) findEntries(doc document) ([]entry, error) {
	root := doc.root
	var entries []entry
	found := false
	for _, c := range containers {
		list, spelled := descend(doc.servers, c.path)
		if !list.IsObject() && !list.IsArray() || isEntry(list) { // A bare map may have a server of this name.
			continue
		}
		more := entriesIn(list, spelled)
		if s.dialect == nil && list.IsObject() && len(entries) == 0 && len(more) > 0 {
			s.dialect = c.dialect
		}
		found, entries = true, append(entries, more...)
	}
	h := s.place.Host
	if mayBeBare := h == nil || h.bareProject && s.place.Scope == Project; found || !mayBeBare {
		return entries, nil
	}
	entries = entriesIn(root, nil)
	// Claude Code's other settings have commands too, such as that of the status line.
	if slices.ContainsFunc(entries, func(e entry) bool { return isEntry(e.value) && e.value.Get("type").Str != "command" }) {
		s.container = nil
		return entries, nil
	}
	if h == nil && len(surroundings(s.Path, root, "")) == 0 {
		return nil, fmt.Errorf(`%s holds no MCP servers: expected "mcpServers", "servers", "mcp", "context_servers", "mcp_servers", or a map of servers`, s.Path)
	}
	return nil, nil
}

func entriesIn(list gjson.Result, path []string) []entry {
	if !list.IsObject() && !list.IsArray() {
		return nil
	}
	var entries []entry
	mixed := len(path) == 0 || strings.EqualFold(path[len(path)-1], "mcp") // Here servers stand among settings.
	for key, value := range list.ForEach {
		name := key.String()
		switch {
		case list.IsArray():
			name = member(value, "serverName", "name", "id").String()
		case mixed && !isEntry(value) && !member(value, "type", "args", "enabled").Exists():
			continue
		case !value.IsObject() && isComment(name):
			continue
		}
		entries = append(entries, entry{name: name, value: value, path: append(slices.Clip(path), key.String())})
	}
	return entries
}

// isComment reports whether a key is one that people use for a comment, which JSON lacks.
func isComment(key string) bool { return strings.IndexAny(key, "_$/#") == 0 }

// ambiguities describes the keys that stand twice in the entry, or on the way to it.
func ambiguities(e entry, duplicates []jsonedit.Duplicate) (losses []string) {
	for _, d := range duplicates {
		if n := min(len(d.Path), len(e.path)); slices.Equal(d.Path[:n], e.path[:n]) {
			losses = append(losses, fmt.Sprintf("%s, and only the last was read; keep one of the two", d))
		}
	}
	return losses
}

// surroundings tells of what else a file holds that bears on servers. The servers of one project are left out.
func surroundings(path string, root gjson.Result, project string) (warnings []string) {
	if len(root.Get("overrides").Map()) > 0 {
		warnings = append(warnings, fmt.Sprintf(`the "overrides" in %s change DSH's own rows, and are not carried over`, path))
	}
	for dir, settings := range root.Get("projects").ForEach {
		if len(settings.Get("mcpServers").Map()) > 0 && !SameFile(dir.Str, project) {
			warnings = append(warnings, fmt.Sprintf("%s has more servers for %s; in that folder, run %s", path, dir.Str, adoptOrImport("claude-code --scope local")))
		}
	}
	return warnings
}

// descend follows keys in any letter case, and returns them as they are spelled.
func descend(value gjson.Result, path []string) (found gjson.Result, spelled []string) {
	for _, key := range path {
		key, value = jsonedit.Member(value, key)
		spelled = append(spelled, key)
	}
	return value, spelled
}

func isEntry(value gjson.Result) bool { return value.IsObject() && target(value) != "" }
