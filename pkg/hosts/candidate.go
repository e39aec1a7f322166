package hosts

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// An Outcome says what became of a [Candidate].
type Outcome string

// The outcomes, as printed by --json.
const (
	Added    Outcome = "added"
	Present  Outcome = "present"  // the registry has this server already
	Conflict Outcome = "conflict" // the registry has something in its way
	Invalid  Outcome = "invalid"  // it cannot be taken
	Ours     Outcome = "ours"     // it is one of our bridges
)

// A Candidate is one of a host's own servers on its way into the registry, by adopt or by import.
type Candidate struct {
	// Name is its name in the registry.
	Name string `json:"name"`
	// Outcome is empty until the candidate has been through an [Admission].
	Outcome Outcome `json:"outcome"`
	// Target is its program or its URL, without anything that could be a secret.
	Target string `json:"target,omitempty"`
	// Whole says that the registry has it with nothing lost.
	Whole bool `json:"whole"`
	// Moved is set by [Move].
	Moved bool `json:"moved"`
	// Notes say what was changed or lost, and what to do about it.
	Notes []string `json:"notes,omitempty"`

	// Reason, unless empty, says why it stays out of the registry. A caller sets it for a server that fails its trial.
	Reason string `json:"-"`
	// Server is its entry in the registry. Secrets are the values of the variables that stand there
	// for what the host's entry holds as text.
	Server  registry.Server   `json:"-"`
	Secrets map[string]string `json:"-"`

	entry  dialect.Entry
	source *Source
	// setsInheritEnv says that its adoption adds inheritEnv to a server that the registry had already.
	setsInheritEnv bool
}

// NameInHost returns the name of the candidate's entry in its host.
func (c Candidate) NameInHost() string { return c.entry.Name }

// IsAdmitted reports whether the registry has the candidate's server.
func (c Candidate) IsAdmitted() bool {
	return c.Reason == "" && (c.Outcome == Added || c.Outcome == Present)
}

// WithSecrets returns the candidate's server with its tokens, which are not stored until it has passed its trial.
func (c Candidate) WithSecrets() registry.Server { return withValues(c.Server, c.Secrets) }

// Candidates returns one candidate for each entry of a source, or for each of the named ones.
func Candidates(s *Source, names ...string) ([]Candidate, error) {
	candidates := []Candidate{}
	var known []string
	for _, e := range s.Entries {
		known = append(known, e.Name)
		if len(names) == 0 || slices.Contains(names, e.Name) {
			candidates = append(candidates, Candidate{Name: e.Name, entry: e, source: s})
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("%s has no server named %q%s", s.Path, name, report.Hint(name, known))
		}
	}
	return candidates, nil
}

// An Admission puts candidates into one registry. It only edits the file in memory, so it serves for a dry run too.
// The same candidates may go through a second admission, which decides anew unless they have a Reason.
type Admission struct {
	// NewSecrets must be put into the secret store before the registry is saved.
	NewSecrets map[string]string

	file    *registry.File
	servers map[string]registry.Server
	access  *Access
	// secrets has the values in the store, and NewSecrets.
	secrets map[string]string
	// byConnection has the names of the registry's servers, by their connection with the secrets filled in.
	byConnection map[registry.Connection][]string
}

// NewAdmission begins an admission to a registry.
func NewAdmission(file *registry.File) (*Admission, error) {
	access, err := LoadAccess(file.Path)
	if err != nil {
		return nil, err
	}
	store, _ := secret.Load() // A damaged store is reported if there is a token to put into it.
	a := &Admission{
		NewSecrets: map[string]string{}, file: file, servers: map[string]registry.Server{}, access: access,
		secrets: map[string]string{}, byConnection: map[registry.Connection][]string{},
	}
	names, _ := store.Names()
	for _, name := range names {
		a.secrets[name] = "${" + name + "}" // Its name is taken, though its value is kept elsewhere.
	}
	maps.Copy(a.secrets, store.Values)
	for _, server := range file.Servers {
		a.index(server)
	}
	return a, nil
}

