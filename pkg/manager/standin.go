package manager

import (
	"cmp"
	"context"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A trialHost plays the host during a trial. It declares the host's capabilities, and refuses the server's requests.
type trialHost struct{ host *hosts.Host }

func (s trialHost) Capabilities() wire.Object {
	return wire.Split([]byte(cmp.Or(s.host.Capabilities, "{}")))
}
func (trialHost) Publish([]upstream.Tool) error { return nil }
func (trialHost) Changed()                      {}
func (trialHost) Notify(string, wire.Object)    {}
func (trialHost) Ask(_ context.Context, method string, _ wire.Object) (wire.Object, error) {
	return wire.Object{}, wire.Errorf(wire.CodeMethodNotFound, "no host is there to answer %s", method)
}

func (trialHost) ClientInfo() wire.Object { return wire.Object{} }

func (trialHost) Roots(_ context.Context, askCaller func() (wire.Object, error)) (wire.Object, error) {
	return askCaller()
}
