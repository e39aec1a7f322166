package bridge

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/httpguard"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// HTTPOptions configure [View.ListenAndServe].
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

// ListenAndServe serves any number of hosts until ctx ends: the view at /mcp, and a direct view of
// each of its servers at /mcp/NAME. It returns an error if a server with FailOnStartupError fails.
// It leaves the servers to [Bridge.Close].
func (v *View) ListenAndServe(ctx context.Context, opts HTTPOptions) error {
	host, port, err := httpguard.SplitAddr(opts.Addr)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	mux := http.NewServeMux()
	mux.Handle("/mcp", v.newEndpoint(ctx, opts.SessionTimeout))
	mux.Handle("/mcp/{server}", v.directEndpoints(ctx, opts.SessionTimeout))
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
		ErrorLog:          slog.NewLogLogger(v.bridge.opts.Log.Handler(), slog.LevelWarn),
	}
	defer server.Close()
	defer v.bridge.hurried.Store(true)
	v.startForAnyHost()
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
	case <-v.ctx.Done():
		return v.bridge.failure()
	}
}

// directEndpoints serves a direct view of each server that v shows, made when it is first asked for.
func (v *View) directEndpoints(ctx context.Context, sessionTimeout time.Duration) http.HandlerFunc {
	var mu sync.Mutex
	endpoints := map[string]*endpoint{}
	return func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("server")
		if _, err := v.findListing(name); err != nil {
			refuse(w, http.StatusNotFound, nil, wire.AsError(err))
			return
		}
		mu.Lock()
		if endpoints[name] == nil {
			direct := v.bridge.NewView(ViewOptions{Server: name, MaxResultBytes: v.opts.MaxResultBytes})
			context.AfterFunc(ctx, direct.Close)
			endpoints[name] = direct.newEndpoint(ctx, sessionTimeout)
		}
		e := endpoints[name]
		mu.Unlock()
		e.ServeHTTP(w, r)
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
