package dialect

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
)

// All has every host that we know by name.
var All = []*Host{DSH, claudeCode, claudeDesktop, codex, cursor, vscode, gemini, windsurf, zed, opencode, copilot, qwen, cline}

var (
	// DSH is DeepSeek Harness.
	DSH = &Host{
		Name: "dsh", Title: "DeepSeek Harness", WatchesConfig: true, MaxResultBytes: 9 << 20,
		User: func(d Dirs) []string { return []string{d.DSHHome + "/" + dshpatch.FileName} }, hasProfiles: true,
		managerLists: func(d Dirs) []string {
			return []string{d.DSHHome + "/mcp-servers.json", d.DSHHome + "/mcp-manage/servers.json"}
		},
		userSkills: func(d Dirs) string { return d.DSHHome + "/skills" },
		Layout:     config.PatchRows, TypeKey: "transport", stdioType: "stdio", HTTPType: "streamable-http",
		EnvKey: "env", cwdKey: "cwd", URLKey: "url", HeadersKey: "headers",
		TimeoutKey: "toolCallTimeoutMs", TimeoutUnit: time.Millisecond, SwitchKey: "disabled",
		strips: func(name string) bool {
			return strings.HasPrefix(strings.ToUpper(name), "DSH_") || containsAny(name, "KEY", "PASSWORD", "SECRET", "TOKEN")
		},
		script: func(name string) string {
			if name == "DSH_HOME" {
				return "dshHomePath()"
			}
			return "process.env." + name + " ?? ''" // A value that is not a string stops DSH from booting.
		},
	}
	claudeCode = &Host{
		Name: "claude-code", Title: "Claude Code",
		Capabilities: `{"roots":{"listChanged":true},"elicitation":{"form":{},"url":{}}}`,
		User:         func(d Dirs) []string { return []string{claudeState(d)} },
		userSkills:   func(d Dirs) string { return claudeHome(d) + "/skills" },
		project:      []string{".mcp.json"}, bareProject: true, searchesUpwards: true, localKey: "projects", projectSkills: ".claude/skills",
		Layout: config.JSONMap, key: "mcpServers", TypeKey: "type", stdioType: "stdio", HTTPType: "http", sseType: "sse",
		EnvKey: "env", URLKey: "url", HeadersKey: "headers",
		Reference: "${%s}", expands: expansion{braces: true, defaults: true, setLater: "CLAUDE_PROJECT_DIR"}, strips: none,
		settings: func(d Dirs, project string) []string {
			files := []string{claudeState(d), claudeHome(d) + "/settings.json", project + "/.claude/settings.json", project + "/.claude/settings.local.json"}
			for _, dir := range claudeManagedDirs(d) {
				files = append(files, dir+"/managed-settings.json", dir+"/managed-settings.d/*.json")
			}
			return files
		},
		toolPattern: `mcp__%s(__|$|\W)`, Approves: claudeApproves, obstacles: claudeObstacles,
	}
	claudeDesktop = &Host{
		Name: "claude-desktop", Title: "Claude Desktop", NeverRelists: true,
		BeforeEdit: "quit Claude Desktop before its config is edited, or it may overwrite the edit; if it was running, quit it fully and then run: mcpman doctor",
		User: func(d Dirs) []string {
			const file = "/Claude/claude_desktop_config.json"
			if d.os == "windows" { // The Store's build has a folder of its own.
				return []string{d.apps + file, d.localApps + "/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming" + file}
			}
			return []string{d.apps + file}
		},
		Layout: config.JSONMap, key: "mcpServers", EnvKey: "env",
		strips: allBut("HOME", "PATH", "USER", "LOGNAME", "SHELL"),
	}
	codex = &Host{
		Name: "codex", Title: "Codex", NeverRelists: true,
		Capabilities: `{"elicitation":{"form":{},"url":{}}}`,
		User:         func(d Dirs) []string { return []string{codexConfig(d)} },
		project:      []string{".codex/config.toml"}, searchesUpwards: true, userSkills: sharedSkills, projectSkills: agentsSkills,
		layers: func(d Dirs) []string {
			system := d.codexSystem()
			home := filepath.Dir(codexConfig(d))
			profiles := filesLike(filepath.Join(home, "*.config.toml")) // Codex lays one of these over the user's config with --profile.
			return append(profiles, system+"/config.toml", system+"/managed_config.toml", system+"/requirements.toml", home+"/managed_config.toml")
		},
		Layout: config.TOMLMap, key: "mcp_servers",
		EnvKey: "env", cwdKey: "cwd", URLKey: "url", HeadersKey: "http_headers",
		TokenKey: "bearer_token_env_var", headerVariablesKey: "env_http_headers",
		TimeoutKey: "tool_timeout_sec", TimeoutUnit: time.Second, SwitchKey: "enabled",
		includeKey: "enabled_tools", excludeKey: "disabled_tools", emptyIncludesNone: true,
		strips: allBut("HOME", "PATH", "USER", "LANG", "TERM", "LOGNAME", "SHELL", "LC_ALL", "TMPDIR", "TZ"), forwardKey: "env_vars",
		settings:    func(d Dirs, _ string) []string { return []string{codexConfig(d)} },
		toolPattern: `mcp__%s(__|$|\W)`, Approves: codexApproves,
	}
	cursor = &Host{
		Name: "cursor", Title: "Cursor", NeverRelists: true,
		User:    func(d Dirs) []string { return []string{d.home + "/.cursor/mcp.json"} },
		project: []string{".cursor/mcp.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		Layout: config.JSONMap, key: "mcpServers", EnvKey: "env", hasEnvFile: true, URLKey: "url", HeadersKey: "headers",
		Reference: "${env:%s}", expands: expansion{braces: true, defaults: true, prefixed: true, editor: true},
		strips: allBut("HOME", "PATH"), guessedStrips: true,
	}
	vscode = &Host{
		Name: "vscode", Title: "VS Code",
		User:    func(d Dirs) []string { return []string{d.apps + "/Code/User/mcp.json"} },
		project: []string{".vscode/mcp.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		Layout: config.JSONMap, key: "servers", TypeKey: "type", stdioType: "stdio", HTTPType: "http", sseType: "sse",
		EnvKey: "env", cwdKey: "cwd", URLKey: "url", HeadersKey: "headers",
		hasEnvFile: true, editsEnv: true, alsoReads: []string{"claude-code --scope project", "copilot"},
		Reference: "${env:%s}", expands: expansion{prefixed: true, editor: true}, strips: none,
	}
	gemini = &Host{
		Name: "gemini", Title: "Gemini CLI",
		Capabilities: `{"roots":{"listChanged":true}}`,
		User:         func(d Dirs) []string { return []string{geminiHome(d) + "/settings.json"} },
		project:      []string{".gemini/settings.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		Layout: config.JSONMap, key: "mcpServers", TypeKey: "type", HTTPType: "http", sseType: "sse",
		EnvKey: "env", cwdKey: "cwd", URLKey: "url", otherURLKey: "httpUrl", HeadersKey: "headers", TimeoutKey: "timeout", TimeoutUnit: time.Millisecond,
		includeKey: "includeTools", excludeKey: "excludeTools", OffList: []string{"mcp", "excluded"},
		Reference: "${%s}", expands: expansion{braces: true, defaults: true, bare: true, twiceInEnv: true},
		strips: func(name string) bool {
			return containsAny(name, "KEY", "TOKEN", "AUTH", "SECRET", "PASSW", "CRED", "PRIVATE", "CERT")
		},
		settings: func(d Dirs, project string) []string {
			home := geminiHome(d)
			return []string{
				home + "/settings.json", home + "/" + enablementFile, home + "/" + trustFile, home + "/policies/*.toml",
				d.system("gemini-cli", "GeminiCli") + "/settings.json", project + "/.gemini/settings.json", project + "/.gemini/policies/*.toml",
			}
		},
		toolPattern: `^(mcp_%s_|%[1]s__)`, Approves: geminiApproves,
	}
	windsurf = &Host{
		Name: "windsurf", Title: "Windsurf",
		User: func(d Dirs) []string {
			return []string{d.home + "/.codeium/windsurf/mcp_config.json", d.dotConfig + "/devin/mcp_config.json"}
		},
		project: []string{".devin/mcp_config.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		Layout: config.JSONMap, key: "mcpServers", EnvKey: "env", URLKey: "serverUrl", HeadersKey: "headers",
		excludeKey: "disabledTools", SwitchKey: "disabled",
		Reference: "${env:%s}", expands: expansion{braces: true, defaults: true, prefixed: true, editor: true},
		strips: allBut("HOME", "PATH"), guessedStrips: true,
	}
	zed = &Host{
		Name: "zed", Title: "Zed",
		User: func(d Dirs) []string {
			if d.os == "windows" {
				return []string{d.apps + "/Zed/settings.json"}
			}
			return []string{d.dotConfig + "/zed/settings.json"}
		},
		project: []string{".zed/settings.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		Layout: config.JSONMap, key: "context_servers", hasExtensions: true, usesShell: true, SwitchKey: "enabled",
		EnvKey: "env", URLKey: "url", HeadersKey: "headers", TimeoutKey: "timeout", TimeoutUnit: time.Second,
		strips: none, toolPattern: `^mcp:%s:`,
	}
	opencode = &Host{
		Name: "opencode", Title: "OpenCode",
		Capabilities: `{"roots":{}}`,
		User: func(d Dirs) []string {
			return []string{d.xdg + "/opencode/opencode.json", d.xdg + "/opencode/opencode.jsonc"}
		},
		project: []string{"opencode.json", "opencode.jsonc"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		mergesFiles: true, searchesUpwards: true,
		layers: func(d Dirs) []string {
			system := d.system("opencode", "opencode")
			return []string{os.Getenv("OPENCODE_CONFIG"), system + "/opencode.json", system + "/opencode.jsonc"}
		},
		Layout: config.JSONMap, key: "mcp", TypeKey: "type", stdioType: "local", HTTPType: "remote", commandIsList: true,
		EnvKey: "environment", URLKey: "url", HeadersKey: "headers", TimeoutKey: "timeout", TimeoutUnit: time.Millisecond, SwitchKey: "enabled",
		Reference: "{env:%s}", expands: expansion{inBraces: true, guessAlone: true}, strips: none,
		settings: func(d Dirs, project string) []string {
			return []string{d.xdg + "/opencode/opencode.json", d.xdg + "/opencode/opencode.jsonc", project + "/opencode.json", project + "/opencode.jsonc"}
		},
		toolPattern: `^%s[_*]`,
	}
	copilot = &Host{
		Name: "copilot", Title: "Copilot CLI",
		Capabilities: `{"sampling":{},"elicitation":{"form":{},"url":{}}}`,
		User:         func(d Dirs) []string { return []string{copilotHome(d) + "/mcp-config.json"} },
		project:      []string{".github/mcp.json", ".mcp.json"}, searchesUpwards: true, userSkills: sharedSkills, projectSkills: agentsSkills,
		Layout: config.JSONMap, key: "mcpServers", TypeKey: "type", stdioType: "stdio", HTTPType: "http", sseType: "sse",
		EnvKey: "env", cwdKey: "cwd", URLKey: "url", HeadersKey: "headers", TimeoutKey: "timeout", TimeoutUnit: time.Millisecond,
		includeKey: "tools", emptyIncludesNone: true,
		Reference: "${%s}", expands: expansion{braces: true, defaults: true, bare: true, ownEnvInArgs: true}, strips: none,
		settings: func(d Dirs, _ string) []string {
			return []string{copilotHome(d) + "/settings.json", copilotHome(d) + "/config.json"}
		},
		toolPattern: `^%s\(`,
	}
	qwen = &Host{
		Name: "qwen", Title: "Qwen Code",
		Capabilities: `{"roots":{},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}}}`,
		User:         func(d Dirs) []string { return []string{qwenHome(d) + "/settings.json"} },
		userSkills:   func(d Dirs) string { return qwenHome(d) + "/skills" },
		project:      []string{".qwen/settings.json"}, projectSkills: ".qwen/skills",
		Layout: config.JSONMap, key: "mcpServers", EnvKey: "env", cwdKey: "cwd", URLKey: "httpUrl", sseURLKey: "url", HeadersKey: "headers",
		TimeoutKey: "timeout", TimeoutUnit: time.Millisecond,
		includeKey: "includeTools", excludeKey: "excludeTools", OffList: []string{"mcp", "excluded"},
		Reference: "${%s}", expands: expansion{braces: true, bare: true}, strips: none,
		settings: func(d Dirs, project string) []string {
			return []string{qwenHome(d) + "/settings.json", project + "/.qwen/settings.json"}
		},
		toolPattern: `mcp__%s(__|$|\W)`,
	}
	cline = &Host{
		Name: "cline", Title: "Cline",
		User:   func(d Dirs) []string { return []string{clineConfig(d)} },
		Layout: config.JSONMap, key: "mcpServers", nestKey: "transport", TypeKey: "type", stdioType: "stdio", HTTPType: "streamableHttp", sseType: "sse",
		EnvKey: "env", cwdKey: "cwd", URLKey: "url", HeadersKey: "headers", SwitchKey: "disabled",
		TimeoutKey: "timeout", TimeoutUnit: time.Second,
		Reference: "${env:%s}", expands: expansion{prefixed: true, keepsPrefixed: true},
		strips: allBut("HOME", "PATH", "USER", "LOGNAME", "SHELL", "TERM"),
	}

	// Other is any host that reads a plain map of servers from a file that the user names.
	Other = &Host{
		Name: "other", Title: "your host",
		Layout: config.JSONMap, key: "mcpServers", EnvKey: "env", URLKey: "url", HeadersKey: "headers",
		expands: expansion{braces: true, defaults: true, prefixed: true, editor: true, guessAlone: true},
		strips:  allBut("HOME", "PATH"), guessedStrips: true,
	}
)

const agentsSkills = ".agents/skills"

func sharedSkills(d Dirs) string { return d.home + "/" + agentsSkills }
func claudeState(d Dirs) string  { return envOr("CLAUDE_CONFIG_DIR", d.home) + "/.claude.json" }
func claudeHome(d Dirs) string   { return envOr("CLAUDE_CONFIG_DIR", d.home+"/.claude") }
func codexConfig(d Dirs) string  { return envOr("CODEX_HOME", d.home+"/.codex") + "/config.toml" }
func geminiHome(d Dirs) string   { return envOr("GEMINI_CLI_HOME", d.home) + "/.gemini" }
func copilotHome(d Dirs) string  { return envOr("COPILOT_HOME", d.home+"/.copilot") }
func qwenHome(d Dirs) string     { return envOr("QWEN_HOME", d.home+"/.qwen") }

func clineConfig(d Dirs) string {
	data := envOr("CLINE_DATA_DIR", envOr("CLINE_DIR", d.home+"/.cline")+"/data")
	return absolute(d.Work, envOr("CLINE_MCP_SETTINGS_PATH", data+"/settings/cline_mcp_settings.json"))
}

func containsAny(name string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToUpper(name), word) })
}
