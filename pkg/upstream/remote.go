package upstream

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

var httpClient = sync.OnceValue(func() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	return &http.Client{Transport: transport, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		// Another host would get our headers, and another method would lose the message.
		if first := via[0]; len(via) > 5 || next.Method != first.Method || next.URL.Host != first.URL.Host ||
			first.URL.Scheme == "https" && next.URL.Scheme != "https" {
			return http.ErrUseLastResponse
		}
		return nil
	}}
})

// A remote makes the HTTP requests of both HTTP transports, with the endpoint's credentials.
type remote struct {
	link     *link
	endpoint Endpoint
}

// A statusError is an HTTP response that is neither a success nor a JSON-RPC error.
type statusError struct {
	code int
	body string
}

func (e *statusError) Error() string {
	return strings.TrimSuffix(fmt.Sprintf("HTTP %d %s: %.200s", e.code, http.StatusText(e.code), e.body), ": ")
}

func (e *statusError) mayBeSSE() bool {
	return e.code == http.StatusBadRequest || e.code == http.StatusNotFound || e.code == http.StatusMethodNotAllowed
}

// do returns a response of any status but 401 and 403. An error that is an [unsentError]
// or a [finalError] means that the server cannot be used at all.
func (r *remote) do(ctx context.Context, method, address string, header http.Header, body []byte) (*http.Response, error) {
	for rejected := ""; ; {
		token, err := r.token(ctx, rejected)
		if err != nil {
			return nil, err
		}
		response, err := r.doOnce(ctx, method, address, header, body, token)
		if err != nil || response.StatusCode != http.StatusUnauthorized && response.StatusCode != http.StatusForbidden {
			return response, err
		}
		response.Body.Close()
		if response.StatusCode == http.StatusForbidden || token == "" || rejected != "" {
			return nil, r.refusal(ctx, response, token)
		}
		rejected = token
	}
}

func (r *remote) doOnce(ctx context.Context, method, address string, header http.Header, body []byte, token string) (*http.Response, error) {
	var written atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteHeaders: func() { written.Store(true) }})
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, finalError{errors.New("the url is not valid"), Failed}
	}
	request.Header = header.Clone()
	for name, value := range r.endpoint.Headers {
		if request.Header.Set(name, value); strings.EqualFold(name, "Host") {
			request.Host = value
		}
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := httpClient().Do(request)
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err // A URL can hold a secret.
	}
	if err != nil && !written.Load() && ctx.Err() == nil {
		return nil, unsentError{err}
	}
	return response, err
}

func (r *remote) token(ctx context.Context, rejected string) (string, error) {
	if r.endpoint.Token == nil {
		return "", nil
	}
	token, err := r.endpoint.Token(ctx, rejected)
	if err != nil && ctx.Err() == nil {
		return "", unsentError{err}
	}
	r.link.server.log.addSecrets(token)
	return token, err
}

func (r *remote) refusal(ctx context.Context, response *http.Response, token string) error {
	sentOwn := response.Request.Header.Get("Authorization") != ""
	if response.StatusCode == http.StatusUnauthorized && r.endpoint.Token != nil && (token != "" || !sentOwn && r.offersLogin(ctx, response)) {
		return finalError{fmt.Errorf("the server wants a login (HTTP 401); run: %s", r.endpoint.LoginHint), NeedsLogin}
	}
	return finalError{fmt.Errorf("the server refused the credentials (HTTP %s); check the token in its headers", response.Status), Failed}
}

// offersLogin tells a server that uses OAuth from one that wants a fixed token.
func (r *remote) offersLogin(ctx context.Context, response *http.Response) bool {
	if strings.Contains(response.Header.Get("WWW-Authenticate"), "resource_metadata") {
		return true
	}
	at := response.Request.URL
	for _, name := range []string{"oauth-protected-resource" + at.Path, "oauth-protected-resource", "oauth-authorization-server"} {
		metadata := url.URL{Scheme: at.Scheme, Host: at.Host, Path: "/.well-known/" + name}
		if found, err := r.doOnce(ctx, http.MethodGet, metadata.String(), http.Header{}, nil, ""); err == nil {
			if found.Body.Close(); found.StatusCode == http.StatusOK && hasType(found, "application/json") {
				return true
			}
		}
	}
	return false
}

// report fails a request that met an error, and ends the link if the error says that the server cannot be used.
func (r *remote) report(p *pending, err error) {
	if p != nil && p.ctx.Err() != nil {
		return // The link is cancelling it.
	}
	_, unsent := errors.AsType[unsentError](err)
	_, final := errors.AsType[finalError](err)
	if p != nil {
		p = r.link.take(p.id)
	}
	if unsent || final {
		r.link.end(causeOf(err))
	}
	if p != nil {
		p.done(wire.Object{}, err)
	}
}

// causeOf strips the mark from an unsent request's error: other requests on the link were sent.
func causeOf(err error) error {
	if unsent, ok := errors.AsType[unsentError](err); ok {
		return unsent.error
	}
	return err
}

// readStatusError reads the start of an unsuccessful response.
func readStatusError(response *http.Response) *statusError {
	body, _ := io.ReadAll(io.LimitReader(response.Body, 64<<10)) // The status says enough.
	return &statusError{response.StatusCode, strings.TrimSpace(string(body))}
}

func hasType(response *http.Response, mediaType string) bool {
	return strings.HasPrefix(strings.ToLower(response.Header.Get("Content-Type")), mediaType)
}
