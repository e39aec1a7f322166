// Package hosts knows the programs that run MCP servers: where each keeps its configuration and
// skills, and in what shape.
//
// [Connect] and [Disconnect] plan the edits that add a bridge to a host and take it out again,
// a [Source] translates a host's servers for the registry, and [Diagnose] checks the connected hosts.
package hosts

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/phrase"
)

// A Host is a program that runs MCP servers for a model.
type Host struct {
	Name  string // as typed in commands
	Title string // as its maker writes it
	// NeverRelists says that the host does not see a tool that is added in mid-conversation.
	NeverRelists bool
	// MaxResultBytes, unless 0, is the largest result that its connection survives.
	MaxResultBytes int

	// Configs and skills. Of several configs, the first is the default and the last that is in use wins.
	user          func(dirs) []string
	project       []string
	userSkills    func(dirs) string
	projectSkills string
	needsTrust    bool // it reads a project's config only once the user has allowed it

	// The shape of an entry.
	format              format
	key                 string // of the object that holds the entries
	typeKey             string
	stdioType, httpType string
	commandIsList       bool
	envKey              string
	urlKey, headersKey  string // no urlKey, no HTTP
	timeoutKey          string
	timeoutUnit         time.Duration

	// reference is how an entry names a variable, with %s for the name; "" if it cannot.
	reference string
	// strips reports whether a server is started without this variable unless its entry forwards it.
	strips func(name string) bool
}

