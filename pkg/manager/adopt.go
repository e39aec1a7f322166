package manager

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// trialsAtOnce keeps a host with many servers from starting them all together, which could make one time out.
const trialsAtOnce = 6

// TryCandidates connects to each admitted candidate for adoption, and sets the Reason of those that fail.
func (m *Manager) TryCandidates(ctx context.Context, place hosts.Place, candidates []hosts.Candidate) error {
	var all errgroup.Group
	all.SetLimit(trialsAtOnce)
	for i := range candidates {
		if c := &candidates[i]; c.IsAdmitted() {
			all.Go(func() error {
				c.Reason = m.tryFor(ctx, place, *c)
				return ctx.Err()
			})
		}
	}
	return all.Wait()
}

// tryFor connects to a candidate while declaring the capabilities of the place's host. It returns why that failed, or
// "". The capabilities matter because some servers list more tools for a more capable host, and the first conversation
// is served from the list that this trial caches.
func (m *Manager) tryFor(ctx context.Context, place hosts.Place, c hosts.Candidate) (reason string) {
	c.Server.Entry.Hosts = []string{hosts.IDOf(place)} // It gets this host's environment, whoever else has the entry.
	config := m.configOf(c.Server)
	m.vouchFor(withFolderOf(place, c.WithSecrets()).Entry) // The host was running it with the user's consent.
	config.Reconnect = upstream.Backoff{}
	config.Endpoint = func(ctx context.Context) (upstream.Endpoint, error) {
		endpoint, err := m.endpointOf(ctx, withFolderOf(place, c.WithSecrets()))
		endpoint.Secrets = slices.AppendSeq(endpoint.Secrets, maps.Values(c.Secrets))
		return endpoint, err
	}
	server := upstream.New(config, trialHost{place.Host})
	defer server.Close()
	err := server.FillCache(ctx)
	switch {
	case server.State() == upstream.NeedsLogin:
		return fmt.Sprintf("it needs a login, and the host keeps its own; to move it, run 'mcpman adopt %s %s --no-verify', and then 'mcpman login %s'",
			place, report.ShellWord(c.NameInHost()), c.Name)
	case err != nil:
		return "it failed when tried: " + err.Error()
	}
	return ""
}

// withFolderOf sets a server's working directory to the one that its host would use. A server in a host's local scope
// may belong to a project other than the current one.
func withFolderOf(place hosts.Place, server registry.Server) registry.Server {
	if place.Scope != hosts.Local || server.Entry.Type != registry.Stdio {
		return server
	}
	server.Entry = server.Entry.InProject(place.Dir)
	server.Entry.Cwd = cmp.Or(server.Entry.Cwd, place.Dir)
	return server
}
