package hosts

import (
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// CheckRename returns an error while a rule of a host that is connected to the registry names the server,
// since after a new name that rule would match nothing.
func CheckRename(registryPath, server string) error {
	p, d, err := newReader()
	if err != nil {
		return err
	}
	for _, s := range connectedSources(registryPath) {
		if found := p.ruleNaming(d, s, server); found != "" {
			return report.WithFixf(fmt.Errorf("a rule of %s names %s, and would stop matching: %s", s.Place.Host.Title, server, found),
				"take the rule out, rename the server, and put the rule back with the new name")
		}
	}
	return nil
}

// ruleNaming describes what in a config, or in its host's settings, names a server of the registry, or returns "".
func (p *Plan) ruleNaming(d dialect.Dirs, s *Source, server string) string {
	for _, c := range connections(s) {
		if isManager(c.Entry) && slices.Contains(invocation(config.CommandOf(c.Value)).only(), server) {
			return fmt.Sprintf("--only in the entry %q of %s", c.Name, c.File)
		}
	}
	rules := p.reader().RulesOf(d, s)
	if l := p.links.find(s.Place); l != nil && l.Servers[server].OffBy == byUs && s.IsListedOff(server) {
		// That switch is ours, and follows the name.
		rules = slices.DeleteFunc(rules, func(r dialect.Rule) bool { return r.Path == s.Path && r.Key == s.Place.Host.OffList[1] })
	}
	return s.Place.Host.RuleFor(rules, server)
}
