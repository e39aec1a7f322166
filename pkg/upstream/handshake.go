package upstream

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// inquiryTimeout limits a request that only finds out what a server can do.
const inquiryTimeout = 5 * time.Second

// An era is what a new link should speak.
type era uint8

const (
	anyEra era = iota
	legacyEra
	modernEra
)

// open makes a link and shakes hands.
func (s *Server) open(ctx context.Context, sup *supervisor, wanted era) (*link, error) {
	endpoint, err := s.config.Load().Endpoint(ctx)
	if err != nil {
		return nil, finalError{err, Failed}
	}
	s.noteEndpoint(endpoint)
	l, err := s.openOver(ctx, sup, endpoint, wanted)
	if refused, ok := errors.AsType[*refusal](err); ok && !endpoint.SSE && refused.mayBeSSE() {
		endpoint.SSE = true
		l, overSSE := s.openOver(ctx, sup, endpoint, wanted)
		_, final := errors.AsType[finalError](overSSE)
		if _, refusedToo := errors.AsType[*refusal](overSSE); !refusedToo || final {
			return l, overSSE
		}
	}
	return l, err
}

func (s *Server) openOver(ctx context.Context, sup *supervisor, endpoint Endpoint, wanted era) (*link, error) {
	l := newLink(s, sup)
	if !l.toolsOnly() {
		l.capabilities = s.owner.Capabilities()
	}
	err := l.openTransport(ctx, endpoint)
	if err != nil {
		l.cancel(err)
		return nil, err
	}
	if l.hello, err = l.shakeHands(ctx, wanted); err != nil {
		return nil, l.abandon(l.withAdvice(s.log.explain(during(err, errHandshake))))
	}
	return l, nil
}

var errHandshake = errors.New("the handshake failed")

// during adds the step that failed to the text of an error, and keeps its fix at the end.
func during(err, step error) error {
	cause, fix := report.Split(err)
	return report.WithFix(marked(fmt.Errorf("%s: %w", cause, step), err), fix)
}

func (l *link) openTransport(ctx context.Context, endpoint Endpoint) (err error) {
	if !endpoint.ReportsRuns && (endpoint.Dial != nil || endpoint.URL == "" || endpoint.SSE) {
		l.beginRun() // Over streamable HTTP, a run begins with each session.
	}
	switch {
	case endpoint.Dial != nil:
		return l.dial(ctx, endpoint)
	case endpoint.URL == "":
		return l.startProcess(ctx, endpoint)
	}
	if l.remote, err = newRemote(l, endpoint); err != nil {
		return err
	}
	if !endpoint.SSE {
		l.transport = &streamableTransport{remote: l.remote}
		return nil
	}
	t := &sseTransport{remote: l.remote}
	l.transport = t
	return t.open(ctx)
}

// shakeHands opens the link in the legacy era if the server speaks that, and else in the modern one. On stdio it sends
// initialize first, because many legacy servers ignore server/discover or exit on it. Over HTTP any request gets an answer,
// so it sends server/discover first, as the specification says, unless the server is known to be legacy.
func (l *link) shakeHands(ctx context.Context, wanted era) (Hello, error) {
	if wanted == modernEra {
		return l.becomeModern(ctx)
	}
	knownLegacy := slices.Contains(wire.LegacyVersions, l.server.Hello().ProtocolVersion)
	refusedModern := false
	if wanted == anyEra && l.hasSession() && !l.toolsOnly() && !knownLegacy {
		inquiry, cancel := context.WithTimeout(ctx, inquiryTimeout)
		hello, alsoLegacy, err := l.discover(inquiry)
		cancel()
		refused, isRefusal := errors.AsType[*refusal](err)
		switch {
		case err == nil && !alsoLegacy:
			l.modern.Store(true)
			return hello, nil
		case isRefusal && (refused.code == http.StatusUnauthorized || refused.asksToWait()):
			return hello, err
		}
		refusedModern = isRefusal
	}
	hello, err := l.initialize(ctx)
	if (mayBeModern(err) && !refusedModern || hello.ProtocolVersion == wire.ModernVersion) && !l.toolsOnly() {
		if modernHello, refused := l.becomeModern(ctx); refused == nil {
			return modernHello, nil
		}
	}
	return hello, err
}

