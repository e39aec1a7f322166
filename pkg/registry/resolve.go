package registry

import (
	"context"
	"errors"

	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Resolve is [Entry.Expand] with the values of the environment and the secret store. It asks the
// keychain or a secret's command for those that it needs, so it is for the moment of connecting.
func (e Entry) Resolve(ctx context.Context) (expanded Entry, secrets []string, err error) {
	store, storeErr := secret.Load()
	values := map[string]string{}
	var fetchErr error
	expanded, secrets, err = e.Expand(func(name string) (string, bool) {
		if _, fetched := values[name]; !fetched && fetchErr == nil {
			values[name], fetchErr = store.Fetch(ctx, name)
		}
		return values[name], values[name] != ""
	})
	switch {
	case fetchErr != nil: // Not even a default stands in for a secret that could not be had.
		return Entry{}, secrets, fetchErr
	case err != nil && storeErr != nil: // A broken store matters only if it was needed.
		return Entry{}, secrets, errors.Join(err, storeErr)
	}
	return expanded, secrets, err
}
