package web

import (
	"context"
	"os"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// A secretView names a stored secret. It never holds the value.
type secretView struct {
	Name   string      `json:"name"`
	Kind   secret.Kind `json:"kind"`
	UsedBy []string    `json:"usedBy"`
}

func (a api) secrets(context.Context, request) (any, error) {
	store, err := secret.Load()
	if err != nil {
		return nil, err
	}
	usedBy := map[string][]string{}
	if file, err := a.Registry(); err == nil { // A secret can be set again even while the registry is broken.
		for _, server := range file.Servers {
			for _, name := range server.Entry.Variables() {
				usedBy[name] = append(usedBy[name], server.Name)
			}
		}
	}
	names, err := store.Names()
	views := []secretView{}
	for _, name := range names {
		views = append(views, secretView{name, store.Kind(name), append([]string{}, usedBy[name]...)})
	}
	return views, err
}

// storedSecrets returns those of a server's variables that are in the store.
func storedSecrets(variables []string, store secret.Store) []string {
	return slices.DeleteFunc(variables, func(name string) bool { return store.Kind(name) == "" })
}

// storeChangedAt returns when a secret or a login was last stored, or the zero time.
func storeChangedAt() time.Time {
	path, _ := secret.Path() // Without a path, the file is not found.
	if info, err := os.Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// setSecret stores a value. A secret that is in the keychain stays there, and does not move to the store's file.
func (a api) setSecret(ctx context.Context, q request) (any, error) {
	store, err := secret.Load()
	if err != nil {
		return nil, err
	}
	set := secret.Set
	if store.Kind(q.Name) == secret.InKeychain {
		set = secret.SetInKeychain
	}
	warnings, err := set(ctx, q.Name, q.Value)
	if err != nil {
		return nil, err
	}
	done := note("Stored %s.", q.Name).with(manager.Outcome{Warnings: warnings})
	approved, err := a.ApproveUsersOf(ctx, q.Name)
	done.warnOf(err)
	// What this has approved is shown as a warning, which stays until the user has dismissed it.
	return done.with(manager.Outcome{Warnings: slices.Concat(approved.Notes, approved.Warnings)}), nil
}

// login sends the address at which the user approves it, and ends when that is done.
func (a api) login(ctx context.Context, q request) (any, error) {
	address, ended, err := a.StartLogin(ctx, q.Name, oauth.Options{})
	if err != nil {
		return nil, err
	}
	q.emit(address)
	return note("Logged in to %s.", q.Name), <-ended
}

// logout also connects anew, so that the server's card shows at once whether it needs a login again.
func (a api) logout(ctx context.Context, q request) (any, error) {
	if _, err := oauth.Logout(ctx, q.Name); err != nil {
		return nil, err
	}
	_, _ = a.Reload(ctx, q.Name) // The card shows how that ends.
	return note("Logged out of %s.", q.Name), nil
}
