package web

import (
	"context"

	"github.com/mcpkit/mcpkit/pkg/manager"
)

// waiting lists what waits for the user's approval in this registry.
func (a api) waiting(context.Context, request) (any, error) {
	questions, err := a.Waiting("")
	return append([]manager.Question{}, questions...), err
}

// answer approves or denies exactly the question that the user was shown.
func (a api) answer(ctx context.Context, q request) (any, error) {
	more, err := a.Answer(ctx, q.Question, q.Approved)
	return outcome(more), err
}

// allow widens a server's sandbox by what it has refused.
func (a api) allow(ctx context.Context, q request) (any, error) {
	more, err := a.Allow(ctx, q.Name, q.Refusals...)
	return note("Widened the sandbox of %s.", q.Name).with(more), err
}
