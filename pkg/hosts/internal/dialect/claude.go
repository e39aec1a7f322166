package dialect

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
)

// This file reads what Claude Code combines with the user's servers: an administrator's servers, and those of plugins.

// claudeManagedDirs returns the folders of an administrator's settings. On Windows, newer releases have moved to the second.
func claudeManagedDirs(d Dirs) []string {
	dirs := []string{d.system("claude-code", "ClaudeCode")}
	if d.os == "windows" {
		dirs = append(dirs, envOr("ProgramFiles", `C:\Program Files`)+"/ClaudeCode")
	}
	return dirs
}

func claudeObstacles(r Reader, d Dirs, settings []config.SettingsFile) func(Entry) string {
	for _, dir := range claudeManagedDirs(d) {
		if path := filepath.Join(dir, "managed-mcp.json"); config.Exists(path) {
			return func(Entry) string { return "Claude Code runs only the servers in " + path }
		}
	}
	plugins := pluginReader{files: r.Files, byTarget: map[string]string{}}
	plugins.readInstalled(filepath.Join(claudeHome(d), "plugins"), settings)
	return func(e Entry) string {
		if fault := claudeFault(e.Value); fault != "" {
			return "Claude Code skips it, because " + fault
		}
		if plugin := plugins.byTarget[expandedTarget(e.Value, "")]; plugin != "" {
			return fmt.Sprintf("the plugin %s has the same server, which Claude Code leaves out only while this entry has that command or URL", plugin)
		}
		return ""
	}
}

// claudeFault says why Claude Code takes an entry for invalid, or returns "". The registry is more lenient,
// so adopting such an entry would start a server that the host has never run.
func claudeFault(entry gjson.Result) string {
	if entry.Get("url").Exists() && !entry.Get("command").Exists() && !entry.Get("type").Exists() {
		return `it has a "url" and no "type"`
	}
	for _, key := range []string{"command", "args", "env", "headers"} {
		value := entry.Get(key)
		isText := value.Type == gjson.String
		if key != "command" {
			isText = value.Type == gjson.JSON
			for _, element := range value.ForEach {
				isText = isText && element.Type == gjson.String
			}
		}
		if value.Exists() && !isText {
			return fmt.Sprintf("%q has a value that is not a string", key)
		}
	}
	return ""
}

// expandedTarget returns an entry's command line or URL as Claude Code compares them, with its variables filled in.
func expandedTarget(entry gjson.Result, pluginRoot string) string {
	return syntax().reference.ReplaceAllStringFunc(config.Target(entry), func(found string) string {
		name, fallback, hasDefault := strings.Cut(found[len("${"):len(found)-1], ":-")
		switch value, isSet := os.LookupEnv(name); {
		case name == "CLAUDE_PLUGIN_ROOT" && pluginRoot != "":
			return pluginRoot
		case isSet:
			return value
		case hasDefault:
			return fallback
		}
		return found
	})
}

// A pluginReader gathers the servers of Claude Code's plugins. It passes over files that cannot be read, as the host does.
type pluginReader struct {
	files *config.Files
	// byTarget has the name of a plugin for each command line or URL.
	byTarget map[string]string
}

func (p pluginReader) json(path ...string) gjson.Result {
	doc, _ := p.files.Parse(filepath.Join(path...), config.JSONMap)
	return doc.Root
}

// readInstalled reads the plugins that are installed in dir or are enabled, unless they are switched off everywhere.
func (p pluginReader) readInstalled(dir string, settings []config.SettingsFile) {
	enabled, marketplaces := map[string]bool{}, map[string]string{}
	for _, file := range settings {
		for id, on := range file.Root.Get("enabledPlugins").ForEach {
			enabled[id.Str] = enabled[id.Str] || on.Type != gjson.False
		}
		for name, marketplace := range file.Root.Get("extraKnownMarketplaces").ForEach {
			marketplaces[name.Str] = marketplace.Get("source.path").Str
		}
	}
	for name, marketplace := range p.json(dir, "known_marketplaces.json").ForEach {
		marketplaces[name.Str] = marketplace.Get("installLocation").Str
	}
	for id, installations := range p.json(dir, "installed_plugins.json").Get("plugins").ForEach {
		if on, isDecided := enabled[id.Str]; on || !isDecided {
			for _, installation := range installations.Array() {
				p.readPlugin(id.Str, installation.Get("installPath").Str)
			}
		}
	}
	// A marketplace can define a plugin's servers itself, and a plugin of a local marketplace runs from there.
	for id, on := range enabled {
		name, from, _ := strings.Cut(id, "@")
		if !on || marketplaces[from] == "" {
			continue
		}
		for _, listed := range p.json(marketplaces[from], ".claude-plugin", "marketplace.json").Get("plugins").Array() {
			if listed.Get("name").Str == name {
				root := filepath.Join(marketplaces[from], listed.Get("source").Str)
				p.readPlugin(id, root)
				p.readServers(id, root, listed.Get("mcpServers"))
			}
		}
	}
}

func (p pluginReader) readPlugin(id, root string) {
	if root != "" {
		p.readServers(id, root, config.ValueOf(".mcp.json"))
		p.readServers(id, root, p.json(root, ".claude-plugin", "plugin.json").Get("mcpServers"))
	}
}

// readServers reads a plugin's "mcpServers", which is a map of servers, the path of a file with one, or a list of those.
func (p pluginReader) readServers(id, root string, value gjson.Result) {
	for _, servers := range value.Array() {
		if servers.Type == gjson.String {
			servers = p.json(root, servers.Str)
		}
		if inner := servers.Get("mcpServers"); inner.IsObject() {
			servers = inner
		}
		for _, entry := range servers.ForEach {
			if config.IsEntry(entry) {
				p.byTarget[expandedTarget(entry, root)] = id
			}
		}
	}
}