// connectionOf tells servers apart by what they are given, whichever variables hold their tokens.
// Adopt and import differ in inheritEnv alone when they take the same entry.
func (a *Admission) connectionOf(server registry.Server) registry.Connection {
	return withValues(server, a.secrets).Entry.ConnectionWithout("inheritEnv")
}

func (a *Admission) index(server registry.Server) {
	a.servers[server.Name] = server
	if server.Err == nil {
		connection := a.connectionOf(server)
		a.byConnection[connection] = append(a.byConnection[connection], server.Name)
	}
}

// save adds or replaces the candidate's server. This is the one way by which a host's server enters the registry.
func (a *Admission) save(c *Candidate, outcome Outcome) {
	c.Name, c.Outcome = c.Server.Name, outcome
	if old := a.servers[c.Name]; outcome == Present && bytes.Equal(old.JSON, c.Server.JSON) {
		return
	}
	if err := a.file.Add(outcome == Present, c.Server); err != nil {
		c.refuse(Invalid, strings.TrimPrefix(err.Error(), c.Name+": "))
		return
	}
	if outcome == Present {
		a.servers[c.Name] = c.Server
		return
	}
	maps.Copy(a.secrets, c.Secrets)
	maps.Copy(a.NewSecrets, c.Secrets)
	a.index(c.Server)
}

func (c *Candidate) refuse(outcome Outcome, reason string) {
	c.Outcome, c.Reason, c.Whole = outcome, reason, false
}

// Import copies the candidates' servers under their own names, for the given hosts or, with nil, for every host.
// It replaces no server.
func (a *Admission) Import(candidates []Candidate, forHosts []string) {
	if len(candidates) == 0 {
		return
	}
	s := candidates[0].source
	taken, rules := s.TakenNames(), rulesAround(s)
	for i := range candidates {
		c := &candidates[i]
		*c = Candidate{Name: c.entry.Name, Outcome: Ours, entry: c.entry, source: s}
		if !dialect.IsForeign(c.entry) {
			continue
		}
		if c.Name = dialect.RegistryName(c.entry.Name, taken); c.Name != c.entry.Name {
			c.Notes = []string{fmt.Sprintf("renamed from %.80q, which is not a valid name", c.entry.Name)}
		}
		server, losses, notes := s.Translate(c.entry, c.Name, false)
		a.importServer(c, server, forHosts)
		if c.Reason != "" {
			c.Notes = append(c.Notes, "not imported: "+c.Reason)
			continue
		}
		if rule := rules.naming(c.entry.Name); rule != "" {
			notes = append(notes, fmt.Sprintf("the rule %s does not come along, so other hosts get the server without it", rule))
		}
		c.Whole, c.Notes = len(losses) == 0, slices.Concat(c.Notes, losses, notes)
	}
}

func (a *Admission) importServer(c *Candidate, server registry.Server, forHosts []string) {
	if server.Err != nil {
		c.refuse(Invalid, server.Err.Error())
		return
	}
	c.Target = server.Entry.Command // An argument may be a secret that nothing marks as one.
	if server.Entry.Type != registry.Stdio {
		c.Target = server.Entry.Target()
	}
	switch old, exists := a.servers[c.Name]; {
	case !exists && forHosts != nil:
		c.Server = server.With("hosts", forHosts)
		a.save(c, Added)
	case !exists:
		c.Server = server
		a.save(c, Added)
	case old.Err == nil && a.sameSettings(old, server):
		c.Server = old
		a.save(c, Present)
	default:
		c.refuse(Conflict, "the registry already has a different server of this name; to replace that, first run: mcpman remove "+c.Name)
	}
}

// sameSettings reports whether two servers differ in nothing but their hosts, and in keys that change nothing for those.
func (a *Admission) sameSettings(x, y registry.Server) bool {
	settings := func(server registry.Server) []byte {
		e := withValues(server, a.secrets).Entry
		e.Hosts, e.Description = nil, ""
		return e.JSON()
	}
	return bytes.Equal(settings(x), settings(y))
}
