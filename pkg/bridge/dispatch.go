package bridge

import (
	"bytes"
	"context"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

func (h *host) request(m wire.Message, out sink) {
	h.view.bridge.CatchUp()
	params, meta := m.Params, m.Params.Child("_meta")
	r := &request{
		view: h.view, host: h, method: m.Method, modern: wire.IsModern(meta) || m.Method == "server/discover",
		first: address{host: h, id: bytes.Clone(m.ID), out: out}, progressToken: bytes.Clone(meta.Get("progressToken")),
	}
	r.to = &r.first
	r.ctx, r.cancel = context.WithCancelCause(context.Background())
	h.describe(r, meta)
	if r.modern {
		err := checkModernMeta(meta)
		switch state := params.Text("requestState"); {
		case err == nil && strings.HasPrefix(state, parkedPrefix):
			r.resume(state, params)
			return
		case err == nil && strings.HasPrefix(state, relayedPrefix):
			params = params.WithText("requestState", strings.TrimPrefix(state, relayedPrefix))
		case err == nil && state == urlsVisited:
			params, err = afterURLs(params)
		}
		if err != nil {
			r.fail(err)
			return
		}
	}
	h.track(r.first.id, r)
	if m.Method != "initialize" && m.Method != "ping" {
		h.ready.set()
		if h.view.started.Load() == nil {
			h.view.startFor(meta.Child(wire.MetaClientInfo), r.capabilities)
		}
	}
	r.dispatch(params)
}

// A profile is what a modern host says of itself in each request, which is nearly always the same.
type profile struct {
	info         []byte
	name         string
	capabilities wire.Object
}

// describe fills in who is asking: from the handshake of a legacy host, or from a modern request's _meta.
func (h *host) describe(r *request, meta wire.Object) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !r.modern {
		r.hostName, r.capabilities, r.logLevel = h.name, h.capabilities, h.logLevel
		return
	}
	info, capabilities := meta.Get(wire.MetaClientInfo), meta.Get(wire.MetaCapabilities)
	if !bytes.Equal(info, h.profile.info) || !bytes.Equal(capabilities, h.profile.capabilities.Bytes()) {
		h.profile = profile{bytes.Clone(info), wire.Split(info).Text("name"), wire.Split(bytes.Clone(capabilities))}
	}
	r.hostName, r.capabilities, r.logLevel = h.profile.name, h.profile.capabilities, meta.Text(wire.MetaLogLevel)
}

func (r *request) dispatch(params wire.Object) {
	v, h := r.view, r.host
	switch method := r.method; {
	case method == "tools/call":
		r.callTool(params)
	case method == "tools/list":
		go r.listTools(params.Text("cursor"))
	case method == promptList, method == resourceList, method == templateList:
		go r.listOffers(params.Text("cursor"))

	case r.modern && method == "server/discover":
		r.Reply(r.discover())
	case r.modern && method == "subscriptions/listen":
		r.listen(params.Clone())

	case !r.modern && method == "initialize":
		r.Reply(r.initialize(params))
	case !r.modern && method == "ping":
		r.Reply(wire.Object{}, nil)
	case !r.modern && method == "logging/setLevel":
		level := params.Text("level")
		go func() { r.Reply(wire.Object{}, h.setLogLevel(r.ctx, level)) }()
	case !r.modern && (method == "resources/subscribe" || method == "resources/unsubscribe"):
		uri, on := params.Text("uri"), method == "resources/subscribe"
		go func() { r.Reply(wire.Object{}, v.subscribe(r.ctx, h.legacyListener(), uri, on)) }()

	case method == "tasks/list" && !r.modern:
		go r.listTasks(params.Text("cursor"))
	case method == "tasks/get", method == "tasks/result", method == "tasks/update", method == "tasks/cancel":
		r.relayTask(params)
	case method == "resources/read":
		go r.readResource(params.Clone())
	case v.direct() && !ofOtherEra[method]:
		r.relayDirect(params)
	case method == "prompts/get":
		go r.getPrompt(params.Clone())
	case method == "completion/complete":
		go r.complete(params.Clone())
	default:
		r.fail(methodNotFound(method))
	}
}

// ofOtherEra holds the methods that we answer in their own era, and that no server may be sent in the other.
var ofOtherEra = map[string]bool{
	"initialize": true, "ping": true, "logging/setLevel": true, "resources/subscribe": true, "resources/unsubscribe": true,
	"subscriptions/listen": true,
}

func methodNotFound(method string) error {
	return wire.Errorf(wire.CodeMethodNotFound, "method not found: %s", method)
}
