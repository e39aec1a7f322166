package web

import (
	"context"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A saveResult tells what became of each server in the editor.
type saveResult struct {
	outcome
	Saved    []string `json:"saved"`
	Failures []string `json:"failures,omitempty"`
	// Unset names the variables that a refused edit lacks, for the editor to ask for.
	Unset []string `json:"unset,omitempty"`
	// Placeholders names the variables that stand for a README's placeholders in the saved servers, for the page to ask for.
	Placeholders []string `json:"placeholders,omitempty"`
	// Pasted has the servers that this and earlier attempts have saved, for the editor to send with its next attempt.
	Pasted map[string]pasted `json:"pasted,omitempty"`
}

// form returns a stored entry for the editor.
func (a api) form(ctx context.Context, q request) (any, error) {
	server, err := a.describe(ctx, q.Name)
	if err != nil {
		return nil, err
	}
	f := formOf(server.Entry)
	f.Revision = server.Revision
	if file, err := a.Registry(); err == nil {
		for _, other := range file.Overridden(q.Name) {
			f.Overridden = append(f.Overridden, indent(other.Masked()))
		}
	}
	return f, nil
}

// rebase carries the user's changes over to the entry as it is stored now, after a conflict.
// Where both have changed one value, the stored value is kept.
func (a api) rebase(ctx context.Context, q request) (any, error) {
	edited, err := q.Draft.entryWithoutComments(q.Name)
	if err != nil {
		return nil, err
	}
	stored, err := a.describe(ctx, q.Name)
	if err != nil {
		return nil, err
	}
	// All three texts are masked, so a secret that the user has left alone stays a mask.
	merged, _ := registry.Rebase(registry.ParseServer(q.Name, []byte(q.Opened)), registry.ParseServer(q.Name, edited), registry.ParseServer(q.Name, stored.Entry))
	// Two masks look the same even if the secret behind one has changed, so the manager must name the real conflicts.
	conflicts, err := a.Conflicts(q.Name, manager.Edit{Base: q.Revision, Entry: edited})
	if err != nil {
		return nil, err
	}
	text := []byte(merged.JSON)
	for _, path := range conflicts {
		text = copyValue(text, stored.Entry, path)
	}
	f := formOf(text)
	f.Revision = stored.Revision
	return struct {
		form
		Stored string `json:"stored"`
	}{f, indent(stored.Entry)}, nil
}

// copyValue gives an entry the value that another has at a path, which is a key or, as in env.TOKEN, a key and a member.
func copyValue(to, from []byte, path string) []byte {
	key, member, hasMember := strings.Cut(path, ".")
	if path = gjson.Escape(key); hasMember {
		path += "." + gjson.Escape(member)
	}
	// Neither edit can fail, since the path is escaped and both texts are valid.
	if value := gjson.GetBytes(from, path); value.Exists() {
		to, _ = sjson.SetRawBytes(to, path, []byte(value.Raw))
	} else {
		to, _ = sjson.DeleteBytes(to, path)
	}
	return to
}

func (a api) describe(ctx context.Context, name string) (manager.ServerInfo, error) {
	ctx, cancel := context.WithTimeout(ctx, pollTimeout)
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

// convertDraft turns the editor's fields into JSON, or its JSON into fields.
func (a api) convertDraft(_ context.Context, q request) (any, error) {
	entry, err := q.Draft.entryWithoutComments(q.Name)
	if err != nil {
		return nil, err
	}
	return formOf(entry), nil
}

// edit saves how the draft differs from the revision that the editor was opened with.
func (a api) edit(ctx context.Context, q request) (any, error) {
	entry, err := q.Draft.entryWithoutComments(q.Name)
	if err != nil {
		return nil, err
	}
	if q.Verify {
		q.emit("Saving. A changed connection is tried first…")
	}
	trial, err := a.Edit(ctx, q.Name, manager.Edit{Base: q.Revision, Entry: entry, NoVerify: !q.Verify})
	if trial.Err != nil {
		if unset := manager.Unset(registry.ParseServer(q.Name, entry).Entry); len(unset) > 0 {
			return saveResult{Saved: []string{}, Failures: []string{"Nothing was saved. Set " + strings.Join(unset, " and ") + " here first."}, Unset: unset}, nil
		}
		if server, _ := a.describe(ctx, q.Name); server.Health.State == upstream.Connected && server.Type == registry.Stdio {
			err = fmt.Errorf("%w\n\nThe trial starts a second copy beside the one that is running. If the server holds a lock or a port, untick “Try it before saving”", err)
		}
	}
	if err != nil {
		return nil, err
	}
	var done saveResult
	done.record(q.Name, trial)
	done.warnOf(manager.RememberPath(context.WithoutCancel(ctx)))
	return done, nil
}

func (s *saveResult) record(name string, trial manager.Trial) {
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
