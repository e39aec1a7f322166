package web

import (
	"context"
	"fmt"
	"maps"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A pasted value records a server that an earlier attempt has saved, while the dialog stayed open for others
// that were refused. The next attempt uses it to detect edits to that server.
type pasted struct {
	// Text is its entry as the user gave it, and Revision identifies the entry that was stored.
	Text     string `json:"text"`
	Revision string `json:"revision"`
}

// add saves each server of the draft that works, whatever becomes of the others.
// The new servers are saved as one change, which one Undo takes back.
func (a api) add(ctx context.Context, q request) (any, error) {
	servers, err := q.Draft.servers(q.Name)
	if err != nil {
		return nil, err
	}
	done := saveResult{Saved: []string{}, Pasted: map[string]pasted{}}
	maps.Copy(done.Pasted, q.Pasted)
	var newServers []registry.Server
	refusals, texts, placeholders := map[string]error{}, map[string]string{}, map[string][]string{}
	for _, server := range servers {
		earlier, wasSaved := q.Pasted[server.Name]
		if texts[server.Name] = string(server.JSON); wasSaved && earlier.Text == texts[server.Name] {
			continue
		}
		server, variables := replacePlaceholders(server)
		placeholders[server.Name] = variables
		if !wasSaved {
			newServers = append(newServers, server)
			continue
		}
		skipTrial := !q.Verify || len(manager.Unset(server.Entry)) > 0
		trial, err := a.Edit(ctx, server.Name, manager.Edit{Base: earlier.Revision, Entry: server.JSON, NoVerify: skipTrial})
		if refusals[server.Name] = err; err == nil {
			done.record(server.Name, trial)
		}
	}

	// A server that lacks a secret is saved untried, since its card then asks for the secret.
	results, more, err := a.AddAll(ctx, newServers, manager.AddOptions{
		NoVerify: !q.Verify, AllowUnset: true, Trying: func(name string) { q.emit("Trying " + name + "…") },
	})
	if err != nil {
		return nil, err
	}
	for i, result := range results {
		if refusals[result.Name] = result.Refusal; result.Refusal != nil {
			continue
		}
		if unset := manager.Unset(newServers[i].Entry); len(unset) > 0 {
			result.Warnings = append(result.Warnings, "it needs "+strings.Join(unset, " and ")+", which you can set on its card")
		}
		done.record(result.Name, result.Trial)
	}
	for _, server := range servers {
		switch refusal := refusals[server.Name]; {
		case refusal != nil && len(servers) == 1:
			return nil, refusal
		case refusal != nil:
			done.Failures = append(done.Failures, fmt.Sprintf("%s: %v", server.Name, refusal))
		default:
			done.Placeholders = append(done.Placeholders, placeholders[server.Name]...)
		}
	}
	done.outcome = done.with(more)
	if len(done.Saved) == 0 {
		return done, ctx.Err()
	}
	return a.finishAdding(context.WithoutCancel(ctx), done, texts, hasComments(q.Draft.Text)), nil
}

// finishAdding does what follows once at least one server has been saved.
func (a api) finishAdding(ctx context.Context, done saveResult, texts map[string]string, hadComments bool) saveResult {
	if hadComments {
		done.Notes = append(done.Notes, "The comments in the JSON were not saved.")
	}
	if len(done.Failures) > 0 {
		for _, name := range done.Saved {
			stored, err := a.describe(ctx, name)
			done.warnOf(err)
			done.Pasted[name] = pasted{texts[name], stored.Revision}
		}
	}
	done.warnOf(manager.RememberPath(ctx))
	return done
}

// servers reads the draft of the dialog that adds servers. The name is used only if the draft holds one server.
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
