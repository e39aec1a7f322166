package hosts

import (
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
)

var all = []*Host{dsh, claudeCode, claudeDesktop, codex, cursor, vscode, gemini, windsurf, zed, opencode, copilot, qwen, cline}

var (
	dsh = &Host{
		Name: "dsh", Title: "DeepSeek Harness", WatchesConfig: true, MaxResultBytes: 9 << 20,
		user: func(d dirs) []string { return []string{d.dshHome + "/" + dshpatch.FileName} }, hasProfiles: true,
		managerLists: func(d dirs) []string {
			return []string{d.dshHome + "/mcp-servers.json", d.dshHome + "/mcp-manage/servers.json"}
		},
		userSkills: func(d dirs) string { return d.dshHome + "/skills" },
		layout:     patchLayout{}, typeKey: "transport", stdioType: "stdio", httpType: "streamable-http",
		envKey: "env", cwdKey: "cwd", urlKey: "url", headersKey: "headers",
		timeoutKey: "toolCallTimeoutMs", timeoutUnit: time.Millisecond, switchKey: "disabled",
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
		user:         func(d dirs) []string { return []string{claudeState(d)} },
		userSkills:   func(d dirs) string { return claudeHome(d) + "/skills" },
		project:      []string{".mcp.json"}, bareProject: true, localKey: "projects", projectSkills: ".claude/skills",
		layout: jsonMap, key: "mcpServers", typeKey: "type", stdioType: "stdio", httpType: "http", sseType: "sse",
		envKey: "env", urlKey: "url", headersKey: "headers",
		reference: "${%s}", strips: none,
		settings: func(d dirs, project string) []string {
			return []string{
				claudeState(d), claudeHome(d) + "/settings.json", d.system("claude-code", "ClaudeCode") + "/managed-settings.json",
				project + "/.claude/settings.json", project + "/.claude/settings.local.json",
			}
		},
		toolPattern: `mcp__%s(__|$|\W)`, approves: claudeApproves,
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
		layout: jsonMap, key: "mcpServers", envKey: "env",
		strips: allBut("HOME", "PATH", "USER", "LOGNAME", "SHELL", "USERPROFILE", "APPDATA", "LOCALAPPDATA"),
	}
	codex = &Host{
		Name: "codex", Title: "Codex", NeverRelists: true,
		Capabilities: `{"elicitation":{"form":{},"url":{}}}`,
		user:         func(d dirs) []string { return []string{codexConfig(d)} },
		project:      []string{".codex/config.toml"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		layout: tomlMap, key: "mcp_servers",
		envKey: "env", cwdKey: "cwd", urlKey: "url", headersKey: "http_headers",
		tokenKey: "bearer_token_env_var", headerVariablesKey: "env_http_headers",
		timeoutKey: "tool_timeout_sec", timeoutUnit: time.Second, switchKey: "enabled",
		includeKey: "enabled_tools", excludeKey: "disabled_tools", emptyIncludesNone: true,
		strips: allBut("HOME", "PATH", "USER", "LANG", "TERM", "LOGNAME", "SHELL", "LC_ALL", "TMPDIR", "TZ"), forwardKey: "env_vars",
		settings:    func(d dirs, _ string) []string { return []string{codexConfig(d)} },
		toolPattern: `mcp__%s(__|$|\W)`, approves: codexApproves,
	}
	cursor = &Host{
		Name: "cursor", Title: "Cursor", NeverRelists: true,
		user:    func(d dirs) []string { return []string{d.home + "/.cursor/mcp.json"} },
		project: []string{".cursor/mcp.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		layout: jsonMap, key: "mcpServers", envKey: "env", urlKey: "url", headersKey: "headers",
		reference: "${env:%s}", strips: allBut("HOME", "PATH"), // It does not say what it passes.
	}
	vscode = &Host{
		Name: "vscode", Title: "VS Code",
		user:    func(d dirs) []string { return []string{d.apps + "/Code/User/mcp.json"} },
		project: []string{".vscode/mcp.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		layout: jsonMap, key: "servers", typeKey: "type", stdioType: "stdio", httpType: "http", sseType: "sse",
		envKey: "env", cwdKey: "cwd", urlKey: "url", headersKey: "headers",
		reference: "${env:%s}", strips: none,
	}
	gemini = &Host{
		Name: "gemini", Title: "Gemini CLI",
		Capabilities: `{"roots":{"listChanged":true}}`,
		user:         func(d dirs) []string { return []string{geminiHome(d) + "/settings.json"} },
		project:      []string{".gemini/settings.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		layout: jsonMap, key: "mcpServers", typeKey: "type", httpType: "http", sseType: "sse",
		envKey: "env", cwdKey: "cwd", urlKey: "url", headersKey: "headers", timeoutKey: "timeout", timeoutUnit: time.Millisecond,
		includeKey: "includeTools", excludeKey: "excludeTools", offList: []string{"mcp", "excluded"},
		reference: "${%s}", dollars: variable, strips: func(name string) bool {
			return containsAny(name, "KEY", "TOKEN", "AUTH", "SECRET", "PASSW", "CRED", "PRIVATE", "CERT")
		},
		settings: func(d dirs, project string) []string {
			home := geminiHome(d)
			return []string{
				home + "/settings.json", home + "/" + enablementFile, home + "/" + trustFile, home + "/policies/*.toml",
				d.system("gemini-cli", "GeminiCli") + "/settings.json", project + "/.gemini/settings.json", project + "/.gemini/policies/*.toml",
			}
		},
		toolPattern: `^(mcp_%s_|%[1]s__)`, approves: geminiApproves,
	}
	windsurf = &Host{
		Name: "windsurf", Title: "Windsurf",
		user: func(d dirs) []string {
			return []string{d.home + "/.codeium/windsurf/mcp_config.json", d.dotConfig + "/devin/mcp_config.json"}
		},
		project: []string{".devin/mcp_config.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		layout: jsonMap, key: "mcpServers", envKey: "env", urlKey: "serverUrl", headersKey: "headers",
		excludeKey: "disabledTools", switchKey: "disabled",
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
		layout: jsonMap, key: "context_servers", hasExtensions: true, switchKey: "enabled",
		envKey: "env", urlKey: "url", headersKey: "headers", timeoutKey: "timeout", timeoutUnit: time.Second,
		strips: none, toolPattern: `^mcp:%s:`,
	}
	opencode = &Host{
		Name: "opencode", Title: "OpenCode",
		Capabilities: `{"roots":{}}`,
		user: func(d dirs) []string {
			return []string{d.xdg + "/opencode/opencode.json", d.xdg + "/opencode/opencode.jsonc"}
		},
		project: []string{"opencode.json", "opencode.jsonc"}, mergesFiles: true, userSkills: sharedSkills, projectSkills: agentsSkills,
		layout: jsonMap, key: "mcp", typeKey: "type", stdioType: "local", httpType: "remote", commandIsList: true,
		envKey: "environment", urlKey: "url", headersKey: "headers", timeoutKey: "timeout", timeoutUnit: time.Millisecond, switchKey: "enabled",
		reference: "{env:%s}", dollars: variableAlone, strips: none,
		settings: func(d dirs, project string) []string {
			return []string{d.xdg + "/opencode/opencode.json", d.xdg + "/opencode/opencode.jsonc", project + "/opencode.json", project + "/opencode.jsonc"}
		},
		toolPattern: `^%s[_*]`,
	}
	copilot = &Host{
		Name: "copilot", Title: "Copilot CLI",
		Capabilities: `{"sampling":{},"elicitation":{"form":{},"url":{}}}`,
		user:         func(d dirs) []string { return []string{copilotHome(d) + "/mcp-config.json"} },
		project:      []string{".github/mcp.json", ".mcp.json"}, userSkills: sharedSkills, projectSkills: agentsSkills,
		layout: jsonMap, key: "mcpServers", typeKey: "type", stdioType: "stdio", httpType: "http", sseType: "sse",
		envKey: "env", cwdKey: "cwd", urlKey: "url", headersKey: "headers", timeoutKey: "timeout", timeoutUnit: time.Millisecond,
		includeKey: "tools", emptyIncludesNone: true,
		reference: "${%s}", dollars: variable, strips: none,
		settings: func(d dirs, _ string) []string {
			return []string{copilotHome(d) + "/settings.json", copilotHome(d) + "/config.json"}
		},
		toolPattern: `^%s\(`,
	}
	qwen = &Host{
		Name: "qwen", Title: "Qwen Code",
		Capabilities: `{"roots":{},"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}}}`,
		user:         func(d dirs) []string { return []string{qwenHome(d) + "/settings.json"} },
		userSkills:   func(d dirs) string { return qwenHome(d) + "/skills" },
		project:      []string{".qwen/settings.json"}, projectSkills: ".qwen/skills",
		layout: jsonMap, key: "mcpServers", envKey: "env", cwdKey: "cwd", urlKey: "httpUrl", sseURLKey: "url", headersKey: "headers",
		timeoutKey: "timeout", timeoutUnit: time.Millisecond,
		includeKey: "includeTools", excludeKey: "excludeTools", offList: []string{"mcp", "excluded"},
		reference: "${%s}", dollars: variable, strips: none,
		settings: func(d dirs, project string) []string {
			return []string{qwenHome(d) + "/settings.json", project + "/.qwen/settings.json"}
		},
		toolPattern: `mcp__%s(__|$|\W)`,
	}
	cline = &Host{
		Name: "cline", Title: "Cline",
		user:   func(d dirs) []string { return []string{d.home + "/.cline/data/settings/cline_mcp_settings.json"} },
		layout: jsonMap, key: "mcpServers", nestKey: "transport", typeKey: "type", stdioType: "stdio", httpType: "streamableHttp", sseType: "sse",
		envKey: "env", cwdKey: "cwd", urlKey: "url", headersKey: "headers", switchKey: "disabled",
		strips: none,
	}

	// other is any host that reads a plain map of servers from a file that the user names.
	other = &Host{
		Name: "other", Title: "your host",
		layout: jsonMap, key: "mcpServers", envKey: "env", urlKey: "url", headersKey: "headers",
		dollars: variableAlone, strips: allBut("HOME", "PATH"), // We cannot know what it passes.
	}
)

const agentsSkills = ".agents/skills"

func sharedSkills(d dirs) string { return d.home + "/" + agentsSkills }
func claudeState(d dirs) string  { return envOr("CLAUDE_CONFIG_DIR", d.home) + "/.claude.json" }
func claudeHome(d dirs) string   { return envOr("CLAUDE_CONFIG_DIR", d.home+"/.claude") }
func codexConfig(d dirs) string  { return envOr("CODEX_HOME", d.home+"/.codex") + "/config.toml" }
func geminiHome(d dirs) string   { return envOr("GEMINI_CLI_HOME", d.home) + "/.gemini" }
func copilotHome(d dirs) string  { return envOr("COPILOT_HOME", d.home+"/.copilot") }
func qwenHome(d dirs) string     { return envOr("QWEN_HOME", d.home+"/.qwen") }

func none(string) bool { return false }

func allBut(kept ...string) func(string) bool {
	return func(name string) bool { return !slices.Contains(kept, name) }
}

func containsAny(name string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToUpper(name), word) })
}
