package upstream

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// eras records which link serves the hosts of each protocol era. A server that speaks both eras behaves differently in each,
// and its questions need no translation only in the host's own era. So the first link is switched to the era of its first
// host, and a host of the other era gets a second link. If the server speaks only one era, one link serves both, and
// requests are translated.
type eras struct {
	legacy, modern atomic.Pointer[link]

	mu     sync.Mutex // held while choosing
	used   bool
	second *link
}

func (e *eras) of(modernHost bool) *atomic.Pointer[link] {
	if modernHost {
		return &e.modern
	}
	return &e.legacy
}

func (e *eras) closeSecond() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.second != nil {
		_ = e.second.abandon(errClosed)
	}
}

// forHost returns the link that serves hosts of this era.
func (l *link) forHost(modernHost bool) *link {
	l.eras.mu.Lock()
	defer l.eras.mu.Unlock()
	if chosen := l.eras.of(modernHost).Load(); chosen != nil && chosen.ctx.Err() == nil {
		return chosen
	}
	chosen := l
	switch {
	case modernHost == l.modern.Load() || !l.speaksBothEras():
	case !l.eras.used:
		ctx, cancel := context.WithTimeout(l.ctx, inquiryTimeout)
		defer cancel()
		if _, err := l.becomeModern(ctx); err == nil {
			l.ready()
			go l.restoreSession()
		}
	case !l.server.config.Load().OneProcess:
		chosen = l.openSecond(modernHost)
	}
	l.eras.used = true
	l.eras.of(modernHost).Store(chosen)
	return chosen
}

// speaksBothEras finds out whether a server that took a legacy handshake also speaks the modern era. It sends tools/list
// with modern _meta. A legacy server ignores that, and a modern one answers with a resultType.
func (l *link) speaksBothEras() bool {
	if l.hello.ProtocolVersion != wire.LegacyVersion || l.toolsOnly() || !l.hello.Offers("tools") {
		return false
	}
	if l.modern.Load() {
		return true
	}
	ctx, cancel := context.WithTimeout(l.ctx, inquiryTimeout)
	defer cancel()
	result, err := l.roundTrip(ctx, &request{method: "tools/list"}, wire.WithMeta(wire.Object{}, l.modernMeta(wire.Object{})))
	return err == nil && result.Get("resultType") != nil
}

// openSecond returns a second link, or l if the server will not run twice.
func (l *link) openSecond(modern bool) *link {
	if l.eras.second != nil {
		_ = l.eras.second.abandon(nil) // It has ended, and its process must be gone before the next.
	}
	wanted := legacyEra
	if modern {
		wanted = modernEra
	}
	ctx, cancel := l.server.startContext(l.ctx)
	defer cancel()
	second, err := l.server.open(ctx, l.supervisor, wanted)
	l.eras.second = second
	if err != nil {
		return l
	}
	context.AfterFunc(second.ctx, func() { _ = second.abandon(nil) }) // A second link has no supervisor to clean up after it.
	second.ready()
	return second
}
