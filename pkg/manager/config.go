package manager

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/supervision"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

var hints = upstream.Hints{
	CallTimeout:  "raise toolCallTimeoutMs",
	StartTimeout: "if it only needs longer, raise startupTimeoutMs",
	Certificate:  "name its authority's file as caFile, or in NODE_EXTRA_CA_CERTS",

	FailOnStartupError: "to go on without it, unset its failOnStartupError",
}

// configOf says how to supervise a registry's server.
func (m *Manager) configOf(server registry.Server) upstream.Config {
	config := supervision.Config(server.Entry)
	config.Name, config.CacheKey, config.CacheScope = server.Name, m.cacheKeyOf(server), m.scope
	config.ClientName, config.ClientVersion = m.opts.Name, m.opts.Version
	config.StartOnCall, config.Withhold, config.Hints = m.startsOnCall(server.Entry), m.pins().Withholder(server.Name), hints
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

// cacheKeyOf returns the key under which a server's lists are cached. It covers the whole connection, so a change
// to that restarts the server. Variables are not expanded, so that a command finds what a host's bridge has cached.
func (m *Manager) cacheKeyOf(server registry.Server) string {
	// The key names a file in the user's cache, so the keys of an entry that it has always had keep their places.
	e := server.Entry
	parts := []any{server.Name, e.Type, e.Command, e.Args, e.Env, e.Cwd, e.URL, e.Headers, fmt.Sprint(server.Err)}
	if e.InheritEnv || e.CAFile != "" || m.projectDir() != "" {
		parts = append(parts, fmt.Sprint(e.InheritEnv), e.CAFile, m.projectDir())
	}
	if rest := e.ConnectionWithout("type", "command", "args", "env", "cwd", "url", "headers", "inheritEnv", "caFile"); rest != (registry.Connection{}) {
		parts = append(parts, rest.Digest())
	}
	return fmt.Sprintf("%q", parts)
}

// scopeOf returns the folder of the project that is being worked in, on which a server's lists may depend.
func scopeOf(projectDir string) string {
	here, _ := os.Getwd() // Without one, the nearest cached lists are used.
	top, _ := registry.WorkTree(here)
	return cmp.Or(projectDir, top, here)
}

func (m *Manager) endpointOf(ctx context.Context, server registry.Server) (upstream.Endpoint, error) {
	if server.Err != nil {
		return upstream.Endpoint{}, server.Err
	}
	e, secrets, err := server.Entry.Resolve(ctx)
	if err != nil {
		return upstream.Endpoint{}, err
	}
	home, _ := os.UserHomeDir() // It is no secret, and masking it would garble every path in an error.
	secrets = slices.DeleteFunc(secrets, func(value string) bool { return value == home })
	if e.Type == registry.Stdio {
		morePath, _ := rememberedPath() // Without it, the error tells which PATH was searched.
		return upstream.Endpoint{
			Command: e.Command, Args: e.Args, Env: e.Env, InheritEnv: e.InheritEnv,
			Dir: m.inProject(e.Cwd), MorePath: morePath, Secrets: secrets,
		}, nil
	}
	endpoint := upstream.Endpoint{URL: e.URL, Headers: e.Headers, SSE: e.Type == registry.SSE, Secrets: secrets}
	if e.CAFile != "" {
		endpoint.CAFile = m.inProject(e.CAFile)
	}
	return oauth.WithLogin(server.Name, endpoint), nil
}
