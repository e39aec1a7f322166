package manager

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// AddOptions say how to add a server.
type AddOptions struct {
	// Replace lets it take the place of a server with the same name.
	Replace bool
	// NoVerify saves it untried, as a disabled one always is.
	NoVerify bool
}

// Add tries a server and saves it, with its relative paths tied to the working directory.
// After an error the registry is as it was. A server that only lacks a login is saved, and its trial says so.
func (m *Manager) Add(ctx context.Context, server registry.Server, opts AddOptions) (Trial, error) {
	trial := Trial{Name: server.Name}
	if server.Err != nil {
		return trial, server.Err
	}
	// The edit is rehearsed, so that a taken name or a broken file is found before anything is started.
	file, err := registry.Load(m.path)
	if err != nil {
		return trial, err
	}
	old, _ := file.Find(server.Name) // A new name has no old entry.
	server, anchored := m.anchor(registry.ParseServer(server.Name, server.JSON), registry.Entry{})
	if err := file.Add(opts.Replace, server); err != nil {
		return trial, err
	}
	if holdsMask(server.Entry) {
		cause := errors.New("the entry holds " + redact.Mask + ", which only stands for a stored secret")
		return trial, report.WithFixf(cause, "type the whole value, or rename the server that it was copied from")
	}

	if trial, err = m.verify(ctx, server, old, !opts.NoVerify); err != nil {
		return trial, err
	}
	m.lookAfter(server.Name)
	outcome, err := m.Change(ctx, func(f *registry.File) error {
		old, _ = f.Find(server.Name) // It may have changed during the trial.
		return f.Add(opts.Replace, server)
	})
	if err != nil {
		return trial, err
	}
	outcome.Warnings = slices.Concat(anchored, describeDropped(old, server), outcome.Warnings)
	if old.Name == "" {
		m.resetBaseline(server.Name)
	}
	return m.afterSaving(server, trial, outcome), nil
}

// afterSaving does what follows both an addition and an edit, and completes the trial's report.
func (m *Manager) afterSaving(server registry.Server, trial Trial, outcome Outcome) Trial {
	trial.Notes = outcome.Notes
	trial.Warnings = slices.Concat(server.Warnings, trial.Warnings, outcome.Warnings, m.checkCommitted(server), m.checkPortable(server.Entry))
	if changes, pinned := m.compareWithBaseline(server.Name, trial.list.All); len(changes) > 0 && pinned {
		trial.Warnings = append(trial.Warnings, describeChanges(server.Name, changes, pinned))
	}
	// An entry that is saved again unchanged is meant to get another chance.
	if mounted, err := m.bridge.Server(server.Name); err == nil && mounted.Status().State == upstream.Failed {
		mounted.Restart()
	}
	return trial
}

func holdsMask(e registry.Entry) bool {
	texts := slices.Concat([]string{e.URL}, e.Args, slices.Collect(maps.Values(e.Env)), slices.Collect(maps.Values(e.Headers)))
	return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, redact.Mask) })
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

// checkCommitted warns of a credential that is written in a registry which git may come to publish.
func (m *Manager) checkCommitted(server registry.Server) []string {
	literals := server.Literals()
	if len(literals) == 0 {
		return nil
	}
	top, inWorkTree := registry.WorkTree(filepath.Dir(m.group()))
	if !inWorkTree {
		return nil
	}
	return []string{fmt.Sprintf("this entry holds a token or other secret (in %s), and %s is in the git work tree %s; "+
		"write '${NAME}' in its place, and store the value with: mcpman secret set NAME", literals[0].Path, m.path, top)}
}
