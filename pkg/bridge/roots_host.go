package bridge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// This file asks hosts for their roots, and remembers the answers.

const (
	// rootsWait limits how long a host may take to name its roots, which needs no person.
	rootsWait = 5 * time.Second
	// modernRootsAge is how long we keep the roots of a modern host, which cannot announce a change.
	modernRootsAge = time.Minute
)

// A rootSet is a host's answer to roots/list.
type rootSet struct {
	// key is equal for answers that name the same folders, in any order.
	key    string
	answer wire.Object // absent if the host gave none
}

// noRoots stands for a host that does not declare roots, or fails to name them.
var noRoots = rootSet{key: "none"}

func newRootSet(answer wire.Object) rootSet {
	var uris []string
	for _, root := range wire.Elements(answer.Get("roots")) {
		uris = append(uris, strings.TrimSuffix(wire.Split(root).Text("uri"), "/"))
	}
	slices.Sort(uris)
	return rootSet{fmt.Sprintf("%q", slices.Compact(uris)), answer}
}

// hostRoots is a host's last answer to roots/list.
type hostRoots struct {
	asking chan struct{} // holds a value while the host is being asked

	// Guarded by host.mu.
	last    rootSet
	expires time.Time
}

// canNameRoots reports whether the host can be asked for roots in this request.
func (r *request) canNameRoots() bool { return r.has("roots") && (!r.modern || canPark[r.method]) }

// knownRoots returns the roots of the request's host, and false if the host has to be asked for them.
func (r *request) knownRoots() (rootSet, bool) {
	switch {
	case !r.has("roots"):
		return noRoots, true
	case r.host == nil || r.isForUnknownHost():
		return noRoots, false
	}
	return r.host.knownRoots()
}

// fetchRoots returns the roots of the request's host, and asks for them if they are not known.
func (r *request) fetchRoots(ctx context.Context) (rootSet, error) {
	roots, known := r.knownRoots()
	if known || !r.canNameRoots() {
		return roots, nil
	}
	ctx, cancel := context.WithTimeout(ctx, rootsWait)
	defer cancel()
	if r.host != nil && !r.isForUnknownHost() {
		return r.host.fetchRoots(ctx, r.modern, r.askHost)
	}
	answer, err := r.askHost(ctx, "roots/list", wire.Object{})
	if err != nil {
		return noRoots, err
	}
	return newRootSet(answer), nil
}

// isForUnknownHost reports whether the request comes from a bridge that serves many hosts, as a user of a
// keeper may. Such a bridge passes modern requests through, so each of them may be another host's.
func (r *request) isForUnknownHost() bool {
	return r.modern && bytes.Equal(r.host.declared().Bytes(), []byte(upstream.AnyHostCapabilities))
}

// knownRoots returns the host's last roots, and false if it has to be asked again.
func (h *host) knownRoots() (rootSet, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.roots.last, time.Now().Before(h.roots.expires)
}

// fetchRoots returns the host's roots, and uses ask if they are not known.
func (h *host) fetchRoots(ctx context.Context, modern bool, ask func(context.Context, string, wire.Object) (wire.Object, error)) (rootSet, error) {
	if roots, known := h.knownRoots(); known {
		return roots, nil // The host may be sitting on another question for roots, which it never answers.
	}
	select {
	case h.roots.asking <- struct{}{}:
		defer func() { <-h.roots.asking }()
		if roots, known := h.knownRoots(); known {
			return roots, nil
		}
		answer, err := ask(ctx, "roots/list", wire.Object{})
		return h.keepRoots(modern, answer, err), err
	case <-ctx.Done():
		err := context.Cause(ctx)
		return h.keepRoots(modern, wire.Object{}, err), err
	}
}

// keepRoots remembers what came of asking the host. A legacy host's failure is kept for a
// while too, so that a host which never answers delays one call and not each.
func (h *host) keepRoots(modern bool, answer wire.Object, err error) rootSet {
	roots, expires := noRoots, time.Now().Add(modernRootsAge)
	switch {
	case err != nil && (modern || errors.Is(err, context.Canceled)):
		return roots
	case err == nil && modern:
		roots = newRootSet(answer)
	case err == nil:
		roots, expires = newRootSet(answer), time.Now().AddDate(100, 0, 0)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.roots.last, h.roots.expires = roots, expires
	return roots
}

// rootsChanged forgets the host's roots. A server that the host has to itself is told of the change.
// With any other server, the host's next call goes to the instance for its new roots.
func (h *host) rootsChanged() {
	h.mu.Lock()
	h.roots.expires = time.Time{}
	h.mu.Unlock()
	for _, l := range h.view.shown() {
		s, first := &l.instances, &l.instances.first
		if l.servesManyHosts() || !first.audience.isOnly(h) {
			continue
		}
		s.mu.Lock()
		first.assignLocked(rootSet{})
		s.mu.Unlock()
		go l.server().RootsChanged()
	}
}
