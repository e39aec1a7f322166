package oauth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// A challenge is a server's answer to a request without a good token, which says where to log in.
type challenge struct {
	status int
	// answeredAt is the server's address after redirects.
	answeredAt  *url.URL
	metadataURL string
	scopes      []string
	// lacksScope is true if the token is valid but lacks a scope, and false if the token is missing or has expired.
	lacksScope bool
}

// readChallenge reads WWW-Authenticate headers. What a malformed one would have said is found by discovery.
func readChallenge(headers []string) (c challenge) {
	offers, _ := oauthex.ParseWWWAuthenticate(headers)
	for _, offer := range offers {
		c.metadataURL = cmp.Or(c.metadataURL, offer.Params["resource_metadata"])
		if offer.Scheme == "bearer" {
			c.scopes, c.lacksScope = strings.Fields(offer.Params["scope"]), offer.Params["error"] == "insufficient_scope"
		}
	}
	return c
}

// fetchChallenge requests the server's tools without a token, to get its challenge. A ping or a handshake would not do, since
// some servers allow those without a login.
func (w *web) fetchChallenge(ctx context.Context) (challenge, error) {
	method, body := http.MethodPost, `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`
	if w.entry.Type == registry.SSE {
		method, body = http.MethodGet, ""
	}
	request, err := http.NewRequestWithContext(ctx, method, w.entry.URL, strings.NewReader(body))
	if err != nil {
		return challenge{}, err
	}
	for name, value := range w.entry.Headers {
		request.Header.Set(name, value)
	}
	request.Header.Del("Authorization")
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	response, err := w.do(request, func(next *url.URL) bool { return sameOrigin(next, w.server) })
	if err != nil {
		return challenge{}, fmt.Errorf("reach the server: %w", err)
	}
	defer response.Body.Close()
	c := readChallenge(response.Header.Values("WWW-Authenticate"))
	c.status, c.answeredAt = response.StatusCode, response.Request.URL
	return c, nil
}

// findResource returns the server's protected resource metadata, which names at least one authorization server.
func (w *web) findResource(ctx context.Context, c challenge) (oauthex.ProtectedResourceMetadata, error) {
	const wellKnown = "/.well-known/oauth-protected-resource"
	origin, path := originOf(w.server), strings.TrimSuffix(w.server.EscapedPath(), "/")
	var mismatch error
	for _, address := range slices.Compact([]string{c.metadataURL, origin + wellKnown + path, origin + wellKnown}) {
		var found oauthex.ProtectedResourceMetadata
		if address == "" || w.getJSON(ctx, address, &found) != nil || found.Resource == "" {
			continue
		}
		if !covers(found.Resource, w.server) && !covers(found.Resource, c.answeredAt) {
			cause := fmt.Errorf("the server's metadata is for the resource %s, which does not match its URL, %s", found.Resource, resourceOf(w.entry.URL))
			mismatch = cmp.Or(mismatch, report.WithFixf(cause, "if that resource is the server that you mean, make it the entry's URL"))
			continue
		}
		if len(found.AuthorizationServers) == 0 {
			found.AuthorizationServers = []string{origin}
		}
		return found, nil
	}
	// A server that predates protected resource metadata is its own authorization server.
	return oauthex.ProtectedResourceMetadata{Resource: resourceOf(w.entry.URL), AuthorizationServers: []string{origin}}, mismatch
}

// covers reports whether a token for the resource is one for the server: the origins are the same, and the
// server is at or below the resource's path. Queries and a final slash make no difference.
func covers(resource string, server *url.URL) bool {
	u, err := url.Parse(resource)
	return err == nil && sameOrigin(u, server) && strings.HasPrefix(server.Path+"/", strings.TrimSuffix(u.Path, "/")+"/")
}

// An authority is an authorization server.
type authority struct {
	oauthex.AuthServerMeta
	// address is the URL that the MCP server gave for this authorization server. The Issuer in the metadata should
	// match it.
	address string
	// guessed is set if it publishes no metadata, and its endpoints are the defaults of MCP 2025-03-26.
	guessed bool
}

func (w *web) findAuthority(ctx context.Context, address string) (authority, error) {
	if err := w.check(ctx, address); err != nil {
		return authority{}, err
	}
	address = strings.TrimSuffix(address, "/")
	var failure error
	for _, at := range metadataAddresses(address) {
		found := authority{address: address}
		err := w.getJSON(ctx, at, &found.AuthServerMeta)
		if err == nil && found.Issuer != "" {
			return found, w.checkEndpoints(ctx, found)
		}
		if !errors.Is(err, errAbsent) {
			failure = cmp.Or(failure, err)
		}
	}
	if failure != nil {
		return authority{}, fmt.Errorf("read the metadata of the authorization server at %s: %w", address, failure)
	}
	return authority{address: address, guessed: true, AuthServerMeta: oauthex.AuthServerMeta{
		Issuer: address, AuthorizationEndpoint: address + "/authorize", TokenEndpoint: address + "/token", RegistrationEndpoint: address + "/register",
	}}, nil
}

// metadataAddresses returns where to look for an issuer's metadata, in the order that MCP sets.
func metadataAddresses(issuer string) []string {
	u, _ := url.Parse(issuer) // It has been checked.
	origin, path := originOf(u), u.EscapedPath()
	return slices.Compact([]string{
		origin + "/.well-known/oauth-authorization-server" + path,
		origin + "/.well-known/openid-configuration" + path,
		origin + path + "/.well-known/openid-configuration",
	})
}

func (w *web) checkEndpoints(ctx context.Context, a authority) error {
	if a.AuthorizationEndpoint == "" || a.TokenEndpoint == "" {
		return fmt.Errorf("the authorization server at %s offers no login in a browser", a.address)
	}
	for _, endpoint := range []string{a.AuthorizationEndpoint, a.TokenEndpoint, cmp.Or(a.RegistrationEndpoint, a.TokenEndpoint)} {
		if err := w.check(ctx, endpoint); err != nil {
			return err
		}
	}
	return nil
}

func originOf(u *url.URL) string { return u.Scheme + "://" + u.Host }

func sameOrigin(a, b *url.URL) bool {
	port := func(u *url.URL) string {
		return cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
	}
	return a.Scheme == b.Scheme && strings.EqualFold(a.Hostname(), b.Hostname()) && port(a) == port(b)
}

func sameButForSlash(a, b string) bool {
	return strings.TrimSuffix(a, "/") == strings.TrimSuffix(b, "/")
}
