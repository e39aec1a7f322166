package manager

import (
	"errors"
	"slices"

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
	if !slices.ContainsFunc(e.Variables(), func(name string) bool { return !store.Has(name) }) {
		return nil // Expanding also looks for secrets, whose patterns an idle bridge need not hold.
	}
	_, _, err := e.Expand(func(name string) (string, bool) { return "set", store.Has(name) })
	if unset, ok := errors.AsType[*registry.UnsetError](err); ok {
		return unset.Names
	}
	return nil
}
