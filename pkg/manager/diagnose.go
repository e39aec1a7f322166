package manager

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/check"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/phrase"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

const (
	// diagnosisWait is how long a server gets to answer, and maxTrials how many are tried at once.
	diagnosisWait = 20 * time.Second
	maxTrials     = 32
)

// Diagnose checks the registry, the secret store, every enabled server and every connected host.
func (m *Manager) Diagnose(ctx context.Context) []check.Result {
	var results []check.Result
	file, err := m.Registry()
	switch {
	case err != nil:
		results = append(results, check.Fail("registry", err.Error(), "mend the file, or give another with --registry"))
	case len(file.Warnings) > 0:
		results = append(results, check.Warn("registry", strings.Join(file.Warnings, "; "), "edit "+m.path))
	default:
		results = append(results, check.OK("registry", fmt.Sprintf("%s has %s", m.path, phrase.Count(len(file.Servers), "server"))))
	}
	secrets, err := secret.Load()
	if err != nil {
		results = append(results, check.Fail("secrets", err.Error(), "mend the file, or delete it and set the secrets again"))
	}
	if file != nil {
		results = append(results, m.diagnoseServers(ctx, file.Servers)...)
	}
	return append(results, hosts.Diagnose(file, secrets)...)
}

func (m *Manager) diagnoseServers(ctx context.Context, servers []registry.Server) []check.Result {
	results := make([]check.Result, len(servers))
	var all errgroup.Group
	all.SetLimit(maxTrials)
	for i, server := range servers {
		all.Go(func() error {
			ctx, cancel := context.WithTimeoutCause(ctx, diagnosisWait, fmt.Errorf("no answer in %v", diagnosisWait))
			defer cancel()
			results[i] = m.diagnoseServer(ctx, server)
			return nil
		})
	}
	_ = all.Wait() // The results tell.
	return results
}

func (m *Manager) diagnoseServer(ctx context.Context, server registry.Server) check.Result {
	id := "server:" + server.Name
	if !server.Entry.Enabled {
		return check.OK(id, "disabled, so not tried")
	}
	trial := m.try(ctx, server)
	if trial.Err != nil {
		cause, fix := m.Explain(m.describe(server), trial.Err.Error())
		return check.Fail(id, cause, fix)
	}
	detail := fmt.Sprintf("%s, about %d tokens", phrase.Count(len(trial.Tools), "tool"), bridge.Tokens(trial.Tools...))
	if len(trial.Warnings) > 0 {
		return check.Warn(id, strings.Join(slices.Insert(trial.Warnings, 0, detail), "; "), "its other tools work; tell the server's makers, or change its filters")
	}
	return check.OK(id, detail)
}

// Explain splits a server's error into its cause and the next step. It has only the text
// to go by, since the error may come from a bridge in another process.
func (m *Manager) Explain(server ServerInfo, failure string) (cause, fix string) {
	for _, step := range []string{"; run: ", "; export ", "; check ", "; hide ", "; rename "} {
		if at := strings.LastIndex(failure, step); at >= 0 && !strings.Contains(failure[at:], "\n") {
			return failure[:at], failure[at+len("; "):]
		}
	}
	switch {
	case server.Error != "":
		return failure, "correct the entry in " + m.path
	case strings.HasPrefix(failure, "command not found"):
		return failure, "install it, or give its full path as the entry's command"
	case server.Type == registry.Stdio:
		return failure, "run it yourself to see more: " + server.Target
	}
	return failure, "check that it is running at " + server.Target
}
