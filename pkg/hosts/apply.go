package hosts

import (
	"context"
	"errors"
	"maps"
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

// maxAttempts is how often an edit is planned when the host keeps saving the file meanwhile.
const maxAttempts = 8

// A Result tells what a plan did or, in a dry run, would do.
type Result struct {
	Files    []edit.Applied `json:"files"`
	Notes    []string       `json:"notes,omitempty"`
	Warnings []string       `json:"warnings,omitempty"`
}

// Add appends another result.
func (r *Result) Add(other Result) {
	r.Files = append(append([]edit.Applied{}, r.Files...), other.Files...)
	r.Notes, r.Warnings = append(r.Notes, other.Notes...), append(r.Warnings, other.Warnings...)
}

// Apply makes a plan while no other process of ours edits a host, and carries it out. If the host saves
// its file meanwhile, the plan is made again. A dry run changes nothing, and returns diffs.
func Apply(ctx context.Context, dryRun bool, makePlan func() (*Plan, error)) (Result, error) {
	if dryRun {
		p, err := planUnlessCancelled(ctx, makePlan)
		if err != nil {
			return Result{}, err
		}
		p.warnBeforeEdits()
		return Result{p.preview(), p.Notes, p.Warnings}, nil
	}
	unlock, err := lock(ctx)
	if err != nil {
		return Result{}, err
	}
	defer unlock()
	return applyLocked(ctx, makePlan)
}

func applyLocked(ctx context.Context, makePlan func() (*Plan, error)) (Result, error) {
	files := []edit.Applied{}
	for attempt := 1; ; attempt++ {
		p, err := planUnlessCancelled(ctx, makePlan)
		if err != nil {
			return Result{Files: files}, err
		}
		applied, err := p.commit(context.WithoutCancel(ctx), edit.ApplyAll)
		files = append(files, applied...)
		if !errors.Is(err, edit.ErrChanged) || attempt == maxAttempts {
			return Result{files, p.Notes, p.Warnings}, err
		}
	}
}

// planUnlessCancelled returns as soon as ctx ends. Planning writes nothing, so it can be left to finish unseen.
func planUnlessCancelled(ctx context.Context, makePlan func() (*Plan, error)) (*Plan, error) {
	var p *Plan
	done := make(chan error, 1)
	go func() {
		var err error
		p, err = makePlan()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		return p, errors.Join(err, ctx.Err())
	}
}

// commit has apply make the edits, and saves the memory.
func (p *Plan) commit(ctx context.Context, apply func(...edit.Change) ([]edit.Applied, error)) ([]edit.Applied, error) {
	changes := p.Changes()
	p.warnBeforeEdits()
	if err := p.prepare(ctx, changes); err != nil {
		return nil, err
	}
	applied, err := apply(changes...)
	if err != nil {
		if !slices.ContainsFunc(changes, mayHaveLanded) {
			err = errors.Join(err, p.stored.save(ctx))
		}
		return applied, err
	}
	p.removeEmptyFolders(changes)
	p.keepBackups(applied)
	if p.afterEdits != nil {
		err = p.afterEdits()
	}
	return applied, errors.Join(err, p.memory.save(ctx))
}

// warnBeforeEdits adds what the hosts whose configs the plan edits need the user to do first.
func (p *Plan) warnBeforeEdits() {
	for _, h := range dialect.All {
		isItsConfig := func(c edit.Change) bool {
			return slices.ContainsFunc(h.User(p.dirs), func(path string) bool { return userfile.Same(path, c.Path) })
		}
		if h.BeforeEdit != "" && slices.ContainsFunc(p.Changes(), isItsConfig) {
			p.warnf("%s", h.BeforeEdit)
		}
	}
}

// prepare saves our records before the configs are edited. An entry that the edits take out of a config is recorded now,
// and the record of an entry that they put back is deleted only afterwards. So no entry is lost if we are killed.
func (p *Plan) prepare(ctx context.Context, changes []edit.Change) error {
	if err := changeAccess(ctx, p.accessChanges...); err != nil || len(changes) == 0 {
		return err
	}
	m := p.memory
	for _, change := range changes {
		for dir := filepath.Dir(change.Path); !config.Exists(dir) && !slices.Contains(m.folders, dir); dir = filepath.Dir(dir) {
			m.folders = append(m.folders, dir)
		}
	}
	if err := m.withLossesSince(p.stored).save(ctx); err != nil {
		return err
	}
	for _, path := range p.private {
		if err := os.Chmod(path, 0o600); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}

// mayHaveLanded reports whether a file may hold a change. Only a file that is as it was surely does not.
func mayHaveLanded(change edit.Change) bool {
	same, err := userfile.Holds(change.Path, change.Before)
	if errors.Is(err, os.ErrNotExist) {
		return change.Before != nil
	}
	return !same
}

// removeEmptyFolders removes the folders that we made for the files that are now gone.
func (p *Plan) removeEmptyFolders(changes []edit.Change) {
	m := p.memory
	for _, change := range changes {
		for dir := filepath.Dir(change.Path); change.After == nil && slices.Contains(m.folders, dir); dir = filepath.Dir(dir) {
			_ = os.Remove(dir) // It fails unless the folder is empty.
		}
	}
	m.folders = slices.DeleteFunc(m.folders, func(dir string) bool { return !config.Exists(dir) })
}

// keepBackups protects the copies from before a first adoption from pruning, and releases those of a link that has ended.
func (p *Plan) keepBackups(applied []edit.Applied) {
	for _, was := range p.stored.links("") {
		if p.memory.linkAt(was.place()) == nil {
			for _, backup := range was.Backups {
				edit.ReleaseBackup(backup)
			}
		}
	}
	if p.firstAdoption == nil {
		return
	}
	p.firstAdoption.Backups = map[string]string{}
	for i, file := range applied {
		if file.Backup == "" {
			continue
		}
		kept, err := edit.KeepBackup(file.Backup)
		if err != nil {
			p.warnf("the backup %s will be pruned in its turn, so copy it if you want to keep it: %v", kept, err)
		}
		applied[i].Backup, p.firstAdoption.Backups[file.Path] = kept, kept
	}
}

// preview returns the diffs of the edits, with secrets masked.
func (p *Plan) preview() []edit.Applied {
	var moved []string // In a host's file, a token that adopt moves to the store may look like a reference.
	for _, l := range slices.Concat(p.stored.links(""), p.memory.links("")) {
		for _, r := range l.Servers {
			moved = slices.AppendSeq(moved, maps.Values(r.Secrets))
		}
	}
	changes := p.Changes()
	for i, c := range changes {
		changes[i].Secrets = slices.Concat(c.Secrets, moved, p.credentials(c.Path, c.Before), p.credentials(c.Path, c.After))
	}
	return edit.Preview(changes...)
}

// credentials returns the values that a config gives to its servers' variables and headers.
// Their names tell too little about which of them are secret.
func (p *Plan) credentials(path string, text []byte) []string {
	const shortestSecret = 8
	source, err := dialect.Reader{Files: p.files.Fork(edit.Change{Path: path, After: text})}.Read(Place{Path: path})
	if err != nil {
		return nil
	}
	entries := slices.Clone(source.Config.Entries)
	for _, file := range source.Config.Roots {
		for _, project := range file.Root.Get("projects").ForEach {
			entries = append(entries, config.EntriesIn(project.Get("mcpServers"), nil)...)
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
