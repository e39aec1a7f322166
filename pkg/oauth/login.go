package oauth

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"golang.org/x/oauth2"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// offlineAccess is the scope by which OpenID providers grant a refresh token.
const offlineAccess = "offline_access"

// Options say how to log in. What is left empty is taken from the server's last login.
type Options struct {
	// Visit sends the user to the authorization page. It is required, and must not wait for them.
	Visit func(url string)
	// ClientID names a client that is already registered. If it is empty, a new client is registered.
	ClientID string
	// ClientSecretFrom names a variable or stored secret to read the client's secret from, now and at later logins.
	ClientSecretFrom string
	// CallbackHost is the name of this machine in the address that the browser returns to: 127.0.0.1 (the default), ::1 or localhost.
	CallbackHost string
	// CallbackPort is the loopback port that the browser returns to; 0 picks a free one.
	CallbackPort int
	// Scopes replace those that the server asks for.
	Scopes []string
	// AllowIssuerMismatch accepts an authorization server whose metadata names another issuer than its address.
	AllowIssuerMismatch bool
	// AllowUnlistedPKCE accepts an authorization server that does not say that it supports PKCE. PKCE is still used.
	AllowUnlistedPKCE bool
	// Reset takes nothing from the last login.
	Reset bool
}

// Login has the user authorize us with a server, and saves the tokens in the secret store.
// The entry's variables are expanded here. It waits for the user until ctx ends.
func Login(ctx context.Context, server registry.Server, opts Options) error {
	if server.Err != nil {
		return server.Err
	}
	if server.Entry.Type == registry.Stdio {
		return report.WithFixf(errors.New("only a server with a URL has a login"), "give a stdio server its token with --env and mcpman secret set")
	}
	entry, secrets, err := server.Entry.Resolve(ctx)
	if err != nil {
		return err
	}
	key := storeKey(server.Name, entry.URL)
	settings, err := settingsFor(ctx, key, opts)
	if err != nil {
		return err
	}
	web, err := newWeb(entry)
	if err != nil {
		return err
	}
	defer web.transport.CloseIdleConnections()
	back, err := listen(settings.CallbackHost, settings.CallbackPort)
	if err != nil {
		return err
	}
	f := flow{entry: entry, opts: opts, settings: settings, web: web, back: back}
	granted, err := f.run(ctx)
	if err == nil {
		err = save(ctx, key, granted, f.settings)
	}
	back.finish(err == nil)
	if err != nil && ctx.Err() == nil {
		return withoutSecrets(err, append(secrets, settings.ClientSecret)...)
	}
	return err
}

func save(ctx context.Context, key string, granted login, used settings) error {
	if err := editSettings(ctx, func(all map[string]settings) { all[key] = used }); err != nil {
		return err
	}
	return secret.Edit(ctx, func(store secret.Store) error { return granted.saveIn(store, key) })
}

// A flow is one run of the authorization-code flow.
type flow struct {
	entry registry.Entry
	opts  Options
	// settings start as those of the last login, overridden by opts. The flow updates them, and they are saved for the
	// next login.
	settings settings
	web      *web
	back     *callback
}

func (f *flow) run(ctx context.Context) (login, error) {
	challenge, err := f.web.fetchChallenge(ctx)
	if err != nil {
		return login{}, err
	}
	resource, err := f.web.findResource(ctx, challenge)
	if err != nil {
		return login{}, err
	}
	authority, err := f.web.findAuthority(ctx, resource.AuthorizationServers[0])
	if err != nil {
		return login{}, err
	}
	if authority.guessed && challenge.status != http.StatusUnauthorized {
		return login{}, fmt.Errorf("the server does not ask for a login (it answered %d), and publishes no OAuth metadata", challenge.status)
	}
	if err := f.accept(authority); err != nil {
		return login{}, err
	}
	config, err := f.client(ctx, authority, f.chooseScopes(challenge, resource.ScopesSupported, authority))
	if err != nil {
		return login{}, err
	}
	token, err := f.authorize(ctx, config, authority, resource.Resource)
	if err != nil {
		return login{}, err
	}
	granted := login{TokenURL: config.Endpoint.TokenURL, AuthStyle: config.Endpoint.AuthStyle, ClientID: config.ClientID, ClientSecret: config.ClientSecret}
	if resource.Resource != resourceOf(f.entry.URL) {
		granted.Resource = resource.Resource
	}
	granted.accept(token)
	return granted, nil
}

