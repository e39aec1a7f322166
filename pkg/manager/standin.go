package manager

import (
	"context"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

func (standIn) ClientInfo() wire.Object { return wire.Object{} }

func (standIn) Roots(_ context.Context, askCaller func() (wire.Object, error)) (wire.Object, error) {
	return askCaller()
}
