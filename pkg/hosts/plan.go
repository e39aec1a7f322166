package hosts

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// A Plan holds edits to hosts' configs that have not been made yet.
type Plan struct {
	// Notes say what was done beyond the obvious, and Warnings what may not work.
	Notes, Warnings []string

	files      []*edit.Change
	private    []string // files that exist, and that only their owner may read from now on
	ledger     ledger
	ledgerFile edit.Change
}

// Lock keeps our other processes from editing hosts' configs. Hold it from before making a [Plan] until it is committed.
func Lock(ctx context.Context) (unlock func(), err error) {
	path, err := userfile.StatePath(ledgerName)
	if err != nil {
		return nil, err
	}
	return userfile.Lock(ctx, path)
}

func newPlan() (*Plan, error) {
	path, err := userfile.StatePath(ledgerName)
	if err != nil {
		return nil, err
	}
	p := &Plan{}
	if p.ledgerFile, err = edit.Open(path); err != nil {
		return nil, err
	}
	if len(p.ledgerFile.Before) > 0 && json.Unmarshal(p.ledgerFile.Before, &p.ledger) != nil {
		p.ledger = ledger{}
		p.warnf("%s is damaged, so an entry that connect replaced can only be found in the backups", path)
	}
	if p.ledger.Undos == nil {
		p.ledger.Undos = map[string]undo{}
	}
	return p, nil
}

func (p *Plan) notef(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

func (p *Plan) warnf(format string, args ...any) {
	p.Warnings = append(p.Warnings, fmt.Sprintf(format, args...))
}

// open returns a file as the plan has edited it so far.
func (p *Plan) open(path string) (*edit.Change, error) {
	if i := slices.IndexFunc(p.files, func(c *edit.Change) bool { return c.Path == path }); i >= 0 {
		return p.files[i], nil
	}
	file, err := edit.Open(path)
	if err == nil {
		p.files = append(p.files, &file)
	}
	return &file, err
}

func (p *Plan) config(path string, f format) *config {
	file, err := p.open(path)
	return &config{file, f, err}
}

// Changes returns the edits, in the order in which to make them.
func (p *Plan) Changes() []edit.Change {
	var changes []edit.Change
	for _, file := range p.files {
		if !file.Empty() {
			change := *file
			change.Secrets = slices.Concat(change.Secrets, credentials(change))
			changes = append(changes, change)
		}
	}
	return changes
}

// credentials returns the values that a config gives to its servers' variables and headers.
// Names tell too little about which of them are secret.
func credentials(file edit.Change) []string {
	const shortestSecret = 8
	p := &Plan{files: []*edit.Change{{Path: file.Path, After: file.Before}}}
	source, err := p.read(Place{path: file.Path})
	if err != nil {
		return nil
	}
	var values []string
	for _, e := range source.entries {
		for _, key := range []string{"env", "environment", "headers", "http_headers"} {
			for _, value := range member(e.value, key).ForEach {
				if len(value.Str) >= shortestSecret && !strings.Contains(value.Str, "{") && !filepath.IsAbs(value.Str) {
					values = append(values, value.Str)
				}
			}
		}
	}
	return values
}

// Add makes other edits part of the plan, so that the folders they need come and go with them.
func (p *Plan) Add(changes ...edit.Change) {
	for _, change := range changes {
		p.files = append(p.files, &change)
	}
}

// Commit has apply make the changes, and remembers how to undo them.
func (p *Plan) Commit(apply func(...edit.Change) error) error {
	changes := p.Changes()
	for _, change := range changes {
		for dir := filepath.Dir(change.Path); !exists(dir) && !slices.Contains(p.ledger.Folders, dir); dir = filepath.Dir(dir) {
			p.ledger.Folders = append(p.ledger.Folders, dir)
		}
	}
	// The ledger comes first, so that a displaced entry is never only in memory.
	if err := p.saveLedger(); err != nil {
		return err
	}
	for _, path := range p.private {
		if err := os.Chmod(path, 0o600); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	if err := apply(changes...); err != nil {
		return errors.Join(err, userfile.WritePrivate(p.ledgerFile.Path, p.ledgerFile.Before))
	}
	for _, change := range changes {
		for dir := filepath.Dir(change.Path); change.After == nil && slices.Contains(p.ledger.Folders, dir); dir = filepath.Dir(dir) {
			_ = os.Remove(dir) // It fails unless the folder is empty.
		}
	}
	p.ledger.Folders = slices.DeleteFunc(p.ledger.Folders, func(dir string) bool { return !exists(dir) })
	return p.saveLedger()
}

func (p *Plan) saveLedger() error {
	text, err := json.MarshalIndent(p.ledger, "", "  ")
	if err != nil || bytes.Equal(text, p.ledgerFile.After) {
		return err
	}
	p.ledgerFile.After = text
	return userfile.WritePrivate(p.ledgerFile.Path, text)
}
