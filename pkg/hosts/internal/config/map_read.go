package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// containers are the places where files keep their servers, with the host that each gives away.
var containers = []struct {
	path []string
	host string
}{
	{[]string{"mcpServers"}, ""},
	{[]string{"mcp_servers"}, "codex"},
	{[]string{"context_servers"}, "zed"},
	{[]string{"servers"}, "vscode"},
	{[]string{"mcp", "servers"}, "vscode"},
	{[]string{"mcp.servers"}, "vscode"},
	{[]string{"settings", "mcp", "servers"}, "vscode"},
	{[]string{"customizations", "vscode", "mcp", "servers"}, "vscode"},
	{[]string{"mcp"}, "opencode"},
}

// withContainersOnly returns the top level of a file without the keys that lead to no container.
func withContainersOnly(root gjson.Result) gjson.Result {
	kept := Nothing
	for key, value := range root.ForEach {
		for _, c := range containers {
			if strings.EqualFold(key.Str, c.path[0]) {
				kept = With(kept, value, key.Str)
			}
		}
	}
	return kept
}

func (f *Files) readMap(c *Config, path string) error {
	doc, err := f.Parse(path, c.Layout)
	if err != nil {
		return err
	}
	if !doc.Root.IsObject() {
		return fmt.Errorf("%s: the top level is not an object", path)
	}
	var entries []Entry
	if c.OnlyContainer {
		entries = EntriesIn(descend(doc.Root, c.Container))
	} else {
		entries = c.findEntries(doc)
	}
	for _, e := range entries {
		e.File, e.Losses = path, ambiguities(e, doc.duplicates)
		if c.WrittenFor == "" && Member(e.Value, "httpUrl").Exists() {
			c.WrittenFor = "gemini"
		}
		c.Entries = append(c.Entries, e)
	}
	c.Roots = append(c.Roots, SettingsFile{path, doc.Root})
	return nil
}

// findEntries looks under every host's key for servers, and failing that takes the file for a bare map of them.
func (c *Config) findEntries(doc Document) []Entry {
	root := doc.Root
	var entries []Entry
	found := false
	for _, container := range containers {
		list, spelled := descend(doc.servers, container.path)
		if !list.IsObject() && !list.IsArray() || IsEntry(list) { // A bare map may have a server of this name.
			continue
		}
		more := EntriesIn(list, spelled)
		if c.WrittenFor == "" && list.IsObject() && len(entries) == 0 && len(more) > 0 {
			c.WrittenFor = container.host
		}
		found, entries = true, append(entries, more...)
	}
	if found || !c.MayBeBare {
		c.Found = c.Found || found
		return entries
	}
	entries = EntriesIn(root, nil)
	// Claude Code's other settings have commands too, such as that of the status line.
	if slices.ContainsFunc(entries, func(e Entry) bool { return IsEntry(e.Value) && e.Value.Get("type").Str != "command" }) {
		c.Found, c.Container = true, nil
		return entries
	}
	return nil
}

// EntriesIn returns the entries in an object or a list, which is at path in its file.
func EntriesIn(list gjson.Result, path []string) []Entry {
	if !list.IsObject() && !list.IsArray() {
		return nil
	}
	var entries []Entry
	mixed := len(path) == 0 || strings.EqualFold(path[len(path)-1], "mcp") // Here servers stand among settings.
	for key, value := range list.ForEach {
		name := key.String()
		switch {
		case list.IsArray():
			name = Member(value, "serverName", "name", "id").String()
		case mixed && !IsEntry(value) && !Member(value, "type", "args", "enabled").Exists():
			continue
		case !value.IsObject() && IsComment(name):
			continue
		}
		entries = append(entries, Entry{Name: name, Value: value, path: append(slices.Clip(path), key.String())})
	}
	return entries
}

// ambiguities describes the keys that stand twice in the entry, or on the way to it.
func ambiguities(e Entry, duplicates []jsonedit.Duplicate) (losses []string) {
	for _, d := range duplicates {
		if n := min(len(d.Path), len(e.path)); slices.Equal(d.Path[:n], e.path[:n]) {
			losses = append(losses, fmt.Sprintf("%s, and only the last was read; keep one of the two", d))
		}
	}
	return losses
}

// descend follows keys in any letter case, and returns them as they are spelled.
func descend(value gjson.Result, path []string) (found gjson.Result, spelled []string) {
	for _, key := range path {
		key, value = jsonedit.Member(value, key)
		spelled = append(spelled, key)
	}
	return value, spelled
}
