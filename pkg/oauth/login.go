package oauth

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/oauthex"
	"golang.org/x/oauth2"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Options say how to log in.
type Options struct {
	// Visit sends the user to the authorization page. It is required, and must not wait for them.
	Visit func(url string)
	// ClientID and ClientSecret name a client that is already registered. Without an id, one is registered now.
	ClientID, ClientSecret string
	// CallbackPort is the loopback port that the browser returns to; 0 picks a free one.
	CallbackPort int
	// Scopes replace those that the server asks for.
	Scopes []string
}

// Login has the user authorize us with a server, and saves the tokens in the secret store.
// The entry's variables are expanded here. It waits for the user until ctx ends.
func Login(ctx context.Context, server registry.Server, opts Options) error {
	if server.Err != nil {
		return server.Err
	}
	if server.Entry.Type == registry.Stdio {
		return errors.New("only a server with a URL has a login; give a stdio server its token with --env and mcpman secret set")
	}
	store, err := secret.Load()
	if err != nil {
		return err
	}
	entry, secrets, err := server.Entry.Expand(store.Lookup)
	if err != nil {
		return err
	}
	back, err := listen(opts.CallbackPort)
	if err != nil {
		return err
	}
	l, err := authorize(ctx, entry, back, opts)
	if err == nil {
		err = secret.Edit(ctx, func(store secret.Store) error { return l.saveIn(store, storeKey(server.Name, entry.URL)) })
	}
	back.finish(err == nil)
	if err != nil && ctx.Err() == nil {
		return errors.New(describe(err, append(secrets, opts.ClientSecret)...))
	}
	return err
}

func authorize(ctx context.Context, entry registry.Entry, back *callback, opts Options) (login, error) {
	challenge, err := provoke(ctx, entry)
	if err != nil {
		return login{}, err
	}
	var (
		l       login
		visited bool
	)
	config := clientConfig(back.url, opts)
	config.AuthorizationCodeFetcher = func(ctx context.Context, args *auth.AuthorizationArgs) (*auth.AuthorizationResult, error) {
		page, err := url.Parse(args.URL)
		if err != nil || page.Scheme != "https" && page.Scheme != "http" {
			return nil, errors.New("the authorization page is not a web address")
		}
		if resource := page.Query().Get("resource"); resource != resourceOf(entry.URL) {
			l.Resource = resource
		}
		visited = true
		return back.await(ctx, page.Query().Get("state"), func() { opts.Visit(args.URL) })
	}
	config.NewTokenSource = func(_ context.Context, c *oauth2.Config, token *oauth2.Token) (oauth2.TokenSource, error) {
		l.TokenURL, l.AuthStyle, l.ClientID, l.ClientSecret = c.Endpoint.TokenURL, c.Endpoint.AuthStyle, c.ClientID, c.ClientSecret
		l.accept(token)
		return oauth2.StaticTokenSource(token), nil
	}
	handler, err := auth.NewAuthorizationCodeHandler(config)
	if err != nil {
		return login{}, err
	}
	resource, err := http.NewRequestWithContext(ctx, http.MethodPost, resourceOf(entry.URL), nil)
	if err != nil {
		return login{}, err
	}
	// A server that lets strangers connect may still offer a login, so any answer is taken as a challenge.
	err = handler.Authorize(ctx, resource, &http.Response{StatusCode: http.StatusUnauthorized, Header: challenge.header, Body: http.NoBody})
	switch {
	case err == nil || visited:
		return l, err
	case challenge.status != http.StatusUnauthorized:
		return l, fmt.Errorf("the server does not ask for a login (it answered %d), and none could be started: %w", challenge.status, err)
	case opts.ClientID == "" && strings.Contains(err.Error(), "regist"):
		return l, fmt.Errorf("%w; register a client with the provider and pass --client-id, or put a token in a header", err)
	}
	return l, err
}

func clientConfig(redirectURL string, opts Options) *auth.AuthorizationCodeHandlerConfig {
	config := &auth.AuthorizationCodeHandlerConfig{
		RedirectURL: redirectURL, RequestRefreshToken: true, AcceptUnadvertisedIss: true, Client: &http.Client{Timeout: requestTimeout},
	}
	if len(opts.Scopes) > 0 {
		config.ScopeFilter = func([]string) []string { return opts.Scopes }
	}
	if opts.ClientID == "" {
		config.DynamicClientRegistrationConfig = &auth.DynamicClientRegistrationConfig{Metadata: &oauthex.ClientRegistrationMetadata{
			ClientName: "mcpman", RedirectURIs: []string{redirectURL}, TokenEndpointAuthMethod: "none",
			GrantTypes: []string{"authorization_code", "refresh_token"}, ResponseTypes: []string{"code"},
		}}
		return config
	}
	config.PreregisteredClient = &oauthex.ClientCredentials{ClientID: opts.ClientID}
	if opts.ClientSecret != "" {
		config.PreregisteredClient.ClientSecretAuth = &oauthex.ClientSecretAuth{ClientSecret: opts.ClientSecret}
	}
	return config
}

// A challenge is a server's answer to a request without a token, which says where to log in.
type challenge struct {
	status int
	header http.Header
}

func provoke(ctx context.Context, entry registry.Entry) (challenge, error) {
	method, body := http.MethodPost, `{"jsonrpc":"2.0","id":1,"method":"ping"}`
	if entry.Type == registry.SSE {
		method, body = http.MethodGet, ""
	}
	request, err := http.NewRequestWithContext(ctx, method, entry.URL, strings.NewReader(body))
	if err != nil {
		return challenge{}, err
	}
	for name, value := range entry.Headers {
		request.Header.Set(name, value)
	}
	request.Header.Del("Authorization")
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	response, err := directClient().Do(request)
	if err != nil {
		return challenge{}, fmt.Errorf("reach the server: %w", errors.Unwrap(err)) // The wrapper quotes the whole URL.
	}
	defer response.Body.Close()
	return challenge{response.StatusCode, response.Header}, nil
}
