// Package web serves the page of mcpman ui, on the same operations as the commands and the agent tools.
//
// The page can start programs. So it is served on loopback alone, to a browser that has this
// launch's token, and never to a page from another origin.
package web

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"embed"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/httpguard"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

//go:embed page
var files embed.FS

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// ErrNotLoopback is the error for an address that other machines can reach.
var ErrNotLoopback = errors.New("the page can start programs, so it is served only on loopback")

// ListenAndServe serves the page on addr, a port or HOST:PORT, until ctx ends.
// Once it is served, ready is given its URL, which holds the token.
func ListenAndServe(ctx context.Context, m *manager.Manager, addr string, ready func(url string)) error {
	host, port, err := httpguard.SplitAddr(addr)
	if err != nil {
		return err
	} else if !httpguard.IsLoopback(host) {
		return ErrNotLoopback
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return err
	}
	token := rand.Text()
	server := &http.Server{Handler: newHandler(m, token), ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	ready("http://" + listener.Addr().String() + "/?token=" + token)
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func newHandler(m *manager.Manager, token string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /api/", httpguard.Bearer(api{m}.routes(), token))
	mux.Handle("GET /page/{file}", http.FileServerFS(files))
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.URL.Query().Get("token")), []byte(token)) != 1 {
			http.Error(w, "Open the whole address that mcpman ui printed: its token is new at each launch.", http.StatusUnauthorized)
			return
		}
		http.ServeFileFS(w, r, files, "page/index.html")
	})
	return httpguard.SameOrigin(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		mux.ServeHTTP(w, r)
	}))
}
