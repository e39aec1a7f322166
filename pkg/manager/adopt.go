package manager

import (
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
				server := withSecrets(*c)
				if c.Reason = describeFailure(m.Try(ctx, server), place); c.Reason == "" {
					m.listForAbleHost(ctx, server)
				}
				return ctx.Err()
			})
		}
	}
	return all.Wait()
}

// listForAbleHost fills the cache a second time, as a host that can do everything. Some servers list more tools for such
// a host, and the cache must know which, or a host that never lists again would go without them.
func (m *Manager) listForAbleHost(ctx context.Context, entry registry.Server) {
	config := m.configOf(entry)
	config.Reconnect = upstream.Backoff{}
	server := upstream.New(config, ableHost{})
	defer server.Close()
	_ = server.FillCache(ctx) // It has passed its trial, and this only spares a host a start.
}

// An ableHost declares the capabilities that a server's lists may depend on, and answers no question.
type ableHost struct{}

func (ableHost) Capabilities() wire.Object {
	return wire.Split([]byte(`{"roots":{"listChanged":true},"sampling":{},"elicitation":{"form":{},"url":{}},` +
		`"extensions":{"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}}}`))
}
func (ableHost) Publish([]upstream.Tool) error { return nil }
func (ableHost) Changed()                      {}
func (ableHost) Notify(string, wire.Object)    {}
func (ableHost) Ask(_ context.Context, method string, _ wire.Object) (wire.Object, error) {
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

func describeFailure(trial Trial, place hosts.Place) string {
	switch {
	case trial.NeedsLogin:
		return fmt.Sprintf("it needs a login, and the host keeps its own; to move it, run 'mcpman adopt %s %s --no-verify', and then 'mcpman login %[2]s'", place, trial.Name)
	case trial.Err != nil:
		return "it failed when tried: " + trial.Err.Error()
	}
	return ""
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
