package manager

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A Trial is the result of connecting to a server once, outside any bridge, to check that it works.
type Trial struct {
	Name     string
	Tools    []bridge.Match
	Warnings []string
	// Err is why the trial failed, with the cause first. NeedsLogin is true if only a login is missing.
	Err        error
	NeedsLogin bool

	// Tried is false for a server that was saved without being started.
	Tried bool
	// Version is the version that the server reported, if any.
	Version string
	// Notes say what saving it did besides editing the registry.
	Notes []string

	// list also holds the tools that its limits hide.
	list upstream.CachedList
}

// Try connects to a server, lists its tools and stops it. It fills the cache, and saves nothing else.
func (m *Manager) Try(ctx context.Context, entry registry.Server) Trial {
	m.vouchIfUsers(entry)
	config := m.shareIfKept(entry, forTrial(m.configOf(entry)))
	config.Reconnect, config.IdleTimeout = upstream.Backoff{}, 0
	server := upstream.New(config, nil)
	defer server.Close()
	trial := Trial{Name: entry.Name, Tried: true, Err: server.FillCache(ctx)}
	status := server.Status()
	trial.NeedsLogin, trial.Warnings = status.State == upstream.NeedsLogin, status.Warnings
	if trial.Err == nil {
		trial.list = listOf(server)
		trial.Tools, trial.Version = matches(entry.Name, trial.list.Tools), limits.VersionOf(trial.list)
		trial.Warnings = append(trial.Warnings, limits.Check(entry.Entry, limits.EveryTool(limits.WithFuller(trial.list, upstream.Cached(config))))...)
	}
	return trial
}

// changesAfter returns how a server's tools differ from its baseline, after a trial has listed them. The other cached
// lists are considered too, so that a tool which the server lists only in the trial's folder, or only when shared, is
// not reported as a change.
func (m *Manager) changesAfter(server registry.Server, trial Trial) (changes []limits.ToolChange, pinned bool) {
	if len(trial.list.All) == 0 {
		return nil, false
	}
	return m.pins().ChangesIn(server.Name, append([]upstream.CachedList{trial.list}, m.knownLists(server)...))
}

// verify checks a server that is about to replace old, and returns an error if it must not be saved. If try is false,
// the server is not started, and its tool filters are checked against the cached tools.
func (m *Manager) verify(ctx context.Context, server, old registry.Server, try bool) (Trial, error) {
	if m.member.Load() == nil { // A bridge has its host's PATH, and not the user's.
		rememberPathFor(ctx, server.Entry)
	}
	if !try || !server.Entry.Enabled {
		return Trial{Name: server.Name, Warnings: limits.Check(server.Entry, limits.EveryTool(upstream.Cached(m.configOf(server))))}, nil
	}
	trial := m.Try(ctx, server)
	if trial.Err == nil {
		trial.Err = m.View().CheckNames(server.Name, trial.Tools)
	}
	// A server that takes both tokens and logins answers a wrong token by asking for a login.
	headers := server.Entry.Headers
	if trial.NeedsLogin && len(old.Entry.Headers) > 0 && len(headers) > 0 && !maps.Equal(headers, old.Entry.Headers) {
		trial.NeedsLogin, trial.Err = false, errors.New("the server refused the new headers, and asked for a login")
	}
	if trial.Err != nil && !trial.NeedsLogin {
		return trial, fmt.Errorf("%w\nThe server %s was not saved", trial.Err, server.Name)
	}
	return trial, nil
}
