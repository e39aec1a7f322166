package hosts

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A Plan holds edits to hosts' configs that have not been made yet.
type Plan struct {
	// Notes say what was done beyond the obvious, and Warnings what may not work.
	Notes, Warnings []string

	files   *config.Files
	private []string // files that exist, and that only their owner may read from now on
	state
}

// Lock keeps our other processes from editing hosts' configs. Hold it from before making a [Plan] until it is committed.
func Lock(ctx context.Context) (unlock func(), err error) {
	path, err := userfile.StatePath(ledgerName)
	if err != nil {
		return nil, err
	}
	return userfile.Lock(ctx, path)
}

func newPlan() (p *Plan, err error) {
	p = &Plan{files: new(config.Files)}
	p.state, p.Warnings, err = loadState()
	return p, err
}

func (p *Plan) notef(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

func (p *Plan) warnf(format string, args ...any) {
	p.Warnings = append(p.Warnings, fmt.Sprintf(format, args...))
}

// Changes returns the edits, in the order in which to make them.
func (p *Plan) Changes() []edit.Change {
	var changes []edit.Change
	for _, file := range p.files.Opened {
		if !file.Empty() {
			change := *file
			change.Secrets = slices.Concat(change.Secrets, p.credentials(change.Path, change.Before), p.credentials(change.Path, change.After))
			changes = append(changes, change)
		}
	}
	return changes
}

// credentials returns the values that a config gives to its servers' variables and headers.
// Names tell too little about which of them are secret.
func (p *Plan) credentials(path string, text []byte) []string {
	const shortestSecret = 8
	reader := dialect.Reader{Files: p.files.Fork(edit.Change{Path: path, After: text})}
	source, err := reader.Read(Place{Path: path})
	if err != nil {
		return nil
	}
	entries := source.Config.Entries
	for _, file := range source.Config.Roots {
		for _, project := range file.Root.Get("projects").ForEach {
			entries = append(slices.Clip(entries), config.EntriesIn(project.Get("mcpServers"), nil)...)
		}
	}
	var values []string
	for _, e := range entries {
		for _, literal := range (registry.Server{JSON: []byte(e.Value.Raw)}).Literals() {
			values = append(values, literal.Value)
		}
		for _, key := range []string{"env", "environment", "headers", "http_headers"} {
			for _, value := range config.Member(config.ConnectionOf(e.Value), key).ForEach {
				if len(value.Str) >= shortestSecret && !strings.Contains(value.Str, "{") && !filepath.IsAbs(value.Str) {
					values = append(values, value.Str)
				}
			}
		}
	}
	return values
}

// Commit has apply make the changes, and remembers how to undo them.
func (p *Plan) Commit(apply func(...edit.Change) error) error {
	changes := p.Changes()
	for _, change := range changes {
		for dir := filepath.Dir(change.Path); !config.Exists(dir) && !slices.Contains(p.ledger.Folders, dir); dir = filepath.Dir(dir) {
			p.ledger.Folders = append(p.ledger.Folders, dir)
		}
	}
	// What the edits take out of a config is saved before them, and what they put back is forgotten only
	// after them. So wherever we are stopped, no entry is lost.
	if err := p.save(p.withStored()); err != nil {
		return err
	}
	for _, path := range p.private {
		if err := os.Chmod(path, 0o600); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	if err := apply(changes...); err != nil {
		if !slices.ContainsFunc(changes, hasLanded) {
			err = errors.Join(err, p.save(p.stored()))
		}
		return err
	}
	for _, change := range changes {
		for dir := filepath.Dir(change.Path); change.After == nil && slices.Contains(p.ledger.Folders, dir); dir = filepath.Dir(dir) {
			_ = os.Remove(dir) // It fails unless the folder is empty.
		}
	}
	p.ledger.Folders = slices.DeleteFunc(p.ledger.Folders, func(dir string) bool { return !config.Exists(dir) })
	return p.save(p.memory)
}

// hasLanded reports whether a file may hold a change: only one that is as it was surely does not.
func hasLanded(change edit.Change) bool {
	now, err := edit.Open(change.Path)
	return err != nil || !bytes.Equal(now.Before, change.Before)
}

// applyAll makes changes without a word.
func applyAll(changes ...edit.Change) error {
	for _, change := range changes {
		if _, err := change.Apply(); err != nil {
			return err
		}
	}
	return nil
}

// Add makes other edits part of the plan, so that the folders they need come and go with them.
func (p *Plan) Add(changes ...edit.Change) { p.files.Add(changes...) }

// read reads a place's entries, with the edits that have been planned so far.
func (p *Plan) read(place Place) (*Source, error) { return p.reader().Read(place) }

func (p *Plan) reader() dialect.Reader {
	return dialect.Reader{Files: p.files, Recognize: p.ledger.programOf}
}

func newReader() (*Plan, dialect.Dirs, error) {
	d, err := dialect.CurrentDirs()
	if err != nil {
		return nil, d, err
	}
	p, err := newPlan()
	return p, d, err
}
