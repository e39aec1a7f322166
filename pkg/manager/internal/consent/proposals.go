package consent

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// These limits keep an agent from burying the user in proposals.
const (
	maxProposals  = 20 // for one registry
	maxEntryBytes = 16 << 10
	proposalLife  = 7 * 24 * time.Hour
)

// An Action is what the user is asked to allow.
type Action string

// The actions. An agent proposes the first four. GiveSecrets is for an entry of a project's registry.
const (
	Add         Action = "add"
	Replace     Action = "replace"
	Remove      Action = "remove"
	Enable      Action = "enable"
	GiveSecrets Action = "secrets"
)

// A Proposal is a change that an agent has asked for.
type Proposal struct {
	Registry string `json:"registry"`
	Host     string `json:"host"`
	Action   Action `json:"action"`
	Name     string `json:"name"`
	// Entry is the exact text to save, for Add and Replace.
	Entry string `json:"entry,omitempty"`
	// Existing is the [TextDigest] of the entry that the proposal is about. If that entry changes, the proposal lapses.
	Existing string `json:"existing,omitempty"`
	// Dir is set for an Enable that is to hold only in the project of this folder.
	Dir string `json:"dir,omitempty"`
	// Reasons say why the agent may not do this by itself.
	Reasons []string  `json:"reasons"`
	Time    time.Time `json:"time"`
}

// ID returns a hash of everything that the proposal would do, so that an answer applies only to what the user was
// shown.
func (p Proposal) ID() string {
	return digest(fmt.Appendf(nil, "%q", []string{p.Registry, p.Host, string(p.Action), p.Name, p.Entry, p.Existing, p.Dir}))[:idLength]
}

// idLength is short enough to type, and too long for an agent to find two proposals with one ID.
const idLength = 24

// EntryID is the ID of the question whether an entry of a project's registry may have stored secrets.
func EntryID(server registry.Server) string {
	return digest([]byte(server.Name + Digest(server.Entry)))[:idLength]
}

// TextDigest returns a hash of an entry's exact text, including whether it is enabled. It returns "" for the zero
// Server.
func TextDigest(server registry.Server) string {
	if server.Name == "" {
		return ""
	}
	return digest(server.JSON)
}

// Check returns an error if the registry is no longer as it was when the proposal was made.
func (p Proposal) Check(f *registry.File) error {
	if now, _ := f.Find(p.Name); TextDigest(now) != p.Existing {
		return fmt.Errorf("the registry's entry %s has changed since the agent asked, so nothing was done", p.Name)
	}
	return nil
}

type storedProposals struct {
	Proposals []Proposal `json:"proposals"`
}

var proposalsFile = state.File[storedProposals]{Name: "proposals.json", Fix: "mend it, or delete it to drop all that agents are waiting for"}

func (p Proposal) hasExpired() bool { return time.Since(p.Time) > proposalLife }

// Proposals returns what agents are waiting for, in every registry, oldest first.
func Proposals() ([]Proposal, error) {
	stored, err := proposalsFile.Load()
	return slices.DeleteFunc(stored.Proposals, Proposal.hasExpired), err
}

// Propose stores a proposal until the user answers it. It never replaces a different proposal that is still valid,
// which the user may have read and be about to approve. The file is the current registry.
func Propose(ctx context.Context, p Proposal, file *registry.File) error {
	if len(p.Entry) > maxEntryBytes {
		return fmt.Errorf("this needs the user's approval, and the entry is longer than the limit of %d KiB for that", maxEntryBytes>>10)
	}
	p.Time = time.Now().UTC().Truncate(time.Second)
	return proposalsFile.Update(ctx, func(stored *storedProposals) error {
		waiting := 0
		stored.Proposals = slices.DeleteFunc(stored.Proposals, func(other Proposal) bool {
			isOurs := other.Registry == p.Registry
			isObsolete := other.hasExpired() || other.ID() == p.ID() || isOurs && other.Check(file) != nil
			if isOurs && !isObsolete {
				waiting++
			}
			return isObsolete
		})
		if waiting >= maxProposals {
			return fmt.Errorf("%d requests are already waiting for the user, who can answer them with: mcpman approve", waiting)
		}
		stored.Proposals = append(stored.Proposals, p)
		return nil
	})
}

// IsWaiting reports whether the proposal with this ID has not been answered yet.
func IsWaiting(id string) bool {
	proposals, _ := Proposals() // Nothing in a damaged file can be approved.
	return slices.ContainsFunc(proposals, func(p Proposal) bool { return p.ID() == id })
}

// Drop forgets a proposal that has been answered.
func Drop(ctx context.Context, id string) error {
	return proposalsFile.Update(ctx, func(stored *storedProposals) error {
		stored.Proposals = slices.DeleteFunc(stored.Proposals, func(p Proposal) bool { return p.ID() == id })
		return nil
	})
}
