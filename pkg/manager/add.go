package manager

import (
	"context"
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A Trial is the outcome of connecting to a server once, apart from any bridge.
type Trial struct {
	Name     string
	Tools    []bridge.Match
	Warnings []string
	// Err leads with the cause. NeedsLogin tells that a login is all that is missing.
	Err        error
	NeedsLogin bool
}

// try connects to a server, lists its tools and stops it.
func (m *Manager) try(ctx context.Context, entry registry.Server) Trial {
	config := m.configOf(entry)
	config.Reconnect, config.IdleTimeout = upstream.Backoff{}, 0
	server := upstream.New(config, nil)
	defer server.Close()
	trial := Trial{Name: entry.Name, Err: server.Connect(ctx)}
	status := server.Status()
	trial.NeedsLogin, trial.Warnings = status.State == upstream.NeedsLogin, status.Warnings
	if trial.Err == nil {
		trial.Tools = matchesOf(server)
		if all := len(server.AllTools()); all > 0 && len(trial.Tools) == 0 {
			trial.Warnings = append(trial.Warnings, fmt.Sprintf("includeTools and excludeTools hide all %d of its tools", all))
		}
	}
	return trial
}

func matchesOf(server *upstream.Server) []bridge.Match {
	tools, _ := server.Tools()
	name := server.Config().Name
	matches := make([]bridge.Match, len(tools))
	for i, tool := range tools {
		matches[i] = bridge.Match{Server: name, Tool: tool}
	}
	return matches
}

// AddOptions say how to add a server.
type AddOptions struct {
	// Replace lets it take the place of a server with the same name.
	Replace bool
	// NoVerify saves it untried, as a disabled one always is.
	NoVerify bool
}

// Add tries a server and saves it. After an error the registry is as it was.
// A server that only lacks a login is saved, and its trial says so.
func (m *Manager) Add(ctx context.Context, server registry.Server, opts AddOptions) (Trial, error) {
	trial := Trial{Name: server.Name}
	if server.Err != nil {
		return trial, server.Err
	}
	// A rehearsal, so that a taken name or a broken file is found before anything is started.
	file, err := registry.Load(m.path)
	if err == nil {
		err = file.Add(opts.Replace, server)
	}
	if err != nil {
		return trial, err
	}
	if !opts.NoVerify && server.Entry.Enabled {
		trial = m.try(ctx, server)
		if trial.Err == nil {
			trial.Err = m.bridge.CheckNames(server.Name, trial.Tools)
		}
		if trial.Err != nil && !trial.NeedsLogin {
			return trial, fmt.Errorf("%w\nThe server %s was not saved", trial.Err, server.Name)
		}
	}
	trial.Warnings = append(slices.Clone(server.Warnings), trial.Warnings...)

	m.mu.Lock()
	if len(m.only) > 0 {
		m.only = append(slices.Clip(m.only), server.Name)
	}
	m.mu.Unlock()
	if err := m.edit(ctx, func(f *registry.File) error { return f.Add(opts.Replace, server) }); err != nil {
		return trial, err
	}
	// An entry that is saved again unchanged is meant to get another chance.
	if mounted, err := m.bridge.Server(server.Name); err == nil && mounted.Status().State == upstream.Failed {
		mounted.Restart()
	}
	return trial, nil
}

// Update replaces a server's entry by an edited copy of [ServerInfo.Entry], in which masks stand for
// the stored values, and reconnects it. After an error the old entry is still there.
func (m *Manager) Update(ctx context.Context, name string, edited []byte, opts AddOptions) (Trial, error) {
	old, err := m.find(name)
	if err != nil {
		return Trial{Name: name}, err
	}
	server := old.Unmask(edited)
	opts.Replace = true
	trial, err := m.Add(ctx, server, opts)
	// Changed connection settings have restarted it already.
	if mounted, gone := m.bridge.Server(name); err == nil && gone == nil && server.Entry.SameConnection(old.Entry) && mounted.Status().State != upstream.Idle {
		mounted.Restart()
	}
	return trial, err
}
