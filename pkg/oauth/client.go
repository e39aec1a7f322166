package oauth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/oauthex"
	"golang.org/x/oauth2"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// The methods by which a client authenticates at the token endpoint.
const (
	noSecret       = "none"
	secretInBody   = "client_secret_post"
	secretInHeader = "client_secret_basic"
)

// client returns the user's own client or, if there is none, a newly registered one.
func (f *flow) client(ctx context.Context, a authority, scopes []string) (*oauth2.Config, error) {
	config := &oauth2.Config{
		ClientID: f.settings.ClientID, ClientSecret: f.settings.ClientSecret, RedirectURL: f.back.url, Scopes: scopes,
		Endpoint: oauth2.Endpoint{AuthURL: a.AuthorizationEndpoint, TokenURL: a.TokenEndpoint},
	}
	method := a.firstMethod(secretInBody, secretInHeader)
	if config.ClientID == "" {
		registered, err := f.register(ctx, a, scopes)
		if err != nil {
			return nil, report.WithFixf(err, "%s", a.adviceOnClients())
		}
		config.ClientID, config.ClientSecret = registered.ClientID, registered.ClientSecret
		method = cmp.Or(registered.TokenEndpointAuthMethod, method)
	}
	switch {
	case config.ClientSecret == "" || method == noSecret || method == secretInBody:
		config.Endpoint.AuthStyle = oauth2.AuthStyleInParams
	case method == secretInHeader:
		config.Endpoint.AuthStyle = oauth2.AuthStyleInHeader
	}
	return config, nil
}

func (f *flow) register(ctx context.Context, a authority, scopes []string) (*oauthex.ClientRegistrationResponse, error) {
	if a.RegistrationEndpoint == "" {
		return nil, fmt.Errorf("the authorization server at %s does not register clients", a.address)
	}
	request := &oauthex.ClientRegistrationMetadata{
		ClientName: "mcpman", ApplicationType: "native", RedirectURIs: []string{f.back.url}, Scope: strings.Join(scopes, " "),
		TokenEndpointAuthMethod: cmp.Or(a.firstMethod(noSecret, secretInBody, secretInHeader), noSecret),
		GrantTypes:              []string{"authorization_code", "refresh_token"}, ResponseTypes: []string{"code"},
	}
	client := directClient(f.web.transport)
	registered, err := oauthex.RegisterClient(ctx, a.RegistrationEndpoint, request, client)
	if _, refused := errors.AsType[*oauthex.ClientRegistrationError](err); refused {
		// Some servers grant only the scopes that a client registered with. Others refuse to register a scope
		// that is the MCP server's and not their own, or a grant that they lack.
		request.Scope = ""
		if len(a.GrantTypesSupported) > 0 && !slices.Contains(a.GrantTypesSupported, "refresh_token") {
			request.GrantTypes = []string{"authorization_code"}
		}
		registered, err = oauthex.RegisterClient(ctx, a.RegistrationEndpoint, request, client)
	}
	switch { // The error is cut short, as it can hold a whole web page.
	case err != nil && a.guessed:
		return nil, fmt.Errorf("%s publishes no OAuth metadata, and registers no client at the usual address: %.200s", a.address, err.Error())
	case err != nil:
		return nil, fmt.Errorf("the authorization server at %s did not register a client: %.300s", a.address, err.Error())
	}
	return registered, nil
}

// firstMethod returns the first of these client authentication methods that the authorization server supports, or "".
func (a authority) firstMethod(methods ...string) string {
	for _, method := range methods {
		if slices.Contains(a.TokenEndpointAuthMethodsSupported, method) {
			return method
		}
	}
	return ""
}

func (a authority) adviceOnClients() string {
	if a.ClientIDMetadataDocumentSupported {
		return "pass --client-id, with a client that you have registered or the URL of a client's metadata document"
	}
	return "register a client with the provider and pass --client-id, or put a token in a header"
}

// isMetadataDocument reports whether a client id is the URL of a client metadata document. Such an id is valid with any
// authorization server.
func isMetadataDocument(clientID string) bool { return strings.HasPrefix(clientID, "https://") }
