// Package oauth logs in to hosted MCP servers, and keeps their access tokens fresh.
//
// [Login] runs the authorization-code flow once. After that, a [Source] in any process gives the token
// for each request. Logins are kept in the secret store, whose file changes whenever one does. Each is
// bound to a server's name and URL, so a token never follows an entry to another address.
package oauth

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"golang.org/x/oauth2"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// requestTimeout is shorter than the timeout for a lock, so that one slow token refresh does not make the processes
// that wait for its lock fail.
const requestTimeout = 20 * time.Second

// A login is what the store keeps for one server.
type login struct {
	AccessToken  string    `json:"accessToken,omitempty"`
	RefreshToken string    `json:"refreshToken,omitempty"`
	RefreshAt    time.Time `json:"refreshAt,omitzero"`
	ExpiresAt    time.Time `json:"expiresAt,omitzero"`

	TokenURL     string           `json:"tokenUrl"`
	ClientID     string           `json:"clientId"`
	ClientSecret string           `json:"clientSecret,omitempty"`
	AuthStyle    oauth2.AuthStyle `json:"authStyle"`
	// Resource is empty when it is the server's own address, which may hold an expanded secret.
	Resource string `json:"resource,omitempty"`
}

func storeKey(name, serverURL string) string {
	sum := sha256.Sum256([]byte(serverURL))
	return fmt.Sprintf("%s@%x", name, sum[:16])
}

func nameOf(key string) string {
	name, _, _ := strings.Cut(key, "@")
	return name
}

// loginIn returns a stored login. One that is missing or damaged has no tokens.
func loginIn(store secret.Store, key string) login {
	var l login
	if json.Unmarshal(store.Logins[key], &l) != nil {
		return login{}
	}
	return l
}

func (l login) saveIn(store secret.Store, key string) (err error) {
	store.Logins[key], err = json.Marshal(l)
	return err
}

func (l *login) accept(token *oauth2.Token) {
	l.AccessToken, l.ExpiresAt, l.RefreshAt = token.AccessToken, token.Expiry, time.Time{}
	if token.RefreshToken != "" {
		l.RefreshToken = token.RefreshToken
	}
	if !token.Expiry.IsZero() && l.RefreshToken != "" {
		l.RefreshAt = token.Expiry.Add(-min(time.Minute, time.Until(token.Expiry)/4))
	}
}

func passed(t time.Time) bool { return !t.IsZero() && time.Now().After(t) }

// Names returns the sorted names of the servers that have a login.
func Names(store secret.Store) []string {
	names := []string{}
	for key := range store.Logins {
		names = append(names, nameOf(key))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Logout forgets the tokens and the client secret of the servers with this name, and reports whether there
// was a login. The rest of their settings stays for the next one.
func Logout(ctx context.Context, name string) (found bool, err error) {
	err = secret.Edit(ctx, func(store secret.Store) error {
		found = slices.Contains(Names(store), name)
		maps.DeleteFunc(store.Logins, func(key string, _ json.RawMessage) bool { return nameOf(key) == name })
		return nil
	})
	if err != nil {
		return false, err
	}
	return found, editSettings(ctx, func(all map[string]settings) {
		for key, s := range all {
			if nameOf(key) == name {
				s.ClientSecret = ""
				all[key] = s
			}
		}
	})
}

// Rename gives a server's login to its new name. Only the login for the server's own URL is moved, since
// another registry may have another server of that name. If keepOld is set, the old name keeps the login too.
func Rename(ctx context.Context, server registry.Server, newName string, keepOld bool) error {
	if server.Entry.Type == registry.Stdio || server.Entry.URL == "" {
		return nil
	}
	store, err := secret.Load()
	if err != nil {
		return err
	}
	address, _, err := registry.Entry{Type: server.Entry.Type, URL: server.Entry.URL}.Resolve(ctx)
	if err != nil {
		if slices.Contains(Names(store), server.Name) {
			return err
		}
		return nil
	}
	from, to := storeKey(server.Name, address.URL), storeKey(newName, address.URL)
	if err := editSettings(ctx, func(all map[string]settings) { moveKey(all, from, to, keepOld) }); err != nil {
		return err
	}
	return secret.Edit(ctx, func(store secret.Store) error {
		moveKey(store.Logins, from, to, keepOld)
		return nil
	})
}

func moveKey[V any](byKey map[string]V, from, to string, keepOld bool) {
	if value, found := byKey[from]; found {
		byKey[to] = value
	}
	if !keepOld {
		delete(byKey, from)
	}
}

// WithLogin returns the endpoint with the fields set that make it use the named server's login. The endpoint's URL must
// already be expanded.
func WithLogin(name string, endpoint upstream.Endpoint) upstream.Endpoint {
	source := newSource(name, endpoint.URL)
	source.caFile = endpoint.CAFile
	endpoint.Token, endpoint.LoginHint = source.Token, "mcpman login "+name
	endpoint.OnChallenge = func(headers []string) {
		// Ignore a failure here: the server's refusal is the error to report, and the next login reports a broken
		// settings file.
		_ = noteChallenge(context.Background(), source.key, readChallenge(headers))
	}
	return endpoint
}

// withoutSecrets rewrites an error so that it contains neither the token endpoint's full response nor any of the
// secrets.
func withoutSecrets(err error, secrets ...string) error {
	cause, fix := report.Split(err)
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		cause = strings.TrimSpace(fmt.Sprintf("the authorization server answered %s %s %s", refusal.Response.Status, refusal.ErrorCode, refusal.ErrorDescription))
	}
	masked := errors.New(redact.Text(cause, secrets...))
	if fix == "" {
		return masked
	}
	return report.WithFixf(masked, "%s", fix)
}
