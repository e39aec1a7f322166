package oauth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/trust"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

const (
	maxMetadataBytes = 1 << 20
	maxRedirects     = 5
)

var errAbsent = errors.New("there is no such document")

// A web makes the HTTP requests of one login. The server chooses most of their URLs, so each URL is checked first.
type web struct {
	entry     registry.Entry
	server    *url.URL
	transport *http.Transport
}

func newWeb(entry registry.Entry) (*web, error) {
	server, err := url.Parse(entry.URL)
	if err != nil {
		return nil, errors.New("the url is not valid") // The parser's error would quote it.
	}
	transport, err := trust.Transport(entry.CAFile)
	return &web{entry, server, transport}, err
}

// directClient follows no redirect, which would carry credentials to an address that nobody chose.
func directClient(transport http.RoundTripper) *http.Client {
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &http.Client{Transport: transport, Timeout: requestTimeout, CheckRedirect: stay}
}

// do makes a request, and follows the redirects that mayFollow allows.
func (w *web) do(request *http.Request, mayFollow func(*url.URL) bool) (*http.Response, error) {
	client := directClient(w.transport)
	client.CheckRedirect = func(next *http.Request, via []*http.Request) error {
		if len(via) > maxRedirects || !mayFollow(next.URL) {
			return http.ErrUseLastResponse
		}
		return nil
	}
	response, err := client.Do(request)
	return response, errors.Unwrap(err) // The wrapper quotes the whole URL, which can hold a secret.
}

// getJSON reads a metadata document. The error is errAbsent if the address answers, but not with one.
func (w *web) getJSON(ctx context.Context, address string, into any) error {
	if err := w.check(ctx, address); err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Accept", "application/json")
	response, err := w.do(request, func(next *url.URL) bool {
		return sameOrigin(next, request.URL) || next.Scheme == "https" && w.check(ctx, next.String()) == nil
	})
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusInternalServerError || response.StatusCode == http.StatusTooManyRequests {
		return fmt.Errorf("it answered %s", response.Status)
	}
	// Many sites answer any address with their home page.
	if response.StatusCode != http.StatusOK || json.NewDecoder(io.LimitReader(response.Body, maxMetadataBytes)).Decode(into) != nil {
		return errAbsent
	}
	return nil
}

// check refuses an address that would expose a login, or let a server on the internet probe the user's network.
func (w *web) check(ctx context.Context, address string) error {
	u, err := url.Parse(address)
	switch {
	case err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http":
		return fmt.Errorf("the login would go to %.200q, which is not a web address", address)
	case isLoopback(u.Hostname()):
		return nil
	case u.Scheme != "https":
		return fmt.Errorf("the login would go to %s, which does not use HTTPS", originOf(u))
	case isInternal(ctx, u.Hostname()) && !isInternal(ctx, w.server.Hostname()):
		return fmt.Errorf("the login would go to %s, which is on a private network while the server is not", originOf(u))
	}
	return nil
}

func isLoopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}

// isInternal reports whether a host has an address that the internet cannot reach.
func isInternal(ctx context.Context, host string) bool {
	carrierGrade := netip.MustParsePrefix("100.64.0.0/10")
	addresses, _ := net.DefaultResolver.LookupNetIP(ctx, "ip", host) // Behind a proxy, only internal names may resolve.
	return slices.ContainsFunc(addresses, func(ip netip.Addr) bool {
		ip = ip.Unmap()
		return !ip.IsGlobalUnicast() || ip.IsPrivate() || carrierGrade.Contains(ip)
	})
}
