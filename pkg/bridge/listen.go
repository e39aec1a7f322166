package bridge

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/httpguard"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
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

// ListenAndServe serves any number of hosts at /mcp until ctx ends. It returns an error if a
// server with FailOnStartupError fails. It leaves the servers to [Bridge.Close].
func (b *Bridge) ListenAndServe(ctx context.Context, opts HTTPOptions) error {
	if !strings.Contains(opts.Addr, ":") {
		opts.Addr = ":" + opts.Addr
	}
	host, port, err := net.SplitHostPort(opts.Addr)
	if err != nil {
		return err
	}
	host = cmp.Or(host, "127.0.0.1")
	endpoint := newEndpoint(b, cmp.Or(opts.SessionTimeout, 30*time.Minute))
	defer endpoint.close()
	mux := http.NewServeMux()
	mux.Handle("/mcp", endpoint)
	var handler http.Handler = mux
	if !opts.NoAuth {
		token, err := readOrCreateToken(ctx, opts.TokenFile)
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
	b.release()
	b.start(wire.Split([]byte(anyHostCapabilities)))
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
	case <-b.ctx.Done():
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

func readOrCreateToken(ctx context.Context, path string) (token string, err error) {
	if path == "" {
		if path, err = userfile.StatePath("token"); err != nil {
			return "", err
		}
	}
	text, err := userfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		unlock, err := userfile.Lock(ctx, path) // Two bridges that start together must agree on it.
		if err != nil {
			return "", err
		}
		defer unlock()
		if text, err = userfile.Read(path); errors.Is(err, fs.ErrNotExist) {
			token = rand.Text() + rand.Text()
			return token, userfile.Write(path, []byte(token+"\n"), 0o600)
		}
	} else if err != nil {
		return "", err
	}
	if token = strings.TrimSpace(string(text)); token == "" {
		return "", fmt.Errorf("the token file %s is empty; delete it to have a token made", path)
	}
	return token, nil
}
