package manager

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// trialsAtOnce keeps a host with many servers from starting them all together, which could make one time out.
const trialsAtOnce = 6

// TryCandidates tries the candidates that are not left alone, and gives a reason to each that fails.
func (m *Manager) TryCandidates(ctx context.Context, place hosts.Place, candidates []hosts.Candidate) error {
	var all errgroup.Group
	all.SetLimit(trialsAtOnce)
	for i := range candidates {
		if c := &candidates[i]; c.Reason == "" {
			all.Go(func() error {
				c.Reason = m.tryFor(ctx, place, withSecrets(*c))
				return ctx.Err()
			})
		}
	}
	return all.Wait()
}

// tryFor tries a server as the place's host would meet it, and says why it failed, or "". Some servers list more tools
// for a host that can do more, and the first conversation is served from what this trial leaves in the cache.
func (m *Manager) tryFor(ctx context.Context, place hosts.Place, entry registry.Server) (reason string) {
	config := m.configOf(entry)
	config.Reconnect = upstream.Backoff{}
	server := upstream.New(config, standIn{place.Host})
	defer server.Close()
	err := server.FillCache(ctx)
	switch {
	case server.Status().State == upstream.NeedsLogin:
		return fmt.Sprintf("it needs a login, and the host keeps its own; to move it, run 'mcpman adopt %s %s --no-verify', and then 'mcpman login %[2]s'", place, entry.Name)
	case err != nil:
		return "it failed when tried: " + err.Error()
	}
	return ""
}

// A standIn declares what a host can do, and answers no question.
type standIn struct{ host *hosts.Host }

func (s standIn) Capabilities() wire.Object {
	return wire.Split([]byte(cmp.Or(s.host.Capabilities, "{}")))
}
func (standIn) Publish([]upstream.Tool) error { return nil }
func (standIn) Changed()                      {}
func (standIn) Notify(string, wire.Object)    {}
func (standIn) Ask(_ context.Context, method string, _ wire.Object) (wire.Object, error) {
	return wire.Object{}, wire.Errorf(wire.CodeMethodNotFound, "no host is there to answer %s", method)
}

// withSecrets returns a candidate's server with its tokens, which are not stored until it has passed its trial.
func withSecrets(c hosts.Candidate) registry.Server {
	text := string(c.Server.JSON)
	for name, value := range c.Secrets {
		quoted := string(wire.Marshal(value))
		text = strings.ReplaceAll(text, "${"+name+"}", quoted[1:len(quoted)-1])
	}
	return registry.ParseServer(c.Server.Name, []byte(text))
}

// SaveCandidates puts the servers of the candidates that are not left alone into the registry, and their tokens into the secret store.
func (m *Manager) SaveCandidates(ctx context.Context, candidates []hosts.Candidate) (Outcome, error) {
	secrets := map[string]string{}
	for _, c := range candidates {
		if c.Reason == "" {
			maps.Copy(secrets, c.Secrets)
		}
	}
	var outcome Outcome
	for name, value := range secrets {
		warnings, err := secret.Set(ctx, name, value)
		if outcome.Warnings = append(outcome.Warnings, warnings...); err != nil {
			return outcome, err
		}
	}
	changed, err := m.Change(ctx, func(f *registry.File) error { return hosts.Admit(f, candidates) })
	outcome.add(changed)
	return outcome, err
}
