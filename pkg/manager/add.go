package manager

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/manager/internal/consent"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// AddOptions say how to add servers.
type AddOptions struct {
	// Replace lets a server take the place of one with the same name.
	Replace bool
	// NoVerify saves the servers without connecting to them first. A disabled server is always saved that way.
	NoVerify bool
	// AllowUnset skips the trial of a server that uses a variable with no value yet. It is for callers that ask the
	// user for the value afterwards.
	AllowUnset bool
	// Trying, if set, is called with the name of each server just before the server is tried.
	Trying func(name string)

	// fromProposal is set when the addition carries out an agent's proposal. The proposed entry is then saved unchanged, and
	// only if the registry's entry of that name has not changed since the proposal was made.
	fromProposal *consent.Proposal
}

func (opts AddOptions) addTo(f *registry.File, server registry.Server) error {
	if opts.fromProposal != nil {
		if err := opts.fromProposal.Check(f); err != nil {
			return err
		}
	}
	return f.Add(opts.Replace, server)
}

// Add connects to a server as a trial and then saves it. Relative paths in the entry are resolved against the working
// directory. After an error the registry is unchanged. A server that fails only because it needs a login is still
// saved, and [Trial.NeedsLogin] is set.
func (m *Manager) Add(ctx context.Context, server registry.Server, opts AddOptions) (Trial, error) {
	results, outcome, err := m.AddAll(ctx, []registry.Server{server}, opts)
	trial := results[0].Trial
	trial.Notes, trial.Warnings = outcome.Notes, append(trial.Warnings, outcome.Warnings...)
	return trial, cmp.Or(results[0].Refusal, err)
}

// An Addition is the result for one server of [Manager.AddAll].
type Addition struct {
	Trial
	// Refusal says why this server was not saved.
	Refusal error

	server registry.Server
}

// AddAll tries each server, and saves those that pass as one change. It returns a result for each server, in order.
// After an error, none was saved.
func (m *Manager) AddAll(ctx context.Context, servers []registry.Server, opts AddOptions) ([]Addition, Outcome, error) {
	results := make([]Addition, len(servers))
	// Apply the edit to a copy in memory first, so that a taken name or a broken file is found before any server is
	// started.
	rehearsal, err := registry.Load(m.path)
	if err != nil {
		return results, Outcome{}, err
	}
	var passed []*Addition
	for i, server := range servers {
		if results[i] = m.tryAddition(ctx, rehearsal, server, opts); results[i].Refusal == nil {
			m.addToOnly(server.Name)
			passed = append(passed, &results[i])
		}
	}
	if len(passed) == 0 {
		return results, Outcome{}, nil
	}
	replaced := map[string]registry.Server{}
	outcome, err := m.Change(ctx, func(f *registry.File) error {
		for _, a := range passed {
			replaced[a.Name], _ = f.Find(a.Name) // The registry may have changed during the trials.
			a.Refusal = opts.addTo(f, a.server)
		}
		return nil
	})
	for _, a := range passed {
		if err == nil && a.Refusal == nil {
			a.Warnings = append(a.Warnings, describeDropped(replaced[a.Name], a.server)...)
			a.Trial = m.afterSaving(a.server, a.Trial)
		}
	}
	return results, outcome, err
}

func (m *Manager) tryAddition(ctx context.Context, rehearsal *registry.File, server registry.Server, opts AddOptions) Addition {
	a := Addition{Trial: Trial{Name: server.Name}, Refusal: cmp.Or(server.Err, ctx.Err())}
	if a.Refusal != nil {
		return a
	}
	old, _ := rehearsal.Find(server.Name) // A new name has no old entry.
	var warnings []string
	if opts.fromProposal == nil {
		if server.Entry.Hosts == nil && old.Entry.Hosts != nil { // Otherwise every host would gain the replacement.
			server = server.With("hosts", old.Entry.Hosts)
		}
		server, warnings = m.anchor(registry.ParseServer(server.Name, server.JSON), registry.Entry{})
	}
	if a.Refusal = opts.addTo(rehearsal, server); a.Refusal != nil {
		return a
	}
	m.vouchFor(server.Entry)
	try := !opts.NoVerify && (!opts.AllowUnset || len(Unset(server.Entry)) == 0)
	if try && opts.Trying != nil {
		opts.Trying(server.Name)
	}
	a.Trial, a.Refusal = m.verify(ctx, server, old, try)
	a.server, a.Warnings = server, append(a.Warnings, warnings...)
	return a
}

// afterSaving runs after a server has been added or edited. It completes the trial's warnings, and restarts the server
// if it had failed.
func (m *Manager) afterSaving(server registry.Server, trial Trial) Trial {
	trial.Warnings = slices.Concat(server.Warnings, trial.Warnings)
	if changes, pinned := m.changesAfter(server, trial); len(changes) > 0 && pinned {
		trial.Warnings = append(trial.Warnings, limits.DescribeChanges(server.Name, changes, pinned))
	}
	// Someone who saves an entry again unchanged wants it to get another chance.
	if mounted := m.mounted(server.Name); mounted != nil && mounted.State() == upstream.Failed {
		mounted.Restart()
	}
	return trial
}

// describeDropped returns a warning that lists the settings of the replaced entry which the new entry lacks.
func describeDropped(old, server registry.Server) []string {
	if old.Name == "" {
		return nil
	}
	dropped := registry.Dropped(old.Entry, server.Entry)
	if len(dropped) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("replacing %s dropped %s; 'mcpman undo' takes that back, and 'mcpman edit' changes only what you name", server.Name, strings.Join(dropped, ", "))}
}
