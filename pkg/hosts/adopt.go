package hosts

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// A Candidate is one of a host's own servers, on its way behind mcpman under the same name.
type Candidate struct {
	// Name is its name in the host.
	Name string
	dialect.Adoption

	entry  dialect.Entry
	reuses bool // the registry has this server already
}

// Candidates works out what adopting the source's servers, or the named ones, would put into a registry.
// Our own entries are not among them.
func Candidates(s *Source, file *registry.File, names ...string) ([]Candidate, error) {
	var known []string
	for _, e := range s.Entries {
		known = append(known, e.Name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("%s has no server named %q%s", s.Path, name, report.Hint(name, known))
		}
	}
	var candidates []Candidate
	existing, taken, secrets := byName(file), s.TakenNames(), map[string]string{}
	for _, e := range s.Entries {
		if !dialect.IsForeign(e) || len(names) > 0 && !slices.Contains(names, e.Name) {
			continue
		}
		c := Candidate{Name: e.Name, Adoption: s.Adopt(e, dialect.RegistryName(e.Name, taken), secrets), entry: e}
		if old, exists := existing[c.Server.Name]; exists && c.Reason == "" {
			reuse(s, &c, old)
		}
		if c.Reason == "" && slices.ContainsFunc(s.Entries, func(ours dialect.Entry) bool { return serverOf(ours) == c.Server.Name }) {
			c.Reason = fmt.Sprintf("another entry serves the registry's %s already", c.Server.Name)
		}
		candidates = append(candidates, c)
	}
	return candidates, nil
}

// Admit adds the servers of the candidates that are not left alone to a registry.
func Admit(file *registry.File, candidates []Candidate) error {
	for _, c := range candidates {
		if c.Reason == "" {
			if err := file.Add(c.reuses, c.Server); err != nil {
				return err
			}
		}
	}
	return nil
}

// reuse takes the registry's server of the same name if that is this server, with no limit that the host lacks.
func reuse(s *Source, c *Candidate, old registry.Server) {
	imported, _, _ := s.Translate(c.entry, old.Name, false)
	e, own := old.Entry, imported.Entry
	ownFilters := slices.Equal(e.IncludeTools, own.IncludeTools) && slices.Equal(e.ExcludeTools, own.ExcludeTools)
	switch same := identity(e) == identity(c.Server.Entry) && e.Cwd == c.Server.Entry.Cwd || identity(e) == identity(own) && e.Cwd == own.Cwd; {
	case old.Err != nil || !same:
		c.Reason = fmt.Sprintf("the registry has a different server of this name; to make room, run: mcpman rename %s NEW", old.Name)
	case !e.Enabled:
		c.Reason = "it is off in the registry; first run: mcpman enable " + old.Name
	case e.ReadOnly || hasLimits(e) && !ownFilters:
		c.Reason = "the registry has it with fewer tools; see: mcpman show " + old.Name
	default:
		value := gjson.ParseBytes(old.JSON)
		for _, key := range []string{"toolCallTimeoutMs", "startupTimeoutMs", "inheritEnv"} {
			if !config.Member(value, key).Exists() {
				value = config.With(value, gjson.GetBytes(c.Server.JSON, key), key)
			}
		}
		c.reuses, c.Server = true, registry.ParseServer(old.Name, []byte(value.Raw))
	}
}
