package manager

import (
	"errors"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Unset is [ServerInfo.Unset] for an entry that is not in the registry yet.
func Unset(e registry.Entry) []string {
	store, _ := secret.Load() // A broken store has no secrets, and doctor says why.
	return unsetVariables(store, e)
}

// unsetVariables returns the variables that the entry cannot do without. It runs no secret's command.
func unsetVariables(store secret.Store, e registry.Entry) []string {
	_, _, err := e.Fill(func(name string) (string, bool) { return "set", store.Has(name) })
	if unset, ok := errors.AsType[*registry.UnsetError](err); ok {
		return unset.Names
	}
	return nil
}
