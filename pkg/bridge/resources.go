package bridge

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// resourceOwners returns the server that a public URI belongs to or, if that is not known, those that may have it.
func (h *host) resourceOwners(ctx context.Context, uri string) []offer {
	v := h.view
	if v.direct() {
		return offersOf(v.shown(), uri)
	}
	if aliased, ok := v.unalias(uri); ok {
		return []offer{aliased}
	}
	if owner := v.knownOwner(uri); owner != nil {
		return []offer{{owner, uri}}
	}
	v.awaitOffers(ctx, "resources", listWait)
	all := v.offering("resources")
	if len(all) <= 1 {
		return offersOf(all, uri)
	}
	var lists sync.WaitGroup
	lists.Go(func() { h.gather(ctx, resourceList) })
	lists.Go(func() { h.gather(ctx, templateList) })
	lists.Wait()
	if owner := v.knownOwner(uri); owner != nil {
		return []offer{{owner, uri}}
	}
	// A URI may tell of private things, so it is kept from servers that plainly have no use for it.
	if likely := v.usersOfScheme(all, uri); len(likely) > 0 {
		return offersOf(likely, uri)
	}
	return offersOf(all, uri)
}

func offersOf(servers []*listing, uri string) []offer {
	offers := make([]offer, len(servers))
	for i, l := range servers {
		offers[i] = offer{l, uri}
	}
	return offers
}

// usersOfScheme returns those of the servers that list anything with this URI's scheme.
func (v *View) usersOfScheme(servers []*listing, uri string) []*listing {
	scheme, _, _ := strings.Cut(uri, ":")
	uses := map[*listing]bool{}
	for _, method := range []string{resourceList, templateList} {
		for _, listed := range v.directory.list(method) {
			uses[listed.listing] = uses[listed.listing] || strings.HasPrefix(listed.own, scheme+":")
		}
	}
	return slices.DeleteFunc(slices.Clone(servers), func(l *listing) bool { return !uses[l] })
}

func resourceNotFound(uri string) *wire.Error {
	return wire.Errorf(wire.CodeLegacyResourceNotFound, "resource not found").With("data", wire.Object{}.WithText("uri", uri).Bytes())
}

func (r *request) readResource(params wire.Object) {
	read := &resourceRead{request: r, params: params, untried: r.host.resourceOwners(r.ctx, params.Text("uri"))}
	if len(read.untried) == 0 {
		r.fail(r.inHostsEra(resourceNotFound(params.Text("uri")), false))
		return
	}
	read.tryNext()
}

// A resourceRead tries each possible owner until one has the resource.
type resourceRead struct {
	*request
	params  wire.Object
	untried []offer
	current offer
	failure error // the most informative error so far
}

func (r *resourceRead) tryNext() {
	r.current, r.untried = r.untried[0], r.untried[1:]
	params := r.params
	if r.current.own != params.Text("uri") {
		params = params.WithText("uri", r.current.own)
	}
	r.relay(r.current.listing, params, r)
}

// Reply implements [upstream.Caller].
func (r *resourceRead) Reply(result wire.Object, err error) {
	if err == nil {
		if strings.HasPrefix(r.current.own, pageScheme) {
			r.host.memory.latestApp.Store(r.current.listing)
		}
		r.request.Reply(withContentsAt(result, r.current.own, r.params.Text("uri")), nil)
		return
	}
	if r.failure == nil || saysNotFound(r.failure) && !saysNotFound(err) {
		r.failure = r.inHostsEra(err, r.current.isModern())
	}
	if len(r.untried) > 0 && r.ctx.Err() == nil {
		r.tryNext()
	} else {
		r.fail(r.failure)
	}
}

// saysNotFound reports whether an error only says that the server has no such resource. Servers use all kinds of codes for
// that, so the message is read too.
func saysNotFound(err error) bool {
	refusal, refused := errors.AsType[*wire.Error](err)
	if !refused {
		return false
	}
	words := strings.ToLower(refusal.Error())
	return refusal.Code() == wire.CodeLegacyResourceNotFound || refusal.Code() == wire.CodeMethodNotFound ||
		strings.Contains(words, "not found") || strings.Contains(words, "unknown") || strings.Contains(words, "no such")
}

// inHostsEra translates the code for a missing resource, on which the eras differ.
func (r *request) inHostsEra(err error, modernServer bool) error {
	refusal, refused := errors.AsType[*wire.Error](err)
	switch {
	case refused && r.modern && refusal.Code() == wire.CodeLegacyResourceNotFound:
		return refusal.With("code", wire.Number(int64(wire.CodeInvalidParams)))
	case refused && !r.modern && modernServer && refusal.Code() == wire.CodeInvalidParams:
		return refusal.With("code", wire.Number(wire.CodeLegacyResourceNotFound))
	}
	return err
}

// withContentsAt returns what was read under the URI that the host asked for.
func withContentsAt(result wire.Object, own, public string) wire.Object {
	if own == public || result.Get("contents") == nil {
		return result
	}
	contents := wire.Elements(result.Get("contents"))
	for i, raw := range contents {
		if item := wire.Split(raw); item.Text("uri") == own {
			contents[i] = item.WithText("uri", public).Bytes()
		}
	}
	return result.With("contents", wire.Array(contents))
}
