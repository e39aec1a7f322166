package hosts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// A Candidate is one of a host's own servers, on its way behind mcpman under the same name.
type Candidate struct {
	// Name is its name in the host.
	Name string
	// Reason, unless empty, says why it is left alone.
	Reason string
	Notes  []string
	// Server is its entry for the registry. Secrets are the values of the variables that stand
	// there for literal tokens, and belong in the secret store.
	Server  registry.Server
	Secrets map[string]string

	entry  entry
	reuses bool // the registry has this server already
}

// Candidates works out what adopting the source's servers, or the named ones, would put into a registry.
// Our own entries are not among them.
func (s *Source) Candidates(file *registry.File, names ...string) ([]Candidate, error) {
	var known []string
	for _, e := range s.entries {
		known = append(known, e.name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("%s has no server named %q%s", s.Path, name, report.Hint(name, known))
		}
	}
	var candidates []Candidate
	existing, taken, secrets := byName(file), s.takenNames(), map[string]string{}
	for _, e := range s.entries {
		if !isForeign(e) || len(names) > 0 && !slices.Contains(names, e.name) {
			continue
		}
		c := s.candidate(e, registryName(e.name, taken), secrets)
		if old, exists := existing[c.Server.Name]; exists && c.Reason == "" {
			s.reuse(&c, old)
		}
		if c.Reason == "" && slices.ContainsFunc(s.entries, func(ours entry) bool { return ours.server() == c.Server.Name }) {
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

// candidate translates one entry. Secrets holds the names that other servers' tokens have been given.
func (s *Source) candidate(e entry, name string, secrets map[string]string) Candidate {
	server, losses, notes := s.translate(e, name, true)
	c := Candidate{Name: e.name, Server: server, Notes: notes, entry: e}
	if name != e.name {
		c.Notes = append(c.Notes, "its name in the registry is "+name)
	}
	switch {
	case e.off != "":
		c.Reason = "it is off, by " + e.off
	case e.disabled():
		c.Reason = "it is off"
	case e.unapproved:
		c.Reason = fmt.Sprintf("it is not approved: start %s here, and trust the project's servers", s.place.Host.Title)
	case e.byCommand != "":
		c.Reason = fmt.Sprintf("%s allows it by its command, which would change", e.byCommand)
	case e.name == mcpman:
		c.Reason = "mcpman's own entry needs its name"
	case server.Err != nil:
		c.Reason = server.Err.Error()
	case len(losses) > 0:
		c.Reason = "it cannot be carried over whole: " + strings.Join(losses, "; and ")
	case e.row != nil:
		c.Reason = rowObstacle(*e.row)
	}
	if s.place.Scope == Project && server.Err == nil {
		c.movePaths(s.place.dir)
		c.moveTokens(s.place.dir, secrets)
	}
	return c
}

// rowObstacle says why a row cannot be edited in place, or returns "".
func rowObstacle(row dshpatch.EffectiveRow) string {
	switch {
	case row.Inserted.Plugin != dshpatch.Client:
		return "its row belongs to another plugin"
	case row.ConfigFrom.File != row.Inserted.File:
		return "its config is overridden in " + row.ConfigFrom.File.Path
	case row.ConfigFrom.SharesText():
		return "its row has a YAML anchor or alias, so an edit could change another row"
	}
	return ""
}

// reuse takes the registry's server of the same name if that is this server, with no limit that the host lacks.
func (s *Source) reuse(c *Candidate, old registry.Server) {
	imported, _, _ := s.translate(c.entry, old.Name, false)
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
			if !member(value, key).Exists() {
				value = with(value, gjson.GetBytes(c.Server.JSON, key), key)
			}
		}
		c.reuses, c.Server = true, registry.ParseServer(old.Name, []byte(value.Raw))
	}
}
