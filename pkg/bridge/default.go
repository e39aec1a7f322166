package bridge

import (
	"context"
	"io"

	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// View returns the default view, which the bridge's [Options] describe.
func (b *Bridge) View() *View { return b.view }

// Start starts the default view's servers without waiting for a host to say what it can do.
func (b *Bridge) Start() { b.view.startForAnyHost() }

// AddTools is [View.AddTools] on the default view.
func (b *Bridge) AddTools(tools ...Tool) { b.view.AddTools(tools...) }

// AddFinder is [View.AddFinder] on the default view.
func (b *Bridge) AddFinder(f Finder) { b.view.AddFinder(f) }

// Find is [View.Find] on the default view.
func (b *Bridge) Find(server, query string) []Match { return b.view.Find(server, query) }

// Lookup is [View.Lookup] on the default view.
func (b *Bridge) Lookup(ctx context.Context, server, tool string) (upstream.Tool, error) {
	return b.view.Lookup(ctx, server, tool)
}

// ServeStdio is [View.ServeStdio] on the default view.
func (b *Bridge) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	return b.view.ServeStdio(ctx, in, out)
}

// ListenAndServe is [View.ListenAndServe] on the default view.
func (b *Bridge) ListenAndServe(ctx context.Context, opts HTTPOptions) error {
	return b.view.ListenAndServe(ctx, opts)
}

// CheckNames returns the error that mounting a server with these tools would end in, if any.
func (b *Bridge) CheckNames(server string, matches []Match) error {
	tools := make([]upstream.Tool, len(matches))
	for i, match := range matches {
		tools[i] = match.Tool
	}
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.view.conflictLocked(server, tools)
}
