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
	// NoVerify saves the servers untried, as a disabled one always is.
	NoVerify bool
	// AllowUnset saves a server untried if one of its variables has no value yet, for a caller that will ask for it.
	AllowUnset bool
	// Trying, if set, is told the name of each server before it is tried.
	Trying func(name string)

	// exactly is the agent's proposal that is being carried out. Its entry is saved as it is, and only while the proposal holds.
	exactly *consent.Proposal
}

func (opts AddOptions) addTo(f *registry.File, server registry.Server) error {
	if opts.exactly != nil {
		if err := opts.exactly.Check(f); err != nil {
			return err
		}
	}
	return f.Add(opts.Replace, server)
}

// Add tries a server and saves it, with its relative paths tied to the working directory.
// After an error the registry is as it was. A server that only lacks a login is saved, and its trial says so.
func (m *Manager) Add(ctx context.Context, server registry.Server, opts AddOptions) (Trial, error) {
	results, outcome, err := m.AddAll(ctx, []registry.Server{server}, opts)
	trial := results[0].Trial
	trial.Notes, trial.Warnings = outcome.Notes, append(trial.Warnings, outcome.Warnings...)
	return trial, cmp.Or(results[0].Refusal, err)
}

// An Addition is what became of one server in [Manager.AddAll].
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
	// The edit is rehearsed, so that a taken name or a broken file is found before anything is started.
	rehearsal, err := registry.Load(m.path)
	if err != nil {
		return results, Outcome{}, err
	}
	var passed []*Addition
	for i, server := range servers {
		if results[i] = m.tryAddition(ctx, rehearsal, server, opts); results[i].Refusal == nil {
			m.lookAfter(server.Name)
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
	if opts.exactly == nil {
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

// afterSaving does what follows both an addition and an edit, and completes the trial's warnings.
func (m *Manager) afterSaving(server registry.Server, trial Trial) Trial {
	trial.Warnings = slices.Concat(server.Warnings, trial.Warnings)
	if changes, pinned := m.changesAfter(server, trial); len(changes) > 0 && pinned {
		trial.Warnings = append(trial.Warnings, limits.DescribeChanges(server.Name, changes, pinned))
	}
	// Someone who saves an entry again unchanged wants it to get another chance.
	if mounted := m.mounted(server.Name); mounted != nil && mounted.Status().State == upstream.Failed {
		mounted.Restart()
	}
	return trial
}

// describeDropped names what the entry that was replaced had and the new one lacks.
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
