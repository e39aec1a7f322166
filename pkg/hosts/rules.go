package hosts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// hostRules are the rules in a host's settings that bear on one config's servers.
type hostRules struct {
	host  *Host
	rules []dialect.Rule
}

func (r *reader) rulesOf(s *Source) hostRules {
	if s.Place.Host == nil {
		return hostRules{}
	}
	return hostRules{s.Place.Host, r.dialect().RulesOf(r.dirs, s)}
}

// rulesAround is rulesOf for a caller that has no reader.
func rulesAround(s *Source) hostRules {
	r, err := newReader()
	if err != nil {
		return hostRules{}
	}
	return r.rulesOf(s)
}

// naming describes the first rule that names an entry or its tools, or returns "".
func (h hostRules) naming(entry string) string {
	if len(h.rules) == 0 {
		return ""
	}
	return h.host.RuleFor(h.rules, entry)
}

// allNaming describes every rule that names an entry or its tools.
func (h hostRules) allNaming(entry string) (found []string) {
	for i := range h.rules {
		if rule := h.host.RuleFor(h.rules[i:i+1], entry); rule != "" && !slices.Contains(found, rule) {
			found = append(found, rule)
		}
	}
	return found
}

// CheckRename returns an error while a rule of a connected host names the server in a way that would match
// nothing after a rename. An adopted entry keeps its name in its host, so the rules for it are no obstacle.
func CheckRename(registryPath, server string) error {
	r, err := newReader()
	if err != nil {
		return err
	}
	for _, s := range r.sourcesServing(registryPath) {
		if found := r.ruleLostByRename(s, server); found != "" {
			return report.WithFixf(fmt.Errorf("a rule of %s names %s, and would stop matching: %s", s.Place.Host.Title, server, found),
				"take the rule out, rename the server, and put the rule back with the new name")
		}
	}
	return nil
}

func (r *reader) ruleLostByRename(s *Source, server string) string {
	if manager, found := managerEntry(s); found && slices.Contains(manager.launch.Only, server) {
		return fmt.Sprintf("--only in the entry %q of %s", manager.Name, manager.File)
	}
	rules := r.rulesOf(s)
	l := r.linkOf(s)
	if l == nil {
		return rules.naming(server)
	}
	record := l.Servers[server]
	e, present := l.entriesIn(s)[server]
	switch {
	case record.isAdopted() || present && e.Name != server:
		return ""
	case !present && record.Parked == "" && slices.ContainsFunc(s.Entries, func(e dialect.Entry) bool { return e.Name == server }):
		return "" // The rules for that name are about another server.
	case record.OffBy == byUs && s.IsListedOff(server): // That switch is ours, and follows the name.
		rules.rules = slices.DeleteFunc(rules.rules, func(rule dialect.Rule) bool { return rule.Path == s.Path && rule.Key == s.Place.Host.OffList[1] })
	}
	return rules.naming(server)
}

// rulesLeftBehind describes, for each of the servers, the rules that other hosts have for it. They do not hold in the given host.
func (r *reader) rulesLeftBehind(registryPath string, servers []string, host string) (warnings []string) {
	for _, s := range r.sourcesServing(registryPath) {
		if SameHost(IDOf(s.Place), host) {
			continue
		}
		entries := map[string]ownEntry{}
		l := r.linkOf(s)
		if l != nil {
			entries = l.entriesIn(s)
		}
		rules := r.rulesOf(s)
		for _, server := range servers {
			var found []string
			if e, present := entries[server]; present {
				found = append(rulesInEntry(e), rules.allNaming(e.Name)...)
			} else if l == nil {
				found = rules.allNaming(server)
			}
			if len(found) > 0 {
				warnings = append(warnings, fmt.Sprintf("%s gets %s without these rules of %s, which do not come along: %s",
					TitleOf(host), server, s.Place.Host.Title, strings.Join(found, "; ")))
			}
		}
	}
	return warnings
}

// rulesInEntry describes the keys of an entry that hold the host's rules.
func rulesInEntry(e ownEntry) (found []string) {
	for key, value := range e.Value.ForEach {
		if dialect.HasRules(config.With(config.Nothing, value, key.Str)) {
			found = append(found, fmt.Sprintf("%q: %s in %s", key.Str, value.Raw, e.File))
		}
	}
	return found
}
