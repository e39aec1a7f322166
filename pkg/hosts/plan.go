package hosts

import (
	"fmt"

	"github.com/mcpkit/mcpkit/pkg/edit"
)

// A Plan holds edits to hosts' configs that have not been made yet. [Apply] previews or makes them.
type Plan struct {
	// Notes say what was done beyond the obvious, and Warnings what may not work.
	Notes, Warnings []string

	// The reader's files and memory have the planned edits.
	*reader
	// stored is the memory as it was read.
	stored *memory
	// private lists the files that exist, and that only their owner may read from now on.
	private []string
	// firstAdoption is the link whose files are about to have a server adopted for the first time, or nil.
	firstAdoption *link
	// accessChanges are saved before the edits are made.
	accessChanges []accessChange
	// afterEdits, if set, completes the memory once the edits are made. Slow work belongs there, since
	// an edit is refused if the host saves its file between our reading and our writing.
	afterEdits func() error
}

// newPlan fails if the memory is damaged, since saving it would lose what it held.
func newPlan() (*Plan, error) {
	r, err := newReader()
	if err != nil {
		return nil, err
	}
	if r.damage != nil {
		return nil, r.damage
	}
	return &Plan{reader: r, stored: r.memory.clone()}, nil
}

// Add makes other edits part of the plan, so that the folders they need come and go with them.
func (p *Plan) Add(changes ...edit.Change) { p.files.Add(changes...) }

// Changes returns the edits, in the order in which to make them.
func (p *Plan) Changes() (changes []edit.Change) {
	for _, file := range p.files.Opened {
		if !file.Empty() {
			changes = append(changes, *file)
		}
	}
	return changes
}

func (p *Plan) notef(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

func (p *Plan) warnf(format string, args ...any) {
	p.Warnings = append(p.Warnings, fmt.Sprintf(format, args...))
}
