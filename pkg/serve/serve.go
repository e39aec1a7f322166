// Package serve puts a bridge's views on the network. It listens, asks for the bearer token, and keeps
// web pages and strangers away. The page of mcpman ui uses the same guards.
package serve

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

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// HostParameter is the query parameter with which a URL names its host, as in /mcp?host=codex.
const HostParameter = "host"

// Options configure [HTTP].
type Options struct {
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

	// ViewFor, if set, chooses the view for each request. It is given the URL's [HostParameter] and the NAME
	// of /mcp/NAME, each "" if it is absent. Sessions belong to a view, so the same arguments must
	// give the same view. Its error is answered with status 404.
	ViewFor func(host, server string) (*bridge.View, error)
}

// ErrOpenToNetwork is the error for NoAuth on an address that other machines can reach.
var ErrOpenToNetwork = errors.New("serving without a token is allowed only on loopback")

// HTTP serves any number of hosts until ctx ends: the view at /mcp, and a direct view of each of its
// servers at /mcp/NAME. It returns an error if a server with [bridge.StartRequired] fails.
// The caller closes the bridge.
func HTTP(ctx context.Context, view *bridge.View, opts Options) error {
	host, port, err := SplitAddr(opts.Addr)
	if err != nil {
		return err
	}
	handler := newRouter(view, opts)
	if !opts.NoAuth {
		token, err := ensureToken(ctx, opts.TokenFile)
		if err != nil {
			return err
		}
		handler = Bearer(handler, token)
	} else if !IsLoopback(host) {
		return ErrOpenToNetwork
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler:           SameOrigin(handler, append(ownNames(host), opts.Hosts...)...),
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		ErrorLog:          slog.NewLogLogger(view.Bridge().Log().Handler(), slog.LevelWarn),
	}
	defer server.Close()
	defer view.Bridge().Hurry()
	view.Start()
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
	case <-view.Done():
		return view.Err()
	}
}

// A router leads each request to the handler of its view.
type router struct {
	view *bridge.View
	opts Options

	mu       sync.Mutex
	handlers map[*bridge.View]http.Handler
}

func newRouter(view *bridge.View, opts Options) http.Handler {
	r := &router{view: view, opts: opts, handlers: map[*bridge.View]http.Handler{}}
	mux := http.NewServeMux()
	mux.Handle("/mcp", r)
	mux.Handle("/mcp/{server}", r)
	return mux
}

func (r *router) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	view, err := r.viewOf(request)
	if err != nil {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(wire.Message{Error: wire.AsError(err)}.Append(nil)) // A host that has gone needs no answer.
		return
	}
	r.handlerOf(view).ServeHTTP(w, request)
}

func (r *router) viewOf(request *http.Request) (*bridge.View, error) {
	server := request.PathValue("server")
	switch {
	case r.opts.ViewFor != nil:
		return r.opts.ViewFor(request.URL.Query().Get(HostParameter), server)
	case server != "":
		return r.view.Direct(server)
	}
	return r.view, nil
}

func (r *router) handlerOf(view *bridge.View) http.Handler {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.handlers[view] == nil {
		r.handlers[view] = view.Handler(r.opts.SessionTimeout)
	}
	return r.handlers[view]
}

// ownNames returns the names under which a listener on host is reached.
func ownNames(host string) []string {
	if IsLoopback(host) {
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
