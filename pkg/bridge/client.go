package bridge

import (
	"context"
	"encoding/json"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A Client stands in for a host, for a program that uses a view itself, as the shell does.
type Client struct {
	// Ask answers a server's question, such as elicitation/create. It is also given the kinds that were not declared.
	Ask func(ctx context.Context, method string, params json.RawMessage) (json.RawMessage, error)
	// Elicits declares that Ask can put forms and URLs to a person.
	Elicits bool
	// Roots are the URIs of the client's roots. With none, the capability is not declared.
	Roots []string
}

// SetClient says who makes the view's [View.Call] and [View.Request]. Servers learn of its capabilities
// when they next connect. It is for a view that is not served to hosts.
func (v *View) SetClient(client Client) {
	v.client.Store(&client)
	v.bridge.mu.Lock()
	defer v.bridge.mu.Unlock()
	v.capabilities = client.capabilities()
}

func (c *Client) capabilities() (declared wire.Object) {
	if c != nil && c.Elicits {
		declared = declared.With("elicitation", []byte(`{"form":{},"url":{}}`))
	}
	if c != nil && len(c.Roots) > 0 {
		declared = declared.With("roots", []byte("{}"))
	}
	return declared
}

func (c *Client) answer(ctx context.Context, method string, params wire.Object) (wire.Object, error) {
	if method == "roots/list" {
		if len(c.Roots) == 0 {
			return wire.Object{}, wire.Errorf(wire.CodeMethodNotFound, "the host does not support %s", method)
		}
		roots := make([]json.RawMessage, len(c.Roots))
		for i, uri := range c.Roots {
			roots[i] = wire.Object{}.WithText("uri", uri).Bytes()
		}
		return wire.Object{}.With("roots", wire.Array(roots)), nil
	}
	answer, err := c.Ask(ctx, method, params.Bytes())
	return wire.Split(answer), err
}

// client returns the [Client] of a view that shows the server, or nil if there is none.
func (m *mount) client() *Client {
	for _, l := range m.listings() {
		if client := l.view.client.Load(); client != nil {
			return client
		}
	}
	return nil
}

// Request sends a server any request but a tool call, such as resources/read, and returns the result as the server wrote it.
func (v *View) Request(ctx context.Context, server, method string, params json.RawMessage, opts CallOptions) (json.RawMessage, error) {
	l, err := v.findListing(server)
	if err != nil {
		return nil, err
	}
	return v.awaitLocal(ctx, method, wire.Split(params), opts, func(r *request, params wire.Object) { r.relay(l, params, r) })
}
