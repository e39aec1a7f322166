package upstream

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// probeTimeout limits a request that only finds out what a connected server can do.
const probeTimeout = 5 * time.Second

// open makes a link and shakes hands. Unless the server is known to be modern it says initialize
// first, because many legacy servers ignore server/discover or exit on it.
func (s *Server) open(ctx context.Context, r *run, knownModern bool) (*link, error) {
	endpoint, err := s.config.Load().Endpoint(ctx)
	if err != nil {
		return nil, finalError{err, Failed}
	}
	s.log.learnSecrets(endpoint)
	l, err := s.openOver(ctx, r, endpoint, knownModern)
	if refusal, ok := errors.AsType[*statusError](err); ok && !endpoint.SSE && refusal.mayBeSSE() {
		endpoint.SSE = true
		l, overSSE := s.openOver(ctx, r, endpoint, knownModern)
		if _, refusedToo := errors.AsType[*statusError](overSSE); !refusedToo {
			return l, overSSE
		}
	}
	return l, err
}

func (s *Server) openOver(ctx context.Context, r *run, endpoint Endpoint, knownModern bool) (l *link, err error) {
	l = &link{
		server: s, run: r, pending: map[int64]*pending{}, lister: lister{busy: true},
		questions: map[string]context.CancelFunc{}, listeners: map[string]context.CancelFunc{},
	}
	l.ctx, l.cancel = context.WithCancelCause(r.ctx)
	switch {
	case endpoint.Dial != nil:
		err = dialStream(ctx, l, endpoint)
	case endpoint.URL == "":
		err = startStdio(l, endpoint)
	case endpoint.SSE:
		err = dialSSE(ctx, l, endpoint)
	default:
		l.transport = &streamableTransport{remote: remote{link: l, endpoint: endpoint}}
	}
	if err != nil {
		l.cancel(err)
		return nil, err
	}
	if knownModern {
		l.hello, err = l.discover(ctx)
	} else if l.hello, err = l.initialize(ctx); isRefusal(err) && !l.toolsOnly() {
		if hello, refused := l.discover(ctx); refused == nil {
			l.hello, err = hello, nil
		}
	}
	if err != nil {
		return nil, l.abandon(s.log.explain(err, "the handshake failed"))
	}
	return l, nil
}

// isRefusal reports whether the server answered, with an error.
func isRefusal(err error) bool {
	_, answered := errors.AsType[*wire.Error](err)
	_, overHTTP := errors.AsType[*statusError](err)
	return answered || overHTTP
}

func (l *link) toolsOnly() bool { return l.server.config.Load().ToolsOnlyVersion != "" }

func (l *link) clientInfo() []byte {
	config := l.server.config.Load()
	return wire.Object{}.WithText("name", cmp.Or(config.ClientName, "mcpkit")).WithText("version", cmp.Or(config.ClientVersion, "dev")).Bytes()
}

func (l *link) initialize(ctx context.Context) (Hello, error) {
	var capabilities wire.Object
	if !l.toolsOnly() {
		capabilities = l.server.owner.Capabilities()
	}
	result, err := l.exchange(ctx, "initialize", wire.Object{}.
		WithText("protocolVersion", cmp.Or(l.server.config.Load().ToolsOnlyVersion, wire.LegacyVersion)).
		With("capabilities", capabilities.Bytes()).
		With("clientInfo", l.clientInfo()))
	if err != nil {
		return Hello{}, err
	}
	hello := Hello{result.Text("protocolVersion"), result.Get("serverInfo"), result.Get("capabilities"), result.Text("instructions")}
	if hello.ProtocolVersion == "" {
		return hello, fmt.Errorf("the answer to initialize names no protocol version: %.300s", result.Bytes())
	}
	t, overHTTP := l.transport.(*streamableTransport)
	if overHTTP {
		t.version.Store(&hello.ProtocolVersion)
	}
	err = l.notify("notifications/initialized", wire.Object{})
	if err == nil && overHTTP {
		t.listen()
	}
	return hello, err
}

// discover makes the link modern, if the server agrees.
func (l *link) discover(ctx context.Context) (Hello, error) {
	result, err := l.exchange(ctx, "server/discover", wire.WithMeta(wire.Object{}, l.modernMeta(wire.Object{})))
	if err != nil {
		return Hello{}, err
	}
	if !slices.ContainsFunc(wire.Elements(result.Get("supportedVersions")), func(v json.RawMessage) bool { return wire.Unquote(v) == wire.ModernVersion }) {
		return Hello{}, fmt.Errorf("the server does not speak protocol %s", wire.ModernVersion)
	}
	l.modern.Store(true)
	return Hello{wire.ModernVersion, result.Child("_meta").Get(wire.MetaServerInfo), result.Get("capabilities"), result.Text("instructions")}, nil
}

// modernMeta adds to meta what every modern request must say.
func (l *link) modernMeta(meta wire.Object) wire.Object {
	return meta.WithText(wire.MetaVersion, wire.ModernVersion).
		With(wire.MetaClientInfo, l.clientInfo()).
		WithDefault(wire.MetaCapabilities, "{}")
}
