package hosts

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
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

	entry     dialect.Entry
	variables []string
}

// CopyTo adds the source's servers to a registry. It replaces none.
func CopyTo(s *Source, file *registry.File) []Imported {
	existing, taken := byName(file), s.TakenNames()
	report := make([]Imported, len(s.Entries))
	for i, e := range s.Entries {
		r := &report[i]
		*r = Imported{Name: e.Name, Outcome: Ours, entry: e}
		if e.Program != "" {
			continue
		}
		if registry.CheckName(e.Name) != nil {
			r.Name = dialect.RegistryName(e.Name, taken)
			r.Notes = append(r.Notes, fmt.Sprintf("renamed from %.80q, which is not a valid name", e.Name))
		}
		server, losses, notes := s.Translate(e, r.Name, false)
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

// Convert plans to rewrite the source, which is another manager's list, as a registry.
func Convert(s *Source) (*Plan, []Imported, error) {
	p, err := newPlan()
	if err != nil {
		return nil, nil, err
	}
	file, err := registry.Parse(s.Path, nil)
	if err != nil {
		return nil, nil, err
	}
	report := CopyTo(s, file)
	p.Add(edit.Change{Path: s.Path, Before: s.Config.Files[0].Before, After: append([]byte{}, file.Text()...), Private: true})
	p.private = append(p.private, s.Path)
	p.notef("%s is now mcpman's registry: the plugin that owned it can no longer read it, so remove that plugin from DSH. Its list is in the backup.", s.Path)
	return p, report, nil
}
