package web

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// A saving tells what became of each server in the editor.
type saving struct {
	outcome
	Saved    []string `json:"saved"`
	Failures []string `json:"failures,omitempty"`
	// Unset names the variables that a refused edit lacks, for the editor to ask for.
	Unset []string `json:"unset,omitempty"`
}

// form returns a stored entry for the editor.
func (a api) form(ctx context.Context, q request) (any, error) {
	server, err := a.describe(ctx, q.Name)
	if err != nil {
		return nil, err
	}
	f := formOf(server.Entry)
	f.Revision = server.Revision
	return f, nil
}

func (a api) describe(ctx context.Context, name string) (manager.ServerInfo, error) {
	ctx, cancel := context.WithTimeout(ctx, lookLimit)
	defer cancel()
	listing, err := a.List(ctx)
	if err != nil {
		return manager.ServerInfo{}, err
	}
	for _, server := range listing.Servers {
		if server.Name == name {
			return server, nil
		}
	}
	return manager.ServerInfo{}, fmt.Errorf("%s is no longer in the registry", name)
}

// redraft turns the editor's fields into JSON, or its JSON into fields.
func (a api) redraft(_ context.Context, q request) (any, error) {
	entry, err := q.Draft.edited(q.Name)
	if err != nil {
		return nil, err
	}
	return formOf(entry), nil
}

// edit saves how the draft differs from the revision that the editor was opened with.
func (a api) edit(ctx context.Context, q request) (any, error) {
	entry, err := q.Draft.edited(q.Name)
	if err != nil {
		return nil, err
	}
	if q.Verify {
		q.emit("Saving. A changed connection is tried first…")
	}
	trial, err := a.Edit(ctx, q.Name, manager.Edit{Base: q.Revision, Entry: entry, NoVerify: !q.Verify})
	if trial.Err != nil {
		if unset := manager.Unset(registry.ParseServer(q.Name, entry).Entry); len(unset) > 0 {
			return saving{Saved: []string{}, Failures: []string{"Nothing was saved. Set " + strings.Join(unset, " and ") + " here first."}, Unset: unset}, nil
		}
	}
	if err != nil {
		return nil, err
	}
	var done saving
	done.record(q.Name, trial)
	done.warnOf(manager.RememberPath(context.WithoutCancel(ctx)))
	return done, nil
}

// add saves each server of the draft that works, whatever becomes of the others.
func (a api) add(ctx context.Context, q request) (any, error) {
	servers, err := q.Draft.servers(q.Name)
	if err != nil {
		return nil, err
	}
	servers = slices.DeleteFunc(servers, func(s registry.Server) bool { return slices.Contains(q.Skip, s.Name) })
	// A server that lacks a secret is saved untried, since its card then asks for the secret.
	results, more, err := a.AddAll(ctx, servers, manager.AddOptions{
		NoVerify: !q.Verify, AllowUnset: true, Trying: func(name string) { q.emit("Trying " + name + "…") },
	})
	if err != nil {
		return nil, err
	}
	done := saving{Saved: []string{}}
	for i, result := range results {
		switch {
		case result.Refusal == nil:
			if unset := manager.Unset(servers[i].Entry); len(unset) > 0 {
				result.Warnings = append(result.Warnings, "it needs "+strings.Join(unset, " and ")+", which you can set on its card")
			}
			done.record(result.Name, result.Trial)
		case len(servers)+len(q.Skip) > 1:
			done.Failures = append(done.Failures, result.Name+": "+result.Refusal.Error())
		default:
			return nil, result.Refusal
		}
	}
	done.outcome = done.with(more)
	if len(done.Saved) == 0 {
		return done, ctx.Err()
	}
	done.warnOf(manager.RememberPath(context.WithoutCancel(ctx)))
	return done, nil
}

// servers reads the draft of the dialog that adds servers. The name is for a lone one.
func (d draft) servers(name string) ([]registry.Server, error) {
	if d.Type != "" {
		entry, err := d.entry(name)
		return []registry.Server{registry.ParseServer(name, entry)}, err
	}
	source, err := hosts.ReadSnippet([]byte(d.Text), name)
	if err != nil {
		return nil, err
	}
	servers := source.Servers()
	if len(servers) == 1 && name != "" && name != servers[0].Name {
		named := registry.ParseServer(name, servers[0].JSON)
		named.Warnings = servers[0].Warnings
		servers[0] = named
	}
	return servers, nil
}

func (s *saving) record(name string, trial manager.Trial) {
	s.Saved = append(s.Saved, name)
	switch {
	case trial.NeedsLogin:
		s.Notes = append(s.Notes, fmt.Sprintf("Saved %s. It needs a login.", name))
	case trial.Tried:
		s.Notes = append(s.Notes, fmt.Sprintf("Saved %s. It connected, and has %s.", name, report.Count(len(trial.Tools), "tool")))
	default:
		s.Notes = append(s.Notes, fmt.Sprintf("Saved %s, untried.", name))
	}
	s.Notes = append(s.Notes, trial.Notes...)
	for _, warning := range trial.Warnings {
		s.Warnings = append(s.Warnings, name+": "+warning)
	}
}
