package hosts

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// A rule is one text, key or value, in a part of a host's settings that allows, denies or watches tools or servers.
type rule struct{ text, key, path string }

// isRuleKey reports whether a key of a host's settings, or of an entry, is one that holds rules.
func isRuleKey(key string) bool {
	return containsAny(key, "APPROV", "ALLOW", "DENY", "DENIED", "TRUST", "TOOLS", "PERMISSION", "EXCLUDE", "MATCHER", "DISABLEDMCP") ||
		key == "rule"
}

// hasRules reports whether an entry has rules of the host's.
func hasRules(entry gjson.Result) bool {
	for key, value := range entry.ForEach {
		if isRuleKey(key.Str) && !isEmpty(value) && value.Raw != `["*"]` {
			return true
		}
	}
	return false
}

// rulesIn gathers the rules in settings files. Those in a server's own entry move with it, and are left out.
func rulesIn(files []settingsFile) (rules []rule) {
	var walk func(value gjson.Result, key, path string)
	walk = func(value gjson.Result, key, path string) {
		if value.Type == gjson.String && key != "" {
			rules = append(rules, rule{value.Str, key, path})
		}
		if value.Type != gjson.JSON || key == "" && isEntry(value) && value.Get("type").Str != "command" && !isMerged(value) {
			return
		}
		for name, child := range value.ForEach {
			if key != "" && value.IsObject() {
				rules = append(rules, rule{name.Str, key, path})
			}
			if key == "" && isRuleKey(name.Str) && !isEntry(child) {
				walk(child, name.Str, path)
			} else {
				walk(child, key, path)
			}
		}
	}
	for _, file := range files {
		walk(file.root, "", file.path)
		for name := range file.root.ForEach {
			if strings.HasSuffix(file.path, enablementFile) {
				rules = append(rules, rule{name.Str, "MCP servers", file.path})
			}
		}
	}
	return rules
}

// isMerged reports whether an entry is mcpman's own, whose rules name servers as part of tools' names.
func isMerged(value gjson.Result) bool {
	return entry{value: value, program: programOf("", value)}.isManager()
}

// ruleFor describes the first rule that names a server or its tools, mounted by itself or behind mcpman's one entry.
func (h *Host) ruleFor(rules []rule, server string) string {
	var pattern *regexp.Regexp
	for _, r := range rules {
		if !strings.Contains(r.text, server) {
			continue
		}
		if pattern == nil {
			const merged = `(^|mcpman[_(-]+)%[1]s__`
			patterns := strings.TrimPrefix(h.toolPattern+"|"+merged, "|")
			pattern = regexp.MustCompile(fmt.Sprintf(patterns, regexp.QuoteMeta(strings.ToValidUTF8(server, ""))))
		}
		listsServers := containsAny(r.key, "MCP") || slices.Contains([]string{"allowed", "excluded", "rule"}, r.key)
		if listsServers && r.text == server || pattern.MatchString(r.text) {
			return fmt.Sprintf("%q under %q in %s", r.text, r.key, r.path)
		}
	}
	return ""
}

// CheckRename returns an error while a rule of a host that is connected to the registry names the server,
// since after a new name that rule would match nothing.
func CheckRename(registryPath, server string) error {
	p, d, err := newReader()
	if err != nil {
		return err
	}
	for _, s := range connectedSources(registryPath) {
		if found := p.ruleNaming(d, s, server); found != "" {
			return report.WithFixf(fmt.Errorf("a rule of %s names %s, and would stop matching: %s", s.place.Host.Title, server, found),
				"take the rule out, rename the server, and put the rule back with the new name")
		}
	}
	return nil
}

// ruleNaming describes what in a config, or in its host's settings, names a server of the registry, or returns "".
func (p *Plan) ruleNaming(d dirs, s *Source, server string) string {
	for _, c := range s.connections() {
		if c.isManager() && slices.Contains(c.command().only(), server) {
			return fmt.Sprintf("--only in the entry %q of %s", c.name, c.file)
		}
	}
	rules := p.rulesOf(d, s)
	if l := p.links.find(s.place); l != nil && l.Servers[server].OffBy == byUs && s.isListedOff(server) {
		// That switch is ours, and follows the name.
		rules = slices.DeleteFunc(rules, func(r rule) bool { return r.path == s.Path && r.key == s.place.Host.offList[1] })
	}
	return s.place.Host.ruleFor(rules, server)
}

// rulesOf gathers the rules that bear on a config's servers.
func (p *Plan) rulesOf(d dirs, s *Source) []rule {
	projects := upToTop(cmp.Or(s.place.dir, d.work))
	for _, file := range s.roots {
		for dir := range file.root.Get("projects").ForEach {
			if s.place.Scope == User { // The user's servers are in every project that the host knows.
				projects = append(projects, dir.Str)
			}
		}
	}
	return rulesIn(p.readSettings(d, s, projects...))
}