// accept returns an error for an authorization server that violates the specifications, unless the user has allowed
// that violation.
func (f *flow) accept(a authority) error {
	s := &f.settings
	if moved := s.Authority != "" && s.Authority != a.address; moved {
		if f.opts.ClientID == "" && s.ClientID != "" && !isMetadataDocument(s.ClientID) {
			cause := fmt.Errorf("the server now sends logins to %s, and the client %s is one of %s", a.address, s.ClientID, s.Authority)
			return report.WithFixf(cause, "give a client of the new one with --client-id, or pass --reset")
		}
		s.forgetAuthority()
	}
	s.Authority = a.address
	if f.opts.AllowIssuerMismatch {
		s.AllowedIssuer = a.Issuer
	}
	s.AllowUnlistedPKCE = s.AllowUnlistedPKCE || f.opts.AllowUnlistedPKCE

	switch methods := a.CodeChallengeMethodsSupported; {
	case !sameButForSlash(a.Issuer, a.address) && a.Issuer != s.AllowedIssuer:
		cause := fmt.Errorf("the authorization server at %s names another issuer, %s, as one posing as that issuer would", a.address, a.Issuer)
		return report.WithFixf(cause, "if you trust both, run mcpman login again with --allow-issuer-mismatch")
	case len(methods) > 0 && !slices.Contains(methods, "S256"):
		return fmt.Errorf("the authorization server at %s supports PKCE only as %q, and a safe login needs S256", a.address, methods)
	case len(methods) == 0 && !a.guessed && !s.AllowUnlistedPKCE:
		cause := fmt.Errorf("the authorization server at %s does not say that it supports PKCE, which guards a login's code", a.address)
		return report.WithFixf(cause, "if you know that it does, run mcpman login again with --allow-unlisted-pkce")
	}
	return nil
}

// chooseScopes returns the scopes to ask for. The user's own choice is never widened by what a server merely offers.
func (f *flow) chooseScopes(c challenge, offered []string, a authority) []string {
	s := &f.settings
	if len(c.scopes) > 0 {
		offered = c.scopes
	}
	if !s.ScopesChosen {
		s.Scopes = union(s.Scopes, offered)
	}
	if slices.Contains(a.ScopesSupported, offlineAccess) {
		return union(s.Scopes, []string{offlineAccess})
	}
	return s.Scopes
}

// authorize sends the user to the authorization page, and exchanges the returned code for tokens.
func (f *flow) authorize(ctx context.Context, config *oauth2.Config, a authority, resource string) (*oauth2.Token, error) {
	state, verifier, forResource := rand.Text(), oauth2.GenerateVerifier(), oauth2.SetAuthURLParam("resource", resource)
	params := []oauth2.AuthCodeOption{oauth2.S256ChallengeOption(verifier), forResource}
	if slices.Contains(config.Scopes, offlineAccess) {
		params = append(params, oauth2.SetAuthURLParam("prompt", "consent")) // OpenID Connect ignores the scope without it.
	}
	answer, err := f.back.await(ctx, state, func() { f.opts.Visit(config.AuthCodeURL(state, params...)) })
	if err != nil {
		return nil, err
	}
	if err := checkAnswer(answer, a); err != nil {
		return nil, err
	}
	ctx = context.WithValue(ctx, oauth2.HTTPClient, directClient(f.web.transport))
	return config.Exchange(ctx, answer.Get("code"), oauth2.VerifierOption(verifier), forResource)
}

// checkAnswer validates the parameters that the browser returned with. The issuer is checked first, since even an error
// response cannot be trusted if it comes from another issuer.
func checkAnswer(answer url.Values, a authority) error {
	refusal := fmt.Errorf("the login was refused: %s %s", answer.Get("error"), answer.Get("error_description"))
	switch issuer := answer.Get("iss"); {
	case issuer != "" && issuer != a.Issuer:
		return fmt.Errorf("the login was answered by the issuer %q, and not by %q, which was asked", issuer, a.Issuer)
	case answer.Get("error") == "invalid_scope":
		return report.WithFixf(refusal, "name the scopes to ask for with --scope")
	case answer.Has("error") || answer.Get("code") == "":
		return refusal
	case issuer == "" && a.AuthorizationResponseIssParameterSupported:
		return errors.New("the answer to the login does not name its issuer, although the authorization server says that its answers do")
	}
	return nil
}

// union returns the scopes of both lists, each once, in their order.
func union(scopes, more []string) []string {
	scopes = slices.Clone(scopes)
	for _, scope := range more {
		if !slices.Contains(scopes, scope) {
			scopes = append(scopes, scope)
		}
	}
	return scopes
}
