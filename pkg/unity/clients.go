package unity

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// clientFiles are where the plugin writes its address for other MCP clients, inside a project.
var clientFiles = []string{
	".mcp.json", "mcp.json", "opencode.json", "UserSettings/mcp.json", ".codex/config.toml", ".cursor/mcp.json",
	".gemini/settings.json", ".junie/mcp/mcp.json", ".kilocode/mcp.json", ".roo/mcp.json", ".vs/mcp.json", ".vscode/mcp.json",
}

// userClientFiles are those outside it, which every project shares.
func userClientFiles() (files []string) {
	if home, err := os.UserHomeDir(); err == nil {
		files = append(files, filepath.Join(home, ".copilot/mcp-config.json"), filepath.Join(home, ".gemini/config/mcp_config.json"))
	}
	if dir, err := os.UserConfigDir(); err == nil {
		files = append(files, filepath.Join(dir, "Claude/claude_desktop_config.json"),
			filepath.Join(dir, "Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json"))
	}
	return files
}

// staleClients describes the entries that do not lead to the port: the plugin's own in the project,
// and any that names one of the project's former ports.
func (p Project) staleClients(port int, former ...int) (stale []string) {
	for _, name := range append(slices.Clone(clientFiles), userClientFiles()...) {
		inProject := !filepath.IsAbs(name)
		servers, err := readServers(p.clientPath(name))
		if err != nil && inProject {
			stale = append(stale, fmt.Sprintf("%s cannot be read (%v)", name, err))
		}
		for _, server := range slices.Sorted(maps.Keys(servers)) {
			named, plugins := entryPort(servers[server]), inProject && isPluginEntry(server)
			if inCloud(servers[server]) {
				if plugins {
					stale = append(stale, name+" names the vendor's cloud, which the Editor does not connect to outside Cloud mode")
				}
			} else if named != 0 && named != port && (plugins || slices.Contains(former, named)) {
				stale = append(stale, fmt.Sprintf("%s names port %d", name, named))
			}
		}
	}
	const overrideFile = ".ai-game-dev/project.json" // It decides what the plugin writes next time.
	text, _ := userfile.Read(p.path(overrideFile))
	if override := int(gjson.GetBytes(text, "portOverride").Int()); override != 0 && override != port {
		stale = append(stale, fmt.Sprintf("%s has portOverride %d", overrideFile, override))
	}
	return stale
}

func isPluginEntry(name string) bool { return name == "ai-game-developer" || name == "Unity-MCP" }

// pluginEntries describes the entries that the plugin has written for other clients, unless they are switched off.
func (p Project) pluginEntries() (entries []string) {
	for _, name := range append(slices.Clone(clientFiles), userClientFiles()...) {
		servers, _ := readServers(p.clientPath(name)) // staleClients reports a file that cannot be read.
		for _, server := range slices.Sorted(maps.Keys(servers)) {
			off := servers[server].Get("disabled").Bool() || servers[server].Get("enabled").Type == gjson.False
			if isPluginEntry(server) && !off {
				entries = append(entries, name+" has the plugin's own entry, "+server)
			}
		}
	}
	return entries
}

func (p Project) clientPath(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return p.path(name)
}

func readServers(path string) (map[string]gjson.Result, error) {
	if !exists(path) {
		return nil, nil
	}
	text, err := userfile.Read(path)
	if err == nil && filepath.Ext(path) == ".toml" {
		var tables map[string]any
		if err = toml.Unmarshal(text, &tables); err == nil {
			text, err = jsonedit.Marshal(tables)
		}
	}
	if err != nil {
		return nil, err
	}
	doc, err := jsonedit.Parse(text)
	if err != nil {
		return nil, err
	}
	servers := map[string]gjson.Result{}
	for _, container := range gjson.GetManyBytes(doc.JSON, "mcpServers", "servers", "mcp", "mcp_servers") {
		maps.Copy(servers, container.Map())
	}
	return servers, nil
}

// entryURL returns the address in an entry, or nil.
func entryURL(entry gjson.Result) *url.URL {
	u, _ := parseHTTP(cmp.Or(entry.Get("url").Str, entry.Get("serverUrl").Str, entry.Get("httpUrl").Str))
	return u
}

func inCloud(entry gjson.Result) bool {
	u := entryURL(entry)
	return u != nil && strings.HasSuffix("."+strings.ToLower(u.Hostname()), ".ai-game.dev")
}

// entryPort returns the port in an entry's URL or among its arguments, or 0.
func entryPort(entry gjson.Result) int {
	if u := entryURL(entry); u != nil {
		return portOf(u)
	}
	for _, arg := range append(entry.Get("args").Array(), entry.Get("command").Array()...) {
		if value, found := strings.CutPrefix(strings.TrimLeft(arg.Str, "-"), "port="); found {
			port, _ := strconv.Atoi(value)
			return port
		}
	}
	return 0
}
