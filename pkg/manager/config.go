package manager

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// configOf says how to supervise a registry's server.
func (m *Manager) configOf(server registry.Server) upstream.Config {
	e := server.Entry
	// Variables stay unexpanded in the key, so that a command finds what a host's bridge has cached.
	key := fmt.Sprintf("%q", []any{server.Name, e.Type, e.Command, e.Args, e.Env, e.Cwd, e.URL, e.Headers, fmt.Sprint(server.Err)})
	config := e.Supervision()
	config.Name, config.CacheKey = server.Name, key
	config.ClientName, config.ClientVersion = m.opts.Name, m.opts.Version
	config.Endpoint = func(context.Context) (upstream.Endpoint, error) { return m.endpointOf(server) }
	return config
}

func (m *Manager) endpointOf(server registry.Server) (upstream.Endpoint, error) {
	if server.Err != nil {
		return upstream.Endpoint{}, server.Err
	}
	store, storeErr := secret.Load()
	e, secrets, err := server.Entry.Expand(store.Lookup)
	if err != nil {
		return upstream.Endpoint{}, errors.Join(err, storeErr) // A broken store matters only if it was needed.
	}
	home, _ := os.UserHomeDir() // It is no secret, and masking it would garble every path in an error.
	secrets = slices.DeleteFunc(secrets, func(value string) bool { return value == home })
	m.expanded.Store(server.Name, e)
	if e.Type == registry.Stdio {
		morePath, _ := rememberedPath() // Without it, the error tells which PATH was searched.
		return upstream.Endpoint{Command: e.Command, Args: e.Args, Env: e.Env, Dir: e.Cwd, MorePath: morePath, Secrets: secrets}, nil
	}
	return upstream.Endpoint{
		URL: e.URL, Headers: e.Headers, SSE: e.Type == registry.SSE, Secrets: secrets,
		Token: oauth.NewSource(server.Name, e.URL).Token, LoginHint: "mcpman login " + server.Name,
	}, nil
}
