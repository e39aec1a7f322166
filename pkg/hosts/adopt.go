package hosts

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// An adopter admits the servers of one config.
type adopter struct {
	*Admission
	source *Source
	host   string
	// served has the servers of the registry that the config has an entry for. It can have only one for each.
	served map[string]bool
	// wanted counts the names that the config's entries have, and that no other of its servers may be given.
	wanted map[string]int
	// secretNames has the names that tokens must not get, with their values.
	secretNames map[string]string
}

// Adopt admits the candidates of one config, which are to belong to the host with this [HostID].
// A server that the registry has already is shared with that host, and a name that is taken is varied.
func (a *Admission) Adopt(candidates []Candidate, host string) {
	if len(candidates) == 0 {
		return
	}
	s := candidates[0].source
	s.Config.Files = nil // The plan reads the files again, and one of them may be large.
	ad := adopter{Admission: a, source: s, host: host, served: map[string]bool{}, wanted: s.TakenNames(), secretNames: maps.Clone(a.secrets)}
	for _, e := range ownEntries(s) {
		ad.served[e.launch.Server] = true
	}
	for i := range candidates {
		switch c := &candidates[i]; {
		case !dialect.IsForeign(c.entry):
			c.Outcome = Ours
		case c.Reason != "":
			c.refuse(Invalid, c.Reason)
		default:
			ad.admit(c)
		}
	}
}

func (ad adopter) admit(c *Candidate) {
	preferred := dialect.RegistryName(c.entry.Name, ad.wanted)
	adoption := ad.source.Adopt(c.entry, ad.freeName(preferred), ad.secretNames)
	c.Server, c.Secrets, c.Notes, c.Whole = adoption.Server, adoption.Secrets, adoption.Notes, true
	if adoption.Reason != "" {
		c.refuse(Invalid, adoption.Reason)
		return
	}
	if dir := ad.source.Place.Dir; ad.source.Place.Scope == Project && !userfile.Same(ad.file.Path, filepath.Join(dir, registry.ProjectFile)) {
		// In any other registry, the variable would stand for whichever project the host is started in.
		c.Server = withValues(c.Server, map[string]string{registry.WorkspaceFolder: dir})
	}
	if !ad.reuse(c, preferred) {
		c.Server = c.Server.With("hosts", []string{ad.host})
		ad.save(c, Added)
	}
	ad.served[c.Name] = ad.served[c.Name] || c.IsAdmitted()
}

// freeName returns the name if the registry does not have it, and otherwise adds the host's name to it.
func (ad adopter) freeName(name string) string {
	if _, taken := ad.servers[name]; !taken {
		return name
	}
	suffix := ad.host
	if isPath(suffix) {
		suffix = dialect.RegistryName(strings.TrimSuffix(filepath.Base(suffix), filepath.Ext(suffix)), map[string]int{})
	}
	const longestName, longestSuffix = 32, 14
	for n := 1; ; n++ {
		ending := "-" + suffix[:min(len(suffix), longestSuffix)]
		if n > 1 {
			ending += fmt.Sprint("-", n)
		}
		varied := name[:min(len(name), longestName-len(ending))] + ending
		if _, taken := ad.servers[varied]; !taken && ad.wanted[varied] == 0 {
			return varied
		}
	}
}

// reuse looks for the candidate's server in the registry, under any name, and reports whether that decided its outcome.
func (ad adopter) reuse(c *Candidate, preferred string) bool {
	own := c.WithSecrets()
	imported, _, _ := ad.source.Translate(c.entry, preferred, false)
	names := slices.Concat(ad.byConnection[ad.connectionOf(own)], ad.byConnection[ad.connectionOf(imported)])
	if i := slices.Index(names, preferred); i > 0 {
		names[0], names[i] = names[i], names[0]
	}
	for _, name := range names {
		old := ad.servers[name]
		owners := ad.access.HostsOf(old)
		switch {
		case ad.served[name]:
			continue
		case owners == nil || hasHost(owners, ad.host):
			// The host gets this server anyway, so a second one would give it the same tools twice.
			if reason := obstacle(old, imported); reason != "" {
				c.refuse(Conflict, reason)
				return true
			}
			c.Server = withoutOwnLimits(old, c.Server)
			c.setsInheritEnv = c.Server.Entry.InheritEnv && !old.Entry.InheritEnv
		case ad.sameSettings(old, own):
			c.Server = old.With("hosts", withHost(owners, ad.host))
		default:
			continue // Another host has it with settings of its own, which must neither change nor spread.
		}
		c.Notes, c.Secrets = nil, ad.secretsOnlyIn(old, own)
		if name != c.entry.Name {
			c.Notes = []string{"the registry has it already, as " + name}
		}
		ad.save(c, Present)
		return true
	}
	return false
}

// obstacle says why the registry's server would give the host less than its own entry does, or returns "".
func obstacle(old, own registry.Server) string {
	e := old.Entry
	e.Hosts = nil
	switch {
	case !e.Enabled:
		return "it is off in the registry; first run: mcpman enable " + old.Name
	case len(registry.Loosened(e, own.Entry)) > 0:
		return "the registry has it with fewer tools; see: mcpman show " + old.Name
	}
	return ""
}

// withoutOwnLimits gives the registry's server the keys by which adopt adds no limit, unless the user has set them.
func withoutOwnLimits(old, adopted registry.Server) registry.Server {
	for _, key := range []string{"toolCallTimeoutMs", "startupTimeoutMs", "inheritEnv"} {
		if value := gjson.GetBytes(adopted.JSON, key); value.Exists() && !config.Member(gjson.ParseBytes(old.JSON), key).Exists() {
			old = old.With(key, value.Value())
		}
	}
	return old
}

// secretsOnlyIn returns the stored secrets that the registry's server names, and whose values the host's entry holds as text.
func (ad adopter) secretsOnlyIn(old, own registry.Server) map[string]string {
	secrets, named := map[string]string{}, own.Entry.Variables()
	for _, name := range old.Entry.Variables() {
		if value := ad.secrets[name]; value != "" && !slices.Contains(named, name) {
			secrets[name] = value
		}
	}
	return secrets
}
