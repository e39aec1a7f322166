package hosts

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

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
		before := len(s.entries)
		if s.addEntries(list, spelled); s.dialect == nil && list.IsObject() && before == 0 && len(s.entries) > 0 {
			s.dialect = c.dialect
		}
	}
	if !found && (s.place.Host == nil || s.place.Host == claudeCode && s.place.Scope == Project) {
		s.addEntries(root, nil)
		// Claude Code's other settings have commands too, such as that of the status line.
		if !slices.ContainsFunc(s.entries, func(e entry) bool { return isEntry(e.value) && e.value.Get("type").Str != "command" }) {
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
