package consent

import (
	"context"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// addedByAgents holds the entries that agents have added, by the registry's identity and the server's name.
// Each value is a [TextDigest]. An entry that the user has since edited or switched no longer matches, and is theirs.
type addedByAgents struct {
	Added map[string]map[string]string `json:"added"`
}

var agentsFile = state.File[addedByAgents]{Name: "agents.json", Fix: "mend it, or delete it to make the servers that agents added your own"}

// IsAgents reports whether an agent added the server, and the user has not changed it since. If the record cannot be
// read, the server counts as the user's.
func IsAgents(registryPath string, server registry.Server) bool {
	stored, _ := agentsFile.Load()
	return server.Name != "" && stored.Added[registry.Identity(registryPath)][server.Name] == TextDigest(server)
}

// SetOwner records whether servers, as they now stand, are an agent's or the user's.
func SetOwner(ctx context.Context, registryPath string, isAgents bool, servers ...registry.Server) error {
	key := registry.Identity(registryPath)
	if stored, _ := agentsFile.Load(); len(servers) == 0 || !isAgents && len(stored.Added[key]) == 0 {
		return nil
	}
	return agentsFile.Update(ctx, func(stored *addedByAgents) error {
		if stored.Added == nil {
			stored.Added = map[string]map[string]string{}
		}
		if stored.Added[key] == nil {
			stored.Added[key] = map[string]string{}
		}
		for _, server := range servers {
			delete(stored.Added[key], server.Name)
			if isAgents {
				stored.Added[key][server.Name] = TextDigest(server)
			}
		}
		return nil
	})
}
