package bridge

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/yosida95/uritemplate/v3"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Prompts and resources are what servers offer beside tools. They are listed live, since
// many servers change them without notice. Prompts get public names; URIs are left as they are.

type offerKind struct{ capability, key, identity string }

const (
	promptList   = "prompts/list"
	resourceList = "resources/list"
	templateList = "resources/templates/list"
)

var offerKinds = map[string]offerKind{
	promptList:   {"prompts", "prompts", "name"},
	resourceList: {"resources", "resources", "uri"},
	templateList: {"resources", "resourceTemplates", "uriTemplate"},
}

// An offer is whose a prompt, resource or template is, and what that server calls it.
type offer struct {
	mount *mount
	name  string
}

// A directory remembers the offers of the last lists, by list method and public identity.
type directory struct {
	lists sync.Map
	// listed is set once a host's list has stopped waiting, so that a later server must be announced.
	listed atomic.Bool
}

func (d *directory) last(method string) map[string]offer {
	found, _ := d.lists.Load(method)
	offers, _ := found.(map[string]offer)
	return offers
}

// awaitOffers waits for the servers that are known to have a capability, and for those of which nothing is known.
func (b *Bridge) awaitOffers(ctx context.Context, capability string, limit time.Duration) {
	b.awaitStart(ctx, listWait, hasNoList)
	b.awaitStart(ctx, limit, func(s *upstream.Server) bool { return s.Hello().Offers(capability) })
}

// offering returns the servers with a capability. A dormant one counts only while it runs anyway.
func (b *Bridge) offering(capability string) []*mount {
	return slices.DeleteFunc(b.allMounts(), func(m *mount) bool {
		state := m.server().Status().State
		return !m.server().Hello().Offers(capability) || state == upstream.Failed || state == upstream.NeedsLogin ||
			m.dormant() && state != upstream.Connected
	})
}

// gather lists one kind from every server at once. Of two with the same identity, the older server's counts.
func (b *Bridge) gather(ctx context.Context, method string) []json.RawMessage {
	kind := offerKinds[method]
	mounts := b.offering(kind.capability)
	ctx, cancel := context.WithTimeout(ctx, listWait)
	defer cancel()
	lists := make([][]json.RawMessage, len(mounts))
	var all sync.WaitGroup
	for i, m := range mounts {
		all.Go(func() { lists[i] = m.server().List(ctx, kind.capability, method, kind.key) })
	}
	all.Wait()

	var items []json.RawMessage
	offers := map[string]offer{}
	for i, m := range mounts {
		for _, raw := range lists[i] {
			item := wire.Split(raw)
			name := item.Text(kind.identity)
			public := name
			if method == promptList {
				public = b.opts.Names(m.name, name)
			}
			if _, taken := offers[public]; taken || name == "" {
				continue
			} else if public != name {
				raw = item.WithText("name", public).Bytes()
			}
			offers[public], items = offer{m, name}, append(items, raw)
		}
	}
	b.directory.lists.Store(method, offers)
	return items
}

func (x *exchange) listOffers(v *view, params wire.Object) {
	b, kind, limit := x.bridge, offerKinds[x.method], listWait
	if x.modern && b.listeners.follows(v, kind.capability) {
		limit = subscriberWait
	}
	b.awaitOffers(x.ctx, kind.capability, limit)
	b.directory.listed.Store(true)
	x.Reply(b.page(kind.key, b.gather(x.ctx, x.method), params.Text("cursor")))
}

// known returns an offer from the last list, if its server is still mounted.
func (b *Bridge) known(method, identity string) (offer, bool) {
	found, ok := b.directory.last(method)[identity]
	return found, ok && b.mount(found.mount.name) == found.mount
}

func (b *Bridge) findOffer(ctx context.Context, method, identity string) (offer, bool) {
	if found, ok := b.known(method, identity); ok {
		return found, true
	}
	b.awaitOffers(ctx, offerKinds[method].capability, listWait)
	b.gather(ctx, method)
	return b.known(method, identity)
}

func unknownPrompt(name string) error {
	return wire.Errorf(wire.CodeInvalidParams, "unknown prompt %q", name)
}

