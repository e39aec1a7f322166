// Package web serves the page of mcpman ui, on the same operations as the commands and the agent tools.
//
// The page can start programs. So it is served on loopback alone, to a browser that has this
// launch's token, and never to a page from another origin.
package web

import (
	"context"
	"embed"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/serve"
	"github.com/mcpkit/mcpkit/pkg/setup"
)

//go:embed page
var files embed.FS

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; " +
	"media-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// ErrNotLoopback is the error for an address that other machines can reach.
var ErrNotLoopback = errors.New("the page can start programs, so it is served only on loopback")

// ListenAndServe serves the page on addr, a port or HOST:PORT, until ctx ends.
// It calls ready once the page can be opened.
func ListenAndServe(ctx context.Context, m *manager.Manager, adopting setup.Options, addr string, ready func(Addresses)) error {
	host, port, err := serve.SplitAddr(addr)
	if err != nil {
		return err
	} else if !serve.IsLoopback(host) {
		return ErrNotLoopback
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return err
	}
	access := newAccess()
	server := &http.Server{
		Handler:           newHandler(api{m, adopting}, access),
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx }, // Close leaves WebSockets open, and this ends them.
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	ready(access.addresses(listener.Addr()))
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func newHandler(a api, access *access) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /open", access.redeemTicket)
	mux.Handle("GET /api/socket", access.requireToken(serveSocket(a.operations())))
	mux.Handle("GET /page/{file}", http.FileServerFS(files))
	mux.Handle("GET /{$}", access.requireToken(func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, files, "page/index.html")
	}))
	return serve.SameOrigin(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		mux.ServeHTTP(w, r)
	}))
}

// api is what the page may do.
type api struct {
	*manager.Manager
	// setup is how hosts are adopted.
	setup setup.Options
}

func (a api) operations() map[string]operation {
	return map[string]operation{
		"state": feed(pollInterval, a.state), "tools": feed(pollInterval, a.tools), "tool": feed(slowInterval, a.tool),
		"hosts": feed(slowInterval, a.hosts), "use": feed(slowInterval, a.usage), "logs": a.followLog, "history": feed(pollInterval, a.calls),
		"past-changes": feed(slowInterval, a.pastChanges), "secrets": feed(slowInterval, a.secrets), "list-unknown": a.listUnknown,

		"form": a.form, "convert-draft": a.convertDraft, "rebase": a.rebase, "add": a.add, "edit": a.edit,
		"remove": a.remove, "rename": a.rename, "undo": a.undo,
		"set-enabled": a.setEnabled, "set-option": a.setOption, "set-tool": a.setTool,
		"set-pinned": a.setPinned, "tool-changes": a.toolChanges, "accept": a.accept,
		"set-secret": a.setSecret, "login": a.login, "logout": a.logout,
		"waiting": feed(pollInterval, a.waiting), "answer": a.answer, "allow": a.allow,
		"set-host": a.setHost, "adopt-preview": a.adoptPreview, "adopt": a.adopt,
		"connect": a.connect, "reconnect": a.reconnect, "stop": a.stop, "call": a.call, "doctor": a.doctor,
	}
}
