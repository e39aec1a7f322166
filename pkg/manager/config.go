package manager

import (
	"cmp"
	"context"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/listcache"
	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/supervision"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

var hints = upstream.Hints{
	CallTimeout:  "raise toolCallTimeoutMs",
	StartTimeout: "if it only needs longer, raise startupTimeoutMs",
	Certificate:  "name its authority's file as caFile, or in NODE_EXTRA_CA_CERTS",
}

// configOf says how to supervise a registry's server.
func (m *Manager) configOf(server registry.Server) upstream.Config {
	return m.mountConfigOf(server).Config
}

// mountConfigOf returns how to supervise a registry's server, and how a bridge presents its tools.
func (m *Manager) mountConfigOf(server registry.Server) bridge.ServerConfig {
	entry := server.Entry
	entry.StartOnCall = new(m.startsOnCall(entry))
	config := supervision.Config(entry)
	config.RequiredHint = "to go on without it, unset its failOnStartupError"
	config.Name, config.Host, config.CacheKey = server.Name, m.host, cacheKeyOf(server)
	config.Situation = func() listcache.Situation { return m.situationOf(server, "") }
	config.HostTimeout = sync.OnceValue(func() time.Duration { return hosts.CallTimeout(m.path, cmp.Or(m.host, hosts.Other), server.Name) })
	config.ClientName, config.ClientVersion = m.opts.Name, m.opts.Version
	config.Withhold, config.Hints = m.pins().Withholder(server.Name), hints
	config.Endpoint = func(ctx context.Context) (upstream.Endpoint, error) { return m.endpointOf(ctx, server) }
	return config
}

func (m *Manager) startsOnCall(e registry.Entry) bool {
	if m.onlyOnCall {
		return true
	}
	if e.StartOnCall != nil {
		return *e.StartOnCall
	}
	return m.startOnCall
}

// scopeOf returns the folder of the current project: projectDir if it is set, else the top of the git work tree, else
// the working directory. Hosts in the same project can share a server's process.
func scopeOf(projectDir string) string {
	here, _ := os.Getwd() // A folder that has been deleted is like no other.
	top, _ := registry.WorkTree(here)
	return cmp.Or(projectDir, top, here)
}

func (m *Manager) endpointOf(ctx context.Context, server registry.Server) (upstream.Endpoint, error) {
	if server.Err != nil {
		return upstream.Endpoint{}, server.Err
	}
	if err := m.requireApproval(server); err != nil {
		return upstream.Endpoint{}, err
	}
	e, secrets, err := server.Entry.InProject(m.projectDir()).Resolve(ctx)
	if err != nil {
		return upstream.Endpoint{}, err
	}
	home, _ := os.UserHomeDir() // Neither it nor PATH is a secret, and masking them would garble every path in an error.
	secrets = slices.DeleteFunc(secrets, func(value string) bool { return value == home || value == os.Getenv("PATH") })
	if e.Type == registry.Stdio {
		return upstream.Endpoint{
			Command: e.Command, Args: e.Args, Env: e.Env, InheritEnv: e.InheritEnv,
			Dir: m.inProject(e.Cwd), Secrets: secrets,
			Starter: starter{m: m, server: server, policy: e.Sandbox},
		}, nil
	}
	endpoint := upstream.Endpoint{URL: e.URL, Headers: e.Headers, SSE: e.Type == registry.SSE, Secrets: secrets}
	if e.CAFile != "" {
		endpoint.CAFile = m.inProject(e.CAFile)
	}
	return oauth.WithLogin(server.Name, endpoint), nil
}
