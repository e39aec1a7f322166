package manager

import (
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Unset returns the variables that an entry needs and that have no value, in the environment or in the secret store.
func Unset(e registry.Entry) []string {
	store, _ := secret.Load() // A broken store has no secrets, and doctor says why.
	return e.Unset(store)
}
