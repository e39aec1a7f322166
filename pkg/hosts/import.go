package hosts

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// An Outcome says what became of one server of a [Source].
type Outcome string

// The outcomes, as printed by --json.
const (
	Added    Outcome = "added"
	Present  Outcome = "present"  // the registry has the same entry already
	Conflict Outcome = "conflict" // the registry has another entry of that name
	Invalid  Outcome = "invalid"
	Ours     Outcome = "ours" // it is one of our bridges
)

// An Imported is one server of a [Source], on its way to the registry.
type Imported struct {
	Name    string  `json:"name"`
	Outcome Outcome `json:"outcome"`
	// Target is its command line or URL, with secrets masked.
	Target string `json:"target,omitempty"`
	// Whole says that the registry has it with nothing lost.
	Whole bool `json:"whole"`
	// Moved is set by [Source.Move].
	Moved bool `json:"moved"`
	// Notes say what was changed or lost, and what to do about it.
	Notes []string `json:"notes,omitempty"`

	entry     entry
	variables []string
}

// CopyTo adds the source's servers to a registry. It replaces none.
func (s *Source) CopyTo(file *registry.File) []Imported {
	existing, taken := byName(file), s.takenNames()
	report := make([]Imported, len(s.entries))
	for i, e := range s.entries {
		r := &report[i]
		*r = Imported{Name: e.name, Outcome: Ours, entry: e}
		if e.program != "" {
			continue
		}
		if registry.CheckName(e.name) != nil {
			r.Name = registryName(e.name, taken)
			r.Notes = append(r.Notes, fmt.Sprintf("renamed from %.80q, which is not a valid name", e.name))
		}
		server, losses, notes := s.translate(e, r.Name, false)
		old, exists := existing[r.Name]
		switch {
		case server.Err != nil:
		case !exists:
			r.Outcome, server.Err = Added, file.Add(false, server)
		case old.Err == nil && bytes.Equal(old.Entry.JSON(), server.JSON):
			r.Outcome = Present
		default:
			r.Outcome, notes = Conflict, nil
			losses = []string{"not imported, because the registry already has a different server of this name; to replace that, first run: mcpman remove " + r.Name}
		}
		if server.Err != nil {
			r.Outcome, r.Notes = Invalid, append(r.Notes, fmt.Sprint("not imported: ", server.Err))
			continue
		}
		if !exists {
			existing[r.Name] = server
		}
		r.Target, r.Whole, r.Notes = server.Entry.Target(), len(losses) == 0, slices.Concat(r.Notes, losses, notes)
		r.variables = server.Entry.Variables()
	}
	return report
}

// Servers returns the source's servers as a registry would have them, with valid names.
// What was changed or lost is in each one's Warnings. Our own bridges are left out.
func (s *Source) Servers() []registry.Server {
	var servers []registry.Server
	taken := s.takenNames()
	for _, e := range s.entries {
		if isForeign(e) {
			server, losses, notes := s.translate(e, registryName(e.name, taken), false)
			server.Warnings = slices.Concat(losses, notes)
			servers = append(servers, server)
		}
	}
	return servers
}

func (s *Source) takenNames() map[string]int {
	taken := map[string]int{}
	for _, e := range s.entries {
		taken[e.name] = 1
	}
	return taken
}

// registryName returns the name if the registry accepts it, and else makes one that no other entry has.
// Taken counts how often each name has been had or tried.
func registryName(name string, taken map[string]int) string {
	if registry.CheckName(name) == nil {
		return name
	}
	const longest = 32
	name = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1 // This drops the accent and keeps its letter.
		}
		return r
	}, norm.NFKD.String(name))
	words := strings.FieldsFunc(name, func(r rune) bool { return !isAlphanumeric(r) && r != '_' })
	// The end of a long name, such as io.github.owner/thing, says the most.
	shorten := func(name string) string { return strings.TrimLeft(name[max(0, len(name)-longest):], "-") }
	base := shorten(cmp.Or(strings.Join(words, "-"), "server"))
	for name = base; taken[name] > 0; name = shorten(fmt.Sprint(base, "-", taken[base])) {
		taken[base]++
	}
	taken[name]++
	return name
}

// Convert plans to rewrite the source, which is another manager's list, as a registry.
func (s *Source) Convert() (*Plan, []Imported, error) {
	p, err := newPlan()
	if err != nil {
		return nil, nil, err
	}
	file, err := registry.Parse(s.Path, nil)
	if err != nil {
		return nil, nil, err
	}
	report := s.CopyTo(file)
	p.Add(edit.Change{Path: s.Path, Before: s.files[0].Before, After: append([]byte{}, file.Text()...), Private: true})
	p.private = append(p.private, s.Path)
	p.notef("%s is now mcpman's registry: the plugin that owned it can no longer read it, so remove that plugin from DSH. Its list is in the backup.", s.Path)
	return p, report, nil
}
