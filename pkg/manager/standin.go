package manager

import (
	"cmp"
	"context"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A standIn declares what a host can do, and answers no question.
type standIn struct{ host *hosts.Host }

func (s standIn) Capabilities() wire.Object {
	return wire.Split([]byte(cmp.Or(s.host.Capabilities, "{}")))
}
func (standIn) Publish([]upstream.Tool) error { return nil }
func (standIn) Changed()                      {}
func (standIn) Notify(string, wire.Object)    {}
func (standIn) Ask(_ context.Context, method string, _ wire.Object) (wire.Object, error) {
	return wire.Object{}, wire.Errorf(wire.CodeMethodNotFound, "no host is there to answer %s", method)
}

func (standIn) ClientInfo() wire.Object { return wire.Object{} }

func (standIn) Roots(_ context.Context, askCaller func() (wire.Object, error)) (wire.Object, error) {
	return askCaller()
}
