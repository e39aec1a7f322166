package dialect

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
)

// A Rule is one text, key or value, in a part of a host's settings that allows, denies or watches tools or servers.
type Rule struct{ Text, Key, Path string }

// isRuleKey reports whether a key of a host's settings, or of an entry, is one that holds rules.
func isRuleKey(key string) bool {
	return containsAny(key, "APPROV", "ALLOW", "DENY", "DENIED", "TRUST", "TOOLS", "PERMISSION", "EXCLUDE", "MATCHER", "DISABLEDMCP") ||
		key == "rule"
}

// HasRules reports whether an entry has rules of the host's.
func HasRules(entry gjson.Result) bool {
	for key, value := range entry.ForEach {
		if isRuleKey(key.Str) && !isEmpty(value) && value.Raw != `["*"]` {
			return true
		}
	}
	return false
}

// rulesIn gathers the rules in settings files. Those in a server's own entry move with it, and are left out.
func rulesIn(files []config.SettingsFile) (rules []Rule) {
	var walk func(value gjson.Result, key, path string)
	walk = func(value gjson.Result, key, path string) {
		if value.Type == gjson.String && key != "" {
			rules = append(rules, Rule{value.Str, key, path})
		}
		if value.Type != gjson.JSON || key == "" && config.IsEntry(value) && value.Get("type").Str != "command" && !isMerged(value) {
			return
		}
		for name, child := range value.ForEach {
			if key != "" && value.IsObject() {
				rules = append(rules, Rule{name.Str, key, path})
			}
			if key == "" && isRuleKey(name.Str) && !config.IsEntry(child) {
				walk(child, name.Str, path)
			} else {
				walk(child, key, path)
			}
		}
	}
	for _, file := range files {
		walk(file.Root, "", file.Path)
		for name := range file.Root.ForEach {
			if strings.HasSuffix(file.Path, enablementFile) {
				rules = append(rules, Rule{name.Str, "MCP servers", file.Path})
			}
		}
	}
	return rules
}

// isMerged reports whether an entry is mcpman's own, whose rules name servers as part of tools' names.
func isMerged(value gjson.Result) bool {
	namesOneServer := func(arg string) bool { return arg == "--server" || strings.HasPrefix(arg, "--server=") }
	return ProgramOf("", value) == Mcpman && !slices.ContainsFunc(config.CommandOf(value), namesOneServer)
}

// RuleFor describes the first rule that names a server or its tools, mounted by itself or behind mcpman's one entry.
func (h *Host) RuleFor(rules []Rule, server string) string {
	var pattern *regexp.Regexp
	for _, r := range rules {
		if !strings.Contains(r.Text, server) {
			continue
		}
		if pattern == nil {
			const merged = `(^|mcpman[_(-]+)%[1]s__`
			patterns := strings.TrimPrefix(h.toolPattern+"|"+merged, "|")
			pattern = regexp.MustCompile(fmt.Sprintf(patterns, regexp.QuoteMeta(strings.ToValidUTF8(server, ""))))
		}
		listsServers := containsAny(r.Key, "MCP") || slices.Contains([]string{"allowed", "excluded", "rule"}, r.Key)
		if listsServers && r.Text == server || pattern.MatchString(r.Text) {
			return fmt.Sprintf("%q under %q in %s", r.Text, r.Key, r.Path)
		}
	}
	return ""
}

// RulesOf gathers the rules that bear on a config's servers.
func (r Reader) RulesOf(d Dirs, s *Source) []Rule {
	projects := UpToTop(cmp.Or(s.Place.Dir, d.Work))
	for _, file := range s.Config.Roots {
		for dir := range file.Root.Get("projects").ForEach {
			if s.Place.Scope == User { // The user's servers are in every project that the host knows.
				projects = append(projects, dir.Str)
			}
		}
	}
	return rulesIn(r.readSettings(d, s, projects...))
}
