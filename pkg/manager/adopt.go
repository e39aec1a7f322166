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
				c.Reason = describeFailure(m.Try(ctx, withSecrets(*c)), place)
				return ctx.Err()
			})
		}
	}
	return all.Wait()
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
