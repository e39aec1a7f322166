package manager

import (
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Unset is [ServerInfo.Unset] for an entry that is not in the registry yet.
func Unset(e registry.Entry) []string {
	store, _ := secret.Load() // A broken store has no secrets, and doctor says why.
	return e.Unset(store)
}