var (
	dsh = &Host{
		Name: "dsh", Title: "DeepSeek Harness", MaxResultBytes: 9 << 20,
		userSkills: func(d dirs) string { return d.dshHome + "/skills" },
		typeKey:    "transport", stdioType: "stdio", httpType: "streamable-http",
		envKey: "env", urlKey: "url", headersKey: "headers", timeoutKey: "toolCallTimeoutMs", timeoutUnit: time.Millisecond,
		strips: func(name string) bool {
			return strings.HasPrefix(strings.ToUpper(name), "DSH_") || containsAny(name, "KEY", "PASSWORD", "SECRET", "TOKEN")
		},
	}
	claudeCode = &Host{
		Name: "claude-code", Title: "Claude Code",
		user:       func(d dirs) []string { return []string{envOr("CLAUDE_CONFIG_DIR", d.home) + "/.claude.json"} },
		userSkills: func(d dirs) string { return envOr("CLAUDE_CONFIG_DIR", d.home+"/.claude") + "/skills" },
		project:    []string{".mcp.json"}, projectSkills: ".claude/skills", needsTrust: true,
		format: jsonFormat{}, key: "mcpServers", typeKey: "type", stdioType: "stdio", httpType: "http",
		envKey: "env", urlKey: "url", headersKey: "headers",
		reference: "${%s}", strips: none,
	}
	claudeDesktop = &Host{
		Name: "claude-desktop", Title: "Claude Desktop", NeverRelists: true,
		user: func(d dirs) []string {
			const file = "/Claude/claude_desktop_config.json"
			if d.os == "windows" { // The Store's build has a folder of its own.
				return []string{d.apps + file, d.localApps + "/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming" + file}
			}
			return []string{d.apps + file}
		},
		format: jsonFormat{}, key: "mcpServers", envKey: "env",
		strips: allBut("HOME", "PATH", "USER", "LOGNAME", "SHELL", "USERPROFILE", "APPDATA", "LOCALAPPDATA"),
	}
	codex = &Host{
		Name: "codex", Title: "Codex", NeverRelists: true,
		user:    func(d dirs) []string { return []string{envOr("CODEX_HOME", d.home+"/.codex") + "/config.toml"} },
		project: []string{".codex/config.toml"}, userSkills: sharedSkills, projectSkills: agentsSkills, needsTrust: true,
		format: tomlFormat{}, key: "mcp_servers",
		envKey: "env", urlKey: "url", headersKey: "http_headers", timeoutKey: "tool_timeout_sec", timeoutUnit: time.Second,
		strips: allBut("HOME", "PATH", "USER", "LANG", "TERM", "LOGNAME", "SHELL", "LC_ALL", "TMPDIR", "TZ"),
	}
	cursor = &Host{
		Name: "cursor", Title: "Cursor", NeverRelists: true,
		user:    func(d dirs) []string { return []string{d.home + "/.cursor/mcp.json"} },
		project: []string{".cursor/mcp.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		format: jsonFormat{}, key: "mcpServers", envKey: "env", urlKey: "url", headersKey: "headers",
		reference: "${env:%s}", strips: allBut("HOME", "PATH"), // It does not say what it passes.
	}
	vscode = &Host{
		Name: "vscode", Title: "VS Code",
		user:    func(d dirs) []string { return []string{d.apps + "/Code/User/mcp.json"} },
		project: []string{".vscode/mcp.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		format: jsonFormat{}, key: "servers", typeKey: "type", stdioType: "stdio", httpType: "http",
		envKey: "env", urlKey: "url", headersKey: "headers",
		reference: "${env:%s}", strips: none,
	}
	gemini = &Host{
		Name: "gemini", Title: "Gemini CLI",
		user:    func(d dirs) []string { return []string{d.home + "/.gemini/settings.json"} },
		project: []string{".gemini/settings.json"}, userSkills: sharedSkills, projectSkills: agentsSkills, needsTrust: true,
		format: jsonFormat{}, key: "mcpServers", typeKey: "type", httpType: "http",
		envKey: "env", urlKey: "url", headersKey: "headers", timeoutKey: "timeout", timeoutUnit: time.Millisecond,
		reference: "${%s}", strips: func(name string) bool {
			return containsAny(name, "KEY", "TOKEN", "AUTH", "SECRET", "PASSW", "CRED")
		},
	}
	windsurf = &Host{
		Name: "windsurf", Title: "Windsurf",
		user: func(d dirs) []string {
			return []string{d.home + "/.codeium/windsurf/mcp_config.json", d.dotConfig + "/devin/mcp_config.json"}
		},
		project: []string{".devin/mcp_config.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		format: jsonFormat{}, key: "mcpServers", envKey: "env", urlKey: "serverUrl", headersKey: "headers",
		reference: "${env:%s}", strips: allBut("HOME", "PATH"), // It does not say what it passes.
	}
	zed = &Host{
		Name: "zed", Title: "Zed",
		user: func(d dirs) []string {
			if d.os == "windows" {
				return []string{d.apps + "/Zed/settings.json"}
			}
			return []string{d.dotConfig + "/zed/settings.json"}
		},
		project: []string{".zed/settings.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		format: jsonFormat{}, key: "context_servers",
		envKey: "env", urlKey: "url", headersKey: "headers", timeoutKey: "timeout", timeoutUnit: time.Second,
		strips: none,
	}
	opencode = &Host{
		Name: "opencode", Title: "OpenCode",
		user: func(d dirs) []string {
			return []string{d.xdg + "/opencode/opencode.json", d.xdg + "/opencode/opencode.jsonc"}
		},
		project: []string{"opencode.json", "opencode.jsonc"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		format: jsonFormat{}, key: "mcp", typeKey: "type", stdioType: "local", httpType: "remote", commandIsList: true,
		envKey: "environment", urlKey: "url", headersKey: "headers", timeoutKey: "timeout", timeoutUnit: time.Millisecond,
		reference: "{env:%s}", strips: none,
	}

	all = []*Host{dsh, claudeCode, claudeDesktop, codex, cursor, vscode, gemini, windsurf, zed, opencode}
)

const agentsSkills = ".agents/skills"

func sharedSkills(d dirs) string { return d.home + "/" + agentsSkills }

func none(string) bool { return false }

func allBut(kept ...string) func(string) bool {
	return func(name string) bool { return !slices.Contains(kept, name) }
}

func containsAny(name string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToUpper(name), word) })
}

// Names returns the name of every host.
func Names() []string {
	names := make([]string, len(all))
	for i, h := range all {
		names[i] = h.Name
	}
	return names
}

// Find returns the host with this name or title, in any letter case.
func Find(name string) (*Host, error) {
	for _, h := range all {
		if strings.EqualFold(name, h.Name) || strings.EqualFold(strings.ReplaceAll(name, "-", " "), h.Title) {
			return h, nil
		}
	}
	return nil, fmt.Errorf("unknown host %q%s; the hosts are %s", name, phrase.Hint(name, Names()), strings.Join(Names(), ", "))
}
