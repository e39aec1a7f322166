package upstream

import (
	"bytes"
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/trust"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	// noticeTimeout limits the delivery of a message that gets no answer.
	noticeTimeout = 10 * time.Second
	// pingAfter is how long an HTTP/2 connection may be quiet before a ping checks that it is still there.
	pingAfter    = 15 * time.Second
	maxRedirects = 5
)

// A remote makes the HTTP requests of both HTTP transports, with the endpoint's credentials.
// It has its own connections and cookies, so a new link inherits no dead connection.
type remote struct {
	link     *link
	endpoint Endpoint
	client   atomic.Pointer[http.Client]
}

func newRemote(l *link, endpoint Endpoint) (*remote, error) {
	transport, err := trust.Transport(endpoint.CAFile)
	if err != nil {
		return nil, finalError{err, Failed}
	}
	transport.MaxIdleConnsPerHost = 64
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: silenceLimit}
	jar, _ := cookiejar.New(nil) // It never fails.
	r := &remote{link: l, endpoint: endpoint}
	r.client.Store(&http.Client{Transport: transport, Jar: jar, CheckRedirect: checkRedirect})
	return r, nil
}

// checkRedirect refuses another host, which would get our headers, and another method, which would lose the message.
func checkRedirect(next *http.Request, via []*http.Request) error {
	first := via[0]
	downgrades := first.URL.Scheme == "https" && next.URL.Scheme != "https"
	if len(via) > maxRedirects || next.Method != first.Method || next.URL.Host != first.URL.Host || downgrades {
		return http.ErrUseLastResponse
	}
	return nil
}

// redial makes later requests use new connections. Those under way keep theirs.
func (r *remote) redial() {
	client := *r.client.Load()
	client.Transport = client.Transport.(*http.Transport).Clone()
	r.client.Swap(&client).CloseIdleConnections()
}

func (r *remote) close() { r.client.Load().CloseIdleConnections() }

// do returns a response whose status is a success. Any other is a [*refusal], perhaps inside a [finalError].
// An [unsentError] means that the server cannot be reached at all.
func (r *remote) do(ctx context.Context, method, address string, header http.Header, body []byte, answers *request) (*http.Response, error) {
	for rejected := ""; ; {
		token, err := r.token(ctx, rejected)
		if err != nil {
			return nil, err
		}
		response, err := r.doOnce(ctx, method, address, header, body, token)
		if err != nil || response.StatusCode < http.StatusMultipleChoices {
			return response, err
		}
		refused := readRefusal(response, answers)
		if refused.code != http.StatusUnauthorized || token == "" || rejected != "" {
			return nil, r.explain(ctx, refused, response, token)
		}
		rejected = token
	}
}

func (r *remote) doOnce(ctx context.Context, method, address string, header http.Header, body []byte, token string) (*http.Response, error) {
	var written atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteHeaders: func() { written.Store(true) }})
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, unsentError{finalError{errors.New("the url is not valid"), Failed}}
	}
	request.Header = header.Clone()
	r.addOwnHeaders(request)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := r.client.Load().Do(request)
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err // A URL can hold a secret.
	}
	if err != nil && !written.Load() && ctx.Err() == nil {
		return nil, unsentError{r.explainUnreachable(request, err)}
	}
	if errors.Is(err, io.EOF) {
		return nil, errStreamEnded
	}
	return response, err
}

func (r *remote) addOwnHeaders(request *http.Request) {
	for name, value := range r.endpoint.Headers {
		switch lower := strings.ToLower(name); lower {
		case "host":
			request.Host = value
		case "idempotency-key", "x-idempotency-key":
			// Go sends a request with one of these again when its connection drops, but looks only for the canonical spelling.
			request.Header[lower] = []string{value}
		default:
			request.Header.Set(name, value)
		}
	}
}

func (r *remote) explainUnreachable(request *http.Request, err error) error {
	if proxy, _ := http.ProxyFromEnvironment(request); proxy != nil {
		err = fmt.Errorf("%w (through the proxy %s)", err, proxy.Host)
	}
	if _, unknown := errors.AsType[x509.UnknownAuthorityError](err); unknown {
		return report.WithFix(err, cmp.Or(r.link.server.config.Load().Hints.Certificate, "name its authority's certificate file in NODE_EXTRA_CA_CERTS"))
	}
	return err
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

// report fails a request with an error, if the request is still waiting. If the error shows that the server cannot be
// reached, the link ends too.
func (r *remote) report(failed *request, err error) {
	failed = r.link.take(failed.id)
	if failed == nil {
		return
	}
	if unsent, ok := errors.AsType[unsentError](err); ok {
		r.link.end(unsent.error)
	}
	r.link.settle(failed, wire.Object{}, err)
}

func hasType(response *http.Response, mediaType string) bool {
	return strings.HasPrefix(strings.ToLower(response.Header.Get("Content-Type")), mediaType)
}
