package manager

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

var errSlow = errors.New("it has not answered yet")

// Tools returns the tools of the named server, or of all servers if name is "". With a query, it returns the five best
// matches. Queries and on-demand servers are answered from cached lists where possible. When all servers are asked, a
// server that fails produces a warning and not an error.
func (m *Manager) Tools(ctx context.Context, name, query string) (tools []bridge.Match, warnings []string, err error) {
	file, err := m.Registry()
	if err == nil && name != "" {
		err = m.Enabled(name)
	}
	if err != nil {
		return nil, nil, err
	}
	servers := slices.DeleteFunc(m.Bridge().Servers(), func(s *upstream.Server) bool { return name != "" && s.Config().Name != name })
	failures := make([]error, len(servers))
	var all sync.WaitGroup
	for i, server := range servers {
		if _, known := server.Tools(); !known || query == "" && m.Bridge().PolicyOf(server.Config().Name).List == bridge.ListAlways {
			all.Go(func() {
				ctx := ctx
				if name == "" {
					var cancel context.CancelFunc
					ctx, cancel = context.WithTimeoutCause(ctx, fleet.Patience, errSlow)
					defer cancel()
				}
				failures[i] = server.FillCache(ctx)
			})
		}
	}
	all.Wait()
	if ctx.Err() != nil {
		return nil, nil, ctx.Err()
	}
	warnings = slices.Clone(file.Warnings)
	for i, server := range servers {
		problems := server.Status().Warnings
		if failures[i] != nil && name != "" {
			return nil, nil, failures[i]
		} else if failures[i] != nil {
			problems = []string{failures[i].Error()}
		}
		for _, problem := range problems {
			warnings = append(warnings, server.Config().Name+": "+problem)
		}
	}
	return m.View().Find(name, query), warnings, nil
}
