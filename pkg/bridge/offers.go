package bridge

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// An offer is a prompt, a resource or a resource template. A running server is asked for these each time, because many
// change them without notice. For any other server they come from the cache.

// subscriberWait is how long after the start a subscribed host's prompts and resources wait for
// servers of which only the tools are cached.
// Claude Code subscribes, and begins without any of our tools unless all its lists come within 2 s.
const subscriberWait = time.Second

const (
	promptList   = "prompts/list"
	resourceList = "resources/list"
	templateList = "resources/templates/list"
)

// offerKinds holds, for each list, the capability that it needs, the key of its items, and what names an item.
var offerKinds = map[string]struct{ capability, key, identity string }{
	promptList:   {"prompts", "prompts", "name"},
	resourceList: {"resources", "resources", "uri"},
	templateList: {"resources", "resourceTemplates", "uriTemplate"},
}

// An offer names the server that owns a prompt, resource or template, and that server's own name or URI for it.
type offer struct {
	*listing
	own string
}

// awaitOffers waits for the starting servers that may have a capability, unless their lists are cached.
func (v *View) awaitOffers(ctx context.Context, capability string, limit time.Duration) {
	v.awaitFirstLists(ctx, limit == subscriberWait)
	v.awaitStart(ctx, limit, func(s *upstream.Server) bool { return s.Hello().Offers(capability) && !s.FullyListed() })
}

// offering returns the servers that have a capability. A server that the view does not list counts only while it is running
// anyway.
func (v *View) offering(capability string) []*listing {
	return slices.DeleteFunc(v.shown(), func(l *listing) bool {
		server := l.server()
		withdrawn := hasFailed(server.State()) && hasNoList(server)
		return !server.Hello().Offers(capability) || withdrawn || !l.currentPlan().listed && !l.connected.Load()
	})
}

// listEach fetches one list from each source, all at once.
func listEach[Source any](sources []Source, fetch func(Source) []json.RawMessage) [][]json.RawMessage {
	lists := make([][]json.RawMessage, len(sources))
	var all sync.WaitGroup
	for i, source := range sources {
		all.Go(func() { lists[i] = fetch(source) })
	}
	all.Wait()
	return lists
}

// gather merges one list of every server as the host may see it, under public names and URIs.
func (h *host) gather(ctx context.Context, method string) []json.RawMessage {
	v, kind := h.view, offerKinds[method]
	servers := v.offering(kind.capability)
	ctx, cancel := context.WithTimeout(ctx, listWait)
	defer cancel()
	var items []json.RawMessage
	offers := map[string]offer{}
	for i, list := range listEach(servers, func(l *listing) []json.RawMessage { return l.listFor(ctx, h, method) }) {
		l := servers[i]
		for _, raw := range list {
			item := wire.Split(raw)
			own := item.Text(kind.identity)
			public := l.publicIdentity(method, own)
			if _, taken := offers[public]; taken || own == "" {
				continue
			}
			if public != own {
				raw = item.WithText(kind.identity, public).Bytes()
			}
			offers[public], items = offer{l, own}, append(items, raw)
		}
	}
	v.directory.setList(method, offers)
	return items
}

func (l *listing) publicIdentity(method, own string) string {
	if method == promptList {
		return l.view.opts.Names(l.name, own)
	}
	return l.publicURI(own)
}

func (r *request) listOffers(cursor string) {
	v, kind, limit := r.view, offerKinds[r.method], listWait
	r.prepareLists()
	if v.direct() {
		r.Reply(r.listDirect(cursor))
		return
	}
	if r.modern && v.listeners.follows(r.host.memory, kind.capability) {
		limit = subscriberWait
	}
	v.awaitOffers(r.ctx, kind.capability, limit)
	v.directory.listed.Store(true)
	r.Reply(v.page(kind.key, r.host.gather(r.ctx, r.method), cursor))
}

// findOffer finds an offer by its public name or URI. It looks in the last list, and then fetches a new one.
func (h *host) findOffer(ctx context.Context, method, public string) (offer, bool) {
	v := h.view
	if found, ok := v.directory.list(method)[public]; ok && found.isShown() {
		return found, true
	}
	v.awaitOffers(ctx, offerKinds[method].capability, listWait)
	h.gather(ctx, method)
	found, ok := v.directory.list(method)[public]
	return found, ok && found.isShown()
}

// findPrompt finds a prompt by its public name. If that is unknown, it starts the server that the name points to, whose
// cached list may be out of date.
func (h *host) findPrompt(ctx context.Context, name string) (offer, error) {
	prompt, ok := h.findOffer(ctx, promptList, name)
	if l, _ := h.view.likelyOwner(name); !ok && l != nil && !l.connected.Load() {
		if err := l.server().Connect(ctx); err != nil {
			return prompt, err
		}
		prompt, ok = h.findOffer(ctx, promptList, name)
	}
	if !ok {
		return prompt, wire.Errorf(wire.CodeInvalidParams, "unknown prompt %q", name)
	}
	return prompt, nil
}

func (r *request) getPrompt(params wire.Object) {
	prompt, err := r.host.findPrompt(r.ctx, params.Text("name"))
	if err != nil {
		r.fail(err)
		return
	}
	r.relay(prompt.listing, params.WithText("name", prompt.own), r)
}

func (r *request) complete(params wire.Object) {
	var owner offer
	var err error
	ref, key := params.Child("ref"), "uri"
	if ref.Text("type") == "ref/prompt" {
		key = "name"
		owner, err = r.host.findPrompt(r.ctx, ref.Text(key))
	} else if template, ok := r.host.findOffer(r.ctx, templateList, ref.Text(key)); ok {
		owner = template
	} else if resource, ok := r.host.findOffer(r.ctx, resourceList, ref.Text(key)); ok {
		owner = resource
	}
	switch {
	case err != nil:
		r.fail(err)
	case owner.listing != nil && completes(owner.server().Hello()):
		r.relay(owner.listing, params.With("ref", ref.WithText(key, owner.own).Bytes()), r)
	default:
		r.Reply(wire.Object{}.With("completion", []byte(`{"values":[]}`)), nil)
	}
}

// completes reports whether a server may be asked for completions. Before 2025-03-26 there was no capability to declare for
// that.
func completes(hello upstream.Hello) bool {
	return hello.Offers("completions") || hello.ProtocolVersion < "2025"
}