func (x *exchange) getPrompt(params wire.Object) {
	if prompt, ok := x.bridge.findOffer(x.ctx, promptList, params.Text("name")); ok {
		x.relay(prompt.mount, params.WithText("name", prompt.name), x)
	} else {
		x.Reply(wire.Object{}, unknownPrompt(params.Text("name")))
	}
}

func (x *exchange) complete(params wire.Object) {
	var owner offer
	var found bool
	if ref := params.Child("ref"); ref.Text("type") != "ref/prompt" {
		if owner, found = x.bridge.findOffer(x.ctx, templateList, ref.Text("uri")); !found {
			owner, found = x.bridge.findOffer(x.ctx, resourceList, ref.Text("uri"))
		}
	} else if owner, found = x.bridge.findOffer(x.ctx, promptList, ref.Text("name")); found {
		params = params.With("ref", ref.WithText("name", owner.name).Bytes())
	} else {
		x.Reply(wire.Object{}, unknownPrompt(ref.Text("name")))
		return
	}
	// Before 2025-03-26 there was no capability to declare.
	if found && (owner.mount.server().Hello().Offers("completions") || owner.mount.server().Hello().ProtocolVersion < "2025") {
		x.relay(owner.mount, params, x)
	} else {
		x.Reply(wire.Object{}.With("completion", []byte(`{"values":[]}`)), nil)
	}
}

// resourceOwners returns the server that lists a resource or has a template for it. A resource
// that a tool's result links to may have neither, so then it returns every server with resources.
func (b *Bridge) resourceOwners(ctx context.Context, uri string) []*mount {
	b.awaitOffers(ctx, "resources", listWait)
	all := b.offering("resources")
	if len(all) <= 1 {
		return all
	}
	if owner := b.knownOwner(uri); owner != nil {
		return []*mount{owner}
	}
	var lists sync.WaitGroup
	lists.Go(func() { b.gather(ctx, resourceList) })
	lists.Go(func() { b.gather(ctx, templateList) })
	lists.Wait()
	if owner := b.knownOwner(uri); owner != nil {
		return []*mount{owner}
	}
	return all
}

func (b *Bridge) knownOwner(uri string) *mount {
	if resource, ok := b.known(resourceList, uri); ok {
		return resource.mount
	}
	var owner *mount
	for text, template := range b.directory.last(templateList) {
		if parsed, err := uritemplate.New(text); err != nil || !parsed.Regexp().MatchString(uri) || b.mount(template.mount.name) != template.mount {
			continue
		}
		if owner != nil && owner != template.mount {
			return nil
		}
		owner = template.mount
	}
	return owner
}

func resourceNotFound(uri string) *wire.Error {
	return wire.Errorf(wire.CodeLegacyResourceNotFound, "resource not found").With("data", wire.Object{}.WithText("uri", uri).Bytes())
}

func (x *exchange) readResource(params wire.Object) {
	uri := params.Text("uri")
	read := &resourceRead{exchange: x, params: params, untried: x.bridge.resourceOwners(x.ctx, uri)}
	read.Reply(wire.Object{}, resourceNotFound(uri))
}

// A resourceRead tries each possible owner until one has the resource.
type resourceRead struct {
	*exchange
	params     wire.Object
	untried    []*mount
	lastModern bool
}

func (r *resourceRead) Reply(result wire.Object, err error) {
	if err != nil && len(r.untried) > 0 && r.ctx.Err() == nil {
		next := r.untried[0]
		r.untried, r.lastModern = r.untried[1:], next.server().Hello().ProtocolVersion == wire.ModernVersion
		r.relay(next, r.params, r)
		return
	}
	// The eras have different codes for a missing resource.
	if refusal, ok := errors.AsType[*wire.Error](err); ok && r.modern && refusal.Code() == wire.CodeLegacyResourceNotFound {
		err = refusal.With("code", wire.Number(int64(wire.CodeInvalidParams)))
	} else if ok && !r.modern && r.lastModern && refusal.Code() == wire.CodeInvalidParams {
		err = refusal.With("code", wire.Number(wire.CodeLegacyResourceNotFound))
	}
	r.exchange.Reply(result, err)
}
