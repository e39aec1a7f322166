package bridge

import (
	"context"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// quickFailureWait is how long a direct view's handshake waits for the start of a server whose lists are cached. That is
// long enough to report a start that fails at once, and shorter than any host waits before its first turn.
const quickFailureWait = 500 * time.Millisecond

// directListing returns the one server of a direct view.
func (v *View) directListing() (*listing, error) {
	l, err := v.findListing(v.opts.Server)
	if err != nil && v.opts.Missing != nil {
		if why := v.opts.Missing(); why != nil {
			return nil, why
		}
	}
	return l, err
}

// awaitDirect returns the server of a direct view once a host can be told what it offers, or why it cannot be served.
func (v *View) awaitDirect(ctx context.Context) (*upstream.Server, error) {
	if v.opts.Missing != nil {
		if err := v.opts.Missing(); err != nil {
			return nil, err
		}
	}
	l, err := v.findListing(v.opts.Server)
	if err != nil {
		return nil, err
	}
	server := l.server()
	// A server that cannot wait for a call is waited for here, where the host allows time for a start.
	if hasNoList(server) || !l.currentPlan().run && server.WhyCannotWait() != "" && server.State() != upstream.Idle {
		return server, l.connectToList(ctx)
	}
	if !l.currentPlan().run || time.Since(*v.started.Load()) > quickFailureWait {
		return server, nil
	}
	ctx, cancel := context.WithTimeout(ctx, quickFailureWait)
	defer cancel()
	if err := server.Connect(ctx); ctx.Err() == nil {
		return server, err
	}
	return server, nil
}

// directHello returns the server's own handshake, with listChanged added. A filter, a restart or a stale cache can change a
// list even if the server never would, and the host must listen for that.
func (r *request) directHello() (upstream.Hello, error) {
	server, err := r.view.awaitDirect(r.ctx)
	if err != nil {
		return upstream.Hello{}, err
	}
	hello, changing := server.Hello(), listKinds
	if server.State() == upstream.Connected {
		changing = []string{"tools"}
	}
	capabilities := wire.Split(hello.Capabilities)
	for _, kind := range changing {
		if hello.Offers(kind) {
			capabilities = capabilities.With(kind, capabilities.Child(kind).With("listChanged", []byte("true")).Bytes())
		}
	}
	hello.Capabilities = capabilities.Bytes()
	if len(hello.ServerInfo) == 0 {
		hello.ServerInfo = r.view.bridge.serverInfo()
	}
	return hello, nil
}

// relayDirect passes on a request that needs no routing, whether or not we know its method.
func (r *request) relayDirect(params wire.Object) {
	l, err := r.view.directListing()
	if err != nil {
		r.fail(err)
		return
	}
	r.relay(l, params, r)
}

// listDirect lists the server's prompts, resources or templates. It waits only if none are cached.
func (r *request) listDirect(cursor string) (wire.Object, error) {
	l, err := r.view.directListing()
	if err != nil {
		return wire.Object{}, err
	}
	server, kind := l.server(), offerKinds[r.method]
	if !server.FullyListed() {
		if err := l.connectToList(r.ctx); err != nil {
			return wire.Object{}, err
		}
	}
	if !server.Hello().Offers(kind.capability) {
		return wire.Object{}, methodNotFound(r.method)
	}
	r.view.directory.listed.Store(true)
	return r.view.page(kind.key, l.listFor(r.ctx, r.host, r.method), cursor)
}
