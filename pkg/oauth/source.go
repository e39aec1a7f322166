package oauth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"slices"
	"sync"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"github.com/mcpkit/mcpkit/pkg/internal/trust"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// A Source gives the access token of one server. It is safe for concurrent use.
type Source struct {
	key, serverURL, caFile string

	mu     sync.Mutex
	file   fs.FileInfo // of the store, when login was read from it
	cached login
}

// newSource returns the source for a server's name and expanded URL. The server need not have a login yet.
func newSource(name, serverURL string) *Source {
	return &Source{key: storeKey(name, serverURL), serverURL: serverURL}
}

// Token returns the access token to send now, or "" if there is no login or it has ended. The argument rejected is the
// token that the server has just refused, if any, and that token is never returned. While the token is fresh, a call
// costs one stat of the secret store, which detects changes by other processes.
func (s *Source) Token(ctx context.Context, rejected string) (string, error) {
	if l := s.current(); !l.stale(rejected) {
		return l.AccessToken, nil
	}
	// A refresh token may be good for one use only, so the answer must be saved even if the caller gives up.
	type result struct {
		token string
		err   error
	}
	done := make(chan result, 1)
	go func() {
		token, err := s.refresh(context.WithoutCancel(ctx), rejected)
		done <- result{token, err}
	}()
	select {
	case r := <-done:
		return r.token, r.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (l login) stale(rejected string) bool {
	return l.AccessToken != "" && (l.AccessToken == rejected || passed(l.RefreshAt))
}

// current returns the stored login. If the store cannot be parsed, it returns the login that was last read and no
// error, since most servers need no login.
func (s *Source) current() login {
	path, _ := secret.Path()
	file, err := os.Stat(path)
	if err != nil {
		return login{}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.file == nil || !os.SameFile(s.file, file) || !s.file.ModTime().Equal(file.ModTime()) || s.file.Size() != file.Size() {
		if store, err := secret.Load(); err == nil {
			s.file, s.cached = file, loginIn(store, s.key)
		}
	}
	return s.cached
}

// refresh renews the access token. It holds a lock for this login only, so that a slow network does not block other
// users of the secret store.
func (s *Source) refresh(ctx context.Context, rejected string) (string, error) {
	lockPath, err := userfile.StatePath("locks", s.key)
	if err != nil {
		return "", err
	}
	unlock, err := userfile.Lock(ctx, lockPath)
	if err != nil {
		return "", err
	}
	defer unlock()
	store, err := secret.Load()
	if err != nil {
		return "", err
	}
	old := loginIn(store, s.key)
	if !old.stale(rejected) {
		return old.AccessToken, nil // Another process was first.
	}
	if old.RefreshToken == "" {
		return "", nil
	}
	renewed := old
	switch token, err := s.redeem(ctx, old); {
	case err == nil:
		renewed.accept(token)
	case ended(err):
		renewed = login{}
	case old.AccessToken != rejected && !passed(old.ExpiresAt):
		return old.AccessToken, nil
	default:
		return "", report.WithFixf(fmt.Errorf("the login could not be refreshed, and is kept: %w", withoutSecrets(err, old.RefreshToken, old.ClientSecret)),
			"try again, and if this lasts, run: mcpman login %s", nameOf(s.key))
	}
	err = secret.Edit(ctx, func(store secret.Store) error {
		switch now := loginIn(store, s.key); {
		case now.RefreshToken != old.RefreshToken:
			renewed = now // A login or logout came in between, and wins.
		case renewed.AccessToken == "":
			delete(store.Logins, s.key)
		default:
			return renewed.saveIn(store, s.key)
		}
		return nil
	})
	return renewed.AccessToken, err
}

// redeem exchanges the refresh token for new tokens. It cannot use the refresh in oauth2.Config, which does not send
// the resource parameter that MCP requires.
func (s *Source) redeem(ctx context.Context, l login) (*oauth2.Token, error) {
	transport, err := trust.Transport(s.caFile)
	if err != nil {
		return nil, err
	}
	defer transport.CloseIdleConnections()
	request := clientcredentials.Config{
		ClientID: l.ClientID, ClientSecret: l.ClientSecret, TokenURL: l.TokenURL, AuthStyle: l.AuthStyle,
		EndpointParams: url.Values{
			"grant_type": {"refresh_token"}, "refresh_token": {l.RefreshToken}, "resource": {cmp.Or(l.Resource, resourceOf(s.serverURL))},
		},
	}
	return request.Token(context.WithValue(ctx, oauth2.HTTPClient, directClient(transport)))
}

// finalRefusals are the error codes which say that a refresh token or its client will never be good again:
// three of the standard's, and what GitHub and Slack say instead.
var finalRefusals = []string{"invalid_grant", "invalid_client", "unauthorized_client", "bad_refresh_token", "invalid_refresh_token", "token_revoked"}

// ended reports whether a refresh was refused permanently, as opposed to failing temporarily.
func ended(err error) bool {
	refusal, ok := errors.AsType[*oauth2.RetrieveError](err)
	if !ok {
		return false
	}
	status := refusal.Response.StatusCode // Some servers refuse with 200.
	isOverloaded := status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
	return !isOverloaded && slices.Contains(finalRefusals, refusal.ErrorCode)
}

// resourceOf returns a server's address as an authorization server knows it.
func resourceOf(serverURL string) string {
	u, err := url.Parse(serverURL)
	if err != nil {
		return ""
	}
	u.User, u.RawQuery, u.Fragment = nil, "", ""
	return u.String()
}
