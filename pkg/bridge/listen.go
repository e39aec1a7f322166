package bridge

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/httpguard"
)

// HTTPOptions configure [Bridge.ListenAndServe].
type HTTPOptions struct {
	// Addr is HOST:PORT. Without a host, or as a bare port, it is on loopback.
	Addr string
	// TokenFile holds the bearer token, and is created if it is missing. The default is ~/.mcpkit/token.
	TokenFile string
	// NoAuth asks for no token. It is refused unless Addr is on loopback.
	NoAuth bool
	// Hosts are names that the Host header may have, besides loopback and this machine's own.
	Hosts []string
	// SessionTimeout ends a legacy session that has had no open request for this long. The default is 30 minutes.
	SessionTimeout time.Duration
	// Ready, if set, is given the URL to connect to once it is served.
	Ready func(url string)
}

// ErrOpenToNetwork is the error for NoAuth on an address that other machines can reach.
var ErrOpenToNetwork = errors.New("serving without a token is allowed only on loopback")

// CheckAddr returns an error unless addr is a port or HOST:PORT.
func CheckAddr(addr string) error {
	_, _, err := httpguard.SplitAddr(addr)
	return err
}

// ListenAndServe serves any number of hosts at /mcp until ctx ends. It returns an error if a
// server with FailOnStartupError fails. It leaves the servers to [Bridge.Close].
func (b *Bridge) ListenAndServe(ctx context.Context, opts HTTPOptions) error {
	host, port, err := httpguard.SplitAddr(opts.Addr)
	if err != nil {
		return err
	}
	endpoint := newEndpoint(b, cmp.Or(opts.SessionTimeout, 30*time.Minute))
	defer endpoint.close()
	mux := http.NewServeMux()
	mux.Handle("/mcp", endpoint)
	var handler http.Handler = mux
	if !opts.NoAuth {
		token, err := httpguard.EnsureToken(ctx, opts.TokenFile)
		if err != nil {
			return err
		}
		handler = httpguard.Bearer(handler, token)
	} else if !httpguard.IsLoopback(host) {
		return ErrOpenToNetwork
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler:           httpguard.SameOrigin(handler, append(ownNames(host), opts.Hosts...)...),
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		ErrorLog:          slog.NewLogLogger(b.opts.Log.Handler(), slog.LevelWarn),
	}
	defer server.Close()
	b.Start()
	if opts.Ready != nil {
		opts.Ready("http://" + listener.Addr().String() + "/mcp")
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return nil
	case <-b.serving.Done():
		return b.failure()
	}
}

// ownNames returns the names under which a listener on host is reached.
func ownNames(host string) []string {
	if httpguard.IsLoopback(host) {
		return []string{}
	}
	machine, _ := os.Hostname()
	names := []string{host, machine}
	addresses, _ := net.InterfaceAddrs() // Without them, the user names the hosts.
	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil {
			names = append(names, prefix.Addr().String())
		}
	}
	return names
}
