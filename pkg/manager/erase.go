package manager

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/changelog"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Erased says which copies [Manager.EraseCopies] has erased, or would erase.
type Erased struct {
	// EarlierTexts are the registries' texts from before each change, which undo needs.
	EarlierTexts []string `json:"earlierTexts"`
	// Backups are the copies of hosts' files.
	Backups []string `json:"backups"`
	// LastGood are the copies that stand in for a broken registry.
	LastGood []string `json:"lastGood"`
	// Entries names the adopted servers whose tokens were taken out of their hosts' original entries.
	Entries []string `json:"entries"`
	// Secrets names the tokens that adopt had stored, and that no registry uses any longer.
	Secrets []string `json:"secrets"`
	// Remaining says where a token is still written, because it is in use.
	Remaining []string `json:"remaining"`
}

// EraseCopies erases our copies of registries and of hosts' configs, since old tokens remain in them. No rule can
// recognize every token, so it deletes every copy that is not in use, whatever the copy contains. It continues after an
// error, and returns what it has erased.
func (m *Manager) EraseCopies(ctx context.Context, dryRun bool) (Erased, error) {
	var erased Erased
	var errs [5]error
	erased.Entries, erased.Remaining, errs[0] = hosts.EraseTokens(ctx, dryRun)
	erased.EarlierTexts, errs[1] = changelog.Erase(func(text []byte) bool { return len(text) > 0 }, dryRun)
	erased.Backups, errs[2] = edit.EraseBackups(dryRun)
	errs[3] = eraseUnusedTokens(ctx, &erased, dryRun) // It reads the last good copies, so it comes before them.
	errs[4] = m.eraseLastGood(&erased, dryRun)
	for _, list := range []*[]string{&erased.EarlierTexts, &erased.Backups, &erased.LastGood, &erased.Entries, &erased.Secrets, &erased.Remaining} {
		*list = append([]string{}, *list...) // As JSON, it is then never null.
	}
	return erased, errors.Join(errs[:]...)
}

// eraseUnusedTokens removes the secrets that adopt has stored for servers which are gone, or now have other tokens.
func eraseUnusedTokens(ctx context.Context, erased *Erased, dryRun bool) error {
	store, err := secret.Load()
	if err != nil {
		return err
	}
	var copied []string
	for _, name := range slices.Sorted(maps.Keys(store.AdoptedFor)) {
		path := store.AdoptedFor[name]
		usesIt := func(f *registry.File) bool { return bytes.Contains(f.Text(), []byte(name)) }
		file, err := registry.Load(path)
		switch {
		case store.Kind(name) == "" || err == nil && usesIt(file):
		case slices.ContainsFunc(registry.Others(path), usesIt):
			copied = append(copied, name)
		case err != nil || file.IsBlank() || filepath.Base(path) == registry.ProjectFile:
			// The registry may have been moved, and a project's may have the server on another branch.
			erased.Remaining = append(erased.Remaining, fmt.Sprintf("adopt stored the secret %s for %s, which may no longer need it; to erase it, run: mcpman secret remove %[1]s", name, path))
		default:
			erased.Secrets = append(erased.Secrets, name)
		}
	}
	if dryRun || len(copied)+len(erased.Secrets) == 0 {
		return nil
	}
	// We know about the other registry only through its last good copy, which is about to be erased. Stop marking its
	// secrets as stored by adopt, so that a later erase does not take them for unused.
	err = secret.Edit(ctx, func(store secret.Store) error {
		maps.DeleteFunc(store.AdoptedFor, func(name, _ string) bool { return slices.Contains(copied, name) })
		return nil
	})
	if err != nil || len(erased.Secrets) == 0 {
		return err
	}
	warnings, err := secret.Remove(ctx, erased.Secrets...)
	erased.Remaining = append(erased.Remaining, warnings...)
	return err
}

// eraseLastGood deletes the last good copies of all other registries, and brings the copy of this registry up to date.
func (m *Manager) eraseLastGood(erased *Erased, dryRun bool) error {
	own, err := registry.LastGoodPath(registry.Identity(m.path))
	if err != nil {
		return err
	}
	dir := filepath.Dir(own)
	kept, _ := os.ReadFile(own) // There may be none.
	switch file, loadErr := registry.Load(m.path); {
	case loadErr != nil && len(kept) > 0:
		erased.Remaining = append(erased.Remaining, own+" is kept, since hosts run from it while the registry is broken")
	case loadErr == nil:
		for _, server := range file.Servers {
			for _, literal := range server.Literals() {
				erased.Remaining = append(erased.Remaining, server.Name+" has a token in "+literal.Path+", in the registry and its last good copy")
			}
		}
		if string(kept) != string(file.Text()) {
			own = "" // It is out of date.
			if !dryRun {
				defer file.KeepAsLastGood()
			}
		}
	}
	copies, _ := os.ReadDir(dir) // Without the folder there are none.
	for _, copied := range copies {
		// The folder also holds the marker of [consent.ApproveEarlierEntries]. Without it, entries that nobody has seen would be approved.
		if path := filepath.Join(dir, copied.Name()); path != own && filepath.Ext(path) == ".json" {
			if erased.LastGood = append(erased.LastGood, path); !dryRun {
				err = errors.Join(err, os.Remove(path))
			}
		}
	}
	return err
}
