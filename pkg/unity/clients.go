package unity

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// clientFiles are where the plugin writes its address for other MCP clients, inside a project.
var clientFiles = []string{
	".mcp.json", "mcp.json", "opencode.json", "UserSettings/mcp.json", ".codex/config.toml", ".cursor/mcp.json",
	".gemini/settings.json", ".junie/mcp/mcp.json", ".kilocode/mcp.json", ".roo/mcp.json", ".vs/mcp.json", ".vscode/mcp.json",
}

// userClientFiles returns the MCP client configs outside any project to which the plugin writes its address.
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

// staleClients describes the entries in other clients' configs that do not point to the project's server. That server
// is at the given port of this machine, or at the config's host. It checks the entries that the plugin wrote in the
// project, and any entry that names a port which the project used before.
func (c config) staleClients(port int) (stale []string) {
	p, formerPorts := c.project, []int{c.port(), c.derivedPort()}
	ownHost, _ := c.host() // Check reports a host that is no address.
	for _, name := range append(slices.Clone(clientFiles), userClientFiles()...) {
		inProject := !filepath.IsAbs(name)
		entries, err := hosts.SummarizeFile(p.clientPath(name))
		if err != nil && inProject {
			stale = append(stale, fmt.Sprintf("%s cannot be read (%v)", name, err))
		}
		for _, entry := range entries {
			isPlugins := inProject && isPluginEntry(entry.Name)
			u, _ := parseHTTP(entry.URL) // An entry that starts a command has no URL.
			switch named := entryPort(u, entry.Command); {
			case u == nil || isLoopback(u):
				if named != 0 && named != port && (isPlugins || slices.Contains(formerPorts, named)) {
					stale = append(stale, fmt.Sprintf("%s names port %d", name, named))
				}
			case !isPlugins, ownHost != nil && strings.EqualFold(u.Host, ownHost.Host) && named == port:
			case strings.HasSuffix("."+strings.ToLower(u.Hostname()), ".ai-game.dev"):
				stale = append(stale, name+" names the vendor's cloud, which the Editor does not connect to outside Cloud mode")
			default:
				stale = append(stale, fmt.Sprintf("%s names a server on another machine, %s, which this project's Editor does not connect to", name, u.Host))
			}
		}
	}
	const overrideFile = ".ai-game-dev/project.json" // This file decides what the plugin writes next time.
	text, _ := userfile.Read(p.path(overrideFile))
	if override := int(gjson.GetBytes(text, "portOverride").Int()); override != 0 && override != port {
		stale = append(stale, fmt.Sprintf("%s has portOverride %d", overrideFile, override))
	}
	return stale
}

func isPluginEntry(name string) bool { return name == "ai-game-developer" || name == "Unity-MCP" }

// pluginEntries describes the entries that the plugin has written for other clients, unless they are switched off.
func (p Project) pluginEntries() (found []string) {
	for _, name := range append(slices.Clone(clientFiles), userClientFiles()...) {
		entries, _ := hosts.SummarizeFile(p.clientPath(name)) // staleClients reports a file that cannot be read.
		for _, entry := range entries {
			if isPluginEntry(entry.Name) && !entry.Disabled {
				found = append(found, name+" has the plugin's own entry, "+entry.Name)
			}
		}
	}
	return found
}

func (p Project) clientPath(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return p.path(name)
}

// entryPort returns the port in an entry's URL or, if that is nil, in its command. It returns 0 if there is none.
func entryPort(u *url.URL, command []string) int {
	if u != nil {
		return portOf(u)
	}
	for _, arg := range command {
		if value, found := strings.CutPrefix(strings.TrimLeft(arg, "-"), "port="); found {
			port, _ := strconv.Atoi(value)
			return port
		}
	}
	return 0
}
