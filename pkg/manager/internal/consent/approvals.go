package consent

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Approvals are the user's answers about entries of projects' registries.
type Approvals struct {
	// Entries says by [Digest] whether an entry was approved or denied. No path is part of that key,
	// so an approval also holds in every clone and work tree.
	Entries map[string]bool `json:"entries"`
}

var approvalsFile = state.File[Approvals]{Name: "approvals.json", Fix: "mend it, or delete it and approve the projects' servers again"}

// ApprovalsPath returns the file that changes with each answer.
func ApprovalsPath() (string, error) { return approvalsFile.Path() }

// LoadApprovals reads the answers. With an error, nothing counts as approved.
func LoadApprovals() (Approvals, error) { return approvalsFile.Load() }

// Digest returns a hash of an entry's settings. The entry's name, its formatting and whether it is enabled do not
// affect the hash.
func Digest(e registry.Entry) string {
	e.Enabled = true
	return digest(e.JSON())
}

func digest(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}

// Approved reports whether the entry may have stored secrets.
func (a Approvals) Approved(e registry.Entry) bool { return a.Entries[Digest(e)] }

// Denied reports whether the user has refused the entry its stored secrets.
func (a Approvals) Denied(e registry.Entry) bool {
	approved, answered := a.Entries[Digest(e)]
	return answered && !approved
}

// Covers reports whether an entry counts as approved because the user has edited it. That is so if old was approved, or
// if every variable in edited was introduced by the edit. Changing one setting of an entry that nobody has reviewed
// does not approve it.
func (a Approvals) Covers(old, edited registry.Entry) bool {
	isOld := func(name string) bool { return name != "HOME" && slices.Contains(old.Variables(), name) }
	return a.Approved(old) || !slices.ContainsFunc(edited.Variables(), isOld)
}

// Answer approves or denies entries. Those that name no variable need no answer, and get none.
func Answer(ctx context.Context, approved bool, entries ...registry.Entry) error {
	entries = slices.DeleteFunc(slices.Clone(entries), func(e registry.Entry) bool { return len(e.Variables()) == 0 })
	if len(entries) == 0 {
		return nil
	}
	return approvalsFile.Update(ctx, func(a *Approvals) error {
		for _, e := range entries {
			a.set(e, approved)
		}
		return nil
	})
}

func (a *Approvals) set(e registry.Entry, approved bool) {
	if a.Entries == nil {
		a.Entries = map[string]bool{}
	}
	a.Entries[Digest(e)] = approved
}

// StoredSecrets returns the variables of an entry that the secret store has.
func StoredSecrets(e registry.Entry, store secret.Store) []string {
	return slices.DeleteFunc(e.Variables(), func(name string) bool { return store.Kind(name) == "" })
}

// ApproveEarlierEntries approves the entries that were in use before approvals were introduced. Earlier releases did
// not record what the user had added, so every entry in the registries' last good copies is approved. A marker file
// ensures that this happens only once, since later copies may hold entries that nobody has approved. Call it before a
// project's registry is read.
func ApproveEarlierEntries(ctx context.Context) error {
	marker, err := userfile.StatePath("last-good", "approvals-taken")
	if err != nil {
		return err
	}
	isDone := func() bool {
		_, err := os.Stat(marker)
		return err == nil
	}
	if isDone() {
		return nil
	}
	err = approvalsFile.Update(ctx, func(a *Approvals) error {
		for _, file := range registry.LastGoodCopies() {
			for _, server := range file.Servers {
				if len(server.Entry.Variables()) > 0 && !isDone() {
					a.set(server.Entry, true)
				}
			}
		}
		return nil
	})
	return errors.Join(err, userfile.Write(marker, nil, 0o600))
}
