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

// subscriberWait is how long after the start a subscribed host's prompts and resources wait for cached servers.
// Claude Code subscribes, and begins without any of our tools unless all its lists come within 2 s.
const subscriberWait = time.Second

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
	mount *listing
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
func (v *View) awaitOffers(ctx context.Context, capability string, limit time.Duration) {
	v.awaitStart(ctx, listWait, hasNoList)
	v.awaitStart(ctx, limit, func(s *upstream.Server) bool { return s.Hello().Offers(capability) })
}

// offering returns the servers with a capability. A dormant one counts only while it runs anyway.
func (v *View) offering(capability string) []*listing {
	return slices.DeleteFunc(v.shown(), func(m *listing) bool {
		state := m.server().Status().State
		return !m.server().Hello().Offers(capability) || state == upstream.Failed || state == upstream.NeedsLogin ||
			!m.currentPlan().listed && state != upstream.Connected
	})
}

// gather lists one kind from every server at once. Of two with the same identity, the older server's counts.
func (v *View) gather(ctx context.Context, method string) []json.RawMessage {
	kind := offerKinds[method]
	mounts := v.offering(kind.capability)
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
				public = v.opts.Names(m.name, name)
			}
			if _, taken := offers[public]; taken || name == "" {
				continue
			} else if public != name {
				raw = item.WithText("name", public).Bytes()
			}
			offers[public], items = offer{m, name}, append(items, raw)
		}
	}
	v.directory.lists.Store(method, offers)
	return items
}

func (r *request) listOffers(cursor string) {
	v, kind, limit := r.view, offerKinds[r.method], listWait
	if r.modern && v.listeners.follows(r.host.memory, kind.capability) {
		limit = subscriberWait
	}
	v.awaitOffers(r.ctx, kind.capability, limit)
	v.directory.listed.Store(true)
	r.Reply(v.page(kind.key, v.gather(r.ctx, r.method), cursor))
}

// known returns an offer from the last list, if its server is still mounted.
func (v *View) known(method, identity string) (offer, bool) {
	found, ok := v.directory.last(method)[identity]
	return found, ok && v.listingOf(found.mount.mount) == found.mount
}

func (v *View) findOffer(ctx context.Context, method, identity string) (offer, bool) {
	if found, ok := v.known(method, identity); ok {
		return found, true
	}
	v.awaitOffers(ctx, offerKinds[method].capability, listWait)
	v.gather(ctx, method)
	return v.known(method, identity)
}

func unknownPrompt(name string) error {
	return wire.Errorf(wire.CodeInvalidParams, "unknown prompt %q", name)
}

func (r *request) getPrompt(params wire.Object) {
	if prompt, ok := r.view.findOffer(r.ctx, promptList, params.Text("name")); ok {
		r.relay(prompt.mount, params.WithText("name", prompt.name), r)
	} else {
		r.fail(unknownPrompt(params.Text("name")))
	}
}

func (r *request) complete(params wire.Object) {
	var owner offer
	var found bool
	if ref := params.Child("ref"); ref.Text("type") != "ref/prompt" {
		if owner, found = r.view.findOffer(r.ctx, templateList, ref.Text("uri")); !found {
			owner, found = r.view.findOffer(r.ctx, resourceList, ref.Text("uri"))
		}
	} else if owner, found = r.view.findOffer(r.ctx, promptList, ref.Text("name")); found {
		params = params.With("ref", ref.WithText("name", owner.name).Bytes())
	} else {
		r.fail(unknownPrompt(ref.Text("name")))
		return
	}
	// Before 2025-03-26 there was no capability to declare.
	if found && (owner.mount.server().Hello().Offers("completions") || owner.mount.server().Hello().ProtocolVersion < "2025") {
		r.relay(owner.mount, params, r)
	} else {
		r.Reply(wire.Object{}.With("completion", []byte(`{"values":[]}`)), nil)
	}
}

// resourceOwners returns the server that lists a resource or has a template for it. A resource
// that a tool's result links to may have neither, so then it returns every server with resources.
func (v *View) resourceOwners(ctx context.Context, uri string) []*listing {
	v.awaitOffers(ctx, "resources", listWait)
	all := v.offering("resources")
	if len(all) <= 1 {
		return all
	}
	if owner := v.knownOwner(uri); owner != nil {
		return []*listing{owner}
	}
	var lists sync.WaitGroup
	lists.Go(func() { v.gather(ctx, resourceList) })
	lists.Go(func() { v.gather(ctx, templateList) })
	lists.Wait()
	if owner := v.knownOwner(uri); owner != nil {
		return []*listing{owner}
	}
	return all
}

func (v *View) knownOwner(uri string) *listing {
	if resource, ok := v.known(resourceList, uri); ok {
		return resource.mount
	}
	var owner *listing
	for text, template := range v.directory.last(templateList) {
		if parsed, err := uritemplate.New(text); err != nil || !parsed.Regexp().MatchString(uri) || v.listingOf(template.mount.mount) != template.mount {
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

func (r *request) readResource(params wire.Object) {
	uri := params.Text("uri")
	read := &resourceRead{request: r, params: params, untried: r.view.resourceOwners(r.ctx, uri)}
	read.Reply(wire.Object{}, resourceNotFound(uri))
}

// A resourceRead tries each possible owner until one has the resource.
type resourceRead struct {
	*request
	params     wire.Object
	untried    []*listing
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
	r.request.Reply(result, err)
}
