//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// A host is a real agent that can hold one conversation without a terminal.
type host struct {
	name string // as connect knows it
	// release tells apart the hosts that are tested in more than one.
	release string
	api     dialect
	// prepare points the host at the model and returns the command that takes a prompt,
	// with the tools of that one server approved in advance.
	prepare func(u *user, modelURL, server string) []string
}

// title names the host's subtests.
func (h host) title() string { return strings.TrimSuffix(h.name+"-"+h.release, "-") }

// DeepSeek Harness is tested in two releases: the last that installs from npm, and the current one from PyPI.
// They are alike to connect, so a test that is about DSH should run on both, with [onEachDSH] or a row for each.
var (
	dsh        = dshHost("0.1", "dsh", chatAPI{})
	dshCurrent = dshHost("0.2", toolsDir+"/python/bin/dsh", messagesAPI{})
)

func dshHost(release, program string, api dialect) host {
	return host{name: "dsh", release: release, api: api, prepare: func(u *user, modelURL, _ string) []string {
		// DSH hides DSH_HOME from its children, so a home that is not the default shows that connect passes it on.
		u.env = append(u.env, "DSH_HOME="+u.home+"/harness", "DSH_TELEMETRY_DISABLED=1",
			"DEEPSEEK_API_KEY=dummy", "DEEPSEEK_BASE_URL="+modelURL, "DEEPSEEK_SEARCH_BASE_URL="+modelURL)
		return []string{program, "--profile", "headless"}
	}}
}

// onEachDSH runs test as a parallel subtest for each release of DeepSeek Harness.
func onEachDSH(t *testing.T, test func(t *testing.T, dsh host)) {
	t.Helper()
	for _, h := range []host{dsh, dshCurrent} {
		t.Run(h.title(), func(t *testing.T) {
			t.Parallel()
			test(t, h)
		})
	}
}

var claudeCode = host{name: "claude-code", api: messagesAPI{}, prepare: func(u *user, modelURL, server string) []string {
	u.env = append(u.env, "ANTHROPIC_API_KEY=dummy", "ANTHROPIC_BASE_URL="+modelURL,
		"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1", "ENABLE_TOOL_SEARCH=false")
	return []string{"claude", "--allowedTools", "mcp__" + server, "--print"}
}}

var codex = host{name: "codex", api: responsesAPI{}, prepare: func(u *user, modelURL, server string) []string {
	u.write(".codex/config.toml", fmt.Sprintf(`model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false

[analytics]
enabled = false

[model_providers.scripted]
name = "scripted"
base_url = %q
`, modelURL))
	return []string{"codex", "exec", "--skip-git-repo-check", "--config", "mcp_servers." + server + `.default_tools_approval_mode="approve"`}
}}

var gemini = host{name: "gemini", api: geminiAPI{}, prepare: func(u *user, modelURL, server string) []string {
	u.write(".gemini/settings.json", `{
  "general": { "enableAutoUpdate": false },
  "privacy": { "usageStatisticsEnabled": false },
  "security": { "auth": { "selectedType": "gemini-api-key" } }
}
`)
	u.env = append(u.env, "GEMINI_API_KEY=dummy", "GOOGLE_GEMINI_BASE_URL="+modelURL, "GEMINI_CLI_TRUST_WORKSPACE=true")
	return []string{"gemini", "--model", "scripted", "--allowed-tools", "mcp_" + server + "_*", "--prompt"}
}}

var opencode = host{name: "opencode", api: messagesAPI{}, prepare: func(u *user, modelURL, _ string) []string {
	u.env = append(u.env, "OPENCODE_DISABLE_AUTOUPDATE=1", "OPENCODE_DISABLE_MODELS_FETCH=1", "OPENCODE_DISABLE_DEFAULT_PLUGINS=1",
		"npm_config_offline=true", fmt.Sprintf(`OPENCODE_CONFIG_CONTENT={"model": "anthropic/scripted", "provider": {"anthropic": {
			"options": {"baseURL": %q, "apiKey": "dummy"}, "models": {"scripted": {}}}}}`, modelURL))
	return []string{"opencode", "run"}
}}

var copilot = host{name: "copilot", api: messagesAPI{}, prepare: func(u *user, modelURL, _ string) []string {
	u.env = append(u.env, "COPILOT_PROVIDER_TYPE=anthropic", "COPILOT_PROVIDER_BASE_URL="+modelURL, "COPILOT_PROVIDER_API_KEY=dummy",
		"COPILOT_MODEL=claude-sonnet-4", "COPILOT_OFFLINE=true", "COPILOT_AUTO_UPDATE=false")
	return []string{"copilot", "--allow-all-tools", "--prompt"}
}}

var qwen = host{name: "qwen", api: messagesAPI{}, prepare: func(u *user, modelURL, _ string) []string {
	u.write(".qwen/settings.json", `{
  "general": { "enableAutoUpdate": false },
  "privacy": { "usageStatisticsEnabled": false },
  "security": { "auth": { "selectedType": "anthropic" } }
}
`)
	u.env = append(u.env, "ANTHROPIC_BASE_URL="+modelURL, "ANTHROPIC_API_KEY=dummy", "ANTHROPIC_MODEL=scripted")
	return []string{"qwen", "--approval-mode", "yolo", "--prompt"}
}}

// A chat is a host, its user, and the model that it will talk to.
type chat struct {
	*user
	model  *model
	launch []string
}

func (h host) chat(t *testing.T, server string, script ...step) chat {
	t.Helper()
	if h.name == claudeCode.name { // It goes on offering a tool that has left the list.
		script[len(script)-1].hidden = nil
	}
	u, m := newUser(t), startModel(t, h.api, script...)
	return chat{u, m, h.prepare(u, m.url, server)}
}

// prompt runs the conversation to its end, verifies the script, and returns the first turn.
func (c chat) prompt(text string) turn {
	c.t.Helper()
	out := c.run(append(c.launch, text)...)
	c.t.Cleanup(func() {
		if c.t.Failed() {
			c.t.Logf("%s printed:\n%.4000s", c.launch[0], out)
		}
	})
	contains(c.t, out, finalAnswer)
	return c.model.verify(c.t)
}
