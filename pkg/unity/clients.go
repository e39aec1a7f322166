package unity

import (
	"fmt"
	"maps"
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
		path, inProject := name, !filepath.IsAbs(name)
		if inProject {
			path = p.path(name)
		}
		servers, err := readServers(path)
		if err != nil && inProject {
			stale = append(stale, fmt.Sprintf("%s cannot be read (%v)", name, err))
		}
		for _, server := range slices.Sorted(maps.Keys(servers)) {
			named := entryPort(servers[server])
			plugins := inProject && (server == "ai-game-developer" || server == "Unity-MCP")
			if named != 0 && named != port && (plugins || slices.Contains(former, named)) {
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

// entryPort returns the port in an entry's URL or among its arguments, or 0.
func entryPort(entry gjson.Result) int {
	for _, key := range []string{"url", "serverUrl", "httpUrl"} {
		if u, err := parseHTTP(entry.Get(key).Str); err == nil {
			return portOf(u)
		}
	}
	for _, arg := range append(entry.Get("args").Array(), entry.Get("command").Array()...) {
		if value, found := strings.CutPrefix(strings.TrimLeft(arg.Str, "-"), "port="); found {
			port, _ := strconv.Atoi(value)
			return port
		}
	}
	return 0
}
