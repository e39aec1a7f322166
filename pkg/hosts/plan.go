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

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A Plan holds edits to hosts' configs that have not been made yet.
type Plan struct {
	// Notes say what was done beyond the obvious, and Warnings what may not work.
	Notes, Warnings []string

	files   []*edit.Change
	private []string    // files that exist, and that only their owner may read from now on
	parsed  *[]document // shared with the plan's rehearsals, since a config may have many megabytes
	state
}

// A document is the data in one text of a JSON or TOML file.
type document struct {
	text   []byte
	format format
	root   gjson.Result
	// servers is root with only the keys under which some host keeps servers.
	servers    gjson.Result
	duplicates []jsonedit.Duplicate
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
	p = &Plan{}
	p.state, p.Warnings, err = loadState()
	return p, err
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

// parse returns the data in a file as the plan has edited it so far.
func (p *Plan) parse(path string, f format) (document, error) {
	file, err := p.open(path)
	if err != nil {
		return document{}, err
	}
	if p.parsed == nil {
		p.parsed = new([]document)
	}
	for _, doc := range *p.parsed {
		if doc.format == f && bytes.Equal(doc.text, file.After) {
			return doc, nil
		}
	}
	data, duplicates, err := f.read(file.After)
	if err != nil {
		return document{}, fmt.Errorf("%s: %w", path, err)
	}
	root := gjson.ParseBytes(data)
	doc := document{file.After, f, root, withContainersOnly(root), duplicates}
	*p.parsed = append(*p.parsed, doc)
	return doc, nil
}

// Changes returns the edits, in the order in which to make them.
func (p *Plan) Changes() []edit.Change {
	var changes []edit.Change
	for _, file := range p.files {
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
	reader := &Plan{files: []*edit.Change{{Path: path, After: text}}, parsed: p.parsed}
	source, err := reader.read(Place{path: path})
	if err != nil {
		return nil
	}
	entries := source.entries
	for _, file := range source.roots {
		for _, project := range file.root.Get("projects").ForEach {
			entries = append(entries, entriesIn(project.Get("mcpServers"), nil)...)
		}
	}
	var values []string
	for _, e := range entries {
		for _, literal := range (registry.Server{JSON: []byte(e.value.Raw)}).Literals() {
			values = append(values, literal.Value)
		}
		for _, key := range []string{"env", "environment", "headers", "http_headers"} {
			for _, value := range member(connectionOf(e.value), key).ForEach {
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
	p.ledger.Folders = slices.DeleteFunc(p.ledger.Folders, func(dir string) bool { return !exists(dir) })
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