// mayBeModern reports whether initialize was turned down in a way that a modern server would.
func mayBeModern(err error) bool {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return !refused.isAboutAccess() && !refused.asksToWait()
	}
	_, answered := errors.AsType[*wire.Error](err)
	return answered
}

func (l *link) toolsOnly() bool { return l.server.config.Load().ToolsOnlyVersion != "" }

func (l *link) clientInfo() []byte {
	if info := l.server.owner.ClientInfo(); info.Present() {
		return info.Bytes()
	}
	config := l.server.config.Load()
	return wire.Object{}.WithText("name", cmp.Or(config.ClientName, "mcpkit")).WithText("version", cmp.Or(config.ClientVersion, "dev")).Bytes()
}

func (l *link) initialize(ctx context.Context) (Hello, error) {
	result, err := l.roundTrip(ctx, &request{method: "initialize"}, wire.Object{}.
		WithText("protocolVersion", cmp.Or(l.server.config.Load().ToolsOnlyVersion, wire.LegacyVersion)).
		With("capabilities", l.capabilities.Bytes()).
		With("clientInfo", l.clientInfo()))
	if err != nil {
		return Hello{}, err
	}
	hello := Hello{result.Text("protocolVersion"), result.Get("serverInfo"), result.Get("capabilities"), result.Text("instructions")}
	if hello.ProtocolVersion == "" {
		return hello, fmt.Errorf("the answer to initialize names no protocol version: %.300s", result.Bytes())
	}
	t, streamable := l.transport.(*streamableTransport)
	if streamable {
		t.version.Store(&hello.ProtocolVersion)
	}
	err = l.notify("notifications/initialized", wire.Object{})
	if err == nil && streamable {
		t.listen()
	}
	return hello, err
}

// becomeModern makes the link modern, if the server agrees.
func (l *link) becomeModern(ctx context.Context) (Hello, error) {
	hello, _, err := l.discover(ctx)
	if err == nil {
		l.modern.Store(true)
	}
	return hello, err
}

// discover returns the server's modern introduction, and whether it speaks a legacy revision too.
func (l *link) discover(ctx context.Context) (hello Hello, alsoLegacy bool, err error) {
	params := wire.WithMeta(wire.Object{}, l.modernMeta(wire.Object{}))
	result, err := l.roundTrip(ctx, &request{method: "server/discover"}, params)
	if refused, ok := errors.AsType[*refusal](err); ok && refused.invitesModern() {
		result, err = l.roundTrip(ctx, &request{method: "server/discover"}, params)
	}
	if err != nil {
		return Hello{}, false, err
	}
	versions := result.Get("supportedVersions")
	if !listsAny(versions, wire.ModernVersion) {
		return Hello{}, false, fmt.Errorf("the server does not speak protocol %s", wire.ModernVersion)
	}
	hello = Hello{wire.ModernVersion, result.Child("_meta").Get(wire.MetaServerInfo), result.Get("capabilities"), result.Text("instructions")}
	return hello, listsAny(versions, wire.LegacyVersions...), nil
}

// invitesModern reports whether the server has refused our protocol version, though its error lists that version as
// supported. The request is then worth one more try.
func (r *refusal) invitesModern() bool {
	return r.rpc != nil && r.rpc.Code() == wire.CodeUnsupportedVersion && listsAny(r.rpc.Data().Get("supported"), wire.ModernVersion)
}

func listsAny(array json.RawMessage, texts ...string) bool {
	return slices.ContainsFunc(wire.Elements(array), func(item json.RawMessage) bool { return slices.Contains(texts, wire.Unquote(item)) })
}

// modernMeta adds to meta what every modern request must say.
func (l *link) modernMeta(meta wire.Object) wire.Object {
	if meta.Get(wire.MetaCapabilities) == nil {
		meta = meta.With(wire.MetaCapabilities, l.capabilities.Bytes())
	}
	return meta.WithText(wire.MetaVersion, wire.ModernVersion).With(wire.MetaClientInfo, l.clientInfo())
}
