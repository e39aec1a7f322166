package bridge

import (
	"context"
	"errors"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// rootsWait limits how long a host may take to name its roots, which needs no person.
	rootsWait = 5 * time.Second
	// modernRootsAge is how long we keep the roots of a modern host, which cannot announce a change.
	modernRootsAge = time.Minute
)

// hostRoots is a host's last answer to roots/list.
type hostRoots struct {
	turn chan struct{} // holds a value while the host is being asked

	// Guarded by host.mu.
	answer  wire.Object // absent if it gave none
	expires time.Time
}

// knownRoots returns the host's roots, and whether it need not be asked for them.
func (h *host) knownRoots() (wire.Object, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.roots.answer, time.Now().Before(h.roots.expires)
}

// fetchRoots returns the host's roots, and uses ask if they are not known. A failure is kept
// like an answer, so that a host which never answers delays one call and not each.
func (h *host) fetchRoots(ctx context.Context, ask func(context.Context, string, wire.Object) (wire.Object, error)) (answer wire.Object, err error) {
	if answer, known := h.knownRoots(); known {
		return answer, nil // The turn may be held by a question that the host never answers.
	}
	select {
	case h.roots.turn <- struct{}{}:
		defer func() { <-h.roots.turn }()
		if answer, known := h.knownRoots(); known {
			return answer, nil
		}
		answer, err = ask(ctx, "roots/list", wire.Object{})
	case <-ctx.Done():
		err = context.Cause(ctx)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	switch isLegacy := h.listener != nil; {
	case isLegacy && err == nil:
		h.roots.answer, h.roots.expires = answer, time.Now().AddDate(100, 0, 0)
	case err == nil, isLegacy && !errors.Is(err, context.Canceled):
		h.roots.answer, h.roots.expires = answer, time.Now().Add(modernRootsAge)
	}
	return answer, err
}

// rootsChanged forgets the host's roots, and tells the servers that do not have another host's.
func (h *host) rootsChanged() {
	h.mu.Lock()
	h.roots.expires = time.Time{}
	h.mu.Unlock()
	for _, l := range h.view.shown() {
		s := &l.roots
		s.mu.Lock()
		if s.host == nil || s.host == h {
			s.offered = wire.Object{}
			go l.server().RootsChanged()
		}
		s.mu.Unlock()
	}
}
