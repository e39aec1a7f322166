package bridge

import (
	"bytes"
	"context"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

func (h *host) request(m wire.Message, out sink) {
	meta := m.Params.Child("_meta")
	to := &address{host: h, id: bytes.Clone(m.ID), out: out}
	r := &request{
		view: h.view, host: h, to: to, method: m.Method, modern: wire.IsModern(meta) || m.Method == "server/discover",
		progressToken: bytes.Clone(meta.Get("progressToken")),
	}
	r.ctx, r.cancel = context.WithCancelCause(context.Background())
	if r.modern {
		r.capabilities, r.logLevel = wire.Split(bytes.Clone(meta.Get(wire.MetaCapabilities))), meta.Text(wire.MetaLogLevel)
		r.hostName = meta.Child(wire.MetaClientInfo).Text("name")
		if err := checkModernMeta(meta); err != nil {
			r.fail(err)
			return
		}
		if state := m.Params.Text("requestState"); strings.HasPrefix(state, parkedPrefix) {
			r.resume(state, m.Params)
			return
		}
	} else {
		h.mu.Lock()
		r.hostName, r.capabilities, r.logLevel = h.name, h.capabilities, h.logLevel
		h.mu.Unlock()
	}
	h.track(to.id, r)
	if m.Method != "initialize" && m.Method != "ping" {
		h.ready.set()
		h.view.start(r.capabilities)
	}
	params := m.Params
	if r.modern && params.Text("requestState") == urlsVisited {
		var err error
		if params, err = afterURLs(params); err != nil {
			r.fail(err)
			return
		}
	}
	r.dispatch(params)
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
