package registry

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"

	"github.com/mcpkit/mcpkit/pkg/internal/dotenv"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Resolve expands the entry's variables from the environment and the secret store. It also adds to Env
// the variables of EnvFile and PassEnv. It asks the keychain or a secret's command for the values that it needs,
// so it is for the moment of connecting.
func (e Entry) Resolve(ctx context.Context) (expanded Entry, secrets []string, err error) {
	store, storeErr := secret.Load()
	values := map[string]string{}
	var fetchErr error
	lookup := func(name string) (string, bool) {
		if _, fetched := values[name]; !fetched && fetchErr == nil {
			values[name], fetchErr = store.Fetch(ctx, name)
		}
		inherited, isSet := os.LookupEnv(name)
		return values[name], values[name] != "" || isSet && inherited == ""
	}
	expanded, secrets, err = e.Expand(lookup)
	if err == nil && e.Type == Stdio {
		var more []string
		more, err = expanded.completeEnv(lookup)
		secrets = append(secrets, more...)
	}
	_, isUnset := errors.AsType[*UnsetError](err)
	switch {
	case fetchErr != nil: // Not even a default stands in for a secret that could not be had.
		return Entry{}, secrets, fetchErr
	case isUnset && storeErr != nil: // A broken store matters only if it was needed.
		return Entry{}, secrets, errors.Join(err, storeErr)
	}
	return expanded, secrets, err
}

// completeEnv adds the variables of EnvFile and PassEnv to the Env of an expanded entry, and returns the secrets among them.
func (e *Entry) completeEnv(lookup func(name string) (string, bool)) (secrets []string, err error) {
	env := map[string]string{}
	if path := e.EnvFile; path != "" {
		if !filepath.IsAbs(path) {
			path = filepath.Join(e.projectDir, path)
		}
		if env, err = dotenv.Read(path); err != nil {
			return nil, fmt.Errorf("its envFile cannot be read: %w", err)
		}
	}
	for _, name := range e.PassEnv {
		if value, isSet := lookup(name); isSet {
			env[name] = value
		}
	}
	for _, name := range e.UnsetEnv {
		delete(env, name)
	}
	if len(env) == 0 {
		return nil, nil
	}
	for name, value := range env {
		for _, span := range redact.InValue(name, value) {
			secrets = append(secrets, value[span.Start:span.End])
		}
	}
	maps.Copy(env, e.Env)
	e.Env = env
	return secrets, nil
}

// Unset returns the variables that the entry cannot do without, and that neither the environment nor the store has.
// It runs no secret's command.
func (e Entry) Unset(store secret.Store) []string {
	_, _, err := e.Fill(func(name string) (string, bool) { return "set", store.Has(name) })
	if unset, ok := errors.AsType[*UnsetError](err); ok {
		return unset.Names
	}
	return nil
}
